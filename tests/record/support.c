/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support.h"

#include "fanqi-disk.h"

char *
read_text(const char *path)
{
  char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

void
write_text(const char *path, const char *text)
{
  g_assert_true(fanqi_disk_write(path, text, FALSE, NULL));
}

char *
data_path(const char *name)
{
  return g_test_build_filename(G_TEST_DIST, "record", "data", name, NULL);
}

char *
read_data(const char *name)
{
  g_autofree char *path = data_path(name);

  return read_text(path);
}

FanqiGame *
parse_game(const char *data, gssize length)
{
  g_autoptr(GError) error = NULL;
  FanqiGame *game = fanqi_record_parse(data, length, &error);

  g_assert_no_error(error);
  return game;
}

FanqiGame *
load_game(const char *name)
{
  g_autofree char *text = read_data(name);

  return parse_game(text, -1);
}

void
assert_same_game(FanqiGame *game, FanqiGame *other)
{
  g_autofree char *text = fanqi_record_to_string(game);
  g_autofree char *other_text = fanqi_record_to_string(other);

  g_assert_cmpstr(text, ==, other_text);
  g_assert_true(fanqi_state_equal(fanqi_game_get_state(game), fanqi_game_get_state(other)));
}

void
assert_state(FanqiState *state, const char *expected)
{
  g_autofree char *text = fanqi_state_to_string(state);

  g_assert_cmpstr(text, ==, expected);
}
