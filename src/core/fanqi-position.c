/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pocket game as a plain value. It packs and unpacks a FanqiState, which has the rules. */

#include "fanqi-private.h"

#include <string.h>

/* The size is part of the ABI, and comparing bytes needs there to be no padding. */
G_STATIC_ASSERT(sizeof(FanqiPosition) == 36);

G_DEFINE_BOXED_TYPE(FanqiPosition, fanqi_position, fanqi_position_copy, fanqi_position_free)

static gboolean
is_pocket_piece(FanqiPiece piece)
{
  return piece >= 1 && piece <= FANQI_N_PIECES;
}

static FanqiState
unpack(const FanqiPosition *position)
{
  Facts facts = {
    .turn = position->turn,
    .last_flips = { position->last_flips[0], position->last_flips[1] },
    .quiet = position->quiet,
  };
  FanqiState state;

  memcpy(facts.pieces, position->pieces, sizeof position->pieces);
  for (FanqiPiece piece = 1; piece <= FANQI_N_PIECES; piece++)
    facts.pool[piece] = position->pool >> piece & 1;
  state_init(&state, fanqi_variant_get_default(), &facts, NULL);
  return state;
}

static FanqiPosition
pack(const Facts *facts)
{
  FanqiPosition position = {
    .turn = facts->turn,
    .last_flips = { facts->last_flips[0], facts->last_flips[1] },
    .quiet = facts->quiet,
  };

  memcpy(position.pieces, facts->pieces, sizeof position.pieces);
  for (FanqiPiece piece = 1; piece <= FANQI_N_PIECES; piece++)
    position.pool |= (guint32)facts->pool[piece] << piece;
  return position;
}

/**
 * fanqi_state_new_from_position:
 * @position: a position
 *
 * Creates a state of the pocket game.
 *
 * Returns: (transfer full): the state
 */
FanqiState *
fanqi_state_new_from_position(const FanqiPosition *position)
{
  FanqiState state = unpack(position);

  return state_new(state.variant, &state.facts, NULL);
}

/**
 * fanqi_state_to_position:
 * @self: a state
 * @position: (out caller-allocates): where to put the position
 *
 * Turns a state of the pocket game into a plain value.
 *
 * Returns: %FALSE for a state of any other game
 */
gboolean
fanqi_state_to_position(FanqiState *self, FanqiPosition *position)
{
  if (self->variant != fanqi_variant_get_default())
    return FALSE;

  *position = pack(&self->facts);
  return TRUE;
}

/**
 * fanqi_position_init:
 * @self: a position
 *
 * Sets up the start of a game.
 */
void
fanqi_position_init(FanqiPosition *self)
{
  g_autoptr(FanqiState) start = fanqi_state_new(fanqi_variant_get_default());

  fanqi_state_to_position(start, self);
}

/**
 * fanqi_position_copy:
 * @self: a position
 *
 * Copies a position to the heap.
 *
 * Returns: (transfer full): the copy
 */
FanqiPosition *
fanqi_position_copy(const FanqiPosition *self)
{
  return g_memdup2(self, sizeof *self);
}

/**
 * fanqi_position_free:
 * @self: (transfer full): a position on the heap
 *
 * Frees a position.
 */
void
fanqi_position_free(FanqiPosition *self)
{
  g_free(self);
}

/**
 * fanqi_position_equal:
 * @self: a position
 * @other: another position
 *
 * Compares two positions.
 *
 * Returns: %TRUE if their notation is the same
 */
gboolean
fanqi_position_equal(const FanqiPosition *self, const FanqiPosition *other)
{
  return memcmp(self, other, sizeof *self) == 0;
}

/**
 * fanqi_position_parse:
 * @text: `BOARD POOL TURN QUIET`
 * @position: (out caller-allocates): where to put the position; untouched on failure
 * @error: where to put the cause of a failure
 *
 * Reads a position's notation.
 *
 * Returns: %TRUE if @text is a possible position
 */
gboolean
fanqi_position_parse(const char *text, FanqiPosition *position, GError **error)
{
  g_autoptr(FanqiState) state = state_parse_bare(fanqi_variant_get_default(), text, error);

  return state && fanqi_state_to_position(state, position);
}

/**
 * fanqi_position_to_string:
 * @self: a position
 *
 * Writes a position in its notation.
 *
 * Returns: (transfer full): the text
 */
char *
fanqi_position_to_string(const FanqiPosition *self)
{
  FanqiState state = unpack(self);

  return fanqi_state_to_string(&state);
}

/**
 * fanqi_position_get_piece:
 * @self: a position
 * @point: a point
 *
 * Gets what is on a point.
 *
 * Returns: a piece, [const@EMPTY] or [const@FACE_DOWN]
 */
