/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-hunt.h"

#include "fanqi-worth.h"

/* Its force as a percentage of the enemy's. */
#define PRESS_PERCENT 80
#define CHASE_PERCENT 150

/* Every quiet turn makes a flip or an attack more attractive, since they restart the count. */
#define IMPATIENCE 4
#define KILL 60
#define REPEAT 45
#define DRAW 400

/* The effort that a chase still needs: each point left to the prey, and each step of the two
 * nearest hunters. One hunter seldom corners a piece alone. */
#define EFFORT_PER_POINT 2
#define EFFORT_PER_STEP 3
#define EFFORT_PER_HELPER_STEP 2
#define EFFORT_IN_CAMP 40
#define CHASE_TURNS 24
#define TOO_FAR 20
#define NO_CHASE G_MAXINT

static gboolean
can_move(FanqiPiece piece)
{
  return fanqi_piece_get_role(piece) != FANQI_ROLE_MINE &&
         fanqi_piece_get_role(piece) != FANQI_ROLE_FLAG;
}

/* Adds up the worth of a colour's living pieces that move, and counts its mines. */
static int
get_force(const FanqiTactics *now, FanqiColor color, int *mines)
{
  int force = 0;

  for (int number = 1; number <= fanqi_variant_get_n_kinds(now->variant); number++) {
    FanqiPiece piece = fanqi_variant_get_piece(now->variant, color, number);
    int living = fanqi_state_count_living(now->state, piece);

    if (can_move(piece))
      force += living * now->worth[piece];
    else if (mines && fanqi_piece_get_role(piece) == FANQI_ROLE_MINE)
      *mines = living;
  }
  return force;
}

/* A winning attack, or the trade for a mine that opens the way to the flag. */
static gboolean
is_kill(const FanqiHunt *self, const FanqiTactics *now, FanqiPiece hunter, FanqiPiece prey)
{
  if (!can_move(hunter) || fanqi_state_get_clash(now->state, hunter, prey) == FANQI_CLASH_NONE)
    return FALSE;
  return fanqi_tactics_clash_gain(now, hunter, prey) >= 0 ||
         (fanqi_piece_get_role(prey) == FANQI_ROLE_MINE && now->worth[hunter] <= self->spare);
}

/* A piece that cannot take what it stands beside stays out of a chase. */
static guint64
find_hunters(const FanqiHunt *self, const FanqiTactics *now, FanqiPiece prey)
{
  guint64 hunters = 0;

  fanqi_foreach_point (point, now->own) {
    FanqiPiece piece = fanqi_state_get_piece(now->state, (int)point);

    if (fanqi_takes_neighbors(now->variant, piece) && is_kill(self, now, piece, prey))
      hunters |= fanqi_point_bit(point);
  }
  return hunters;
}

static guint64
get_surroundings(const FanqiTactics *now, guint64 points)
{
  guint64 around = 0;

  fanqi_foreach_point (point, points)
    around |= fanqi_variant_get_neighbors(now->variant, (int)point);
  return around;
}

/* How many points the prey can get to before a hunter is beside them. A hunter on the diagonal
 * shuts two ways and a hunter alongside only one, so this also finds the right parity. */
static int
count_room(const FanqiTactics *now, int prey, guint64 hunters)
{
  guint64 room = 0;
  guint64 fringe = fanqi_point_bit(prey);
  guint64 guarded = 0;

  while (fringe != 0) {
    hunters = get_surroundings(now, hunters) & (now->empty | fanqi_point_bit(prey)) & ~guarded;
    guarded |= hunters;
    fringe = get_surroundings(now, fringe) & now->empty & ~guarded & ~room;
    room |= fringe;
  }
  return __builtin_popcountll(room);
}

/* The distances of the two nearest hunters, over empty points. */
static void
measure_approach(const FanqiTactics *now, int prey, guint64 hunters, int steps[2])
{
  guint64 fringe = fanqi_point_bit(prey);
  guint64 seen = fringe;
  int found = 0;

  steps[0] = steps[1] = TOO_FAR;
  for (int distance = 1; distance < TOO_FAR && fringe != 0 && found < 2; distance++) {
    guint64 next = get_surroundings(now, fringe) & ~seen;

    for (int i = __builtin_popcountll(next & hunters); i > 0 && found < 2; i--)
      steps[found++] = distance;
    seen |= next;
    fringe = next & (now->empty | hunters);
  }
}

static int
get_effort(const FanqiHunt *self, const FanqiTactics *now, int prey)
{
  FanqiPiece piece = fanqi_state_get_piece(now->state, prey);
  guint64 hunters = find_hunters(self, now, piece);
  gboolean in_camp = (fanqi_variant_get_camps(now->variant) & fanqi_point_bit(prey)) != 0;
  int steps[2];

  if (hunters == 0)
    return NO_CHASE;
  measure_approach(now, prey, hunters, steps);
  if (!can_move(piece))
    return EFFORT_PER_STEP * steps[0];
  return EFFORT_PER_STEP * steps[0] + EFFORT_PER_HELPER_STEP * steps[1] +
         EFFORT_PER_POINT * count_room(now, prey, hunters) + (in_camp ? EFFORT_IN_CAMP : 0);
}

