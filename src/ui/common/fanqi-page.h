/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A screen of the window: a header bar with Back and Home buttons, and its content.
 *
 *   <template class="FanqiRulesPage" parent="FanqiPage">
 *     <property name="title" translatable="yes">How to Play</property>
 *     <child type="start">…</child>   in the header bar; so is type="end", from the edge inwards
 *     <child>…</child>                the content, from top to bottom
 *
 * Properties: title, subtitle, can-go-back and can-go-home (TRUE unless set), and narrow, which is
 * read-only and holds while the window is too narrow for a full header bar.
 *
 * A page is mapped while it is on top of its FanqiPageStack, and is dropped when it is closed. The
 * stack calls grab_focus() on the page that comes to the top, so override that to choose where the
 * keyboard starts. Escape and Alt+Left activate the action "page.back". */

#pragma once

#include "fanqi-game.h"

#include <adwaita.h>

#define FANQI_TYPE_PAGE (fanqi_page_get_type())

G_DECLARE_DERIVABLE_TYPE(FanqiPage, fanqi_page, FANQI, PAGE, GtkBox)

struct _FanqiPageClass {
  GtkBoxClass parent_class;
};

/* @subtitle may be NULL. */
void fanqi_page_set_title(FanqiPage *self, const char *title, const char *subtitle);

/* The calls below ask the stack, and do nothing while the page is in none. */

/* Takes the floating reference of @next. */
void fanqi_page_open(FanqiPage *self, FanqiPage *next);
void fanqi_page_close(FanqiPage *self);

/* Closes every page, to go on with a copy of the unfinished @game as an assisted game, or with the
 * game in progress if @game is NULL. The action "app.new-game" starts a fresh game instead. */
void fanqi_page_play(FanqiPage *self, FanqiGame *game);

/* Lets the person choose an opponent, and starts an assisted game at @state with them to act. */
void fanqi_page_play_from(FanqiPage *self, FanqiState *state);

/* Call this before an engine is asked about @state, which is from @game unless that is NULL. If the
 * answer would help with the game in progress, that game is marked as assisted. Returns FALSE if no
 * help may be given, as in a game with a friend. */
gboolean fanqi_page_ask_for_help(FanqiPage *self, FanqiGame *game, FanqiState *state);
