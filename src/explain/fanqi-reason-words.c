/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-point-set.h"
#include "fanqi-reason.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

static const char *const sentences[FANQI_N_REASON_KINDS] = {
  /* Translators: the sentences of this file are a coach's short remarks about a move of either
   * player, so do not say "you". Keep the words in braces. {own} and {other} are pieces of the
   * player who moves, and {enemy} of the opponent: each may be one, as in "Red rook", or a list.
   * Word them so that nobody can mistake which piece does what. */
  [FANQI_REASON_WINS_NOW] = N_("Wins the game at once"),
  [FANQI_REASON_DRAWS_NOW] = N_("Ends the game in a draw"),
  [FANQI_REASON_LOSES_NOW] = N_("Loses the game at once"),
  [FANQI_REASON_PROVED_WIN] = N_("Leads to a win against any defence"),
  [FANQI_REASON_PROVED_DRAW] = N_("Holds the draw against best play"),
  [FANQI_REASON_LINE_LOSES_GAME] = N_("Leads to defeat"),
  [FANQI_REASON_LINE_DRAWS] = N_("Lets the game run into a draw"),

  [FANQI_REASON_TAKES] = N_("Takes {enemy}"),
  [FANQI_REASON_TAKES_SAFELY] = N_("Takes {enemy}, and nothing can take back"),
  [FANQI_REASON_TAKES_CHAIN] = N_("Takes {enemy} in one turn"),
  [FANQI_REASON_TAKES_TO_SAVE] = N_("Takes {enemy}, and so saves {other}"),
  [FANQI_REASON_LAST_MINE] = N_("Removes the last mine that guards the flag"),
  [FANQI_REASON_WINS_EXCHANGE] = N_("Wins {enemy} in exchange for {own}"),
  [FANQI_REASON_LOSES_EXCHANGE] = N_("Takes {enemy}, but loses {own}"),
  [FANQI_REASON_TRADES] = N_("Trades {own} for {enemy}"),
  [FANQI_REASON_TRADES_DOOMED] = N_("Gets {enemy} for {own}, which was in danger anyway"),
  [FANQI_REASON_TRADES_AHEAD] = N_("Trades {own} for {enemy}, and keeps the lead in pieces"),
  [FANQI_REASON_TRADES_BEHIND] = N_("Trades {own} for {enemy} while behind in pieces"),
  [FANQI_REASON_ALLOWS_TRADE] = N_("Allows a trade of {own} for {enemy}"),
  [FANQI_REASON_GIVES_UP] = N_("Gives up {own}"),
  [FANQI_REASON_CANNOT_SAVE] = N_("No move gets {own} out of danger"),
  [FANQI_REASON_SAVING_COSTS] = N_("Saving {own} would cost {other}"),
  [FANQI_REASON_LETS_GO] = N_("Lets {own} go: a rescue is not worth the turn"),
  [FANQI_REASON_SACRIFICE] = N_("Gives up {own} to win {enemy} later"),
  /* Translators: in Junqi, only a side's weakest piece may take a mine. {piece} is the next one. */
  [FANQI_REASON_FREES_MINES] = N_("Sacrifices {own}, so that {piece} may take a mine"),
  [FANQI_REASON_FREES_FLAG] = N_("Sacrifices {own}, so that {piece} may take the flag"),
  [FANQI_REASON_OFFERS] = N_("Offers {own} as a sacrifice, so that {piece} may take a mine"),
  [FANQI_REASON_WINS_LATER] = N_("Should win {enemy}"),
  [FANQI_REASON_WINS_FOR_LATER] = N_("Should win {enemy} in exchange for {own}"),
  [FANQI_REASON_TRADES_LATER] = N_("A trade of {own} for {enemy} may follow"),
  /* Translators: after a mistake, and after the better move too. */
  [FANQI_REASON_TRADES_ANYWAY] = N_("Either way, a trade of {own} for {enemy} may follow"),
  [FANQI_REASON_LOSES_LATER] = N_("May still lose {own}"),
  [FANQI_REASON_AIMS_AT] = N_("Prepares an attack on {enemy}"),

  [FANQI_REASON_ESCAPE] = N_("{own} escapes from {enemy}"),
  [FANQI_REASON_SHIELD] = N_("Shields {own} from {enemy}"),
  /* Translators: {enemy} is two pieces, as in "Black rook and Black knight". */
  [FANQI_REASON_FORK] = N_("Threatens {enemy} at once"),
  [FANQI_REASON_TRAP] = N_("Traps {enemy}"),
  [FANQI_REASON_THREAT] = N_("Threatens {enemy}"),
  [FANQI_REASON_GUARD] = N_("Defends {own} against {enemy}"),
  /* Translators: {turns} is such as "3 more quiet turns". */
  [FANQI_REASON_WAIT] = N_("Keeps the lead, which wins after {turns}"),
  [FANQI_REASON_CAMP] = N_("{own} enters a camp, where it is safe"),
  [FANQI_REASON_CENTRAL_CAMP] = N_("{own} occupies the central camp"),
  [FANQI_REASON_HEMS_IN] = N_("Takes an escape route away from {enemy}"),
  [FANQI_REASON_APPROACH] = N_("{own} closes in on {enemy}"),
  [FANQI_REASON_RETREAT] = N_("{own} keeps away from {enemy}"),
  [FANQI_REASON_GOES_ON] = N_("The chain can go on with a blind attack"),
  [FANQI_REASON_BLIND_REACH] = N_("{own} gets ready to attack face-down pieces"),

  [FANQI_REASON_FIRST_FLIP] = N_("This flip decides the colours"),
  [FANQI_REASON_OPEN_COLORS] = N_("Two flips of one colour in a row claim that colour"),
  [FANQI_REASON_CLAIMS_RED] = N_("One more red piece claims Red"),
  [FANQI_REASON_CLAIMS_BLACK] = N_("One more black piece claims Black"),
  /* Translators: {odds} is a chance, such as "(3 chances in 12)". */
  [FANQI_REASON_BLIND_TAKES] = N_("{own} wins a piece {odds}"),
  /* Translators: the flip may show an enemy piece that {own} can take. */
  [FANQI_REASON_FINDS_PREY] = N_("Turns up prey for {own} {odds}"),
  [FANQI_REASON_FINDS_THREAT] = N_("Turns up a threat to {enemy} {odds}"),
  [FANQI_REASON_RISKS_PIECE] = N_("Risks losing {own} {odds}"),
  /* Translators: the flip may show one's own piece where {enemy} can take it. */
  [FANQI_REASON_RISKS_NEW] = N_("Risks losing the new piece to {enemy} {odds}"),
  [FANQI_REASON_RISKS_HIDDEN] = N_("Risks turning up {piece} for {enemy} to take {odds}"),
  [FANQI_REASON_CHAIN_FOLLOWS] = N_("The chain can then take {enemy}"),
  [FANQI_REASON_IN_DANGER] = N_("{own} is already under attack from {enemy}"),
  [FANQI_REASON_SAFE_FLIP] = N_("This flip risks no piece"),
  [FANQI_REASON_NO_MORE_RISK] = N_("This flip risks nothing more"),
  [FANQI_REASON_SAFEST_FLIP] = N_("No other flip is safer"),

  [FANQI_REASON_ONLY_ACTION] = N_("There is no other choice"),
  /* Translators: {move} is another move, such as "a1-a2". */
  [FANQI_REASON_KEEPS] = N_("Keeps {own}, which {move} would lose"),
  [FANQI_REASON_STOPS] = N_("Another attack would put {own} at risk"),
  [FANQI_REASON_HOLDS_OUT] = N_("Plays for the draw, which comes after {turns}"),
  [FANQI_REASON_RESETS_COUNT] = N_("Plays for a capture before the quiet turns run out"),
  [FANQI_REASON_TEMPO] = N_("For now, every flip would be worse"),
  [FANQI_REASON_QUIET] = N_("A quiet move, and others are about as good"),
  [FANQI_REASON_BEST_TRY] = N_("The game looks lost, and this is the best try"),
  [FANQI_REASON_POSITIONAL] = N_("Wins nothing yet, but keeps the best chances"),

  [FANQI_REASON_HANGS] = N_("Lets {enemy} take {own}"),
  [FANQI_REASON_LEAVES_HANGING] = N_("Leaves {own} under attack from {enemy}"),
  [FANQI_REASON_ALLOWS_FORK] = N_("Lets {enemy} threaten {other} at once, and loses {own}"),
  [FANQI_REASON_ALLOWS_TRAP] = N_("Lets {enemy} trap {own}"),
  [FANQI_REASON_LEADS_TO_LOSS] = N_("Leads to the loss of {own}"),
  /* Translators: said of a move that was better all the same. */
  [FANQI_REASON_LOSES_ONLY] = N_("It loses only {own}"),
  [FANQI_REASON_WORTH_IT] = N_("It is worth the loss of {own}"),
  [FANQI_REASON_LOST_ANYWAY] = N_("Neither move saves {own}"),
  [FANQI_REASON_TAKES_WITH] = N_("{other} is the right piece to take {enemy}"),
  [FANQI_REASON_LONG_SHOT] = N_("{other} is unlikely to win a piece {odds}"),
  [FANQI_REASON_NO_PREY] = N_("{other} can take none of the face-down pieces"),
  [FANQI_REASON_WEAKENS] = N_("Loses nothing yet, but weakens the position"),
  [FANQI_REASON_ALLOWS_THREAT] = N_("Lets {enemy} threaten {other}"),
  [FANQI_REASON_ALLOWS_ESCAPE] = N_("Lets {enemy} escape"),
  [FANQI_REASON_ALLOWS_CAMP] = N_("Lets {enemy} into a camp"),
  [FANQI_REASON_ALLOWS_SACRIFICE] =
      N_("Lets {enemy} sacrifice itself, so that {piece} may take a mine"),
  [FANQI_REASON_ALLOWS_MINES] = N_("With {enemy} gone, {piece} may take a mine"),
  [FANQI_REASON_BARES_FLAG] = N_("That leaves no mine to guard the flag"),
  [FANQI_REASON_LEAVES_STRONGEST] = N_("Nothing is then left that can take {enemy}"),

  [FANQI_REASON_MISSES_WIN] = N_("Lets the win slip"),
  [FANQI_REASON_MISSES_DRAW] = N_("Loses against best play"),
  [FANQI_REASON_MISSES_GAIN] = N_("There is more to be won here"),
  [FANQI_REASON_MISSES_CHANCES] = N_("Another move keeps better chances"),
};

