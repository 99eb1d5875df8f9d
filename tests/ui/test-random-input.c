/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Seeded random clicks, drags, keys and resizes in the real window, with animations on. Any warning
 * is fatal. FANQI_EVENTS sets how many there are, and FANQI_SEED which. Run it through
 * `offline`, with SCREEN_SIZE=3000x3000. */

#include "fanqi-board-view.h"
#include "hand.h"
#include "support.h"

#include <math.h>

#define USUAL_EVENTS 600
#define REPORT_EVERY 200

static GRand *random_source;

static int
pick(int count)
{
  return g_rand_int_range(random_source, 0, count);
}

static gboolean
set_flag(gpointer flag)
{
  *(gboolean *)flag = TRUE;
  return G_SOURCE_REMOVE;
}

/* Most events fall inside the animation of the one before, which is where the faults hide. */
static void
dawdle(void)
{
  gboolean done = FALSE;

  g_timeout_add(pick(20) == 0 ? pick(400) : pick(25), set_flag, &done);
  wait_until(done);
}

/* An open menu takes the input. */
static GtkWidget *
get_surface(void)
{
  GtkWidget *popover = find_widget(support_get_top_window(), GTK_TYPE_POPOVER);

  return popover && pick(8) > 0 ? popover : GTK_WIDGET(support_get_top_window());
}

static gboolean
is_off_the_board(GtkWidget *widget)
{
  return hand_is_control(widget) && !gtk_widget_get_ancestor(widget, FANQI_TYPE_BOARD_VIEW);
}

/* Returns the widget that is then under the pointer, or NULL. */
static GtkWidget *
move(GtkWidget *widget, double x, double y)
{
  g_autoptr(GtkWidget) held = g_object_ref(widget);
  GtkWidget *surface;
  graphene_rect_t box;

  hand_move(widget, x, y);
  surface = GTK_WIDGET(gtk_widget_get_native(widget));
  if (!surface || !gtk_widget_compute_bounds(widget, surface, &box))
    return NULL;
  return gtk_widget_pick(surface, floor(box.origin.x + x * box.size.width),
                         floor(box.origin.y + y * box.size.height), GTK_PICK_DEFAULT);
}

/* Returns whether the place is one to press. The header bar and the border move, resize or close
 * the window. That is GTK's business, and with no window manager it warns of "broken accounting".
 */
static gboolean
move_anywhere(GtkWidget *widget)
{
  gboolean in_menu = GTK_IS_POPOVER(widget);
  double x = g_rand_double(random_source);
  GtkWidget *found = move(widget, x, g_rand_double(random_source));

  return in_menu || (found && !GTK_IS_WINDOW(found) &&
                     !gtk_widget_get_ancestor(found, GTK_TYPE_WINDOW_HANDLE));
}

static gboolean
move_on_the_board(void)
{
  GtkWidget *board = find_widget(get_surface(), FANQI_TYPE_BOARD_VIEW);

  return move_anywhere(board ? board : get_surface());
}

static void
click(int button)
{
  hand_set_button(button, TRUE);
  hand_set_button(button, FALSE);
}

static void
click_a_control(void)
{
  g_autoptr(GPtrArray) controls = g_ptr_array_new();
  GtkWidget *control, *found;

  support_collect(get_surface(), is_off_the_board, controls);
  if (controls->len == 0)
    return;
  control = controls->pdata[pick((int)controls->len)];
  found = move(control, 0.5, 0.5);
  while (found && found != control)
    found = gtk_widget_get_parent(found);
  if (found)
    click(1);
}

static void
press_a_key(void)
{
  static const char *const keys[] = {
    "Escape",
    "Escape",
    "Escape",
    "Return",
    "Return",
    "space",
    "Tab",
    "<Shift>Tab",
    "Left",
    "Right",
    "Up",
    "Down",
    "Home",
    "End",
    "Delete",
    "F1",
    "F10",
    "<Alt>Left",
    "<Alt>Home",
    "a",
    "b",
    "e",
    "h",
    "l",
    "m",
    "n",
    "p",
    "r",
    "s",
    "w",
    "<Control>c",
    "<Control>c",
    "<Control><Shift>c",
    "<Control>e",
    "<Control>f",
    "<Control>g",
    "<Control>l",
    "<Control>m",
    "<Control>n",
    "<Control>r",
    "<Control>v",
    "<Control>y",
    "<Control>z",
    "<Control>comma",
    "<Control><Shift>slash",
  };

  hand_type(keys[pick(G_N_ELEMENTS(keys))]);
}

