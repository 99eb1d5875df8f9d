/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game.h"

#include <string.h>

#define MAX_NAME_LENGTH 80

struct _FanqiGame {
  GObject parent_instance;

  guint64 id;
  gint64 date;
  int clock;
  FanqiAssist assists;
  FanqiPiece deal[FANQI_N_POINTS];
  char *plugins[FANQI_N_SEATS];
  char *names[FANQI_N_SEATS];

  GArray *turns;
  GArray *positions; /* One more than the turns. */
  FanqiEnding declared_ending;
  int declared_winner;
};

G_DEFINE_FINAL_TYPE(FanqiGame, fanqi_game, G_TYPE_OBJECT)

static void
fanqi_game_finalize(GObject *object)
{
  FanqiGame *self = FANQI_GAME(object);

  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    g_free(self->plugins[seat]);
    g_free(self->names[seat]);
  }
  g_array_unref(self->turns);
  g_array_unref(self->positions);

  G_OBJECT_CLASS(fanqi_game_parent_class)->finalize(object);
}

static void
fanqi_game_class_init(FanqiGameClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_game_finalize;
}

static void
fanqi_game_init(FanqiGame *self)
{
  FanqiPosition start;

  fanqi_position_init(&start);
  self->turns = g_array_new(FALSE, FALSE, sizeof(FanqiTurn));
  self->positions = g_array_new(FALSE, FALSE, sizeof(FanqiPosition));
  g_array_append_val(self->positions, start);
}

static FanqiGame *
new_shuffled(GRand *dealer)
{
  FanqiPiece pieces[FANQI_N_PIECES];
  FanqiPiece deal[FANQI_N_POINTS] = { FANQI_EMPTY };
  int left = FANQI_N_PIECES;

  for (int i = 0; i < FANQI_N_PIECES; i++)
    pieces[i] = i + 1;
  for (int point = 0; point < FANQI_N_POINTS && left > 0; point++) {
    int drawn;

    if (fanqi_point_is_camp(point))
      continue;
    drawn = g_rand_int_range(dealer, 0, left);
    deal[point] = pieces[drawn];
    pieces[drawn] = pieces[--left];
  }
  return fanqi_game_new_with_deal(deal);
}

FanqiGame *
fanqi_game_new(void)
{
  /* A generator of its own, so that no id or engine seed says anything about the deal. */
  g_autoptr(GRand) dealer = g_rand_new();

  return new_shuffled(dealer);
}

FanqiGame *
fanqi_game_new_from_seed(guint32 seed)
{
  g_autoptr(GRand) dealer = g_rand_new_with_seed(seed);

  return new_shuffled(dealer);
}

FanqiGame *
fanqi_game_new_with_deal(const FanqiPiece *deal)
{
  FanqiGame *self = g_object_new(FANQI_TYPE_GAME, NULL);

  memcpy(self->deal, deal, sizeof self->deal);
  self->id = (guint64)g_random_int() << 32 | g_random_int();
  self->date = g_get_real_time() / G_USEC_PER_SEC;
  return self;
}

FanqiGame *
fanqi_game_copy(FanqiGame *self)
{
  FanqiGame *copy = fanqi_game_new_with_deal(self->deal);

  copy->id = self->id;
  copy->date = self->date;
  copy->clock = self->clock;
  copy->assists = self->assists;
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    fanqi_game_set_player(copy, seat, self->plugins[seat], self->names[seat]);
  g_array_append_vals(copy->turns, self->turns->data, self->turns->len);
  g_array_set_size(copy->positions, 0);
  g_array_append_vals(copy->positions, self->positions->data, self->positions->len);
  copy->declared_ending = self->declared_ending;
  copy->declared_winner = self->declared_winner;
  return copy;
}

const FanqiPiece *
fanqi_game_get_deal(FanqiGame *self)
{
  return self->deal;
}

guint64
fanqi_game_get_id(FanqiGame *self)
{
  return self->id;
}

void
fanqi_game_set_id(FanqiGame *self, guint64 id)
{
  self->id = id;
}

gint64
fanqi_game_get_date(FanqiGame *self)
{
  return self->date;
}

