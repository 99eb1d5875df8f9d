# SPDX-License-Identifier: GPL-3.0-or-later

"""The commands that only print: legal, perft, list and the help."""

import subprocess
import unittest

from support import BANQI, CLI, START, TESTS, CliTest


class Commands(CliTest):
    def test_vectors(self):
        for name in ("positions", "banqi", "junqi"):
            rows = (TESTS / f"data/{name}.tsv").read_text().splitlines()
            rows = [row.split("\t") for row in rows if row.count("/") >= 3 and row[0] != "#"]
            finished = [row for row in rows if row[1] in ("red", "black", "draw")]
            self.assertTrue(finished)
            for position, result, perft2, perft3, actions in rows[20::30] + finished[:4]:
                expected = actions.split()
                if result in ("red", "black", "draw"):
                    expected = [f"result {result}"]
                self.assertCountEqual(self.lines("legal", position), expected)
                self.assertEqual(self.lines("perft", 2, position), [perft2])
                self.assertEqual(self.lines("perft", 3, position), [perft3])

    def test_house_rules(self):
        rows = [row.split("\t") for row in
                (TESTS / "data/house-rules.tsv").read_text().splitlines()]
        self.assertGreater(len(rows), 300)
        for position, result, perft2, perft3, actions in rows:
            expected = actions.split() if result == "playing" else [f"result {result}"]
            self.assertCountEqual(self.lines("legal", position), expected)
            depth, count = (3, perft3) if int(perft3) < 100000 else (2, perft2)
            self.assertEqual(self.lines("perft", depth, position), [count])

    def test_steps_carry_a_repetition(self):
        self.assertEqual(self.lines("legal", BANQI + " a1-a2 h4-h3 a2-a1 h3-h4" * 2),
                         ["result draw"])

    def test_perft_from_the_start(self):
        for depth, count in enumerate(["1", "400", "144400", "46785600"]):
            self.assertEqual(self.lines("perft", depth, START), [count])
        banqi = f"banqi {'/'.join(['?' * 8] * 4)} KGGMMRRNNCCPPPPPkggmmrrnnccppppp open:-- 0"
        self.assertEqual(self.lines("perft", 3, banqi), ["885691216"])

    def test_position_without_quotes(self):
        self.assertEqual(self.lines("perft", 1, "A...a/...../...../...../.....", "-", "red", 0),
                         ["3"])

    def test_impossible_positions(self):
        for position, cause in [
            ("A...A/...../...../...../a.... - red 0", "twice"),
            ("A...?/...../...../...../a.... BC red 0", "pool"),
            ("A..../...../..?../...../a.... B red 0", "camp"),
            ("A..../...../...../...../a.... - red 21", "quiet"),
        ]:
            self.assertIn(cause, self.refusal("legal", position))
            self.assertIn(cause, self.refusal("perft", 1, position))

    def test_bad_arguments(self):
        self.assertIn("Usage", self.refusal())
        self.assertIn("“%s” is not a command", self.refusal("%s"))
        self.assertIn("legal POSITION", self.refusal("legal"))
        self.assertIn("deep", self.refusal("perft", "deep", START))
        self.assertIn("--loud", self.refusal("list", "--loud"))
        self.assertIn("The game “go”", self.refusal("list", "--game", "go"))
        self.assertIn("“fatal” needs “blind”", self.refusal("list", "--game", "banqi+fatal"))
        self.assertIn("not installed", self.refusal("engine", "nobody"))

    def test_help(self):
        overview = "\n".join(self.lines("--help"))
        for command in ("list", "match", "engine", "legal", "perft"):
            self.assertIn(f"  {command} ", overview)
            self.assertIn(f" {command} ", "\n".join(self.lines(command, "--help")))
        self.assertRegex(self.lines("--version")[0], r"^fanqi-cli \d+\.\d+")

    def test_list(self):
        result = self.cli("list")
        ids = [line.split()[0] for line in result.stdout.splitlines()]
        self.assertEqual(ids[:3], ["novice", "casual", "floyd"])
        for broken in ("wrong-abi", "unloadable", "empty", "py_unloadable"):
            self.assertNotIn(broken, ids)
            self.assertIn(f"{broken}: ", result.stderr)

    def test_list_loads_python(self):
        self.need_python()
        self.env["FANQI_PLUGIN_PATH"] = str(self.home)
        (self.home / "typo.py").write_text("def broken(:\n")
        (self.home / "typo.plugin").write_text(
            "[Plugin]\nModule=typo\nLoader=python3\nName=Typo\nX-Fanqi-ABI=1\n")
        result = self.cli("list")
        self.assertNotIn("typo", result.stdout)
        self.assertRegex(result.stderr, "typo: Typo could not start: .*SyntaxError")

    def test_without_python(self):
        self.env["PEAS_PLUGIN_LOADERS_DIR"] = str(self.home)
        self.assertIn("Python", self.refusal("engine", "py_steady"))
        self.assertEqual(self.lines("engine", "floyd")[-1], "ready")

    def test_full_disk(self):
        with open("/dev/full", "w") as full:
            result = subprocess.run([CLI, "legal", START], stdout=full, stderr=subprocess.PIPE)
        self.assertEqual(result.returncode, 1)


if __name__ == "__main__":
    unittest.main()