/* For the @twins of one list: "Black pawn ×2", or "Black pawn a1" if another is @named elsewhere.
 */
static char *
name_twins(FanqiState *state, guint64 twins, guint64 named)
{
  int point = fanqi_points_find_best(state, twins);
  FanqiPiece piece = fanqi_state_get_piece(state, point);
  g_autofree char *name = fanqi_words_piece(piece);

  if (fanqi_points_count(twins) > 1)
    return g_strdup_printf("%s ×%d", name, fanqi_points_count(twins));
  if (named & ~twins & fanqi_state_find_piece(state, piece))
    return g_strdup_printf("%s %s", name,
                           fanqi_variant_get_point_name(fanqi_state_get_variant(state), point));
  return g_steal_pointer(&name);
}

/* "Black guard, Black rook and Black pawn ×2": the most valuable first, and twins together. */
static char *
list_pieces(FanqiState *state, guint64 points, guint64 named)
{
  char *list = NULL;

  while (points) {
    FanqiPiece piece = fanqi_state_get_piece(state, fanqi_points_find_best(state, points));
    guint64 twins = points & fanqi_state_find_piece(state, piece);
    g_autofree char *item = name_twins(state, twins, named);
    g_autofree char *earlier = list;

    points &= ~twins;
    if (!earlier)
      list = g_steal_pointer(&item);
    else
      list = g_strdup_printf(points ? C_("list of pieces", "%s, %s")
                                    : C_("list of pieces", "%s and %s"),
                             earlier, item);
  }
  return list;
}

