# SPDX-License-Identifier: GPL-3.0-or-later

import gi

gi.require_version("Fanqi", "1")
from gi.repository import Fanqi, GObject  # noqa: E402


class Greedy(GObject.Object, Fanqi.Strategy):
    def do_choose(self, request: Fanqi.Request) -> Fanqi.Action:
        position = request.get_position()

        def appeal(action: Fanqi.Action) -> int:
            if action.kind == Fanqi.ActionKind.ATTACK:
                victim = position.get_piece(action.target)
                return 20 - int(Fanqi.piece_get_number(victim))
            return 1 if Fanqi.point_is_camp(action.target) else 0

        actions = position.get_actions()
        highest = max(map(appeal, actions))
        best = [action for action in actions if appeal(action) == highest]
        return best[request.random(len(best))]
