# SPDX-License-Identifier: GPL-3.0-or-later

import gi

gi.require_version("Fanqi", "1")
from gi.repository import Fanqi, GObject  # noqa: E402


class Greedy(GObject.Object, Fanqi.Strategy):
    def do_choose(self, request: Fanqi.Request) -> Fanqi.Action:
        state = request.get_state()
        camps = state.get_variant().get_camps()

        def appeal(action: Fanqi.Action) -> int:
            if action.kind == Fanqi.ActionKind.ATTACK:
                victim = state.get_piece(action.target)
                return 20 - int(Fanqi.piece_get_number(victim))
            return int(camps >> action.target & 1)

        actions = state.get_actions()
        highest = max(map(appeal, actions))
        best = [action for action in actions if appeal(action) == highest]
        return best[request.random(len(best))]
