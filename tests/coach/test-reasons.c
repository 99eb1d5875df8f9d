/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every claim is checked by playing it out under the rules, not by the code that made it. */

#include "fanqi-reason.h"
#include "fanqi-threats.h"
#include "helpers.h"

typedef struct {
  const FanqiPosition *before;
  FanqiPosition after; /* Unless the action is a flip. */
  FanqiValue value;
  FanqiReason reason;
  FanqiColor color;
  FanqiPiece mover;
  FanqiPiece victim;
} Claim;

static FanqiPosition
play(const FanqiPosition *position, FanqiAction action, FanqiPiece revealed)
{
  FanqiPosition after = *position;

  fanqi_position_play(&after, &action, revealed);
  return after;
}

static gboolean
is_on_board(const FanqiPosition *position, FanqiPiece piece)
{
  return fanqi_position_find_piece(position, piece) >= 0;
}

static FanqiAction
make_attack(const FanqiPosition *position, FanqiPiece attacker, FanqiPiece defender)
{
  return (FanqiAction){ FANQI_ACTION_ATTACK, fanqi_position_find_piece(position, attacker),
                        fanqi_position_find_piece(position, defender) };
}

/* Were it the attacker's turn, with a fresh quiet count. */
static gboolean
can_attack(const FanqiPosition *position, FanqiPiece attacker, FanqiPiece defender)
{
  FanqiPosition imagined = *position;
  FanqiAction attack = make_attack(position, attacker, defender);

  imagined.turn = fanqi_piece_get_color(attacker);
  imagined.quiet = 0;
  return fanqi_position_check(&imagined, &attack) == FANQI_REFUSAL_NONE;
}

static gboolean
outranks(FanqiPiece piece, FanqiPiece other)
{
  return fanqi_piece_clash(piece, other) == FANQI_CLASH_CAPTURE;
}

static gboolean
is_attacked(const FanqiPosition *position, FanqiPiece piece, gboolean for_nothing)
{
  for (FanqiPiece enemy = 1; enemy <= FANQI_N_PIECES; enemy++)
    if (can_attack(position, enemy, piece) && (!for_nothing || outranks(enemy, piece)))
      return TRUE;
  return FALSE;
}

static gboolean
is_win(const FanqiPosition *position, FanqiColor color)
{
  return fanqi_position_get_result(position) ==
         (color == FANQI_COLOR_RED ? FANQI_RESULT_RED : FANQI_RESULT_BLACK);
}

static gboolean
has_stronger_ally(const FanqiPosition *position, FanqiPiece piece)
{
  for (FanqiPiece ally = piece - fanqi_piece_get_number(piece) + 1; ally < piece; ally++)
    if (is_on_board(position, ally) || fanqi_position_is_in_pool(position, ally))
      return TRUE;
  return FALSE;
}

static gboolean
holds_for_attack(const Claim *claim)
{
  const FanqiReason *reason = &claim->reason;
  const FanqiPosition *after = &claim->after;
  gboolean survives = is_on_board(after, claim->mover);
  gboolean takes = survives && reason->piece == claim->victim;
  gboolean gives = !survives && reason->piece == claim->mover && reason->other == claim->victim;

  switch (reason->kind) {
  case FANQI_REASON_FREE_CAPTURE:
    return takes && !is_attacked(after, claim->mover, FALSE);
  case FANQI_REASON_TAKES_ATTACKER:
    return takes && can_attack(claim->before, reason->piece, reason->other);
  case FANQI_REASON_CAPTURE:
    return takes && is_attacked(after, claim->mover, FALSE);
  case FANQI_REASON_STRONGEST:
    return reason->piece == claim->victim && !has_stronger_ally(after, claim->victim);
  case FANQI_REASON_DOOMED:
    return gives && is_attacked(claim->before, claim->mover, TRUE);
  case FANQI_REASON_TRADE_AHEAD:
    return gives && fanqi_position_count_pieces(after, claim->color) >
                        fanqi_position_count_pieces(after, fanqi_color_get_other(claim->color));
  default:
    return reason->kind == FANQI_REASON_TRADE && gives;
  }
}

static gboolean
threatens(const Claim *claim, FanqiPiece prey)
{
  FanqiPosition next = play(&claim->after, parse_action("pass"), FANQI_EMPTY);
  FanqiAction attack = make_attack(&next, claim->mover, prey);

  return fanqi_position_check(&next, &attack) == FANQI_REFUSAL_NONE && outranks(claim->mover, prey);
}

