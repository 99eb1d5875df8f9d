# SPDX-License-Identifier: GPL-3.0-or-later
"""fanqi-cli review, run as a user runs it. The argument is the program."""

import gettext
import json
import os
import pathlib
import re
import subprocess
import sys
import tempfile
import unittest

CLI = sys.argv.pop(1)
DATA = pathlib.Path(__file__).parent / "data"
NAME = 'A "b" \\ %s <i> 棋 🂡'


class ReviewTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = pathlib.Path(folder.name)
        self.game = self.record("pocket")

    def record(self, game):
        self.run_cli("match", "floyd", "novice", "--game", game, "--pairs", "1", "--ms", "10000",
                     "--seed", "1", "--record", self.home / game)
        return sorted((self.home / game).glob("*.fanqi"))[0]

    def review(self, game, *options):
        return json.loads(self.run_cli("review", game, "--json", *options).stdout)

    def run_cli(self, *arguments, status=0):
        environment = dict(os.environ, HOME=str(self.home), XDG_DATA_HOME=str(self.home))
        done = subprocess.run([CLI, *arguments], capture_output=True, encoding="utf-8",
                              env=environment)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def test_json(self):
        self.game.write_text(self.game.read_text().replace("Classic", NAME), encoding="utf-8")
        review = self.review(self.game, "--ms", "1")
        players = {player["plugin"]: player for player in review["players"]}

        self.assertTrue(review["finished"])
        self.assertEqual(players["floyd"]["name"], NAME)
        self.assertEqual(sum(turn["revealed"] is not None for turn in review["turns"]), 20)
        for player in players.values():
            own = [turn for turn in review["turns"] if turn["player"] == player["player"]]
            self.assertAlmostEqual(sum(turn["cost"] for turn in own), player["cost"], 3)
            self.assertAlmostEqual(player["start"] - player["cost"] + player["other_cost"]
                                   + player["luck"] + player["remainder"], player["result"], 4)

    def test_text(self):
        text = self.run_cli("review", self.game, "--work", "500").stdout
        self.assertRegex(text, r"(?m)^  1  (Classic|Novice) +[a-e][1-5] +\d+% > +\d+%")
        self.assertRegex(text, r"(?m)^Chances at the end +(100% +0%|0% +100%)$")
        self.assertRegex(text, r"(?m)^Accuracy +\d+ +\d+$")
        self.assertIn("Classic wins", text)

    def test_version_1_keeps_its_members(self):
        first = json.loads((DATA / "review-v1.json").read_text())
        now = self.review(DATA.parents[1] / "record" / "data" / "v1.fanqi", "--work", "500")
        pairs = [(first, now), *zip(first["players"], now["players"], strict=True),
                 *zip(first["turns"], now["turns"], strict=True)]
        for old, new in pairs:
            for key, value in old.items():
                self.assertIs(type(new[key]), type(value), key)
            for key in {"version", "finished", "turn", "player", "name", "plugin", "action",
                        "revealed", "timed_out", "forced"} & old.keys():
                self.assertEqual(new[key], old[key])

    def test_same_review_every_time(self):
        first, second = (self.review(DATA / "unsteady-review.fanqi", "--work", "2000")
                         for _ in range(2))
        self.assertEqual(first, second)
        for turn in first["turns"]:
            self.assertEqual(turn["grade"] == "best", turn["cost"] == 0)
            self.assertEqual(turn["grade"] == "best", "reason" not in turn)

    def test_other_games(self):
        for game in ["banqi", "junqi+weakflag"]:
            review = self.review(self.record(game), "--work", "200")
            self.assertEqual(review["game"], game)
            self.assertGreater(len(review["turns"]), 30)
            for player in review["players"]:
                self.assertTrue(0 < player["accuracy"] < 100, player)
                self.assertGreater(player["cost"], 0)

    def test_chain_and_blind(self):
        review = self.review(self.record("banqi+chain+blind+nochase"), "--work", "200")
        turns = review["turns"]
        blind = [turn for turn in turns if "x" in turn["action"] and turn["revealed"]]
        links = [pair for pair in zip(turns, turns[1:]) if pair[0]["player"] == pair[1]["player"]]

        self.assertGreater(max(turn["luck"] for turn in blind), 0.02)
        self.assertLess(min(turn["luck"] for turn in blind), -0.02)
        self.assertTrue(links)
        for first, second in links:
            self.assertEqual(first["after"], second["before"])
        for player in review["players"]:
            self.assertLess(abs(player["remainder"]), 0.5)

    def test_lost_game_is_graded_by_what_was_left(self):
        review = self.review(DATA / "lost-early.fanqi", "--work", "10000")
        own = [turn for turn in review["turns"] if turn["player"] == 1]
        graded = [turn for turn in own if not turn["decided"] and not turn["forced"]]
        mistakes = [turn["turn"] for turn in own if turn["grade"] in ("mistake", "blunder")]
        players = [review["turns"][turn - 1]["player"] for turn in review["turning_points"]]

        self.assertTrue(all(turn["decided"] for turn in own[-15:]))
        self.assertEqual(sum(review["players"][0]["grades"].values()), len(graded))
        self.assertIn(13, mistakes)
        self.assertEqual(players, [1, 1, 1, 2])
        text = self.run_cli("review", DATA / "lost-early.fanqi", "--work", "200").stdout
        self.assertRegex(text, r"(?m)^ 83 .* 0% > +0% +0\.0$")

    def test_bad_input(self):
        self.assertIn("--ms", self.run_cli("review", self.game, "--ms", "0", status=1).stderr)
        self.assertIn("missing", self.run_cli("review", self.home / "missing", status=1).stderr)
        self.run_cli("review", status=2)
        self.game.write_text("not a game\n")
        refused = self.run_cli("review", self.game, "--json", status=1)
        self.assertEqual(refused.stdout, "")
        self.assertIn(self.game.name, refused.stderr)


class TranslationTest(unittest.TestCase):
    def test_reasons_keep_their_pieces(self):
        catalogs = list(pathlib.Path(CLI).parents[2].glob("po/*/LC_MESSAGES/*.mo"))
        self.assertTrue(catalogs)
        for path in catalogs:
            with path.open("rb") as file:
                catalog = gettext.GNUTranslations(file)._catalog
            for message, translation in catalog.items():
                if "{like this}" in str(message):  # The braces of a remark, not of a piece.
                    continue
                self.assertEqual(set(re.findall(r"{\w+}", translation)),
                                 set(re.findall(r"{\w+}", str(message))), path)


if __name__ == "__main__":
    unittest.main()
