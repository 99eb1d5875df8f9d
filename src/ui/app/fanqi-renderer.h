/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Has GTK draw with Cairo if the folder of @devices holds no GPU, unless the user chose a renderer.
 * It sets environment variables, so call it before any thread starts. */
void fanqi_renderer_choose(const char *devices);