static gboolean
guards(const Claim *claim)
{
  FanqiAction attack = make_attack(&claim->after, claim->reason.other, claim->reason.piece);
  FanqiPosition taken = play(&claim->after, attack, FANQI_EMPTY);

  return can_attack(&taken, claim->mover, claim->reason.other);
}

static gboolean
wins_by_waiting(const Claim *claim)
{
  FanqiPosition position = claim->after;

  for (int i = 0; i < claim->reason.count; i++) {
    g_assert_cmpint(fanqi_position_get_result(&position), ==, FANQI_RESULT_PLAYING);
    position = play(&position, parse_action("pass"), FANQI_EMPTY);
  }
  return is_win(&position, claim->color);
}

/* Whether a walk of at most @steps over empty points leads from one point to the other. */
static gboolean
reaches(const FanqiPosition *position, int from, int to, int steps) // NOLINT(misc-no-recursion)
{
  for (int next = 0; steps > 0 && next < FANQI_N_POINTS; next++)
    if (fanqi_point_is_adjacent(from, next) &&
        (next == to || (fanqi_position_get_piece(position, next) == FANQI_EMPTY &&
                        reaches(position, next, to, steps - 1))))
      return TRUE;
  return FALSE;
}

static gboolean
approaches(const Claim *claim)
{
  int prey = fanqi_position_find_piece(claim->before, claim->reason.other);

  for (int steps = 1; steps <= 3; steps++)
    if (reaches(&claim->after, claim->value.action.target, prey, steps))
      return !reaches(claim->before, claim->value.action.origin, prey, steps);
  return FALSE;
}

static gboolean
holds_for_step(const Claim *claim)
{
  const FanqiReason *reason = &claim->reason;
  gboolean moves = reason->piece == claim->mover;
  gboolean safe = moves && !is_attacked(&claim->after, claim->mover, FALSE);

  switch (reason->kind) {
  case FANQI_REASON_PROVED_WIN:
    return claim->value.proved && claim->value.score == 1;
  case FANQI_REASON_PROVED_DRAW:
    return claim->value.proved && claim->value.score == 0.5;
  case FANQI_REASON_ESCAPE:
    return safe && can_attack(claim->before, reason->other, claim->mover);
  case FANQI_REASON_FORK:
    return reason->piece != reason->other && threatens(claim, reason->piece) &&
           threatens(claim, reason->other);
  case FANQI_REASON_THREAT:
    return threatens(claim, reason->piece);
  case FANQI_REASON_GUARD:
    return guards(claim);
  case FANQI_REASON_CAMP:
    return safe && fanqi_point_is_camp(claim->value.action.target);
  case FANQI_REASON_WAIT:
    return wins_by_waiting(claim);
  case FANQI_REASON_OFFERS_TRADE:
    return moves && can_attack(&claim->after, reason->other, claim->mover) &&
           !is_attacked(&claim->after, claim->mover, TRUE);
  case FANQI_REASON_APPROACH:
    return moves && outranks(claim->mover, reason->other) && approaches(claim);
  default:
    return reason->kind == FANQI_REASON_SAFE_STEP && safe;
  }
}

static gboolean
gives_enemy_an_attack(const FanqiPosition *after, int point)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int count = fanqi_position_fill_actions(after, actions);

  for (int i = 0; i < count; i++)
    if (actions[i].kind == FANQI_ACTION_ATTACK &&
        (actions[i].origin == point || actions[i].target == point))
      return TRUE;
  return FALSE;
}

static gboolean
holds_for_flip(const Claim *claim)
{
  const FanqiReason *reason = &claim->reason;
  FanqiColor earned = fanqi_piece_get_color(reason->piece);
  int hurting = 0, prey = 0, deciding = 0, earning = 0;

  for (FanqiPiece piece = 1; piece <= FANQI_N_PIECES; piece++) {
    FanqiPosition after;

    if (!fanqi_position_is_in_pool(claim->before, piece))
      continue;
    after = play(claim->before, claim->value.action, piece);
    hurting += gives_enemy_an_attack(&after, claim->value.action.origin);
    prey += fanqi_piece_get_color(piece) != claim->color && is_attacked(&after, piece, TRUE);
    deciding += fanqi_position_get_turn(&after) != FANQI_COLOR_NONE;
    earning += fanqi_position_get_turn(&after) == fanqi_color_get_other(earned);
  }

  g_assert_cmpint(reason->total, ==, fanqi_position_get_pool_size(claim->before));
  switch (reason->kind) {
  case FANQI_REASON_OPEN_COLORS:
    return deciding == 0;
  case FANQI_REASON_EARNS_COLOR:
    return claim->color == FANQI_COLOR_NONE && earning == reason->count;
  case FANQI_REASON_FLIP_PREY:
    return hurting == 0 && prey == reason->count;
  case FANQI_REASON_FLIP_SAFE:
    return hurting == 0;
  default:
    return reason->kind == FANQI_REASON_FLIP_ODDS && hurting == reason->count;
  }
}

