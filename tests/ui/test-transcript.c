/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-transcript-view.h"
#include "support.h"
#include "tests.h"

static void
add_lines(FanqiTranscript *transcript, int count)
{
  for (int i = 0; i < count; i++)
    fanqi_transcript_add(transcript, FANQI_TRANSCRIPT_RECEIVED, "depth 1");
}

static gboolean
shows_line(GtkTextView *text, int line)
{
  GtkTextIter start;
  GdkRectangle place, visible;

  if (!gtk_text_buffer_get_iter_at_line(gtk_text_view_get_buffer(text), &start, line - 1))
    return FALSE;
  gtk_text_view_get_iter_location(text, &start, &place);
  gtk_text_view_get_visible_rect(text, &visible);
  return visible.y > visible.height && place.y + place.height <= visible.y + visible.height;
}

static void
test_shows_the_latest_lines(void)
{
  g_autoptr(FanqiTranscript) transcript = fanqi_transcript_new();
  FanqiTranscriptView *view = g_object_new(FANQI_TYPE_TRANSCRIPT_VIEW, NULL);
  GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", view, "default-width", 400, NULL);
  GtkTextView *text;

  add_lines(transcript, 40);
  fanqi_transcript_view_set_transcript(view, transcript);
  gtk_window_present(window);
  wait_for_frame(window);
  text = find_widget(view, GTK_TYPE_TEXT_VIEW);
  wait_until(shows_line(text, 40));

  add_lines(transcript, 2000);
  wait_until(shows_line(text, 2040));
  gtk_window_destroy(window);
}

void
add_transcript_tests(void)
{
  g_test_add_func("/layout/transcript-shows-the-latest-lines", test_shows_the_latest_lines);
}