/* Frees @words, which is NULL if the reason has nothing for that @field. */
static void
fill_in(GString *text, const char *field, char *words)
{
  if (words)
    g_string_replace(text, field, words, 0);
  g_free(words);
}

char *
fanqi_words_reason(const FanqiReason *reason, FanqiState *state, guint64 named)
{
  GString *text = g_string_new(_(sentences[reason->kind]));
  int count = reason->count;

  fill_in(text, "{own}", list_pieces(state, reason->own, named));
  fill_in(text, "{enemy}", list_pieces(state, reason->enemy, named));
  fill_in(text, "{other}", list_pieces(state, reason->other, named));
  fill_in(text, "{piece}", reason->piece != FANQI_EMPTY ? fanqi_words_piece(reason->piece) : NULL);
  fill_in(text, "{move}",
          fanqi_variant_write_action(fanqi_state_get_variant(state), &reason->rival));
  if (count == reason->total)
    /* Translators: in place of a chance such as "(3 chances in 12)". */
    fill_in(text, "{odds}", g_strdup(_("(in every case)")));
  /* Translators: the chance of something, at the end of a sentence. */
  fill_in(text, "{odds}",
          g_strdup_printf(ngettext("(%d chance in %d)", "(%d chances in %d)", count), count,
                          reason->total));
  fill_in(text, "{turns}",
          g_strdup_printf(ngettext("%d more quiet turn", "%d more quiet turns", count), count));
  return g_string_free(text, FALSE);
}
