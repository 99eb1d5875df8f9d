/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-open-sessions.h"

#include "fanqi-journal-folder.h"
#include "fanqi-person.h"
#include "fanqi-relay-settings.h"
#include "fanqi-services.h"
#include "fanqi-toast.h"

/* How long the end of a game waits for a friend who never comes back. */
#define DELIVERY_DAYS 30

/* The keyring and the network's libraries stay out of the launch. */
#define LAUNCH_DELAY_MS 500

typedef struct {
  FanqiSession *session;
  FanqiLibrary *library;
  gboolean is_released;
  gboolean is_restored;
} Entry;

static GList *entries;
static GtkWidget *toast_parent;
static guint launch_source;

static const char *
get_path(FanqiSession *session)
{
  return fanqi_session_get_journal(session)->path;
}

static Entry *
find_entry(FanqiSession *session)
{
  for (GList *link = entries; link; link = link->next)
    if (((Entry *)link->data)->session == session)
      return link->data;
  return NULL;
}

static void
remove_entry(Entry *entry)
{
  entries = g_list_remove(entries, entry);
  g_signal_handlers_disconnect_by_data(entry->session, entry);
  g_signal_handlers_disconnect_by_data(entry->library, entry);
  g_object_unref(entry->library);
  g_object_unref(entry->session);
  g_free(entry);
}

static void
report(const GError *error)
{
  if (toast_parent)
    fanqi_toast_show_until_dismissed(toast_parent, error->message);
}

static void
on_recorded(Entry *entry, FanqiGame *record)
{
  if (fanqi_game_is_over(record) || fanqi_game_get_n_turns(record) > 0)
    fanqi_library_store(entry->library, record);
}

/* The journal stays until all that it holds is stored here and known there. */
static void
on_changed(Entry *entry)
{
  const char *path = get_path(entry->session);

  if (!entry->is_released || (!fanqi_session_is_closed(entry->session) &&
                              fanqi_journal_folder_count_days_aside(path) < DELIVERY_DAYS))
    return;
  if (fanqi_library_is_storing(entry->library))
    return;
  fanqi_journal_folder_delete(path);
  remove_entry(entry);
}

FanqiSession *
fanqi_open_sessions_add(FanqiJournal *journal, GError **error)
{
  g_autoptr(FanqiPlayer) person = fanqi_person_new();
  FanqiSession *session = fanqi_session_new(journal, person, error);
  Entry *entry;

  if (!session)
    return NULL;
  entry = g_new0(Entry, 1);
  entry->session = session;
  entry->library = g_object_ref(fanqi_services_get()->library);
  entries = g_list_prepend(entries, entry);
  g_signal_connect_swapped(session, "recorded", G_CALLBACK(on_recorded), entry);
  g_signal_connect_swapped(session, "changed", G_CALLBACK(on_changed), entry);
  g_signal_connect_swapped(entry->library, "saved", G_CALLBACK(on_changed), entry);
  return session;
}

FanqiSession *
fanqi_open_sessions_find(const char *code)
{
  for (GList *link = entries; link; link = link->next) {
    Entry *entry = link->data;
    const FanqiJournal *journal = fanqi_session_get_journal(entry->session);

    if (!entry->is_released && fanqi_session_get_game(entry->session) &&
        g_str_equal(code, journal->invitation->code))
      return entry->session;
  }
  return NULL;
}

void
fanqi_open_sessions_release(FanqiSession *session)
{
  Entry *entry = find_entry(session);

  if (!entry)
    return;
  if (fanqi_session_get_game(session) && !fanqi_session_has_ended(session)) {
    fanqi_session_adjourn(session);
    remove_entry(entry);
    return;
  }

  entry->is_released = TRUE;
  fanqi_session_leave(session);
  if (!fanqi_session_get_game(session))
    on_changed(entry);
  else if (fanqi_journal_folder_count_days_aside(get_path(session)) < 0)
    fanqi_journal_folder_set_put_aside(get_path(session), TRUE);
}

static void
connect_session(gpointer session, GUri *login)
{
  g_autoptr(GError) error = NULL;

  if (find_entry(session) && !fanqi_session_connect(session, login, &error))
    report(error);
}

void
fanqi_open_sessions_reconnect(FanqiSession *session)
{
  if (fanqi_session_get_journal(session)->invitation->relay)
    fanqi_relay_settings_find_login(connect_session, session);
  else
    connect_session(session, NULL);
}

static void
finish_launch(gpointer unused)
{
  launch_source = 0;
  for (GList *link = entries; link; link = link->next) {
    Entry *entry = link->data;

    if (entry->is_restored)
      fanqi_open_sessions_reconnect(entry->session);
  }
  fanqi_relay_settings_migrate();
}

static void
close_all(void)
{
  toast_parent = NULL;
  g_clear_handle_id(&launch_source, g_source_remove);
  while (entries)
    remove_entry(entries->data);
}

/* One that cannot be read is reported once, and then waits among the kept games. */
static FanqiSession *
open_journal(const char *path)
{
  g_autoptr(GError) error = NULL;
  FanqiJournal *journal = fanqi_journal_load(path, &error);
  FanqiSession *session = journal ? fanqi_open_sessions_add(journal, &error) : NULL;

  if (error && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_BUSY) &&
      fanqi_journal_folder_count_days_aside(path) < 0) {
    fanqi_journal_folder_set_put_aside(path, TRUE);
    report(error);
  }
  return session;
}

FanqiSession *
fanqi_open_sessions_restore(FanqiPageStack *stack)
{
  g_autoptr(GPtrArray) paths = fanqi_journal_folder_list();
  FanqiSession *cut_short = NULL;

  /* The first page lasts as long as the window. */
  toast_parent = fanqi_page_stack_find(stack, GTK_TYPE_WIDGET);
  g_signal_connect(stack, "destroy", close_all, NULL);
  launch_source = g_timeout_add_once(LAUNCH_DELAY_MS, finish_launch, NULL);

  for (guint i = 0; i < paths->len; i++) {
    FanqiSession *session = open_journal(paths->pdata[i]);

    if (!session)
      continue;
    find_entry(session)->is_restored = TRUE;
    if (fanqi_session_has_ended(session) || !fanqi_session_get_journal(session)->is_seated)
      fanqi_open_sessions_release(session);
    else if (!cut_short && fanqi_journal_folder_count_days_aside(paths->pdata[i]) < 0)
      cut_short = session;
    else
      remove_entry(find_entry(session));
  }
  return cut_short;
}