static gboolean
holds(Claim *claim, int n_actions)
{
  const FanqiAction *action = &claim->value.action;

  if (claim->reason.kind == FANQI_REASON_CHANCES)
    return claim->reason.count == (int)(100 * claim->value.score);
  if (claim->reason.kind == FANQI_REASON_ONLY_ACTION)
    return n_actions == 1;
  if (action->kind == FANQI_ACTION_FLIP)
    return holds_for_flip(claim);

  claim->after = play(claim->before, *action, FANQI_EMPTY);
  claim->mover = fanqi_position_get_piece(claim->before, action->origin);
  claim->victim = fanqi_position_get_piece(claim->before, action->target);
  if (claim->reason.kind == FANQI_REASON_WINS_NOW)
    return is_win(&claim->after, claim->color);
  return action->kind == FANQI_ACTION_ATTACK ? holds_for_attack(claim) : holds_for_step(claim);
}

static void
check_reasons(const FanqiPosition *position, GRand *random, int *seen)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int count = fanqi_position_fill_actions(position, actions);

  for (int i = 0; i < count; i++) {
    Claim claim = { .before = position, .color = fanqi_position_get_turn(position) };
    g_autofree char *words = NULL;

    claim.value =
        (FanqiValue){ actions[i], g_rand_int_range(random, 0, 3) / 2.0, g_rand_boolean(random) };
    claim.reason = fanqi_reason_find(position, &claim.value);
    words = fanqi_words_reason(&claim.reason);
    seen[claim.reason.kind]++;
    if (!holds(&claim, count) || strstr(words, "(null)"))
      g_error("“%s” is false of %s in %s", words, fanqi_action_to_string(&actions[i]),
              fanqi_position_to_string(position));
  }
}

static void
check_marks(const FanqiPosition *position)
{
  guint32 expected[FANQI_COLOR_BLACK + 1] = { 0 };

  for (FanqiPiece piece = 1; piece <= FANQI_N_PIECES; piece++)
    if (is_attacked(position, piece, FALSE))
      expected[fanqi_piece_get_color(piece)] |= 1U << fanqi_position_find_piece(position, piece);
  for (FanqiColor color = FANQI_COLOR_NONE; color <= FANQI_COLOR_BLACK; color++)
    g_assert_cmphex(fanqi_threats_get_attacked(position, color), ==, expected[color]);
}

static void
test_every_claim_is_true(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  int seen[FANQI_N_REASON_KINDS] = { 0 };

  for (guint32 seed = 0; seed < 100; seed++) {
    g_autoptr(FanqiGame) game = make_game(seed, G_MAXINT);

    for (int index = 0; index < fanqi_game_get_n_turns(game); index++) {
      check_reasons(fanqi_game_get_position_at(game, index), random, seen);
      check_marks(fanqi_game_get_position_at(game, index));
    }
  }
  for (int kind = 0; kind < FANQI_N_REASON_KINDS; kind++)
    g_assert_cmpint(seen[kind], >, 0);
}

static void
test_wording(void)
{
  static const char *const cases[][3] = {
    { "....a/...../...../...../Bf... - red 0", "a1xb1",
      "Takes Black 6, and nothing can take back" },
    { "....a/...../...../...../jB... - red 0", "b1-b2",
      "Moves Red 2 away from the attack of Black bomb" },
    { "????./...../...../...../?b..A CDcde red 0", "a1",
      "Only 2 of the 5 face-down pieces could hurt you here" },
    { "....a/...../...../.B.../....C - red 18", "b2-c3",
      "Keeps your lead, which wins after 1 more quiet turn" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    FanqiPosition position = parse_position(cases[i][0]);
    FanqiValue value = { parse_action(cases[i][1]), 0.6 };
    FanqiReason reason = fanqi_reason_find(&position, &value);
    g_autofree char *words = fanqi_words_reason(&reason);

    g_assert_cmpstr(words, ==, cases[i][2]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/reasons/every-claim-is-true", test_every_claim_is_true);
  g_test_add_func("/reasons/wording", test_wording);
  return g_test_run();
}
