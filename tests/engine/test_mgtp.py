# SPDX-License-Identifier: GPL-3.0-or-later

"""MGTP both ways: mgtp:COMMAND as a player, and fanqi-cli engine --mgtp."""

import shlex
import time
import unittest

from support import CLI, TESTS, CliTest

STAND_IN = "mgtp:" + shlex.quote(str(TESTS / "engine/mgtp-engine"))
# Two kings in opposite corners, with every neighbour flipped and room to step.
OPENING = ["flip a1 K", "flip a2 g", "move a1 a2", "flip d8 k", "flip d7 G", "move d8 d7"]
ROUND = ["move a2 a1", "move d7 d8", "move a1 a2", "move d8 d7"]


class Player(CliTest):
    def match(self, player, *options):
        return self.lines("match", player, "random", "--game", "banqi", "--pairs", 1, "--seed", 1,
                          *options)

    def test_plays_whole_games(self):
        self.assertIn("forfeits 0 0", self.match(STAND_IN, "--record", self.home)[-2])
        record = (self.home / "game-0001.fanqi").read_text()
        self.assertIn("mgtp mgtp-engine", record)
        self.assertNotIn(str(TESTS), record)

    def test_is_told_to_quit(self):
        log = self.home / "log"
        self.match(f"{STAND_IN} keeps-a-log {shlex.quote(str(log))}")
        self.assertTrue(log.exists())

    def test_faults(self):
        for fault, cause in [("crashes", "crashed"), ("cheats", "illegal action “a1 d8"),
                             ("refuses", "failed: ?12"), ("hangs", "in time")]:
            lines = self.match(f"{STAND_IN} {fault}", "--jobs", 2)
            self.assertIn("forfeits 2 0", lines[-2])
            self.assertIn(cause, lines[0])

    def test_may_log_at_length_but_not_without_end(self):
        self.assertIn("forfeits 0 0", self.match(f"{STAND_IN} logs-at-length", "--ms", 5000)[-2])
        self.assertIn("too much output", self.match(f"{STAND_IN} floods", "--ms", 5000)[0])

    def test_only_standard_banqi(self):
        for game in ("pocket", "banqi+chain"):
            self.assertIn("--game banqi", self.refusal("match", STAND_IN, "random", "--game", game))

    def test_our_own_engine(self):
        lines = self.match(f"mgtp:{shlex.quote(str(CLI))} engine floyd --mgtp", "--ms", 5000)
        self.assertIn("won 2 drawn 0 lost 0 forfeits 0 0", lines[-2])


class Engine(CliTest):
    def answers(self, player, commands):
        return self.lines("engine", player, "--mgtp", text="".join(f"{c}\r\n" for c in commands))

    def test_commands(self):
        exchange = [
            ("0 protocol_version", "=0 1.0.0"), ("1 name", "=1 Fanqi-Classic"),
            ("3 known_command genmove", "=3 true"), ("3 known_command undo", "=3 false"),
            ("6 boardsize 8 4", "=6"), ("7 reset_board", "=7"), ("15 time_setting 900000", "=15"),
            ("14 ready", "=14"), ("11 flip c7 G", "=11"), ("11 flip c7 G", "?11"),
            ("11 flip a1 x", "?11"), ("16 time_left red 899088", "=16"),
            ("11 reveal c8 p", "=11"), ("10 move c8 c7", "?10"), ("12 genmove red", "=12 c7 c8"),
            ("12 genmove red", "=12 c7 c8"), ("18 init_board", "?18"), ("13 game_over RED", "=13"),
            ("5 quit", "=5"),
        ]
        commands, answers = zip(*exchange)
        self.assertEqual(self.answers("floyd", [*commands, "", "1 name"]), list(answers))

    def test_plays_on_past_our_draws(self):
        commands = [f"{11 if c[0] == 'f' else 10} {c}" for c in OPENING + ROUND * 50]
        for index in range(len(commands), 0, -7):
            commands.insert(index, "12 genmove red")
        for answer in self.answers("random", commands):
            self.assertRegex(answer, r"^=1[01]$|^=12 [a-d][1-8] [a-d][1-8]$")

    def test_obeys_the_draw_rules(self):
        script = self.home / "listener"
        heard = self.home / "heard"
        script.write_text(f"tee {shlex.quote(str(heard))} | {shlex.quote(str(CLI))} engine random")
        for rules, position in [
            ([], "banqi .* red 0( [a-h1-4-]+){4}"),
            (["9 num_moves_to_draw 40"], r"banqi\+quiet40 .* red 0( [a-h1-4-]+){4}"),
            (["9 num_moves_to_draw 10"], r"banqi\+quiet20 .* red 10( [a-h1-4-]+){4}"),
            (["8 num_repetition 9"], r"banqi\+repeats .*"),
        ]:
            self.answers(f"exec:sh {shlex.quote(str(script))}",
                         [*rules, "7 reset_board", *OPENING, *ROUND, "12 genmove red",
                          "12 genmove red"])
            self.assertRegex(heard.read_text(), f"position {position}\n")

    def test_answers_for_an_opponent_that_hangs(self):
        script = "echo games banqi; echo ready; sleep 600"
        engine = self.start("engine", f"exec:sh -c '{script}'", "--mgtp")
        engine.stdin.write("15 time_settings 3000\n")
        self.assertEqual(engine.stdout.readline(), "=15\n")
        start = time.monotonic()
        engine.stdin.write("12 genmove unknown\n")
        self.assertRegex(engine.stdout.readline(), r"=12 (..) \1\n")
        self.assertLess(time.monotonic() - start, 3)

    def test_needs_banqi(self):
        self.assertIn("does not play Banqi", self.refusal("engine", "steady", "--mgtp"))


if __name__ == "__main__":
    unittest.main()
