/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-reason.h"

#include "fanqi-words.h"

#include <glib/gi18n.h>

#define HOPELESS_PERCENT 5

static char *
describe_numbers(const FanqiReason *reason)
{
  int count = reason->count;
  int total = reason->total;

  switch (reason->kind) {
  case FANQI_REASON_WAIT:
    return g_strdup_printf(ngettext("Keeps your lead, which wins after %d more quiet turn",
                                    "Keeps your lead, which wins after %d more quiet turns", count),
                           count);
  case FANQI_REASON_EARNS_COLOR:
    return g_strdup_printf(fanqi_piece_get_color(reason->piece) == FANQI_COLOR_RED
                               ? _("The chance that this flip makes you Red is %d in %d")
                               : _("The chance that this flip makes you Black is %d in %d"),
                           count, total);
  case FANQI_REASON_FLIP_PREY:
    return g_strdup_printf(
        /* Translators: a chance of "3 in 9" that a flip turns up an enemy you could take. */
        _("Nothing that turns up here can hurt you, and the chance of prey is %d in %d"), count,
        total);
  case FANQI_REASON_FLIP_ODDS:
    if (2 * count >= total)
      return g_strdup_printf(_("A risk worth taking: the chance that it hurts you is %d in %d"),
                             count, total);
    /* Translators: the plural follows the first number; the second is at least 3. */
    return g_strdup_printf(ngettext("Only %d of the %d face-down pieces could hurt you here",
                                    "Only %d of the %d face-down pieces could hurt you here",
                                    count),
                           count, total);
  default:
    if (count < HOPELESS_PERCENT)
      return g_strdup(_("The game looks lost, and this is your best try"));
    return g_strdup_printf(_("Gives you the best chances, about %d%%"), count);
  }
}

char *
fanqi_words_reason(const FanqiReason *reason)
{
  g_autofree char *piece = reason->piece ? fanqi_words_piece(reason->piece) : NULL;
  g_autofree char *other = reason->other ? fanqi_words_piece(reason->other) : NULL;

  switch (reason->kind) {
  case FANQI_REASON_ONLY_ACTION:
    return g_strdup(_("This is your only choice"));
  case FANQI_REASON_WINS_NOW:
    return g_strdup(_("Wins the game at once"));
  case FANQI_REASON_PROVED_WIN:
    return g_strdup(_("Leads to a win against any defence"));
  case FANQI_REASON_PROVED_DRAW:
    return g_strdup(_("Holds the draw against best play"));
  case FANQI_REASON_OPEN_COLORS:
    return g_strdup(_("Flip one colour twice in a row to make it yours"));
  case FANQI_REASON_FLIP_SAFE:
    return g_strdup(_("Nothing that turns up here can hurt you at once"));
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
  case FANQI_REASON_TRADE:
    /* Translators: a hint about a move. Your piece, then the enemy's. */
    return g_strdup_printf(_("Gives %s for %s"), piece, other);
  case FANQI_REASON_ESCAPE:
    /* Translators: a hint about a move. Your piece, then the enemy's. */
    return g_strdup_printf(_("Moves %s away from the attack of %s"), piece, other);
  case FANQI_REASON_FORK:
    /* Translators: a hint about a move. Both are enemy pieces. */
    return g_strdup_printf(_("Threatens both %s and %s"), piece, other);
  case FANQI_REASON_THREAT:
    /* Translators: a hint about a move. %s is a piece. */
    return g_strdup_printf(_("Threatens to take %s"), piece);
  case FANQI_REASON_GUARD:
    /* Translators: a hint about a move. Your piece, then the enemy's. */
    return g_strdup_printf(_("Guards %s: if %s takes it, you can hit back"), piece, other);
  case FANQI_REASON_CAMP:
    /* Translators: a hint about a move. %s is a piece. */
    return g_strdup_printf(_("Puts %s in a camp, where nothing can attack it"), piece);
  case FANQI_REASON_APPROACH:
    /* Translators: a hint about a move. Your piece, then the enemy's. */
    return g_strdup_printf(_("Brings %s closer to the weaker %s"), piece, other);
  case FANQI_REASON_OFFERS_TRADE:
    /* Translators: a hint about a move. Your piece, then the enemy's. */
    return g_strdup_printf(_("Offers to give %s for %s"), piece, other);
  case FANQI_REASON_SAFE_STEP:
    /* Translators: a hint about a move. %s is a piece. */
    return g_strdup_printf(_("Moves %s to a point where nothing attacks it"), piece);
  default:
    return describe_numbers(reason);
  }
}
