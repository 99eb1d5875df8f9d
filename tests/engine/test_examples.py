# SPDX-License-Identifier: GPL-3.0-or-later

"""The guide's example for every game, and the examples as release 1.0.0 had them."""

import unittest

from support import BUILD, GAMES, TESTS, CliTest


class Examples(CliTest):
    def assert_beats_random(self, plugin, *options):
        lines = self.lines("match", plugin, "random", "--seed", 1, *options)
        self.assertIn("forfeits 0 0", lines[-2])
        self.assertGreater(float(lines[-1].split()[1].rstrip("%")), 50)

    def check_released(self, plugin):
        self.env["FANQI_PLUGIN_PATH"] = str(BUILD / "tests/engine/released")
        self.assert_beats_random(plugin, "--pairs", 3)
        for game in GAMES:
            ids = [line.split()[0] for line in self.lines("list", "--game", game)]
            self.assertEqual(plugin in ids, game == "pocket")
        self.assertIn("does not play", self.refusal("match", plugin, "random", "--game", "junqi"))

    def test_released_c(self):
        self.check_released("eager")

    def test_released_python(self):
        self.need_python()
        self.check_released("greedy")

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