void
fanqi_game_set_date(FanqiGame *self, gint64 date)
{
  self->date = date;
}

int
fanqi_game_get_clock(FanqiGame *self)
{
  return self->clock;
}

void
fanqi_game_set_clock(FanqiGame *self, int seconds)
{
  g_return_if_fail(seconds >= 0 && seconds <= FANQI_MAX_CLOCK);

  self->clock = seconds;
}

/* A name comes from a plugin or a file, and must fit on one line of a record or a card. */
static char *
make_printable(const char *name)
{
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  GString *printable = g_string_new(NULL);
  const char *rest = valid;

  for (int i = 0; *rest && i < MAX_NAME_LENGTH; i++, rest = g_utf8_next_char(rest)) {
    gunichar character = g_utf8_get_char(rest);

    g_string_append_unichar(printable, g_unichar_iscntrl(character) ? ' ' : character);
  }
  return g_string_free(printable, FALSE);
}

void
fanqi_game_set_player(FanqiGame *self, int seat, const char *plugin, const char *name)
{
  char *new_plugin, *new_name;

  g_return_if_fail(seat == 0 || seat == 1);

  new_plugin = g_strdup(plugin);
  new_name = plugin ? make_printable(name && *name ? name : plugin) : NULL;
  if (fanqi_game_get_n_turns(self) > seat && g_strcmp0(plugin, self->plugins[seat]) != 0)
    self->assists |= FANQI_ASSIST_SWAP;
  g_free(self->plugins[seat]);
  g_free(self->names[seat]);
  self->plugins[seat] = new_plugin;
  self->names[seat] = new_name;
}

const char *
fanqi_game_get_plugin(FanqiGame *self, int seat)
{
  g_return_val_if_fail(seat == 0 || seat == 1, NULL);

  return self->plugins[seat];
}

const char *
fanqi_game_get_plugin_name(FanqiGame *self, int seat)
{
  g_return_val_if_fail(seat == 0 || seat == 1, NULL);

  return self->names[seat];
}

int
fanqi_game_get_lone_person(FanqiGame *self)
{
  if (!self->plugins[0] == !self->plugins[1])
    return FANQI_NO_SEAT;
  return self->plugins[0] ? 1 : 0;
}

FanqiAssist
fanqi_game_get_assists(FanqiGame *self)
{
  return self->assists;
}

void
fanqi_game_add_assists(FanqiGame *self, FanqiAssist assists)
{
  self->assists |= assists;
}

int
fanqi_game_get_n_turns(FanqiGame *self)
{
  return (int)self->turns->len;
}

const FanqiTurn *
fanqi_game_get_turn(FanqiGame *self, int index)
{
  g_assert(index >= 0 && index < fanqi_game_get_n_turns(self));

  return &g_array_index(self->turns, FanqiTurn, index);
}

const FanqiPosition *
fanqi_game_get_position_at(FanqiGame *self, int n_turns)
{
  g_assert(n_turns >= 0 && n_turns <= fanqi_game_get_n_turns(self));

  return &g_array_index(self->positions, FanqiPosition, n_turns);
}

const FanqiPosition *
fanqi_game_get_position(FanqiGame *self)
{
  return fanqi_game_get_position_at(self, fanqi_game_get_n_turns(self));
}

int
fanqi_game_get_seat_to_act(FanqiGame *self)
{
  return fanqi_seat_of_turn(fanqi_game_get_n_turns(self));
}

FanqiColor
fanqi_game_get_color(FanqiGame *self, int seat)
{
  FanqiColor to_act = fanqi_position_get_turn(fanqi_game_get_position(self));

  return seat == fanqi_game_get_seat_to_act(self) ? to_act : fanqi_color_get_other(to_act);
}

int
fanqi_game_get_seat_of_color(FanqiGame *self, FanqiColor color)
{
  if (color == FANQI_COLOR_NONE || fanqi_game_get_color(self, 0) == FANQI_COLOR_NONE)
    return FANQI_NO_SEAT;
  return fanqi_game_get_color(self, 0) == color ? 0 : 1;
}

