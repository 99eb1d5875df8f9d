/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-journal.h"

#include "fanqi-cipher.h"
#include "fanqi-text.h"

#include <glib/gi18n.h>

/* A key file. Each entry is "h" or "g" for its sender, a space, and the message. */
#define GROUP "Fanqi meeting 1"

/* A file with no Version is of version 1, which has the same keys and fewer kinds of message. */
#define JOURNAL_VERSION 2

static const char *const name_keys[FANQI_N_SIDES] = { "Host", "Guest" };

static void
clear_entry(gpointer entry)
{
  g_free(((FanqiEntry *)entry)->text);
}

static FanqiJournal *
new_empty(const char *path)
{
  FanqiJournal *self = g_new0(FanqiJournal, 1);

  self->path = g_strdup(path);
  self->entries = g_array_new(FALSE, FALSE, sizeof(FanqiEntry));
  g_array_set_clear_func(self->entries, clear_entry);
  return self;
}

FanqiJournal *
fanqi_journal_new(const char *path, FanqiSide side, FanqiInvitation *invitation, const char *name)
{
  FanqiJournal *self = new_empty(path);

  self->side = side;
  self->invitation = invitation;
  self->secret = fanqi_secret_new();
  self->listen = g_strdup("");
  self->variant = fanqi_variant_get_default();
  self->names[side] = fanqi_text_clean(name, FANQI_TEXT_QUOTE - 1);
  self->names[fanqi_side_get_other(side)] = g_strdup("");
  self->lock = fanqi_lock_take(path);
  return self;
}

void
fanqi_journal_free(FanqiJournal *self)
{
  g_free(self->path);
  g_clear_pointer(&self->lock, fanqi_lock_remove);
  g_clear_pointer(&self->invitation, fanqi_invitation_free);
  g_free(self->listen);
  g_free(self->names[FANQI_HOST]);
  g_free(self->names[FANQI_GUEST]);
  g_array_unref(self->entries);
  g_free(self);
}

void
fanqi_journal_set_place(FanqiJournal *self, const char *listen, GUri *relay)
{
  g_free(self->listen);
  self->listen = g_strdup(listen ? listen : "");
  fanqi_invitation_set_relay(self->invitation, relay);
}

void
fanqi_journal_add(FanqiJournal *self, FanqiSide sender, const char *text)
{
  FanqiEntry entry = { sender, g_strdup(text) };

  g_array_append_val(self->entries, entry);
}

static gboolean
read_key(GKeyFile *file, const char *name, FanqiKey *key)
{
  g_autofree char *text = g_key_file_get_string(file, GROUP, name, NULL);

  return text && fanqi_hex_decode(text, key, sizeof *key);
}

static void
write_key(GKeyFile *file, const char *name, const FanqiKey *key)
{
  g_autofree char *text = fanqi_hex_encode(key, sizeof *key);

  g_key_file_set_string(file, GROUP, name, text);
}

static gboolean
is_newer(GKeyFile *file)
{
  g_autofree char *group = g_key_file_get_start_group(file);

  if (g_strcmp0(group, GROUP) != 0)
    return group && g_str_has_prefix(group, "Fanqi meeting ");
  return g_key_file_get_integer(file, GROUP, "Version", NULL) > JOURNAL_VERSION;
}

static gboolean
read_fields(FanqiJournal *self, GKeyFile *file)
{
  g_autofree char *link = g_key_file_get_string(file, GROUP, "Link", NULL);
  g_autofree char *game = g_key_file_get_string(file, GROUP, "Game", NULL);
  g_autofree char *clock = g_key_file_get_string(file, GROUP, "Clock", NULL);
  g_auto(GStrv) entries = g_key_file_get_string_list(file, GROUP, "Entries", NULL, NULL);

  self->side = g_key_file_get_boolean(file, GROUP, "IsHost", NULL) ? FANQI_HOST : FANQI_GUEST;
  self->invitation = link ? fanqi_invitation_parse(link, NULL) : NULL;
  self->n_launches = g_key_file_get_uint64(file, GROUP, "Launches", NULL);
  self->listen = g_key_file_get_string(file, GROUP, "Listen", NULL);
  self->variant = fanqi_variant_find(game);
  self->time_left = g_key_file_get_int64(file, GROUP, "TimeLeft", NULL);
  self->time_left_revision = g_key_file_get_int64(file, GROUP, "TimeLeftMoment", NULL);
  self->is_seated = read_key(file, "FriendKey", &self->friend_key);
  self->n_delivered = (guint)g_key_file_get_uint64(file, GROUP, "Delivered", NULL);
  for (FanqiSide side = FANQI_HOST; side < FANQI_N_SIDES; side++)
    self->names[side] = g_key_file_get_string(file, GROUP, name_keys[side], NULL);

  for (char **entry = entries; entry && *entry; entry++) {
    if (!g_str_has_prefix(*entry, "h ") && !g_str_has_prefix(*entry, "g "))
      return FALSE;
    fanqi_journal_add(self, **entry == 'h' ? FANQI_HOST : FANQI_GUEST, *entry + 2);
  }
  return read_key(file, "Secret", &self->secret) && self->invitation && self->listen &&
         self->variant && clock && fanqi_time_control_parse(clock, &self->clock, NULL) &&
         self->names[FANQI_HOST] && self->names[FANQI_GUEST] && entries;
}

