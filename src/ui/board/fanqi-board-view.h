/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows a FanqiBoard, animates its turns with their sounds, and turns input into actions. It plays
 * none itself. A reset to the state just before the last turn is animated backwards.
 *
 * The board is centred in the room that it gets. Pages use it
 * through FanqiBoardPane.
 *
 * Properties:
 *   board        the FanqiBoard, or NULL
 *   interactive  whether actions may be chosen; TRUE at first
 *   paused       freezes the animation, hides the position and takes no input
 *   picking      any point can be picked or cleared, and no action is chosen
 *   speed        of the animations; 1 at first
 *   animating    read only: a turn is being shown; set within the board's signal
 *   in-chain     read only: the person is in a chain, which Enter or _end_chain() ends
 *   variant      read only: that of what is shown
 *
 * Signals:
 *   action-chosen (const FanqiAction *action)  the person chose a legal action
 *   refused (FanqiRefusal why, const FanqiAction *tried)
 *                                the person tried an illegal one; see fanqi_words_refusal()
 *   blocked ()                   the person tried anything while it takes no input
 *   point-picked (int point)     while picking: a click, Enter or Space
 *   point-cleared (int point)    while picking: a right click, Delete or Backspace
 *   piece-moved (int from, int to)  while picking: a drag; @to is -1 off the board */

#pragma once

#include <fanqi.h>
#include <gtk/gtk.h>

#define FANQI_TYPE_BOARD_VIEW (fanqi_board_view_get_type())

G_DECLARE_FINAL_TYPE(FanqiBoardView, fanqi_board_view, FANQI, BOARD_VIEW, GtkWidget)

FanqiBoardView *fanqi_board_view_new(FanqiBoard *board);

void fanqi_board_view_set_board(FanqiBoardView *self, FanqiBoard *board);
void fanqi_board_view_set_interactive(FanqiBoardView *self, gboolean interactive);
void fanqi_board_view_set_paused(FanqiBoardView *self, gboolean paused);
gboolean fanqi_board_view_get_interactive(FanqiBoardView *self);
gboolean fanqi_board_view_get_animating(FanqiBoardView *self);
const FanqiVariant *fanqi_board_view_get_variant(FanqiBoardView *self);

/* Chooses the action `done`, if the person is in a chain. */
void fanqi_board_view_end_chain(FanqiBoardView *self);

/* Gives every board of this game a quarter turn clockwise, which is remembered. */
void fanqi_board_view_turn(FanqiBoardView *self);

/* Stands a wide board on its short side, whatever room it gets, if that suits this much room. */
void fanqi_board_view_orient(FanqiBoardView *self, int width, int height);

/* Shrinks @width and @height to what the board would fill of them. */
void fanqi_board_view_fit(FanqiBoardView *self, int *width, int *height);

/* Shows one piece for each point of @variant, which need not make a possible position, and takes
 * no action. That lasts until the board next changes, or @pieces is NULL. */
void fanqi_board_view_show_pieces(FanqiBoardView *self, const FanqiVariant *variant,
                                  const FanqiPiece *pieces);

/* The cell of @point in the view's coordinates, for a popover to point at. */
GdkRectangle fanqi_board_view_get_cell(FanqiBoardView *self, int point);

/* The marks below go when the board next changes. Those set within the board's own signals stay,
 * whichever handler runs first. */

/* A highlight on the piece and an arrow along its path. @hint may be NULL. */
void fanqi_board_view_set_hint(FanqiBoardView *self, const FanqiAction *hint);

/* Rays round the points of a mask, to draw the eye. */
void fanqi_board_view_set_highlights(FanqiBoardView *self, guint64 points);

/* Warning signs on the points of a mask. */
void fanqi_board_view_set_threats(FanqiBoardView *self, guint64 points);

/* Turns up, smaller, what the face-down pieces were: one for each point, or NULL to hide them. */
void fanqi_board_view_show_deal(FanqiBoardView *self, const FanqiPiece *pieces);

/* Up to five actions, best first, each fainter than the one before. A flip is a ring. */
void fanqi_board_view_set_arrows(FanqiBoardView *self, const FanqiAction *actions, int n_actions);

/* A tag of up to five characters on @point, such as "54%". NULL removes it. */
void fanqi_board_view_set_tag(FanqiBoardView *self, int point, const char *text, gboolean strong);
void fanqi_board_view_clear_tags(FanqiBoardView *self);
