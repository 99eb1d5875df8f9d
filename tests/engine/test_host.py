# SPDX-License-Identifier: GPL-3.0-or-later

"""fanqi-cli engine, as another program sees it."""

import unittest
import venv

from support import BANQI, FOREVER, START, TESTS, CliTest

POSITION = f"position {START}\n"


class Host(CliTest):
    def answers(self, plugin, text):
        lines = self.lines("engine", plugin, text=text)
        self.assertEqual(lines[0], "ready")
        return lines[1:]

    def test_commands_wait_their_turn(self):
        text = POSITION + "go 50\nposition A...a/...../...../...../....? B red 20\ngo 50"
        self.assertEqual(self.answers("patient", text), ["action a1", "action e1"])

    def test_unknown_lines(self):
        text = "\nhello\nstop\n" + "x" * 100000 + "\n" + POSITION.replace("\n", "\r\n") + "go 0\r\n"
        self.assertEqual(self.answers("steady", text), ["action a1"])

    def test_errors_do_not_end_it(self):
        over = "position A..../...../...../...../..... - black 0\ngo 1\n"
        text = f"go 1\n{POSITION}position x\ngo 1\n{over}{POSITION}go soon\ngo 1\n"
        words = [line.split()[0] for line in self.answers("steady", text)]
        self.assertEqual(words, ["error"] * 5 + ["action"])

    def test_stop_and_quit(self):
        engine = self.start("engine", "patient")
        self.assertEqual(engine.stdout.readline(), "ready\n")
        for command in ("stop", "stop", "quit"):
            engine.stdin.write(f"{POSITION}go {FOREVER}\n{command}\n")
            self.assertEqual(engine.stdout.readline(), "action a1\n")
        self.assertEqual(engine.wait(), 0)

    def test_analyse(self):
        lines = self.answers("steady", POSITION + "analyse 10\n")
        self.assertEqual(len(lines), 23)
        self.assertEqual(lines[0], "value a1 0.050000")
        self.assertEqual(lines[-4:], ["value e5 1.000000", "proved e5", "line a1 b1", "action a1"])

    def test_a_rating_stays_and_work_does_not(self):
        lines = self.answers("steady", POSITION + "rating 900\nwork 50\ngo 1\ngo 1\n")
        self.assertEqual(lines[::2], ["info rating 900 work 50", "info rating 900 work 0"])

    def test_a_game_that_it_does_not_play(self):
        lines = self.answers("steady", f"{POSITION}position {BANQI}\ngo 1\n")
        self.assertEqual(lines, ["error Fixture steady does not play Banqi",
                                 "error No position has been given"])

    def test_house_rules(self):
        rows = [row.split("\t") for row in
                (TESTS / "data/house-rules.tsv").read_text().splitlines()]
        text = "".join(f"position {row[0]}\ngo 1000\n" * 8 for row in rows)
        lines = self.lines("engine", "random", text=text)
        self.assertEqual(lines[:3], [
            "games pocket banqi junqi",
            "rules chain blind fatal charge diagonal weakflag engineers nochase repeats quiet",
            "ready"])
        self.assertEqual(len(lines), 3 + 8 * len(rows))
        for index, line in enumerate(lines[3:]):
            _, result, _, _, actions = rows[index // 8]
            legal = [f"action {action}" for action in actions.split()]
            self.assertIn(line, legal if result == "playing" else ["error The game is over"])

    def test_prints_are_harmless(self):
        result = self.cli("engine", "chatty", text=POSITION + "go 1\n")
        self.assertEqual(result.stdout, "ready\ninfo one action pass\naction a1\n")
        self.assertIn("just chatting, and read -1", result.stderr)

    def test_overrun(self):
        result = self.cli("engine", "hangs", text=POSITION + "go 1\n")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout, r"\nerror .* in time\n$")

    def test_python_analyses(self):
        self.need_python()
        lines = self.answers("py_steady", POSITION + "analyse 10\n")
        self.assertEqual(len(lines), 21)
        self.assertEqual(lines[-2:], ["value e5 0.190000", "action e5"])

    def test_python_traceback(self):
        self.need_python()
        result = self.cli("engine", "py_raises", text=POSITION + "go 1\ngo 1\n")
        self.assertEqual(result.stdout.count("\nerror "), 2)
        self.assertRegex(result.stderr, r'py_raises.py", line \d+')

    def test_python_under_a_venv(self):
        self.need_python()
        venv.create(self.home / "venv", symlinks=True)
        self.env["PATH"] = f"{self.home}/venv/bin:{self.env['PATH']}"
        self.env["VIRTUAL_ENV"] = self.env["PYTHONHOME"] = f"{self.home}/venv"
        self.assertEqual(self.answers("py_steady", POSITION + "go 1\n"), ["action a1"])


if __name__ == "__main__":
    unittest.main()
