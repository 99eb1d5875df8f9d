/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The first player's score in a match, and how sure it is. */

#pragma once

#include <glib.h>

typedef struct {
  int n_pairs;
  double sum;
  double sum_of_squares;
} CliScore;

/* @share is the part of the pair's two points that the player took, 0 to 1. */
void cli_score_add_pair(CliScore *self, double share);

/* It needs at least one pair. */
void cli_score_get_interval(const CliScore *self, double *low, double *high);

/* The sequential probability ratio test: whether the Elo difference is elo0 or elo1, with a chance
 * of 5% of each wrong answer. It has its answer once the log-likelihood ratio passes the bound. */
#define CLI_SPRT_BOUND 2.944 /* ln(0.95 / 0.05) */

typedef struct {
  double elo0;
  double elo1;
} CliSprt;

/* "0,10". */
gboolean cli_sprt_parse(const char *text, CliSprt *sprt);
double cli_score_get_llr(const CliScore *self, CliSprt sprt);

/* "score 61.5% (95% interval 55.0% to 67.6%) elo +81 (+35 to +128)" */
char *cli_score_to_string(const CliScore *self);
