/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game.h"

#include "fanqi-node-private.h"
#include "fanqi-text.h"

typedef struct {
  char *plugin;
  char *name; /* With no plugin, a friend's. */
} Seat;

/* What is known of an ending beyond its turns. It holds while @node is the last. */
typedef struct {
  FanqiNode *node;
  FanqiEnding declared;
  int winner;
  gboolean has_deal;
  FanqiDeal deal;
} Closing;

struct _FanqiGame {
  GObject parent_instance;

  guint64 id;
  gint64 date;
  int clock;
  FanqiAssist assists;
  char *proof;
  Seat seats[FANQI_N_SEATS];
  int local_seat;

  GPtrArray *main_line; /* Of FanqiNode, from the root. */
  Closing closing;
};

G_DEFINE_FINAL_TYPE(FanqiGame, fanqi_game, G_TYPE_OBJECT)

static guint changed_signal;
static guint removing_signal;

static void
fanqi_game_finalize(GObject *object)
{
  FanqiGame *self = FANQI_GAME(object);

  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    g_free(self->seats[seat].plugin);
    g_free(self->seats[seat].name);
  }
  g_free(self->proof);
  fanqi_node_free(fanqi_game_get_root(self));
  g_ptr_array_unref(self->main_line);

  G_OBJECT_CLASS(fanqi_game_parent_class)->finalize(object);
}

