# SPDX-License-Identifier: GPL-3.0-or-later

"""The guide's examples, and plugins that use calls which were removed."""

import shutil
import subprocess
import unittest

from support import GAMES, START, TESTS, CliTest


class Examples(CliTest):
    def assert_beats_random(self, plugin, *options):
        lines = self.lines("match", plugin, "random", "--seed", 1, *options)
        self.assertIn("forfeits 0 0", lines[-2])
        self.assertGreater(float(lines[-1].split()[1].rstrip("%")), 50)

    def test_greedy(self):
        self.need_python()
        self.env["FANQI_PLUGIN_PATH"] = str(TESTS.parent / "docs/examples")
        for game in (*GAMES, "banqi+chain+blind+fatal+charge+diagonal+nochase"):
            self.assert_beats_random("greedy", "--pairs", 3, "--game", game)

    def test_offered_only_for_its_rules(self):
        self.need_python()
        self.env["FANQI_PLUGIN_PATH"] = str(TESTS.parent / "docs/examples")
        for game, offered in [("banqi+charge", True), ("banqi+charge+blind", False)]:
            ids = [line.split()[0] for line in self.lines("list", "--game", game)]
            self.assertEqual("prudent" in ids, offered)
        self.assertIn("Prudent does not play Banqi: Blind captures",
                      self.refusal("match", "prudent", "random", "--game", "banqi+blind"))

    def test_removed_call_in_python(self):
        self.need_python()
        self.env["FANQI_PLUGIN_PATH"] = str(self.home)
        examples = TESTS.parent / "docs/examples"
        shutil.copy(examples / "greedy.plugin", self.home)
        code = (examples / "greedy.py").read_text()
        (self.home / "greedy.py").write_text(code.replace("get_state()", "get_position()"))
        answer = self.lines("engine", "greedy", text=f"position {START}\ngo 100\n")[-1]
        self.assertRegex(answer, "^error .*“get_position”, which was removed")

    def test_removed_call_in_c(self):
        self.env["FANQI_PLUGIN_PATH"] = str(self.home)
        shutil.copy(TESTS.parent / "docs/examples/eager.plugin", self.home)
        code = "void fanqi_position_play(void); void choose(void) { fanqi_position_play(); }"
        subprocess.run(["cc", "-shared", "-fPIC", "-xc", "-", "-o", self.home / "libeager.so"],
                       input=code, encoding="utf-8", check=True)
        self.assertIn("“fanqi_position_play”, which was removed", self.cli("list").stderr)

    def test_prudent(self):
        self.need_python()
        self.env["FANQI_PLUGIN_PATH"] = str(TESTS.parent / "docs/examples")
        self.assert_beats_random("prudent", "--pairs", 1, "--ms", 60000)

        # The richer prey on c1 is guarded in both.
        for position, best in [
            ("banqi ......../......../.p....../.Gmk.... - red 0", "b1xb2"),
            (f"junqi KL.kl/{'...../' * 9}.h.../.Bca. - red 0", "b1xb2"),
        ]:
            text = f"position {position}\ngo 60000\n"
            self.assertEqual(self.lines("engine", "prudent", text=text)[-1], f"action {best}")


if __name__ == "__main__":
    unittest.main()
