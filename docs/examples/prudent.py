# SPDX-License-Identifier: GPL-3.0-or-later

"""Weighs each action against the best attack that it allows. It knows no game's rules."""

from collections import Counter

import gi

gi.require_version("Fanqi", "1")
from gi.repository import Fanqi, GObject  # noqa: E402

Kind = Fanqi.ActionKind
PASS = Fanqi.Action()
WIN = 1000
THREAT = 0.3  # A threat is worth only part of its prey, which may run.


class Judge:
    """Puts numbers on the actions of one turn."""

    def __init__(self, state: Fanqi.State) -> None:
        self.state = state
        self.variant = variant = state.get_variant()
        self.pool = Counter(map(state.get_pool_piece, range(state.get_pool_size())))
        self.board = {point: state.get_piece(point) for point in range(variant.get_n_points())
                      if state.get_piece(point) not in (Fanqi.EMPTY, Fanqi.FACE_DOWN)}
        living = self.pool + Counter(self.board.values())
        self.prey = {piece: [other for other in living
                             if state.get_clash(piece, other) != Fanqi.Clash.NONE]
                     for piece in living}
        # A piece is worth more, the more living enemies it may attack.
        self.worth = {piece: 3 + sum(living[other] for other in prey)
                      for piece, prey in self.prey.items()}

    def gain(self, state: Fanqi.State, attack: Fanqi.Action) -> float:
        """What an attack wins, less the attacker if that is lost in it or can be taken back."""
        attacker, victim = state.get_piece(attack.origin), state.get_piece(attack.target)
        after = state.play(attack, Fanqi.EMPTY)
        if after.get_cause() in (Fanqi.Cause.FLAG, Fanqi.Cause.WIPE_OUT):
            return WIN
        is_lost = after.get_piece(attack.target) != attacker or after.get_attackers(attack.target)
        return self.worth[victim] - (self.worth[attacker] if is_lost else 0)

    def best_gain(self, state: Fanqi.State) -> float:
        gains = [self.gain(state, action) for action in state.get_actions()
                 if action.kind == Kind.ATTACK]
        return max([0, *gains])

    def outlook(self, after: Fanqi.State) -> float:
        """The opponent is to act. A pass shows what we would do next if left alone."""
        result = after.get_result()
        if result == Fanqi.Result.DRAW or after.count_occurrences() > 1:
            return -1
        if result != Fanqi.Result.PLAYING:
            is_red = self.state.get_turn() == Fanqi.Color.RED
            return WIN if (result == Fanqi.Result.RED) == is_red else -WIN
        return THREAT * self.best_gain(after.play(PASS, Fanqi.EMPTY)) - self.best_gain(after)

    def distance_to_prey(self, piece: int, point: int) -> int:
        width = self.variant.get_n_columns()
        return min((abs(point % width - other % width) + abs(point // width - other // width)
                    for other, found in self.board.items() if found in self.prey[piece]), default=0)

    def score(self, action: Fanqi.Action) -> float:
        state = self.state
        if action.kind == Kind.FLIP:
            total = sum(count * self.outlook(state.play(action, piece))
                        for piece, count in self.pool.items())
            return 0.5 + total / self.pool.total()

        after = state.play(action, Fanqi.EMPTY)
        report, score = after.get_report(), self.outlook(after)
        if action.kind == Kind.ATTACK:
            is_traded = report.clash != Fanqi.Clash.CAPTURE
            score += 1 + self.worth[report.victim] - (self.worth[report.piece] if is_traded else 0)
        elif action.kind == Kind.STEP:
            score += 0.1 * (self.distance_to_prey(report.piece, action.origin)
                            - self.distance_to_prey(report.piece, action.target))
            camps = self.variant.get_camps()
            score += (camps >> action.target & 1) - (camps >> action.origin & 1)
        return float(score)


class Prudent(GObject.Object, Fanqi.Strategy):
    def do_choose(self, request: Fanqi.Request) -> Fanqi.Action:
        state = request.get_state()
        # Flips take longest to weigh, so they come last. The random number breaks ties.
        actions = sorted(state.get_actions(),
                         key=lambda action: (action.kind == Kind.FLIP, request.random(1000)))
        if state.get_turn() == Fanqi.Color.NONE:
            return actions[0]

        judge = Judge(state)
        scored = []
        for action in actions:
            scored.append((judge.score(action), action))
            if request.should_stop():
                break
        return max(scored, key=lambda pair: pair[0])[1]
