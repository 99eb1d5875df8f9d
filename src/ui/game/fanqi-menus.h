/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-referee.h"

#include <gtk/gtk.h>

/* Pauses a timed game for as long as @menu is open. */
void fanqi_pause_for_menu(GtkPopover *menu, FanqiReferee *referee);

/* Gives @button the menu @id of fanqi-menus.ui. It is built when first opened, to keep it out of
 * the launch. */
void fanqi_menu_attach(GtkMenuButton *button, const char *id, FanqiReferee *referee);
