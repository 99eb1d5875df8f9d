/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The figures of a complete review, with a column for each player. */

#pragma once

#include "fanqi-review.h"

#include <gtk/gtk.h>

/* Each player's accuracy in large figures, over their luck in words. */
GtkWidget *fanqi_accuracy_table_new(FanqiReview *review);

/* How many actions had each grade. */
GtkWidget *fanqi_grades_table_new(FanqiReview *review);

/* From the chances at the start to those at the end. */
GtkWidget *fanqi_account_table_new(FanqiReview *review);
