/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "floyd-choice.h"

#include "fanqi-hunt.h"
#include "floyd-distances.h"
#include "floyd-flag.h"

#define SAFE_DISTANCE 4

/* The weights, on the scale of a piece's worth. */
#define ENDS_GAME 10000
#define OVERLOOKED (-50) /* Below any harmless action, and above throwing a piece away. */
#define TRADE_WHEN_AHEAD 30
#define SAFE_FLIP 40
#define UNSAFE_FLIP_PER_STEP 8
#define CAMP 45
/* In Junqi a camp is worth most while it overlooks face-down pieces, and little afterwards. */
#define JUNQI_CAMP 20
#define CAMP_PER_FACE_DOWN 20
#define PREY_NEARNESS 60
/* With chains a blind attack may lead to more, so it counts for this percentage of its gain. */
#define CHAIN_PERCENT 150
/* It follows its own chain for this many more links. */
#define LINKS_AHEAD 2

/* What is worked out once for a turn. */
typedef struct {
  const FloydLapse *lapse;
  FloydDistances distances;
  FanqiHunt hunt;
  FloydFlagPlan flag;
  int danger;
  int best_worth;
  guint64 posts[FANQI_MAX_POINTS]; /* For each of its pieces, the points beside that one's prey. */
} Turn;

/* The nearest of the safe pieces scores most; after all the safe ones, the farthest. */
static int
score_flip(const FanqiTactics *now, const Turn *turn, int point)
{
  int safety = FLOYD_UNREACHABLE;

  fanqi_foreach_point (enemy, now->enemies)
    safety = MIN(safety, turn->distances.steps[enemy][point]);
  if (safety >= SAFE_DISTANCE)
    return SAFE_FLIP + FLOYD_UNREACHABLE - safety;
  return (safety - 1) * UNSAFE_FLIP_PER_STEP;
}

/* The enemy can take only one piece a turn, so the worst threat counts in full and others less. */
static int
get_danger(const FanqiTactics *tactics, const Turn *turn, guint64 watched)
{
  guint64 bait = fanqi_hunt_find_bait(&turn->hunt, tactics);
  int worst = 0;
  int total = 0;

  fanqi_foreach_point (point, tactics->own & watched & ~bait) {
    worst = MAX(worst, tactics->danger[point]);
    total += tactics->danger[point];
  }
  return (3 * worst + total) / 4;
}

/* No path enters a face-up piece, so a hunter makes for the points beside its prey. */
static guint64
find_posts(const FanqiTactics *now, FanqiPiece hunter)
{
  guint64 posts = 0;

  fanqi_foreach_point (prey, now->enemies & ~fanqi_variant_get_camps(now->variant))
    if (fanqi_tactics_clash_gain(now, hunter, fanqi_state_get_piece(now->state, (int)prey)) > 0)
      posts |= fanqi_variant_get_neighbors(now->variant, (int)prey);
  return posts & (now->own | now->enemies | now->empty);
}

static int
get_nearness(const Turn *turn, guint64 posts, int point)
{
  int nearest = FLOYD_UNREACHABLE;

  fanqi_foreach_point (post, posts)
    nearest = MIN(nearest, turn->distances.steps[point][post] + 1);
  return nearest < FLOYD_UNREACHABLE ? PREY_NEARNESS / nearest : 0;
}

static int
score_camp(const FanqiTactics *now, int point)
{
  guint64 face_down = ~(now->own | now->enemies | now->empty);

  if (!(fanqi_variant_get_camps(now->variant) & fanqi_point_bit(point)))
    return 0;
  if (fanqi_variant_get_game(now->variant) != FANQI_GAME_JUNQI)
    return CAMP;
  return JUNQI_CAMP +
         CAMP_PER_FACE_DOWN *
             __builtin_popcountll(fanqi_variant_get_neighbors(now->variant, point) & face_down);
}

/* A chase has its own idea of where the pieces belong. */
static int
score_placement(const FanqiTactics *now, const Turn *turn, const FanqiAction *action)
{
  guint64 posts = turn->posts[action->origin];
  int score;

  if (turn->lapse->plan)
    return 0;
  score = floyd_flag_plan_score(&turn->flag, now, action);
  if (turn->hunt.prey >= 0)
    return score;
  score += score_camp(now, action->target) - score_camp(now, action->origin);
  if (action->kind == FANQI_ACTION_STEP)
    score += get_nearness(turn, posts, action->target) - get_nearness(turn, posts, action->origin);
  return score;
}

