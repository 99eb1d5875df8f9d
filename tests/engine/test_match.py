# SPDX-License-Identifier: GPL-3.0-or-later

"""fanqi-cli match."""

import os
import pty
import shlex
import unittest

from support import CLI, GAMES, CliTest


def turns_of(path):
    return [line for line in path.read_text().splitlines() if line[:1].isdigit()]


class Match(CliTest):
    def match(self, first, second, *options, pairs=3):
        return self.lines("match", first, second, "--pairs", pairs, "--ms", 10, *options)

    def records(self, name, *options):
        """The lines of each game, without those that differ on every run."""
        summary = self.match("novice", "random", "--record", self.home / name, *options)
        games = [path.read_text().splitlines() for path in sorted((self.home / name).iterdir())]
        return summary, [[line for line in game if not line.startswith(("Id:", "Date:"))]
                         for game in games]

    def test_score_is_the_first_players(self):
        for game in GAMES:
            lines = self.match("floyd", "random", "--game", game, "--seed", 1, pairs=1)
            self.assertRegex(lines[-1], r"^score 100\.0% ")
        self.assertRegex(self.match("random", "floyd", "--seed", 1)[-1], r"^score 0\.0% .* elo -\d")

    def test_equal_players_split_each_pair(self):
        self.assertRegex(self.match("steady", "chatty")[-1], r"^score 50\.0% .* elo \+0 ")

    def test_repeatable_at_any_number_of_jobs(self):
        alone = self.records("alone", "--seed", 7, "--jobs", 1)
        self.assertEqual(alone, self.records("together", "--seed", 7, "--jobs", 5))
        self.assertNotEqual(alone[1], self.records("other", "--seed", 8)[1])

    def test_sprt_stops_alike_at_any_number_of_jobs(self):
        alone, together = (
            self.lines("match", "floyd", "random", "--sprt", "0,50", "--seed", 1, "--jobs", jobs)
            for jobs in (1, 5))
        self.assertEqual(alone, together)
        self.assertRegex(alone[0], r"^sprt 0,50 llr \+\d\.\d\d .* H1 accepted$")
        self.assertRegex(alone[1], r"^games \d\d? won")
        self.assertRegex(self.match("random", "floyd", "--sprt=-5,50", pairs=50)[0], "H0 accepted$")
        self.assertRegex(self.match("random", "random", "--sprt", "0,1")[0], "undecided$")

    def test_pairs_share_a_deal_and_swap_seats(self):
        games = self.records("new/folder")[1]
        deals = [tuple(line for line in game if line.startswith("Row")) for game in games]
        starters = ["novice" in line for game in games for line in game if "Player 1:" in line]
        self.assertEqual(deals[0::2], deals[1::2])
        self.assertEqual(len(set(deals)), 3)
        self.assertEqual(starters, [True, False] * 3)

    def test_records_are_valid_and_never_replaced(self):
        for second in ("random", "cheats", "exec:'no such/engine #1'"):
            self.match("novice", second, "--record", self.home / "games", pairs=1)
        paths = list((self.home / "games").iterdir())
        self.assertEqual(len(paths), 6)
        for path in paths:
            self.assertIn("/", self.lines("check", path)[-1])

    def test_numbers_are_decimal(self):
        lines = self.match("random", "random", "--seed", "010", pairs="010")
        self.assertRegex(lines[0], "^games 20 .* seed 10$")

    def test_ratings(self):
        lines = self.match("sparring:1500", "sparring:500", "--seed", 1, "--record", self.home)
        self.assertGreater(float(lines[-1].split()[1].rstrip("%")), 75)
        self.assertIn("computer sparring:500 ", (self.home / "game-0001.fanqi").read_text())

    def test_work_does_not_depend_on_time(self):
        for ms in (0, 500):
            self.lines("match", "master", "floyd", "--pairs", 1, "--work", 300, "--ms", ms,
                       "--seed", 1, "--record", self.home / str(ms))
        self.assertEqual(*(turns_of(self.home / ms / "game-0001.fanqi") for ms in ("0", "500")))

    def test_finish_only_cuts_games_short(self):
        for folder, options in (("whole", []), ("cut", ["--finish"])):
            self.match("floyd", "random", "--seed", 1, "--record", self.home / folder, *options,
                       pairs=1)
        whole, cut = (self.home / folder / "game-0001.fanqi" for folder in ("whole", "cut"))
        self.assertLess(len(turns_of(cut)), len(turns_of(whole)))
        self.assertEqual(turns_of(cut), turns_of(whole)[:len(turns_of(cut))])
        self.assertIn("resign", cut.read_text())

    def test_a_clock_for_the_game_under_house_rules(self):
        lines = self.match("floyd", "novice", "--game", "banqi+chain+blind", "--clock", "60+1",
                           "--finish", "--seed", 1, "--record", self.home, pairs=1)
        self.assertEqual(lines[0], "lost on time 0 0")
        game = self.home / "game-0001.fanqi"
        self.assertRegex(game.read_text(), r"(?s)Clock: 60\+1\n.*\[1:0\d")
        self.lines("check", game)

    def test_a_slow_player_loses_on_time(self):
        lines = self.lines("match", "hangs", "random", "--clock", "1+0", "--pairs", 1)
        self.assertRegex(lines[-3], "lost on time [12] 0")

    def test_exec(self):
        link = self.home / "my engine; $HOME"
        link.symlink_to(CLI)
        command = "exec:" + shlex.join([str(link), "engine", "casual"])
        self.assertEqual(self.match(command, "novice", "--seed", 3),
                         self.match("casual", "novice", "--seed", 3))

    def test_forfeits(self):
        for plugin, cause in [("crashes", "crashed"), ("exits", "status 3"), ("hangs", "in time"),
                              ("floods", "too much"), ("cheats", "illegal"),
                              ("unloadable", "could not start")]:
            lines = self.match(plugin, "random", "--jobs", 2,
                               "--ms", 10 if plugin == "hangs" else 60000, pairs=1)
            self.assertEqual(len(lines), 4)
            for line in lines[:2]:
                self.assertRegex(line, f"^forfeit game [12] by {plugin}: .*{cause}")
            self.assertIn("won 0 drawn 0 lost 2 forfeits 2 0", lines[2])

    def test_traceback_is_shown_once(self):
        self.need_python()
        result = self.cli("match", "random", "py_raises", "--pairs", 1)
        self.assertEqual(result.stderr.count("Traceback"), 1)
        self.assertIn("forfeits 0 2", result.stdout)

    def test_bad_arguments(self):
        (self.home / "file").touch()
        for arguments, cause in [
            (["floyd"], "Usage"),
            (["floyd", "nobody"], "not installed"),
            (["floyd", "wrong-abi"], "another version"),
            (["floyd", "no-library"], "missing"),
            (["floyd", "broken"], "broken"),
            (["floyd", "steady", "--game", "banqi"], "does not play Banqi"),
            (["floyd", "floyd", "--game", "chess"], "is not pocket"),
            (["floyd", "sparring:9000"], "from 500 to 2100"),
            (["floyd", "floyd", "--work", 0], "--work"),
            (["floyd", "floyd", "--pairs", "0x10"], "--pairs"),
            (["floyd", "exec:"], "empty"),
            (["floyd", "exec:'open"], "quote"),
            (["floyd", "floyd", "--pairs", 0], "--pairs"),
            (["floyd", "floyd", "--ms", -1], "--ms"),
            (["floyd", "floyd", "--jobs", 0], "--jobs"),
            (["floyd", "floyd", "--seed", "x"], "--seed"),
            (["floyd", "floyd", "--record", self.home / "file/games"], "Not a directory"),
        ]:
            self.assertIn(cause, self.refusal("match", *arguments))

    def test_progress_only_on_a_terminal(self):
        self.assertNotIn("\r", self.cli("match", "random", "random", "--pairs", 1).stderr)
        screen, terminal = pty.openpty()
        self.start("match", "random", "random", "--pairs", 1, stderr=terminal).wait()
        shown = b""
        while b"2/2" not in shown:
            shown += os.read(screen, 1000)
        self.assertIn(b"1/2", shown)


if __name__ == "__main__":
    unittest.main()