FanqiPiece
fanqi_position_get_piece(const FanqiPosition *self, int point)
{
  g_return_val_if_fail(point >= 0 && point < FANQI_N_POINTS, FANQI_EMPTY);

  return self->pieces[point];
}

/**
 * fanqi_position_find_piece:
 * @self: a position
 * @piece: a piece
 *
 * Finds a face-up piece.
 *
 * Returns: its point, or -1 if it is face down or lost
 */
int
fanqi_position_find_piece(const FanqiPosition *self, FanqiPiece piece)
{
  const guint8 *found = memchr(self->pieces, piece, sizeof self->pieces);

  return found && is_pocket_piece(piece) ? (int)(found - self->pieces) : -1;
}

/**
 * fanqi_position_is_in_pool:
 * @self: a position
 * @piece: a piece
 *
 * Tells whether a flip could turn up a piece.
 *
 * Returns: %TRUE if @piece is still face down
 */
gboolean
fanqi_position_is_in_pool(const FanqiPosition *self, FanqiPiece piece)
{
  return is_pocket_piece(piece) && (self->pool >> piece & 1) != 0;
}

/**
 * fanqi_position_get_pool_size:
 * @self: a position
 *
 * Counts the face-down pieces.
 *
 * Returns: 0 to 20
 */
int
fanqi_position_get_pool_size(const FanqiPosition *self)
{
  return __builtin_popcount(self->pool);
}

/**
 * fanqi_position_count_pieces:
 * @self: a position
 * @color: Red or Black
 *
 * Counts the pieces that a colour has left, face up or face down.
 *
 * Returns: 0 to 10
 */
int
fanqi_position_count_pieces(const FanqiPosition *self, FanqiColor color)
{
  FanqiState state = unpack(self);

  return fanqi_state_count_pieces(&state, color);
}

/**
 * fanqi_position_get_turn:
 * @self: a position
 *
 * Gets the colour to act.
 *
 * Returns: the colour; none while the colours are open
 */
FanqiColor
fanqi_position_get_turn(const FanqiPosition *self)
{
  return self->turn;
}

/**
 * fanqi_position_get_last_flip:
 * @self: a position
 * @of_actor: %TRUE for the player to act, %FALSE for the other
 *
 * Gets the colour that a player takes by flipping it once more.
 *
 * Returns: the colour last flipped; none before a first flip, and once the colours are decided
 */
FanqiColor
fanqi_position_get_last_flip(const FanqiPosition *self, gboolean of_actor)
{
  return self->last_flips[of_actor ? 0 : 1];
}

/**
 * fanqi_position_get_quiet:
 * @self: a position
 *
 * Gets the number of turns since the last flip or attack.
 *
 * Returns: 0 to [const@QUIET_LIMIT]
 */
int
fanqi_position_get_quiet(const FanqiPosition *self)
{
  return self->quiet;
}

/**
 * fanqi_position_get_result:
 * @self: a position
 *
 * Tells whether the game has ended, and how.
 *
 * Returns: the result
 */
FanqiResult
fanqi_position_get_result(const FanqiPosition *self)
{
  FanqiState state = unpack(self);

  return fanqi_state_get_result(&state);
}

/**
 * fanqi_position_check:
 * @self: a position
 * @action: any action
 *
 * Tells whether the player to act may choose an action.
 *
 * Returns: why not, or %FANQI_REFUSAL_NONE if it is legal
 */
FanqiRefusal
fanqi_position_check(const FanqiPosition *self, const FanqiAction *action)
{
  FanqiState state = unpack(self);

  return fanqi_state_check(&state, action);
}

/**
 * fanqi_position_fill_actions: (skip)
 * @self: a position
 * @actions: room for [const@MAX_ACTIONS] actions
 *
 * Lists the legal actions without allocating.
 *
 * Returns: how many there are; 0 only in a finished game
 */
int
fanqi_position_fill_actions(const FanqiPosition *self, FanqiAction *actions)
{
  FanqiState state = unpack(self);

  return fanqi_state_fill_actions(&state, actions);
}

/**
 * fanqi_position_get_actions:
 * @self: a position
 *
 * Lists the legal actions. The list is empty only in a finished game.
 *
 * Returns: (transfer container) (element-type FanqiAction): the actions
 */
GPtrArray *
fanqi_position_get_actions(const FanqiPosition *self)
{
  FanqiState state = unpack(self);

  return fanqi_state_get_actions(&state);
}

/**
 * fanqi_position_play:
 * @self: a position
 * @action: a legal action, or a pass for a turn lost on time
 * @revealed: for a flip, the piece of the pool that comes up; otherwise ignored
 *
 * Plays one turn.
 */
void
fanqi_position_play(FanqiPosition *self, const FanqiAction *action, FanqiPiece revealed)
{
  FanqiState state = unpack(self);
  FanqiReport report;
  Facts after;

  if (state_play(&state, action, revealed, &after, &report))
    *self = pack(&after);
}