static int
score_attack(const FanqiTactics *now, const FanqiTactics *after, const FanqiAction *action)
{
  gboolean ahead = fanqi_state_count_pieces(after->state, now->color) >
                   fanqi_state_count_pieces(after->state, fanqi_color_get_other(now->color));

  if (action->kind != FANQI_ACTION_ATTACK)
    return 0;
  return fanqi_tactics_gain(now, action) + (ahead ? TRADE_WHEN_AHEAD : 0);
}

static int
score_blind_attack(const FanqiTactics *now, const Turn *turn, const FanqiAction *action)
{
  guint64 target = fanqi_point_bit(action->target);
  int gain = fanqi_tactics_blind_gain(now, action, !(turn->lapse->dangers & target));

  if (turn->lapse->prey & target)
    return MIN(gain, OVERLOOKED);
  if (gain > 0 && fanqi_variant_has_option(now->variant, FANQI_OPTION_CHAIN))
    gain = gain * CHAIN_PERCENT / 100;
  return gain + fanqi_hunt_score_flip(&turn->hunt, now);
}

static int score_move(const FanqiTactics *now, const Turn *turn, const FanqiAction *action,
                      int links);

/* The better of stopping, which scores @stop, and the best next link of a chain. */
static int
score_next_link(const FanqiTactics *now, const Turn *turn, int stop, int links)
{
  int origin = fanqi_state_get_chain(now->state), best = stop;

  fanqi_foreach_point (target, fanqi_state_get_targets(now->state, origin)) {
    FanqiAction attack = { FANQI_ACTION_ATTACK, origin, (int)target };
    int score = fanqi_state_reveals(now->state, &attack)
                    ? stop + score_blind_attack(now, turn, &attack)
                    : score_move(now, turn, &attack, links - 1);

    best = MAX(best, score);
  }
  return best;
}

static int
score_move(const FanqiTactics *now, const Turn *turn, const FanqiAction *action, int links)
{
  guint64 watched = ~turn->lapse->dangers;
  g_auto(FanqiTactics) after = { 0 };
  int score, rest;

  fanqi_tactics_init_after(&after, now, action);
  score =
      score_attack(now, &after, action) + fanqi_hunt_score_move(&turn->hunt, now, &after, action);

  /* Nobody overlooks the piece that they are chasing, or puts their best piece down blindly. */
  if (turn->lapse->prey & fanqi_point_bit(action->target) && action->target != turn->hunt.prey)
    score = MIN(score, OVERLOOKED);
  if (fanqi_tactics_worth_at(now, action->origin) == turn->best_worth)
    watched |= fanqi_point_bit(action->target);

  rest = turn->danger - get_danger(&after, turn, watched);
  if (links > 0 && !turn->lapse->plan && fanqi_state_is_mid_turn(after.state))
    rest = score_next_link(&after, turn, rest, links);
  return score + rest + score_placement(now, turn, action) +
         ENDS_GAME * fanqi_tactics_verdict(&after);
}

static int
score_action(const FanqiTactics *now, const FanqiAction *action, gconstpointer data)
{
  const Turn *turn = data;

  if (fanqi_action_is_idle(action))
    return 0;
  if (!fanqi_state_reveals(now->state, action))
    return score_move(now, turn, action, LINKS_AHEAD);
  if (action->kind == FANQI_ACTION_ATTACK)
    return score_blind_attack(now, turn, action);
  return fanqi_hunt_score_flip(&turn->hunt, now) +
         (turn->lapse->plan ? 0 : score_flip(now, turn, action->origin));
}

/* While the colours are open or it has no face-up piece, every legal action is a flip, so the
 * safest flip wins. */
FanqiAction *
floyd_choose(const FanqiTactics *now, FanqiRequest *request, const FloydLapse *lapse)
{
  Turn turn = { .lapse = lapse };

  floyd_distances_init(&turn.distances, now);
  fanqi_hunt_init(&turn.hunt, now);
  floyd_flag_plan_init(&turn.flag, now);
  turn.danger = get_danger(now, &turn, ~lapse->dangers);
  fanqi_foreach_point (point, now->own) {
    FanqiPiece piece = fanqi_state_get_piece(now->state, (int)point);

    turn.posts[point] = find_posts(now, piece);
    if (fanqi_piece_get_role(piece) != FANQI_ROLE_FLAG)
      turn.best_worth = MAX(turn.best_worth, now->worth[piece]);
  }
  return fanqi_tactics_pick(now, request, score_action, &turn);
}