static void
append_turn(FanqiGame *self, FanqiTurn turn)
{
  FanqiPosition position = *fanqi_game_get_position(self);

  fanqi_position_play(&position, &turn.action, turn.revealed);
  g_array_append_val(self->turns, turn);
  g_array_append_val(self->positions, position);
}

FanqiRefusal
fanqi_game_play(FanqiGame *self, const FanqiAction *action)
{
  FanqiTurn turn = { *action, FANQI_EMPTY, FALSE };
  FanqiRefusal refusal = self->declared_ending != FANQI_ENDING_NONE
                             ? FANQI_REFUSAL_GAME_OVER
                             : fanqi_position_check(fanqi_game_get_position(self), action);

  if (refusal != FANQI_REFUSAL_NONE)
    return refusal;
  if (action->kind == FANQI_ACTION_FLIP)
    turn.revealed = self->deal[action->origin];
  append_turn(self, turn);
  return FANQI_REFUSAL_NONE;
}

void
fanqi_game_time_out(FanqiGame *self)
{
  const FanqiAction pass = { FANQI_ACTION_PASS, 0, 0 };

  g_return_if_fail(!fanqi_game_is_over(self));

  /* With nothing else to do, no turn was lost. */
  if (fanqi_game_play(self, &pass) != FANQI_REFUSAL_NONE)
    append_turn(self, (FanqiTurn){ pass, FANQI_EMPTY, TRUE });
}

void
fanqi_game_end(FanqiGame *self, FanqiEnding ending, int winner)
{
  g_return_if_fail(!fanqi_game_is_over(self));
  g_return_if_fail(ending >= FANQI_ENDING_RESIGNATION);
  g_return_if_fail(winner != FANQI_NO_SEAT || ending == FANQI_ENDING_PROVED);

  self->declared_ending = ending;
  self->declared_winner = winner;
}

void
fanqi_game_truncate(FanqiGame *self, int n_turns)
{
  g_return_if_fail(n_turns >= 0 && n_turns <= fanqi_game_get_n_turns(self));

  g_array_set_size(self->turns, n_turns);
  g_array_set_size(self->positions, n_turns + 1);
  self->declared_ending = FANQI_ENDING_NONE;
}

FanqiEnding
fanqi_game_get_ending(FanqiGame *self)
{
  const FanqiPosition *position = fanqi_game_get_position(self);

  if (fanqi_position_get_result(position) == FANQI_RESULT_PLAYING)
    return self->declared_ending;
  return fanqi_position_get_quiet(position) >= FANQI_QUIET_LIMIT ? FANQI_ENDING_QUIET
                                                                 : FANQI_ENDING_WIPE_OUT;
}

gboolean
fanqi_game_is_over(FanqiGame *self)
{
  return fanqi_game_get_ending(self) != FANQI_ENDING_NONE;
}

int
fanqi_game_get_winner(FanqiGame *self)
{
  FanqiResult result = fanqi_position_get_result(fanqi_game_get_position(self));

  if (self->declared_ending != FANQI_ENDING_NONE)
    return self->declared_winner;
  if (result == FANQI_RESULT_PLAYING || result == FANQI_RESULT_DRAW)
    return FANQI_NO_SEAT;
  return fanqi_game_get_seat_of_color(self, result == FANQI_RESULT_RED ? FANQI_COLOR_RED
                                                                       : FANQI_COLOR_BLACK);
}

gboolean
fanqi_game_leads_to(FanqiGame *self, FanqiGame *other)
{
  int n_turns = fanqi_game_get_n_turns(self);

  if (memcmp(self->deal, other->deal, sizeof self->deal) != 0 ||
      n_turns > fanqi_game_get_n_turns(other))
    return FALSE;
  for (int i = 0; i < n_turns; i++) {
    if (!fanqi_action_equal(&fanqi_game_get_turn(self, i)->action,
                            &fanqi_game_get_turn(other, i)->action))
      return FALSE;
  }
  return !fanqi_game_is_over(self) ||
         (n_turns == fanqi_game_get_n_turns(other) &&
          fanqi_game_get_ending(self) == fanqi_game_get_ending(other) &&
          fanqi_game_get_winner(self) == fanqi_game_get_winner(other));
}