static void
fanqi_game_class_init(FanqiGameClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_game_finalize;

  changed_signal = g_signal_new("changed", FANQI_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  removing_signal = g_signal_new("removing", FANQI_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
fanqi_game_init(FanqiGame *self)
{
  self->id = (guint64)g_random_int() << 32 | g_random_int();
  self->date = g_get_real_time() / G_USEC_PER_SEC;
  self->local_seat = FANQI_NO_SEAT;
  self->main_line = g_ptr_array_new();
}

static void
emit_changed(FanqiGame *self)
{
  g_signal_emit(self, changed_signal, 0);
}

/* Walks back only as far as the old main line, so that playing a turn takes constant time. */
static void
move_main_line(FanqiGame *self, FanqiNode *last)
{
  g_ptr_array_set_size(self->main_line, fanqi_node_get_depth(last) + 1);
  for (FanqiNode *node = last; !fanqi_game_is_on_main_line(self, node);
       node = fanqi_node_get_parent(node)) {
    self->main_line->pdata[fanqi_node_get_depth(node)] = node;
    fanqi_node_put_first(node);
  }
}

static void
set_seat(FanqiGame *self, int seat, const char *plugin, const char *name)
{
  Seat old = self->seats[seat];

  self->seats[seat] =
      (Seat){ g_strdup(plugin), name ? fanqi_text_clean(name, FANQI_TEXT_NAME) : NULL };
  g_free(old.plugin);
  g_free(old.name);
  emit_changed(self);
}

FanqiGame *
fanqi_game_new(const FanqiVariant *variant)
{
  g_autoptr(FanqiState) start = fanqi_state_new(variant);

  return fanqi_game_new_from_state(start);
}

FanqiGame *
fanqi_game_new_from_state(FanqiState *start)
{
  FanqiGame *self = g_object_new(FANQI_TYPE_GAME, NULL);

  g_ptr_array_add(self->main_line, fanqi_node_new_root(start));
  return self;
}

static FanqiGame *
new_with_players_of(FanqiGame *self)
{
  FanqiGame *game = fanqi_game_new_from_state(fanqi_game_get_state_at(self, 0));

  game->clock = self->clock;
  game->local_seat = self->local_seat;
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    set_seat(game, seat, self->seats[seat].plugin, self->seats[seat].name);
  return game;
}

static FanqiNode *
repeat_turn(FanqiNode *parent, FanqiNode *original)
{
  const FanqiTurn *turn = fanqi_node_get_turn(original);

  return fanqi_node_ensure_child(parent, &turn->action, turn->revealed);
}

/* The node that the turns up to @original, which is another game's, lead to in this one. */
static FanqiNode *
repeat_line(FanqiGame *self, FanqiNode *original)
{
  FanqiNode *twin = fanqi_game_get_root(self);
  g_autoptr(GSList) line = NULL;

  for (; fanqi_node_get_parent(original); original = fanqi_node_get_parent(original))
    line = g_slist_prepend(line, original);
  for (GSList *link = line; link; link = link->next)
    twin = repeat_turn(twin, link->data);
  return twin;
}

void
fanqi_game_merge(FanqiGame *self, FanqiGame *other)
{
  FanqiNode *twin = fanqi_game_get_root(self);

  for (FanqiNode *node = fanqi_game_get_root(other); node; node = fanqi_node_get_next(node)) {
    if (fanqi_node_get_parent(node)) {
      while (fanqi_node_get_depth(twin) >= fanqi_node_get_depth(node))
        twin = fanqi_node_get_parent(twin);
      twin = repeat_turn(twin, node);
    }
    if (!*fanqi_node_get_comment(twin))
      fanqi_node_set_comment(twin, fanqi_node_get_comment(node));
  }
  emit_changed(self);
}

FanqiGame *
fanqi_game_copy(FanqiGame *self)
{
  FanqiGame *copy = new_with_players_of(self);

  copy->id = self->id;
  copy->date = self->date;
  copy->assists = self->assists;
  copy->proof = g_strdup(self->proof);
  fanqi_game_merge(copy, self);
  move_main_line(copy, repeat_line(copy, fanqi_game_get_last(self)));
  copy->closing = self->closing;
  if (self->closing.node)
    copy->closing.node = repeat_line(copy, self->closing.node);
  return copy;
}

FanqiGame *
fanqi_game_branch(FanqiGame *self, FanqiNode *node)
{
  FanqiGame *branch = new_with_players_of(self);

  move_main_line(branch, repeat_line(branch, node));
  branch->assists = FANQI_ASSIST_CONTINUED;
  return branch;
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

FanqiAssist
fanqi_game_get_assists(FanqiGame *self)
{
  return self->assists;
}

void
fanqi_game_add_assists(FanqiGame *self, FanqiAssist assists)
{
  if ((assists & ~self->assists) == 0)
    return;
  self->assists |= assists;
  emit_changed(self);
}

const char *
fanqi_game_get_proof(FanqiGame *self)
{
  return self->proof;
}

void
fanqi_game_set_proof(FanqiGame *self, const char *proof)
{
  g_autofree char *old = self->proof;

  self->proof = g_strdup(proof);
}

void
fanqi_game_set_player(FanqiGame *self, int seat, const char *plugin, const char *name)
{
  g_return_if_fail(seat == 0 || seat == 1);

  set_seat(self, seat, plugin, plugin && name && *name ? name : plugin);
}

void
fanqi_game_set_friend(FanqiGame *self, int seat, const char *name)
{
  g_return_if_fail((seat == 0 || seat == 1) && name != NULL);

  set_seat(self, seat, NULL, name);
}

void
fanqi_game_set_local_seat(FanqiGame *self, int local)
{
  self->local_seat = local;
  emit_changed(self);
}

int
fanqi_game_get_local_seat(FanqiGame *self)
{
  return self->local_seat;
}

const char *
fanqi_game_get_plugin(FanqiGame *self, int seat)
{
  g_return_val_if_fail(seat == 0 || seat == 1, NULL);

  return self->seats[seat].plugin;
}

const char *
fanqi_game_get_name(FanqiGame *self, int seat)
{
  g_return_val_if_fail(seat == 0 || seat == 1, NULL);

  return self->seats[seat].name;
}

int
fanqi_game_get_n_turns(FanqiGame *self)
{
  return (int)self->main_line->len - 1;
}

FanqiNode *
fanqi_game_get_node(FanqiGame *self, int n_turns)
{
  g_assert(n_turns >= 0 && n_turns <= fanqi_game_get_n_turns(self));

  return self->main_line->pdata[n_turns];
}

FanqiRefusal
fanqi_game_play(FanqiGame *self, const FanqiAction *action, FanqiPiece revealed)
{
  FanqiRefusal refusal = fanqi_game_is_over(self)
                             ? FANQI_REFUSAL_GAME_OVER
                             : fanqi_state_check(fanqi_game_get_state(self), action);

  if (refusal == FANQI_REFUSAL_NONE)
    fanqi_game_set_last(self, fanqi_node_ensure_child(fanqi_game_get_last(self), action, revealed));
  return refusal;
}

void
fanqi_game_time_out(FanqiGame *self)
{
  const FanqiAction pass = { FANQI_ACTION_PASS, 0, 0 };
  FanqiNode *last = fanqi_game_get_last(self);

  g_return_if_fail(!fanqi_game_is_over(self));

  if (fanqi_variant_has_rule(fanqi_game_get_variant(self), FANQI_RULE_PASSING))
    fanqi_game_set_last(self, fanqi_node_ensure_child(last, &pass, FANQI_EMPTY));
  else
    fanqi_game_end(self, FANQI_ENDING_TIME, fanqi_seat_get_other(fanqi_game_get_seat_to_act(self)));
}

void
fanqi_game_set_last(FanqiGame *self, FanqiNode *node)
{
  self->closing = (Closing){ NULL };
  move_main_line(self, node);
  emit_changed(self);
}

FanqiNode *
fanqi_game_add(FanqiGame *self, FanqiNode *parent, const FanqiAction *action, FanqiPiece revealed)
{
  FanqiNode *child = fanqi_node_find_child(parent, action, revealed);

  if (!child) {
    child = fanqi_node_ensure_child(parent, action, revealed);
    emit_changed(self);
  }
  return child;
}

void
fanqi_game_promote(FanqiGame *self, FanqiNode *node)
{
  if (fanqi_game_is_on_main_line(self, node))
    return;
  while (node != self->closing.node && fanqi_node_get_child(node, 0))
    node = fanqi_node_get_child(node, 0);
  move_main_line(self, node);
  emit_changed(self);
}

void
fanqi_game_remove(FanqiGame *self, FanqiNode *node)
{
  g_return_if_fail(fanqi_node_get_parent(node) != NULL);

  g_signal_emit(self, removing_signal, 0, node);
  if (fanqi_node_leads_to(node, self->closing.node))
    self->closing = (Closing){ NULL };
  if (fanqi_game_is_on_main_line(self, node))
    move_main_line(self, fanqi_node_get_parent(node));
  fanqi_node_free(node);
  emit_changed(self);
}

void
fanqi_game_set_comment(FanqiGame *self, FanqiNode *node, const char *comment)
{
  g_autofree char *line = fanqi_text_clean(comment ? comment : "", FANQI_MAX_COMMENT);

  if (g_str_equal(line, fanqi_node_get_comment(node)))
    return;
  fanqi_node_set_comment(node, line);
  emit_changed(self);
}

static const Closing *
get_closing(FanqiGame *self)
{
  static const Closing none = { NULL };

  return self->closing.node == fanqi_game_get_last(self) ? &self->closing : &none;
}

void
fanqi_game_end(FanqiGame *self, FanqiEnding ending, int winner)
{
  g_return_if_fail(!fanqi_game_is_over(self));
  g_return_if_fail(fanqi_ending_can_be_declared(ending, winner));

  self->closing = (Closing){ fanqi_game_get_last(self), ending, winner };
  emit_changed(self);
}

FanqiEnding
fanqi_game_get_ending(FanqiGame *self)
{
  FanqiEnding declared = get_closing(self)->declared;

  return declared ? declared : (FanqiEnding)fanqi_state_get_cause(fanqi_game_get_state(self));
}

int
fanqi_game_get_winner(FanqiGame *self)
{
  FanqiResult result = fanqi_state_get_result(fanqi_game_get_state(self));

  if (get_closing(self)->declared)
    return self->closing.winner;
  if (result == FANQI_RESULT_PLAYING || result == FANQI_RESULT_DRAW)
    return FANQI_NO_SEAT;
  return fanqi_game_get_seat_of_color(self, result == FANQI_RESULT_RED ? FANQI_COLOR_RED
                                                                       : FANQI_COLOR_BLACK);
}

/* The pieces that the main line turned up and, where it turned up none, those of @hidden. */
static FanqiDeal
complete_deal(FanqiGame *self, const FanqiDeal *hidden)
{
  FanqiDeal deal = { { FANQI_EMPTY } };

  for (int point = 0; point < fanqi_variant_get_n_points(fanqi_game_get_variant(self)); point++) {
    if (fanqi_state_get_piece(fanqi_game_get_state(self), point) == FANQI_FACE_DOWN)
      deal.pieces[point] = hidden->pieces[point];
  }
  for (int i = 0; i < fanqi_game_get_n_turns(self); i++) {
    const FanqiTurn *turn = fanqi_game_get_turn(self, i);

    if (turn->revealed != FANQI_EMPTY)
      deal.pieces[turn->action.origin] = turn->revealed;
  }
  return deal;
}

gboolean
fanqi_game_set_deal(FanqiGame *self, const FanqiDeal *deal)
{
  if (!fanqi_game_is_over(self) || !fanqi_deal_fits(deal, fanqi_game_get_state(self)))
    return FALSE;
  if (!get_closing(self)->node)
    self->closing = (Closing){ fanqi_game_get_last(self) };
  self->closing.has_deal = TRUE;
  self->closing.deal = *deal;
  return TRUE;
}

gboolean
fanqi_game_get_deal(FanqiGame *self, FanqiDeal *deal)
{
  const Closing *closing = get_closing(self);

  if (!fanqi_game_is_over(self) ||
      (!closing->has_deal && fanqi_state_get_pool_size(fanqi_game_get_state(self)) > 0))
    return FALSE;
  *deal = complete_deal(self, &closing->deal);
  return TRUE;
}

/* Shorthands, which need nothing but the calls above. */

const FanqiVariant *
fanqi_game_get_variant(FanqiGame *self)
{
  return fanqi_state_get_variant(fanqi_game_get_state_at(self, 0));
}

gboolean
fanqi_game_has_usual_start(FanqiGame *self)
{
  g_autoptr(FanqiState) usual = fanqi_state_new(fanqi_game_get_variant(self));

  return fanqi_state_equal(usual, fanqi_game_get_state_at(self, 0));
}

gboolean
fanqi_game_is_friend(FanqiGame *self, int seat)
{
  return fanqi_game_get_name(self, seat) && !fanqi_game_get_plugin(self, seat);
}

int
fanqi_game_get_lone_person(FanqiGame *self)
{
  if (self->local_seat != FANQI_NO_SEAT || !self->seats[0].name == !self->seats[1].name)
    return self->local_seat;
  return self->seats[0].name ? 1 : 0;
}

gboolean
fanqi_game_has_acted(FanqiGame *self, int seat)
{
  for (int i = 0; i < fanqi_game_get_n_turns(self); i++) {
    if (fanqi_game_get_turn(self, i)->seat == seat)
      return TRUE;
  }
  return FALSE;
}

FanqiNode *
fanqi_game_get_root(FanqiGame *self)
{
  return fanqi_game_get_node(self, 0);
}

FanqiNode *
fanqi_game_get_last(FanqiGame *self)
{
  return fanqi_game_get_node(self, fanqi_game_get_n_turns(self));
}

FanqiState *
fanqi_game_get_state_at(FanqiGame *self, int n_turns)
{
  return fanqi_node_get_state(fanqi_game_get_node(self, n_turns));
}

const FanqiTurn *
fanqi_game_get_turn(FanqiGame *self, int index)
{
  return fanqi_node_get_turn(fanqi_game_get_node(self, index + 1));
}

gboolean
fanqi_game_is_on_main_line(FanqiGame *self, FanqiNode *node)
{
  int depth = fanqi_node_get_depth(node);

  return depth <= fanqi_game_get_n_turns(self) && fanqi_game_get_node(self, depth) == node;
}

FanqiState *
fanqi_game_get_state(FanqiGame *self)
{
  return fanqi_node_get_state(fanqi_game_get_last(self));
}

int
fanqi_game_get_seat_to_act(FanqiGame *self)
{
  return fanqi_node_get_seat_to_act(fanqi_game_get_last(self));
}

FanqiColor
fanqi_game_get_color(FanqiGame *self, int seat)
{
  return fanqi_node_get_color(fanqi_game_get_last(self), seat);
}

int
fanqi_game_get_seat_of_color(FanqiGame *self, FanqiColor color)
{
  return fanqi_node_get_seat_of_color(fanqi_game_get_last(self), color);
}

gboolean
fanqi_game_is_plain(FanqiGame *self)
{
  for (FanqiNode *node = fanqi_game_get_root(self); node; node = fanqi_node_get_next(node)) {
    if (!fanqi_game_is_on_main_line(self, node) || *fanqi_node_get_comment(node))
      return FALSE;
  }
  return TRUE;
}

gboolean
fanqi_ending_can_be_declared(FanqiEnding ending, int winner)
{
  return ending == FANQI_ENDING_PROVED ||
         (ending >= FANQI_ENDING_RESIGNATION &&
          (ending == FANQI_ENDING_AGREEMENT) == (winner == FANQI_NO_SEAT));
}

gboolean
fanqi_game_is_over(FanqiGame *self)
{
  return fanqi_game_get_ending(self) != FANQI_ENDING_NONE;
}

gboolean
fanqi_game_leads_to(FanqiGame *self, FanqiGame *other)
{
  int n_turns = fanqi_game_get_n_turns(self);

  if (n_turns > fanqi_game_get_n_turns(other))
    return FALSE;
  for (int i = 0; i <= n_turns; i++) {
    if (!fanqi_state_equal(fanqi_game_get_state_at(self, i), fanqi_game_get_state_at(other, i)))
      return FALSE;
  }
  return !fanqi_game_is_over(self) ||
         (n_turns == fanqi_game_get_n_turns(other) &&
          fanqi_game_get_ending(self) == fanqi_game_get_ending(other) &&
          fanqi_game_get_winner(self) == fanqi_game_get_winner(other));
}
