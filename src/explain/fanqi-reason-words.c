/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-reason-kinds.h"

#include "fanqi-words.h"

#include <glib/gi18n.h>

#define HOPELESS_PERCENT 5

static char *
describe_flip(const FanqiReason *reason)
{
  int count = reason->count;
  int total = reason->total;

  if (reason->kind == FANQI_REASON_EARNS_COLOR)
    return g_strdup_printf(fanqi_piece_get_color(reason->piece) == FANQI_COLOR_RED
                               ? _("The chance that this flip makes you Red is %d in %d")
                               : _("The chance that this flip makes you Black is %d in %d"),
                           count, total);
  if (reason->kind == FANQI_REASON_FLIP_PREY)
    return g_strdup_printf(
        /* Translators: a chance of "3 in 9" that a flip turns up an enemy you could take. */
        _("Nothing that turns up here can hurt you, and the chance of prey is %d in %d"), count,
        total);
  if (reason->kind == FANQI_REASON_RISKY_FLIP)
    return g_strdup_printf(_("A risky flip: the chance that it gives the enemy an attack is "
                             "%d in %d"),
                           count, total);
  if (2 * count >= total)
    return g_strdup_printf(_("A risk worth taking: the chance that it hurts you is %d in %d"),
                           count, total);
  /* Translators: the plural follows the first number; the second is at least 3. */
  return g_strdup_printf(ngettext("Only %d of the %d face-down pieces could hurt you here",
                                  "Only %d of the %d face-down pieces could hurt you here", count),
                         count, total);
}

static char *
describe_count(const FanqiReason *reason)
{
  int count = reason->count;

  switch (reason->kind) {
  case FANQI_REASON_WAIT:
    return g_strdup_printf(ngettext("Keeps your lead, which wins after %d more quiet turn",
                                    "Keeps your lead, which wins after %d more quiet turns", count),
                           count);
  case FANQI_REASON_HOLDS_OUT:
    return g_strdup_printf(ngettext("Plays for the draw, which comes after %d more quiet turn",
                                    "Plays for the draw, which comes after %d more quiet turns",
                                    count),
                           count);
  case FANQI_REASON_LEVEL:
    return g_strdup_printf(ngettext("A quiet move, and %d other is about as good",
                                    "A quiet move, and %d others are about as good", count),
                           count);
  case FANQI_REASON_CHANCES:
    if (count < HOPELESS_PERCENT)
      return g_strdup(_("The game looks lost, and this is your best try"));
    return g_strdup_printf(_("Gives you the best chances, about %d%%"), count);
  default:
    return describe_flip(reason);
  }
}

/* The reasons that name no piece and no number. */
static const char *const plain_words[FANQI_N_REASON_KINDS] = {
  [FANQI_REASON_ONLY_ACTION] = N_("This is your only choice"),
  [FANQI_REASON_WINS_NOW] = N_("Wins the game at once"),
  [FANQI_REASON_DRAWS_NOW] = N_("Ends the game in a draw"),
  [FANQI_REASON_LOSES_NOW] = N_("Loses the game at once"),
  [FANQI_REASON_LAST_MINE] = N_("Removes the last mine that guards the flag"),
  [FANQI_REASON_FIRST_FLIP] = N_("The piece that you turn up gives you its colour"),
  [FANQI_REASON_OPEN_COLORS] = N_("Flip one colour twice in a row to make it yours"),
  [FANQI_REASON_FLIP_SAFE] = N_("Nothing that turns up here can hurt you at once"),
  [FANQI_REASON_TEMPO] = N_("A waiting move: every flip would be worse"),
  [FANQI_REASON_PROVED_WIN] = N_("Leads to a win against any defence"),
  [FANQI_REASON_PROVED_DRAW] = N_("Holds the draw against best play"),
};

static char *
describe_attack(FanqiReasonKind kind, const char *piece, const char *other)
{
  switch (kind) {
  case FANQI_REASON_FREE_CAPTURE:
    /* Translators: a hint about a move. %s is a piece, such as "Black 6". */
    return g_strdup_printf(_("Takes %s, and nothing can take back"), piece);
  case FANQI_REASON_TAKES_ATTACKER:
    /* Translators: a hint about a move. Both are pieces. */
    return g_strdup_printf(_("Takes %s, which was attacking %s"), piece, other);
  case FANQI_REASON_CAPTURE:
    /* Translators: a hint about a move. %s is a piece. */
    return g_strdup_printf(_("Takes %s, though the enemy can hit back"), piece);
  case FANQI_REASON_STRONGEST:
    /* Translators: a hint about a move. %s is a piece. */
    return g_strdup_printf(_("Removes %s, the strongest enemy left"), piece);
  case FANQI_REASON_DOOMED:
    /* Translators: a hint about a move. Your piece, then the enemy's. */
    return g_strdup_printf(_("Gives %s for %s before it is taken for nothing"), piece, other);
  case FANQI_REASON_TRADE_AHEAD:
    /* Translators: a hint about a move. Your piece, then the enemy's. */
    return g_strdup_printf(_("Gives %s for %s, and you stay ahead"), piece, other);
  default:
    /* Translators: a hint about a move. Your piece, then the enemy's. */
    return g_strdup_printf(_("Gives %s for %s"), piece, other);
  }
}

