/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Before 4.12, GTK names whatever has no label after its type, and a screen reader says "GtkBox
 * panel". Call this once to leave such things nameless in every window. */
void fanqi_hide_type_names(void);
