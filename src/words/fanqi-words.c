/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-words.h"

#include <glib/gi18n.h>

static int uses_ranks;

void
fanqi_words_use_ranks(gboolean ranks)
{
  g_atomic_int_set(&uses_ranks, ranks);
}

gboolean
fanqi_words_uses_ranks(void)
{
  return g_atomic_int_get(&uses_ranks);
}

typedef struct {
  const char *name;
  const char *summary;
  gboolean numbered;           /* Whether plain pieces are known by number as well as by rank. */
  const char *const *ranks[2]; /* Red's, then Black's. */
} Vocabulary;

/* Translators: the ranks of Junqi, from 司令 down to 军旗. */
static const char *const army[] = {
  NC_("piece", "marshal"),   NC_("piece", "general"),    NC_("piece", "major general"),
  NC_("piece", "brigadier"), NC_("piece", "colonel"),    NC_("piece", "major"),
  NC_("piece", "captain"),   NC_("piece", "lieutenant"), NC_("piece", "engineer"),
  NC_("piece", "bomb"),      NC_("piece", "mine"),       NC_("piece", "flag"),
};

static const char *const red_court[] = {
  /* Translators: Red's pieces in Banqi, 帥 仕 相 俥 傌 炮 兵. */
  NC_("red piece", "king"), NC_("red piece", "guard"),  NC_("red piece", "minister"),
  NC_("red piece", "rook"), NC_("red piece", "knight"), NC_("red piece", "cannon"),
  NC_("red piece", "pawn"),
};

static const char *const black_court[] = {
  /* Translators: Black's pieces in Banqi, 將 士 象 車 馬 包 卒. */
  NC_("black piece", "king"), NC_("black piece", "guard"),  NC_("black piece", "minister"),
  NC_("black piece", "rook"), NC_("black piece", "knight"), NC_("black piece", "cannon"),
  NC_("black piece", "pawn"),
};

static const Vocabulary vocabularies[] = {
  /* Translators: the small game on 25 points, 翻棋. */
  [FANQI_GAME_POCKET] = { N_("Pocket"),
                          N_("Twenty pieces and five camps. Smaller numbers capture larger ones."),
                          TRUE,
                          { army, army } },
  /* Translators: the game 暗棋. */
  [FANQI_GAME_BANQI] = { N_("Banqi"),
                         N_("The 32 pieces of Chinese chess, face down. Capture them all."),
                         FALSE,
                         { red_court, black_court } },
  /* Translators: the game 军棋, played face down. */
  [FANQI_GAME_JUNQI] = { N_("Junqi"),
                         N_("Two armies, railways and mines. Capture the flag."),
                         TRUE,
                         { army, army } },
};

const char *
fanqi_words_variant(const FanqiVariant *variant)
{
  return _(vocabularies[fanqi_variant_get_game(variant)].name);
}

const char *
fanqi_words_variant_summary(const FanqiVariant *variant)
{
  return _(vocabularies[fanqi_variant_get_game(variant)].summary);
}

const char *
fanqi_words_color(FanqiColor color)
{
  return color == FANQI_COLOR_RED ? _("Red") : _("Black");
}

char *
fanqi_words_rank(FanqiPiece piece)
{
  gboolean red = fanqi_piece_get_color(piece) == FANQI_COLOR_RED;
  int number = fanqi_piece_get_number(piece);
  const Vocabulary *vocabulary;
  const char *rank;

  g_return_val_if_fail(number > 0, g_strdup(""));

  vocabulary = &vocabularies[fanqi_piece_get_game(piece)];
  rank = vocabulary->ranks[red ? 0 : 1][number - 1];
  if (!vocabulary->numbered)
    return g_strdup(g_dpgettext2(NULL, red ? "red piece" : "black piece", rank));
  return g_strdup(g_dpgettext2(NULL, "piece", rank));
}

static gboolean
goes_by_number(FanqiGameKind game)
{
  return vocabularies[game].numbered && !g_atomic_int_get(&uses_ranks);
}

static gboolean
is_called_by_number(FanqiPiece piece)
{
  return fanqi_piece_get_number(piece) > 0 && goes_by_number(fanqi_piece_get_game(piece)) &&
         fanqi_piece_get_role(piece) == FANQI_ROLE_PLAIN;
}

char *
fanqi_words_kind(FanqiPiece piece)
{
  if (is_called_by_number(piece))
    return g_strdup_printf("%d", fanqi_piece_get_number(piece));
  return fanqi_words_rank(piece);
}

char *
fanqi_words_piece(FanqiPiece piece)
{
  gboolean red = fanqi_piece_get_color(piece) == FANQI_COLOR_RED;
  g_autofree char *rank = fanqi_words_rank(piece);

  if (is_called_by_number(piece))
    /* Translators: piece names are put into sentences as they are, so word those to fit. */
    return g_strdup_printf(red ? _("Red %d") : _("Black %d"), fanqi_piece_get_number(piece));
  /* Translators: "Red cannon". This must suit a piece of any gender. */
  return g_strdup_printf(red ? C_("piece", "Red %s") : C_("piece", "Black %s"), rank);
}

