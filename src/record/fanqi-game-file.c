/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-file.h"

#include "fanqi-contest.h"
#include "fanqi-disk.h"
#include "fanqi-encoding.h"
#include "fanqi-module.h"
#include "fanqi-reader.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  gsize start;
  gsize end;
} Span;

static void
clear(gpointer data)
{
  FanqiGameFile *self = data;

  g_ptr_array_unref(self->games);
  g_free(self->damage);
  g_free(self->guess);
  g_string_free(self->text, TRUE);
  g_array_unref(self->spans);
}

FanqiGameFile *
fanqi_game_file_ref(FanqiGameFile *self)
{
  return g_atomic_rc_box_acquire(self);
}

void
fanqi_game_file_unref(FanqiGameFile *self)
{
  g_atomic_rc_box_release_full(self, clear);
}

static FanqiGameFile *
new_with_text(const char *data, gsize size)
{
  FanqiGameFile *self = g_atomic_rc_box_new0(FanqiGameFile);
  g_autofree char *encoding = NULL;

  self->games = g_ptr_array_new_with_free_func(g_object_unref);
  self->spans = g_array_new(FALSE, FALSE, sizeof(Span));
  self->text = g_utf8_validate_len(data, size, NULL)
                   ? g_string_new_len(data, (gssize)size)
                   : FANQI_MODULE_FUNC("record/decoder", fanqi_decode)(data, size, &encoding);
  if (encoding)
    /* Translators: %s is the name of an encoding, such as "Big5". */
    self->guess = g_strdup_printf(
        _("This is not UTF-8, and was read as %s. If any text looks wrong, save it as UTF-8"),
        encoding);
  return self;
}

/* Reads on past a damaged game. Only the first such sets @damage. */
static void
read_games(FanqiGameFile *self, GError **damage)
{
  g_autoptr(FanqiSource) source = fanqi_source_new(self->text->str);
  FanqiScanner scanner = fanqi_scanner_new(source);
  FanqiHeading heading;

  /* Below a game, a heading with no field after it is somebody's remark. */
  while ((heading = fanqi_reader_find_game(&scanner)).version != 0 &&
         (heading.has_fields || self->games->len == 0)) {
    FanqiGame *game =
        fanqi_reader_read_game(&scanner, heading.version, NULL, *damage ? NULL : damage);
    Span span = { heading.offset, fanqi_scanner_locate(&scanner, scanner.taken) };

    if (game) {
      g_ptr_array_add(self->games, game);
      g_array_append_val(self->spans, span);
    }
  }
}

static void
read_text(FanqiGameFile *self, GError **damage)
{
  gsize contest_size = fanqi_contest_measure(self->text->str, self->text->len);
  FanqiGame *game;

  if (contest_size == 0) {
    read_games(self, damage);
    return;
  }
  game = fanqi_contest_read(g_string_truncate(self->text, contest_size)->str, damage);
  if (game)
    g_ptr_array_add(self->games, game);
}

FanqiGameFile *
fanqi_game_file_parse(const char *data, gssize length, GError **error)
{
  gsize size = length < 0 ? strnlen(data, FANQI_RECORD_MAX_SIZE + 1) : (gsize)length;
  /* The log below a contest's record may be of any size, and in any encoding. */
  gsize contest_size = size > 0 ? fanqi_contest_measure(data, size) : 0;
  g_autoptr(FanqiGameFile) self = NULL;
  g_autoptr(GError) damage = NULL;

  size = contest_size > 0 ? contest_size : size;
  if (size > FANQI_RECORD_MAX_SIZE) {
    g_set_error_literal(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_TOO_LARGE,
                        _("This is too large to be a Fanqi game: the limit is 1 MB"));
    return NULL;
  }

  self = new_with_text(size > 0 ? data : "", size);
  read_text(self, &damage);
  if (self->games->len > 0) {
    self->damage = damage ? g_strdup(damage->message) : NULL;
    return g_steal_pointer(&self);
  }
  if (!damage)
    g_set_error_literal(&damage, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_NOT_A_GAME,
                        /* Translators: keep "Fanqi game" as it is. */
                        _("This is not a Fanqi game: it has no “Fanqi game” line"));
  g_set_error(error, damage->domain, damage->code, "%s%s%s", damage->message,
              self->guess ? "\n" : "", self->guess ? self->guess : "");
  return NULL;
}

FanqiGameFile *
fanqi_game_file_load(GFile *file, GCancellable *cancellable, GError **error)
{
  /* One byte past the limit is enough to refuse a file of any size. */
  g_autoptr(GString) data = fanqi_disk_read(file, FANQI_RECORD_MAX_SIZE + 1, cancellable, error);

  return data ? fanqi_game_file_parse(data->str, (gssize)data->len, error) : NULL;
}

static void
load_in_thread(GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  FanqiGameFile *self = fanqi_game_file_load(file, cancellable, &error);

  if (self)
    g_task_return_pointer(task, self, (GDestroyNotify)fanqi_game_file_unref);
  else
    g_task_return_error(task, error);
}

void
fanqi_game_file_load_async(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(file, cancellable, callback, user_data);

  g_task_run_in_thread(task, load_in_thread);
}

FanqiGameFile *
fanqi_game_file_load_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}

char *
fanqi_game_file_dup_warning(const FanqiGameFile *self)
{
  return self->damage ? g_strjoin("\n", self->damage, self->guess, NULL) : g_strdup(self->guess);
}

gboolean
fanqi_game_file_is_editable(const FanqiGameFile *self)
{
  return self->spans->len > 0;
}

char *
fanqi_game_file_edit(const FanqiGameFile *self, guint index, FanqiGame *game, GError **error)
{
  const GString *old = self->text;
  gboolean is_added = index == self->spans->len;
  Span span = is_added ? (Span){ old->len, old->len } : g_array_index(self->spans, Span, index);
  g_autofree char *record = game ? fanqi_record_to_string(game) : g_strdup("");
  g_autoptr(GString) text = g_string_new_len(old->str, (gssize)span.start);
  const char *rest = old->str + span.end;

  if (is_added)
    g_string_append_c(text, '\n');
  g_string_append(text, record);
  /* The record brings its own last line break. */
  rest += *rest == '\r';
  rest += *rest == '\n';
  g_string_append(text, rest);
  return fanqi_record_check_size(text->len, error) ? g_string_free(g_steal_pointer(&text), FALSE)
                                                   : NULL;
}
