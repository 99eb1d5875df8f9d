/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-dates.h"

#include <string.h>

#define LAST_DATE G_GINT64_CONSTANT(253402300799) /* The end of the year 9999. */
#define MAX_LENGTH 64
#define N_MONTHS 12

#define TIME_PATTERN                                                                               \
  "(\\d{1,2}):(\\d{1,2})(?::(\\d\\d))? ?([AP]M)? ?(?:UTC|GMT|(?=[+-]\\d|Z)|())([+-]\\d\\d:?\\d\\d)?"

enum {
  GROUP_HOUR = 1,
  GROUP_MINUTE,
  GROUP_SECOND,
  GROUP_HALF,
  GROUP_NO_ZONE,
  GROUP_OFFSET,
};

typedef struct {
  int year, month, day, hour, minute, second;
} Parts;

static int
fetch_number(GMatchInfo *match, int group)
{
  g_autofree char *digits = g_match_info_fetch(match, group);

  return digits ? (int)g_ascii_strtoll(digits, NULL, 10) : 0;
}

/* Blanks the time of day out of @text. Returns its zone, or NULL if that does not exist. */
static GTimeZone *
take_time(char *text, Parts *parts)
{
  g_autoptr(GRegex) regex = g_regex_new(TIME_PATTERN, G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_autofree char *half = NULL;
  g_autofree char *offset = NULL;
  int start, end, no_zone;

  if (!g_regex_match(regex, text, 0, &match))
    return g_time_zone_new_local();
  half = g_match_info_fetch(match, GROUP_HALF);
  offset = g_match_info_fetch(match, GROUP_OFFSET);
  parts->hour = fetch_number(match, GROUP_HOUR);
  parts->minute = fetch_number(match, GROUP_MINUTE);
  parts->second = fetch_number(match, GROUP_SECOND);
  if (half && *half)
    parts->hour = parts->hour % 12 + (*half == 'P' ? 12 : 0);
  g_match_info_fetch_pos(match, 0, &start, &end);
  memset(text + start, ' ', end - start);

  if (offset && *offset)
    return g_time_zone_new_identifier(offset);
  if (g_match_info_fetch_pos(match, GROUP_NO_ZONE, &no_zone, NULL) && no_zone >= 0)
    return g_time_zone_new_local();
  return g_time_zone_new_utc();
}

/* From 1; 0 if @text names none. */
static int
find_month(const char *text)
{
  static const char names[N_MONTHS][4] = { "JAN", "FEB", "MAR", "APR", "MAY", "JUN",
                                           "JUL", "AUG", "SEP", "OCT", "NOV", "DEC" };

  for (int i = 0; i < N_MONTHS; i++) {
    if (strstr(text, names[i]))
      return i + 1;
  }
  return 0;
}

static gboolean
read_day(char *text, Parts *parts)
{
  int month = find_month(text);
  int numbers[4] = { 0 };
  guint count = 0;

  while (count < G_N_ELEMENTS(numbers) && (text = strpbrk(text, G_CSET_DIGITS))) {
    guint64 number = g_ascii_strtoull(text, &text, 10);

    numbers[count++] = (int)MIN(number, G_MAXINT);
  }
  if (count != (month ? 2 : 3))
    return FALSE;

  if (month) {
    parts->year = MAX(numbers[0], numbers[1]);
    parts->month = month;
    parts->day = MIN(numbers[0], numbers[1]);
  } else if (numbers[0] > numbers[2]) {
    parts->year = numbers[0];
    parts->month = numbers[1];
    parts->day = numbers[2];
  } else {
    parts->year = numbers[2];
    parts->month = MIN(numbers[0], numbers[1]);
    parts->day = MAX(numbers[0], numbers[1]);
    return parts->day > N_MONTHS || parts->day == parts->month;
  }
  return TRUE;
}

static GDateTime *
parse(char *text)
{
  g_autoptr(GTimeZone) zone = NULL;
  GDateTime *date = g_date_time_new_from_iso8601(text, NULL);
  Parts parts = { 0 };

  if (date)
    return date;
  zone = take_time(text, &parts);
  if (!zone || !read_day(text, &parts))
    return NULL;
  return g_date_time_new(zone, parts.year, parts.month, parts.day, parts.hour, parts.minute,
                         parts.second);
}

gint64
fanqi_date_parse(const char *text)
{
  g_autofree char *upper = g_ascii_strup(text, -1);
  g_autoptr(GDateTime) date = strlen(text) <= MAX_LENGTH ? parse(upper) : NULL;
  gint64 seconds = date ? g_date_time_to_unix(date) : -1;

  if (strchr(text, '?'))
    return 0;
  return seconds >= 0 && seconds <= LAST_DATE ? seconds : -1;
}