static char *
describe_step(FanqiReasonKind kind, const char *piece, const char *other)
{
  switch (kind) {
  case FANQI_REASON_ESCAPE:
    /* Translators: a hint about a move. Your piece, then the enemy's. */
    return g_strdup_printf(_("Moves %s away from the attack of %s"), piece, other);
  case FANQI_REASON_SHIELD:
    /* Translators: a hint about a move. Your piece, then the enemy's. */
    return g_strdup_printf(_("Shields %s from the attack of %s"), piece, other);
  case FANQI_REASON_FORK:
    /* Translators: a hint about a move. Both are enemy pieces. */
    return g_strdup_printf(_("Threatens both %s and %s"), piece, other);
  case FANQI_REASON_TRAP:
    /* Translators: a hint about a move. %s is an enemy piece. */
    return g_strdup_printf(_("Traps %s, which has no safe point to go to"), piece);
  case FANQI_REASON_THREAT:
    /* Translators: a hint about a move. %s is a piece. */
    return g_strdup_printf(_("Threatens to take %s"), piece);
  case FANQI_REASON_GUARD:
    /* Translators: a hint about a move. Your piece, then the enemy's. */
    return g_strdup_printf(_("Guards %s: if %s takes it, you can hit back"), piece, other);
  case FANQI_REASON_TRADE_THREAT:
    /* Translators: a hint about a move. Your piece, then the enemy's. */
    return g_strdup_printf(_("Threatens to give %s for %s"), piece, other);
  case FANQI_REASON_CAMP:
    /* Translators: a hint about a move. %s is a piece. */
    return g_strdup_printf(_("Puts %s in a camp, where nothing can attack it"), piece);
  case FANQI_REASON_OFFERS_TRADE:
    /* Translators: a hint about a move. Your piece, then the enemy's. */
    return g_strdup_printf(_("Offers to give %s for %s"), piece, other);
  case FANQI_REASON_HEMS_IN:
    /* Translators: a hint about a move. %s is an enemy piece. */
    return g_strdup_printf(_("Cuts off an escape of %s"), piece);
  case FANQI_REASON_APPROACH:
    /* Translators: a hint about a move. Your piece, then the enemy's. */
    return g_strdup_printf(_("Brings %s closer to %s, which it can take"), piece, other);
  default:
    /* Translators: a hint about a move. Your piece, then the enemy's. */
    return g_strdup_printf(_("Moves %s further from %s, which hunts it"), piece, other);
  }
}

static char *
describe_play(const FanqiReason *reason, const char *piece, const char *other)
{
  g_autofree char *rival = fanqi_variant_write_action(
      fanqi_variant_get_nth(fanqi_piece_get_game(reason->piece)), &reason->rival);

  switch (reason->kind) {
  case FANQI_REASON_LINE_WINS:
    /* Translators: a hint about a move. %s is an enemy piece. */
    return g_strdup_printf(_("Should win %s a few turns later"), piece);
  case FANQI_REASON_LINE_TRADES:
    /* Translators: a hint about a move. Your piece, then the enemy's. */
    return g_strdup_printf(_("Prepares to give %s for %s"), piece, other);
  case FANQI_REASON_KEEPS:
    /* Translators: a hint about a move. Your piece, then another move, such as "a1-a2". */
    return g_strdup_printf(_("Keeps %s, which %s would lose"), piece, rival);
  case FANQI_REASON_PREVENTS:
    /* Translators: a hint about a move. Another move, such as "a1-a2"; an enemy; your piece. */
    return g_strdup_printf(_("Avoids what %s allows: a move by %s that threatens %s"), rival, other,
                           piece);
  case FANQI_REASON_FIRST_THERE:
    /* Translators: a hint about a move. %s is an enemy piece. */
    return g_strdup_printf(_("Takes this point before %s does"), piece);
  case FANQI_REASON_LEAVES:
    /* Translators: a hint about a move. Your piece, then the enemy's. */
    return g_strdup_printf(_("Leaves %s to %s, since trying to save it gains nothing"), piece,
                           other);
  case FANQI_REASON_HANGS:
    /* Translators: why a move was a mistake. The enemy's piece, then the player's. */
    return g_strdup_printf(_("Lets %s take %s"), other, piece);
  case FANQI_REASON_ALLOWS_TRADE:
    /* Translators: why a move was a mistake. The enemy's piece, then the player's. */
    return g_strdup_printf(_("Lets the enemy give %s for %s"), other, piece);
  case FANQI_REASON_ALLOWS_FORK:
    /* Translators: why a move was a mistake. Both are the player's pieces. */
    return g_strdup_printf(_("Lets the enemy threaten both %s and %s"), piece, other);
  case FANQI_REASON_ALLOWS_TRAP:
    /* Translators: why a move was a mistake. %s is the player's piece. */
    return g_strdup_printf(_("Lets the enemy trap %s"), piece);
  case FANQI_REASON_LINE_LOSES:
    /* Translators: why a move was a mistake. %s is the player's piece. */
    return g_strdup_printf(_("Leads to the loss of %s"), piece);
  default:
    /* Translators: why a move was a mistake. %s is an enemy piece. */
    return g_strdup_printf(_("Misses the chance to win %s"), piece);
  }
}

char *
fanqi_words_reason(const FanqiReason *reason)
{
  g_autofree char *piece = NULL;
  g_autofree char *other = NULL;

  g_return_val_if_fail(reason->kind != FANQI_REASON_NONE, NULL);

  if (plain_words[reason->kind])
    return g_strdup(_(plain_words[reason->kind]));
  if (reason->piece == FANQI_EMPTY || reason->total > 0)
    return describe_count(reason);

  piece = fanqi_words_piece(reason->piece);
  other = reason->other != FANQI_EMPTY ? fanqi_words_piece(reason->other) : NULL;
  if (reason->kind <= FANQI_REASON_TRADE)
    return describe_attack(reason->kind, piece, other);
  if (reason->kind <= FANQI_REASON_RETREAT)
    return describe_step(reason->kind, piece, other);
  return describe_play(reason, piece, other);
}