gboolean
fanqi_journal_fail_as_damaged(const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name(path);

  g_set_error(error, FANQI_NET_ERROR, FANQI_NET_ERROR_JOURNAL,
              _("The game with a friend in “%s” is damaged"), name);
  return FALSE;
}

FanqiJournal *
fanqi_journal_load(const char *path, GError **error)
{
  g_autoptr(FanqiJournal) self = new_empty(path);
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_autofree char *text = NULL;
  gsize length;
  gboolean is_read;

  if (!g_file_get_contents(path, &text, &length, error))
    return NULL;
  is_read = g_key_file_load_from_data(file, text, length, G_KEY_FILE_NONE, NULL);
  if (is_read && is_newer(file)) {
    fanqi_net_fail(
        error, FANQI_NET_ERROR_JOURNAL,
        _("This game with a friend was kept by a newer Fanqi. Update to go on with it."));
    return NULL;
  }
  if (!is_read || !read_fields(self, file)) {
    fanqi_journal_fail_as_damaged(path, error);
    return NULL;
  }
  self->lock = fanqi_lock_take(path);
  if (!self->lock) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_BUSY,
                        _("This game with a friend is already open elsewhere"));
    return NULL;
  }
  return g_steal_pointer(&self);
}

gboolean
fanqi_journal_save(FanqiJournal *self, GError **error)
{
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_autoptr(GString) entries = g_string_new(NULL);
  g_autofree char *link = fanqi_invitation_to_link(self->invitation);
  g_autofree char *clock = fanqi_time_control_to_string(self->clock);
  g_autofree char *text = NULL;

  g_key_file_set_integer(file, GROUP, "Version", JOURNAL_VERSION);
  g_key_file_set_boolean(file, GROUP, "IsHost", self->side == FANQI_HOST);
  g_key_file_set_string(file, GROUP, "Link", link);
  write_key(file, "Secret", &self->secret);
  g_key_file_set_uint64(file, GROUP, "Launches", self->n_launches);
  g_key_file_set_string(file, GROUP, "Listen", self->listen);
  g_key_file_set_string(file, GROUP, "Game", fanqi_variant_get_id(self->variant));
  g_key_file_set_string(file, GROUP, "Clock", clock);
  g_key_file_set_int64(file, GROUP, "TimeLeft", self->time_left);
  g_key_file_set_int64(file, GROUP, "TimeLeftMoment", self->time_left_revision);
  for (FanqiSide side = FANQI_HOST; side < FANQI_N_SIDES; side++)
    g_key_file_set_string(file, GROUP, name_keys[side], self->names[side]);
  if (self->is_seated)
    write_key(file, "FriendKey", &self->friend_key);
  g_key_file_set_uint64(file, GROUP, "Delivered", self->n_delivered);

  /* No message has a character that a key file would escape. */
  for (guint i = 0; i < self->entries->len; i++) {
    const FanqiEntry *entry = &g_array_index(self->entries, FanqiEntry, i);

    g_string_append(entries, entry->sender == FANQI_HOST ? "h " : "g ");
    g_string_append_c(g_string_append(entries, entry->text), ';');
  }
  g_key_file_set_value(file, GROUP, "Entries", entries->str);

  text = g_key_file_to_data(file, NULL, NULL);
  return g_file_set_contents_full(self->path, text, -1,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  0600, error);
}
