/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Call once to make the shortcuts of every later window work with a keyboard layout that has no
 * Latin letters, such as Russian alone. A key then stands for what it is on a US keyboard. */
void fanqi_accept_latin_keys(void);