static char *
describe_move(FanqiState *before, const FanqiAction *action)
{
  const FanqiVariant *variant = fanqi_state_get_variant(before);
  FanqiPiece mover = fanqi_state_get_piece(before, action->origin);
  FanqiPiece victim = fanqi_state_get_piece(before, action->target);
  FanqiClash clash = fanqi_state_get_attack_clash(before, action, FANQI_EMPTY);
  const char *origin = fanqi_variant_get_point_name(variant, action->origin);
  const char *target = fanqi_variant_get_point_name(variant, action->target);
  g_autofree char *mover_name = fanqi_words_piece(mover);
  g_autofree char *victim_name = clash == FANQI_CLASH_NONE ? NULL : fanqi_words_piece(victim);

  switch (clash) {
  case FANQI_CLASH_CAPTURE:
    /* Translators: "Red 3 on b2 takes Black 6 on c2". */
    return g_strdup_printf(_("%s on %s takes %s on %s"), mover_name, origin, victim_name, target);
  case FANQI_CLASH_TRADE:
    /* Translators: "Red 3 on b2 trades with Black 3 on c2"; both leave the board. */
    return g_strdup_printf(_("%s on %s trades with %s on %s"), mover_name, origin, victim_name,
                           target);
  case FANQI_CLASH_BOMB:
    /* Translators: "Red 3 on b2 and Black bomb blow up on c2". */
    return g_strdup_printf(_("%s on %s and %s blow up on %s"), mover_name, origin, victim_name,
                           target);
  case FANQI_CLASH_NONE:
  default:
    /* Translators: "Red 3 steps from a1 to b2". */
    return g_strdup_printf(_("%s steps from %s to %s"), mover_name, origin, target);
  }
}

static char *
describe_blind_attack(FanqiState *before, const FanqiAction *action, FanqiPiece revealed)
{
  const FanqiVariant *variant = fanqi_state_get_variant(before);
  FanqiPiece attacker = fanqi_state_get_piece(before, action->origin);
  const char *target = fanqi_variant_get_point_name(variant, action->target);
  g_autofree char *name = fanqi_words_piece(attacker);
  g_autofree char *found = NULL;

  if (fanqi_piece_get_color(revealed) == FANQI_COLOR_NONE)
    /* Translators: "Red rook attacks the face-down piece on c2". */
    return g_strdup_printf(_("%s attacks the face-down piece on %s"), name, target);

  found = fanqi_words_piece(revealed);
  if (fanqi_state_get_attack_clash(before, action, revealed) != FANQI_CLASH_NONE)
    /* Translators: "Red rook attacks c2 blind and takes Black pawn". */
    return g_strdup_printf(_("%s attacks %s blind and takes %s"), name, target, found);
  if (fanqi_piece_get_color(revealed) == fanqi_piece_get_color(attacker))
    /* Translators: "Red rook attacks c2 blind and finds Red pawn, of its own side". */
    return g_strdup_printf(_("%s attacks %s blind and finds %s, of its own side"), name, target,
                           found);
  if (fanqi_variant_has_option(variant, FANQI_OPTION_FATAL))
    /* Translators: "Red rook attacks c2 blind, cannot take Black guard, and is lost". */
    return g_strdup_printf(_("%s attacks %s blind, cannot take %s, and is lost"), name, target,
                           found);
  /* Translators: "Red rook attacks c2 blind but cannot take Black guard". */
  return g_strdup_printf(_("%s attacks %s blind but cannot take %s"), name, target, found);
}

char *
fanqi_words_action(FanqiState *before, const FanqiAction *action, FanqiPiece revealed)
{
  const char *point = fanqi_variant_get_point_name(fanqi_state_get_variant(before), action->origin);
  g_autofree char *piece = NULL;

  if (action->kind == FANQI_ACTION_PASS) {
    gboolean forced = fanqi_state_check(before, action) == FANQI_REFUSAL_NONE;

    return g_strdup(forced ? _("No move possible, so the turn passes")
                           : _("Out of time, so the turn passes"));
  }
  if (action->kind == FANQI_ACTION_DONE)
    /* Translators: a player ends a chain of captures (連吃) though it could go on. */
    return g_strdup(_("The chain ends"));
  if (!fanqi_state_reveals(before, action) && action->kind != FANQI_ACTION_FLIP)
    return describe_move(before, action);
  if (action->kind == FANQI_ACTION_ATTACK)
    return describe_blind_attack(before, action, revealed);
  if (revealed == FANQI_FACE_DOWN)
    /* Translators: "Flip c2". */
    return g_strdup_printf(_("Flip %s"), point);

  piece = fanqi_words_piece(revealed);
  /* Translators: "Red 3 turns up on c2", after a flip. */
  return g_strdup_printf(_("%s turns up on %s"), piece, point);
}