/* The easiest prey, or the next easiest each time that a chase has gone on too long. */
static void
pick_prey(FanqiHunt *self, const FanqiTactics *now)
{
  guint64 untried = now->enemies;

  for (int tries = fanqi_state_get_quiet(now->state) / CHASE_TURNS; tries >= 0; tries--) {
    int least = NO_CHASE;

    fanqi_foreach_point (point, untried) {
      int effort = get_effort(self, now, (int)point);

      if (effort < least) {
        self->effort = least = effort;
        self->prey = (int)point;
      }
    }
    if (least == NO_CHASE)
      return;
    untried &= ~fanqi_point_bit(self->prey);
  }
}

void
fanqi_hunt_init(FanqiHunt *self, const FanqiTactics *now)
{
  int force, enemy_force, mines = 0;

  *self = (FanqiHunt){ .mood = FANQI_HUNT_NONE, .prey = -1, .effort = NO_CHASE };
  if (now->own == 0 || fanqi_variant_has_rule(now->variant, FANQI_RULE_COUNT_DECIDES))
    return;

  force = get_force(now, now->color, NULL);
  enemy_force = get_force(now, fanqi_color_get_other(now->color), &mines);
  if (100 * force >= CHASE_PERCENT * enemy_force) {
    self->mood = FANQI_HUNT_CHASE;
    self->spare = (force - enemy_force) / MAX(mines, 1);
    pick_prey(self, now);
  } else if (100 * force >= PRESS_PERCENT * enemy_force ||
             fanqi_state_get_pool_size(now->state) > 0) {
    self->mood = FANQI_HUNT_PRESS;
  }
}

static int
get_impatience(const FanqiHunt *self, const FanqiTactics *now)
{
  return self->mood == FANQI_HUNT_NONE ? 0 : IMPATIENCE * fanqi_state_get_quiet(now->state);
}

int
fanqi_hunt_score_flip(const FanqiHunt *self, const FanqiTactics *now)
{
  return get_impatience(self, now);
}

static int
score_attack(const FanqiHunt *self, const FanqiTactics *now, const FanqiAction *action)
{
  FanqiPiece hunter = fanqi_state_get_piece(now->state, action->origin);
  FanqiPiece prey = fanqi_state_get_piece(now->state, action->target);
  int score = get_impatience(self, now);

  /* What a mine costs was allowed for in choosing to pay it. */
  if (self->mood == FANQI_HUNT_CHASE && is_kill(self, now, hunter, prey))
    score += KILL - MIN(0, fanqi_tactics_clash_gain(now, hunter, prey));
  return score;
}

static int
score_step(const FanqiHunt *self, const FanqiTactics *after)
{
  int score = 0;

  if (self->mood == FANQI_HUNT_NONE)
    return 0;
  if (fanqi_state_get_result(after->state) == FANQI_RESULT_DRAW)
    return -DRAW;
  if (fanqi_state_count_occurrences(after->state) > 1)
    score -= REPEAT;
  if (self->prey >= 0)
    score += self->effort - get_effort(self, after, self->prey);
  return score;
}

int
fanqi_hunt_score_move(const FanqiHunt *self, const FanqiTactics *now, const FanqiTactics *after,
                      const FanqiAction *action)
{
  return action->kind == FANQI_ACTION_ATTACK ? score_attack(self, now, action)
                                             : score_step(self, after);
}

/* Whether whatever takes the piece on @point has no lower rank, and can be taken back. */
static gboolean
is_backed(const FanqiHunt *self, const FanqiTactics *now, int point)
{
  guint64 neighbors = fanqi_variant_get_neighbors(now->variant, point);
  int number = fanqi_piece_get_number(fanqi_state_get_piece(now->state, point));

  fanqi_foreach_point (enemy, fanqi_state_get_attackers(now->state, point)) {
    FanqiPiece taker = fanqi_state_get_piece(now->state, (int)enemy);

    if (fanqi_piece_get_number(taker) > number || !(find_hunters(self, now, taker) & neighbors))
      return FALSE;
  }
  return TRUE;
}

/* Far ahead, it welcomes the exchange of a piece that a neighbour would avenge at no loss. */
guint64
fanqi_hunt_find_bait(const FanqiHunt *self, const FanqiTactics *now)
{
  guint64 bait = 0;

  fanqi_foreach_point (point, self->mood == FANQI_HUNT_CHASE ? now->own : 0)
    if (now->danger[point] > 0 && is_backed(self, now, (int)point))
      bait |= fanqi_point_bit(point);
  return bait;
}