static void
drag(void)
{
  if (!move_on_the_board())
    return;
  hand_set_button(1, TRUE);
  move_on_the_board();
  if (pick(4) == 0)
    press_a_key();
  move_on_the_board();
  hand_set_button(1, FALSE);
}

/* Chance alone would seldom reach the middle of a game, or its end. */
static void
jump(void)
{
  static const char *const opponents[] = { NULL, "novice", "floyd", "sparring:900" };
  static const char *const variants[] = {
    "pocket", "pocket", "banqi", "banqi+chain+blind+nochase", "junqi", "junqi+weakflag",
  };
  static const int sizes[][2] = { { 370, 610 }, { 700, 500 }, { 1000, 700 }, { 600, 900 } };
  const int *size = sizes[pick(G_N_ELEMENTS(sizes))];
  const char *variant = variants[pick(G_N_ELEMENTS(variants))];
  const char *opponent = opponents[pick(G_N_ELEMENTS(opponents))];
  int clock = pick(2) * 10;

  gtk_window_set_default_size(support_get_window(), size[0], size[1]);
  if (pick(3) > 0)
    support_begin(variant, opponent, clock, pick(160));
}

static void
act(void)
{
  int choice = pick(100);

  if (choice < 30) {
    click_a_control();
  } else if (choice < 65) {
    press_a_key();
  } else if (choice < 85) {
    if (move_on_the_board())
      click(pick(10) == 0 ? 3 : 1);
  } else if (choice < 91) {
    drag();
  } else if (choice < 99) {
    if (move_anywhere(get_surface()))
      click(1 + pick(5)); /* Buttons 4 and 5 are the wheel. */
  } else {
    jump();
  }
}

/* Random input in a file chooser could overwrite the user's files. */
static gboolean
cancel_chooser(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object(values);

  if (GTK_IS_DIALOG(widget)) {
    /* GTK 4.8 does not tell a disabled entry that it has lost the focus, and then warns of that. */
    gtk_window_set_focus(GTK_WINDOW(widget), NULL);
    gtk_widget_set_sensitive(widget, FALSE);
  }
  return TRUE;
}

static guint
read_number(const char *variable, guint usual)
{
  return g_getenv(variable) ? (guint)g_ascii_strtoull(g_getenv(variable), NULL, 10) : usual;
}

static int
run(void)
{
  guint n_events = read_number("FANQI_EVENTS", USUAL_EVENTS);
  g_autoptr(GRand) seeded = g_rand_new_with_seed(read_number("FANQI_SEED", 1));
  g_autoptr(GHashTable) pages = g_hash_table_new(NULL, NULL);

  random_source = seeded;
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
  g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, cancel_chooser, NULL,
                             NULL);

  support_activate("win.home", NULL);
  for (guint event = 1; event <= n_events; event++) {
    if (GTK_IS_DIALOG(support_get_top_window()))
      gtk_dialog_response(GTK_DIALOG(support_get_top_window()), GTK_RESPONSE_CANCEL);
    /* GTK 4.8 complains of a menu whose button has been scrolled past the edge of the screen. */
    hand_centre(support_get_top_window());
    hand_focus(support_get_top_window());
    act();
    dawdle();
    g_hash_table_add(pages, G_OBJECT_GET_CLASS(support_get_top_page()));
    if (event % REPORT_EVERY == 0 || event == n_events)
      g_print("%u events, on %u kinds of page\n", event, g_hash_table_size(pages));
  }

  /* Input that never arrived would leave the first page alone on show. */
  g_assert_cmpuint(g_hash_table_size(pages), >, 1);
  support_return_to_game();
  return 0;
}

/* GTK sometimes miscounts the presses on a window itself, whatever the application does. */
static GLogWriterOutput
write_log(GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal(fields[i].key, "MESSAGE") &&
        (g_pattern_match_simple("Broken accounting *(FanqiWindow)", fields[i].value) ||
         g_pattern_match_simple("Broken accounting *(FanqiPreferences)", fields[i].value)))
      level = G_LOG_LEVEL_MESSAGE;
  return g_log_writer_default(level, fields, n_fields, data);
}

int
main(void)
{
  g_log_set_writer_func(write_log, NULL, NULL);
  g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  /* Random letters typed into Add Engine must name no program. */
  g_setenv("PATH", "/nonexistent", TRUE);
  return support_run(run);
}
