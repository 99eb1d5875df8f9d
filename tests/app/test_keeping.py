# SPDX-License-Identifier: GPL-3.0-or-later
"""Nothing is lost: kills, damaged saves, files, and plugins that fail."""

import random
import re
import signal
import subprocess
import time
import unittest

from driver import PATIENCE, AppTest, name_of, wait_for
from player import AUTOSAVE, MIDDLE_GAME, autosave, record, resume, saved_game, saved_turns

KILLS = 50


class Kills(AppTest):
    def flip_until(self, app, moment, chance):
        """Plays as fast as the window answers, and returns how many pieces were seen to turn."""
        board = app.board()
        seen = 0
        while True:
            face_down = [node for node in board.values() if "face down" in name_of(node)]
            seen = 20 - len(face_down)
            if not face_down:
                return seen
            chance.choice(face_down).queryAction().doAction(0)
            if time.monotonic() > moment:
                return seen

    def test_kills(self):
        chance = random.Random(4)
        app = resume(self.make_app(), MIDDLE_GAME[:1], clock=600)
        heading = None

        for _ in range(KILLS):
            before = saved_turns(app)
            seen = self.flip_until(app, time.monotonic() + chance.uniform(0, 0.1), chance)
            time.sleep(chance.choice([0, 0, 0.001, 0.01]))
            app.stop(signal.SIGKILL)

            app.start()
            turns = saved_turns(app)
            self.assertEqual(turns[:len(before)], before)
            self.assertGreaterEqual(len(turns), seen)
            self.assertLessEqual(len(turns), seen + 1)
            fields = re.findall("^(?:Player|Clock).*", saved_game(app), re.M)
            self.assertEqual(fields, heading or fields)
            heading = fields

            app.find(r"Your game is as you left it\.", "label")
            app.press("Resume")
            for point, piece in (turn.split() for turn in turns[-1:]):
                color = "Red" if piece[0] == "R" else "Black"
                app.find(f"{point}, {color} {piece[1:].replace('10', 'bomb')}.*")
            while len(turns) > 12:
                app.keys("ctrl+z")
                turns.pop()
                wait_for(lambda: saved_turns(app) == turns, "the undo")


class Keeping(AppTest):
    def test_a_damaged_save_is_set_aside(self):
        app = self.make_app()
        damaged = "Fanqi autosave 1\nTime left: 0\nRedo: 0\nUnfiled: 0\n\nFanqi game 1\nRow 5: B9"
        path = app.write(AUTOSAVE, damaged)

        app.start()

        app.find(".*set aside.*|.*kept as.*", "label")
        self.assertIn(damaged, [other.read_text() for other in path.parent.iterdir()])
        app.find("a1, face down")

    def test_a_second_launch_opens_its_file_in_the_first_window(self):
        app = resume(self.make_app(), MIDDLE_GAME)
        game = app.write("other.fanqi", record(["e5 R4"]))

        subprocess.run([app.program, game], env=app.env, check=True, timeout=60)

        app.find(".*Red 4 turns up on e5.*")
        app.press("Back")
        app.find("a1, Red 1.*")
        self.assertEqual(saved_turns(app), MIDDLE_GAME)

    def test_a_bad_file_says_where(self):
        app = self.make_app()
        game = app.write("<b>%s&.fanqi", record(["a1 R1", "a1-a2"]))

        app.start(game)

        app.find(r"Could not open “<b>%s&\.fanqi”: Line 11.*colours.*", "label")

    def test_copy_and_paste(self):
        app = resume(self.make_app(), MIDDLE_GAME)

        app.keys("ctrl+c", "ctrl+n")
        app.press("Play")
        app.find("a1, face down")
        (shelved,) = wait_for(app.stored_games, "the unfinished game to be kept")
        app.keys("ctrl+v")

        app.find(".*Black 6 turns up on e2.*")
        self.assertIn("8. e2 B6", shelved.read_text())

    def test_a_failing_plugin_gives_way_to_classic(self):
        app = self.make_app()
        folder = ".local/share/fanqi/plugins/shaky/"
        app.write(folder + "libshaky.so", "not a library")
        app.write(folder + "shaky.plugin", "[Plugin]\nModule=shaky\nName=<i>Shaky\nX-Fanqi-ABI=1\n")

        resume(app, MIDDLE_GAME[:7], second="computer shaky Shaky")

        app.find(".*<i>Shaky.*\nClassic plays instead.", "label")
        app.hear("Classic: .*")

    def test_a_chinese_locale_starts_with_ranks(self):
        app = self.make_app(env={"LANGUAGE": "zh_CN"})
        app.write(AUTOSAVE, autosave(record(MIDDLE_GAME)))

        app.start().keys("p")

        app.find("a1.*司令.*", "push button")

    def test_the_released_actions_still_work(self):
        app = self.make_app().start()

        def activate(*words):
            subprocess.run(["gapplication", "action", "io.github.fanqi.Fanqi", *words], env=app.env,
                           check=True, timeout=PATIENCE)

        activate("new-game", "'two-players'")
        app.find("Player 1’s Turn")
        activate("new-game", "'watch'")
        app.hear("Classic.*: .* turns up on ..")
        activate("muted")
        app.find("Mute", "push button")
        activate("preferences")
        app.find("Piece Faces")
        activate("about")
        app.find("The Fanqi project")
        activate("quit")
        self.assertEqual(app.process.wait(PATIENCE), 0)

    def test_a_link_only_asks(self):
        app = self.make_app().start("fanqi:not-a-code")

        app.find("Join a Friend")

    def test_settings_last(self):
        app = self.make_app(settings={"window-size": "(700, 640)", "first-player": "'computer'"})
        app.start().find("[a-e][1-5], (Red|Black) .*")
        app.press("Unmute")
        app.find("Mute", "push button")
        app.stop()

        app.start().find("Mute", "push button")
        self.assertIn("window-size=(700, 640)", app.settings_file.read_text())


if __name__ == "__main__":
    unittest.main()
