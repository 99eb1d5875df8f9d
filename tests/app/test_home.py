# SPDX-License-Identifier: GPL-3.0-or-later
"""Home starts and continues games, and New Game says and remembers what is chosen."""

import unittest

from driver import AppTest, has_state, pyatspi, wait_for
from player import MIDDLE_GAME, resume, saved_game, saved_turns


class Home(AppTest):
    def assert_playing(self, app, *fields):
        wait_for(lambda: all(f"\n{field}\n" in saved_game(app) for field in fields), str(fields))

    def test_the_first_game_of_a_kind_offers_its_tutorial_once(self):
        app = self.make_app(settings={"known-games": "['pocket']"}).launch()

        app.press("Play Banqi")
        self.assert_playing(app, "Game: banqi")
        app.find(r"New to Banqi\?", "label")
        app.press("Start the Tutorial")
        app.find("Skip Tutorial")
        app.stop()

        app.launch().press("Play Banqi")
        app.point("h4")
        self.assertIsNone(app.look(r"New to Banqi\?"))

    def test_a_game_under_way_comes_first(self):
        app = resume(self.make_app(), MIDDLE_GAME, clock=600)

        app.keys("alt+Home")
        wait_for(lambda: has_state(app.find("Continue", "push button"), pyatspi.STATE_FOCUSED),
                 "the focus on Continue")
        app.keys("Return")

        app.find("a1, Red 1.*")
        self.assertEqual(saved_turns(app), MIDDLE_GAME)

    def test_new_game_says_and_remembers_the_choices(self):
        app = self.make_app().launch()

        def chosen():
            return [node.name for node in app.nodes() if node.getRoleName() == "radio button"
                    and has_state(node, pyatspi.STATE_CHECKED)]

        app.press("Set Up Banqi")
        wait_for(lambda: chosen() == ["Banqi", "Classic"], "the first choices")
        app.press("Novice", "radio button")
        app.click(app.find("House Rules", "label"))
        app.press("Chain captures.*", "check box")
        app.find(r"Custom \(not rated\)")
        app.press("Junqi", "radio button")
        wait_for(lambda: chosen() == ["Junqi", "Novice"], "the new choices")
        self.assertEqual(app.find("Play", "push button").description, "Junqi · Novice · No clock")
        app.press("Play")
        self.assert_playing(app, "Game: junqi")

        app.press("Home")
        app.press("Play Banqi")
        self.assert_playing(app, "Game: banqi+chain", "Player 2: computer novice Novice")

    def test_taiwan_is_offered_chain_and_blind_first(self):
        app = self.make_app(settings={"welcomed": "false"}, env={"LANGUAGE": "zh_TW"}).launch()

        self.assertTrue(has_state(app.find("連棋", "radio button"), pyatspi.STATE_CHECKED))
        app.keys("Down", "Return")

        self.assert_playing(app, "Game: banqi+chain+blind+nochase")


if __name__ == "__main__":
    unittest.main()
