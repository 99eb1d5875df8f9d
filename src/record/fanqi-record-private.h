/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the writer and the reader of records share. */

#pragma once

#include "fanqi-record.h"

#define RECORD_SIDE 5
#define RECORD_N_ASSISTS 4

/* Indexed by the number of the flag's bit. */
extern const char *const fanqi_record_assist_names[RECORD_N_ASSISTS];

/* "player 1 wins (resignation)". */
char *fanqi_record_result_to_string(FanqiEnding ending, int winner);

/* Undoes what editors, chats and input methods do to text. The result is UTF-8 with "\n" between
 * lines, ASCII in place of its look-alikes, and single spaces. */
char *fanqi_record_clean_text(const char *data, gsize length);