const char *
fanqi_words_refusal(const FanqiVariant *variant, FanqiRefusal refusal)
{
  static const char *const reasons[] = {
    [FANQI_REFUSAL_GAME_OVER] = N_("The game is over"),
    [FANQI_REFUSAL_MUST_ACT] = N_("Passing is allowed only when there is no other action"),
    [FANQI_REFUSAL_NOT_FACE_DOWN] = N_("There is no face-down piece to flip there"),
    [FANQI_REFUSAL_COLORS_OPEN] = N_("The colours are not decided yet, so flip a piece"),
    [FANQI_REFUSAL_NO_PIECE] = N_("There is no face-up piece to move there"),
    [FANQI_REFUSAL_NOT_YOURS] = N_("That is not your piece"),
    [FANQI_REFUSAL_ONLY_FLIPS] = N_("After 20 quiet turns, only a flip is allowed"),
    [FANQI_REFUSAL_TOO_FAR] = N_("Too far: a piece moves one step along a line"),
    [FANQI_REFUSAL_OCCUPIED] = N_("That point is not empty"),
    [FANQI_REFUSAL_NO_ENEMY] = N_("There is no face-up enemy to attack there"),
    [FANQI_REFUSAL_IN_CAMP] = N_("That piece is safe in a camp"),
    [FANQI_REFUSAL_STRONGER] = N_("That piece is stronger: smaller numbers win"),
    [FANQI_REFUSAL_NEEDS_SCREEN] =
        N_("A cannon needs a screen: it attacks over exactly one piece in its row or column"),
    [FANQI_REFUSAL_KING_AND_PAWN] = N_("The king cannot take a pawn"),
    [FANQI_REFUSAL_IMMOBILE] = N_("Mines and flags never move"),
    [FANQI_REFUSAL_CORNER] = N_("Only the engineer turns corners on the railway"),
    [FANQI_REFUSAL_BLOCKED] = N_("Another piece blocks the railway"),
    [FANQI_REFUSAL_MINE] = N_(
        "Only an engineer or a bomb clears a mine, or your weakest rank once your engineers are gone"),
    [FANQI_REFUSAL_FLAG_GUARDED] = N_("The mines still guard the flag: clear all three first"),
    [FANQI_REFUSAL_FLAG_TAKER] = N_("Only your weakest living rank may take the flag"),
    [FANQI_REFUSAL_IN_CHAIN] = N_("In a chain, attack again with the same piece, or end the turn"),
    [FANQI_REFUSAL_NO_CHAIN] = N_("There is no chain to end"),
    [FANQI_REFUSAL_NOT_DIAGONAL] = N_("A knight moves and attacks one square diagonally"),
    [FANQI_REFUSAL_CHASE] =
        N_("No endless chase: that step would repeat an earlier board, so play something else"),
  };
  FanqiGameKind game = fanqi_variant_get_game(variant);
  gboolean engineers_only = fanqi_variant_has_option(variant, FANQI_OPTION_ENGINEERS);

  g_return_val_if_fail(refusal > FANQI_REFUSAL_NONE && refusal < G_N_ELEMENTS(reasons), "");

  if (refusal == FANQI_REFUSAL_TOO_FAR && game == FANQI_GAME_JUNQI)
    return _("Too far: off the railway, a piece moves one step along a line");
  if (refusal == FANQI_REFUSAL_TOO_FAR && game == FANQI_GAME_BANQI)
    return _("Too far: a piece moves one square along its row or column");
  if (refusal == FANQI_REFUSAL_STRONGER && !goes_by_number(game))
    return _("That piece has a higher rank");
  if (refusal == FANQI_REFUSAL_BLOCKED && game == FANQI_GAME_BANQI)
    return _("A rook charges only the first piece in its row or column");
  if (refusal == FANQI_REFUSAL_NO_ENEMY && fanqi_variant_has_option(variant, FANQI_OPTION_BLIND))
    return _("There is no enemy or face-down piece to attack there");
  if (refusal == FANQI_REFUSAL_MINE && engineers_only)
    return _("Only an engineer or a bomb clears a mine");
  if (refusal == FANQI_REFUSAL_FLAG_TAKER && engineers_only)
    return _("Only an engineer may take the flag");
  return _(reasons[refusal]);
}

const char *
fanqi_words_miss(const FanqiVariant *variant, const FanqiReport *report)
{
  g_return_val_if_fail(report->miss != FANQI_MISS_NONE, "");

  if (report->miss == FANQI_MISS_OWN_PIECE)
    /* Translators: why an attack on a face-down piece failed. */
    return _("That piece is on the same side");
  return fanqi_words_refusal(variant, fanqi_piece_get_role(report->revealed) == FANQI_ROLE_PAWN
                                          ? FANQI_REFUSAL_KING_AND_PAWN
                                          : FANQI_REFUSAL_STRONGER);
}
