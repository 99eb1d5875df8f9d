/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Presses every button, row and menu item with the pointer, and sees that each does something. It
 * starts from a few games, and follows every press that shows new controls, so a new page needs no
 * line here. Run it through `offline`. */

#include "fanqi-board-view.h"
#include "fanqi-game-page.h"
#include "hand.h"
#include "support.h"

#define PATIENCE (20 * G_TIME_SPAN_SECOND)

typedef void (*Scene)(void);

/* The way to a control: a scene, and the names of the controls to press there. */
typedef struct {
  Scene scene;
  GStrv names;
} Route;

static GQueue routes;
static GHashTable *known;

static void
set_up_middle_game(void)
{
  support_begin("pocket", "floyd", 0, 20);
}

static void
set_up_undone_turn(void)
{
  support_begin("banqi", NULL, 0, 20);
  fanqi_referee_undo(support_get_referee());
}

static void
set_up_result(void)
{
  support_begin("pocket", "floyd", 0, 12);
  fanqi_referee_resign(support_get_referee());
}

static void
set_up_review(void)
{
  set_up_result();
  /* With the same id each time, the review is made once and then kept. */
  fanqi_game_set_id(support_get_game(), 1);
  support_activate("game.review", NULL);
  wait_until(support_find_label("*ccuracy*"));
  support_activate("study.start", NULL);
  hand_type("Right");
}

static void
set_up_welcome(void)
{
  support_begin("pocket", "floyd", 0, 0);
  support_activate("win.show-page", "welcome");
}

static void
set_up(Scene scene)
{
  GSettings *settings = fanqi_services_get()->settings;
  g_autoptr(GSettingsSchema) schema = NULL;
  g_auto(GStrv) keys = NULL;

  support_return_to_game();
  /* The display's last word on a menu that was open must not reach the next one. */
  support_settle();
  hand_move(support_get_top_page(), 0.02, 0.5);
  support_settle();
  g_object_get(settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys(schema);
  for (char **key = keys; *key; key++)
    if (!g_str_equal(*key, "welcomed") && !g_str_equal(*key, "public-relay") &&
        !g_str_equal(*key, "known-games"))
      g_settings_reset(settings, *key);
  hand_focus(support_get_window());
  scene();
  support_settle();
}

/* A dead button shows its tooltip too. */
static gboolean
is_no_tooltip(GtkWidget *widget)
{
  return !g_str_equal(G_OBJECT_TYPE_NAME(gtk_widget_get_native(widget)), "GtkTooltipWindow");
}

/* The chosen one of a set of choices rightly does nothing, and so does the row being typed in. */
static gboolean
is_chosen(GtkWidget *widget)
{
  gboolean in_set = GTK_IS_TOGGLE_BUTTON(gtk_widget_get_next_sibling(widget)) ||
                    GTK_IS_TOGGLE_BUTTON(gtk_widget_get_prev_sibling(widget)) ||
                    GTK_IS_FLOW_BOX_CHILD(gtk_widget_get_parent(widget));

  if (ADW_IS_ACTION_ROW(widget)) {
    GtkWidget *choice = adw_action_row_get_activatable_widget(ADW_ACTION_ROW(widget));

    if (GTK_IS_CHECK_BUTTON(choice))
      return gtk_check_button_get_active(GTK_CHECK_BUTTON(choice));
  }
  if (ADW_IS_ENTRY_ROW(widget))
    return (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
  return (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_CHECKED) &&
         (!GTK_IS_TOGGLE_BUTTON(widget) || in_set) && !GTK_IS_SWITCH(widget);
}

static gboolean
is_to_press(GtkWidget *widget)
{
  return hand_is_control(widget) && !is_chosen(widget) && gtk_widget_get_width(widget) > 0 &&
         !gtk_widget_get_ancestor(widget, FANQI_TYPE_BOARD_VIEW) &&
         !gtk_widget_get_ancestor(widget, GTK_TYPE_WINDOW_CONTROLS);
}

/* What takes the input now: an open menu, a dialog or the top page. */
static GtkWidget *
get_screen(void)
{
  GtkWindow *window = support_get_top_window();
  GtkWidget *popover = find_widget(window, GTK_TYPE_POPOVER);

  if (popover)
    return popover;
  return window == support_get_window() ? support_get_top_page() : GTK_WIDGET(window);
}

/* Controls that differ only by a number, like the rows of a list, have the same name. */
static char *
name_control(GtkWidget *control)
{
  GtkWidget *label = find_widget(control, GTK_TYPE_LABEL);
  GtkWidget *menu_button = gtk_widget_get_ancestor(control, GTK_TYPE_MENU_BUTTON);
  const char *text = gtk_widget_get_tooltip_text(control);
  GtkWindow *window = support_get_top_window();
  char *name;

  if (label && !text)
    text = gtk_label_get_text(GTK_LABEL(label));
  if (menu_button && !text)
    text = gtk_widget_get_tooltip_text(menu_button);
  name = g_strdup_printf("%s: %s “%s”",
                         window == support_get_window() ? G_OBJECT_TYPE_NAME(support_get_top_page())
                                                        : G_OBJECT_TYPE_NAME(window),
                         G_OBJECT_TYPE_NAME(control), text ? text : "");
  return g_strdelimit(name, "0123456789", '#');
}

static GtkWidget *
find_control(const char *name)
{
  g_autoptr(GPtrArray) controls = g_ptr_array_new();

  support_collect(get_screen(), is_to_press, controls);
  for (guint i = 0; i < controls->len; i++) {
    g_autofree char *other = name_control(controls->pdata[i]);

    if (g_str_equal(name, other))
      return controls->pdata[i];
  }
  return NULL;
}

static void
add_pixels(GChecksum *sum, GtkWidget *board)
{
  g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(board);
  GtkSnapshot *snapshot = gtk_snapshot_new();
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 96, 96);
  cairo_t *cr = cairo_create(surface);
  g_autoptr(GskRenderNode) node = NULL;

  gdk_paintable_snapshot(paintable, snapshot, 96, 96);
  node = gtk_snapshot_free_to_node(snapshot);
  if (node)
    gsk_render_node_draw(node, cr);
  cairo_surface_flush(surface);
  g_checksum_update(sum, cairo_image_surface_get_data(surface), (gssize)96 * 96 * 4);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
}

static void
add_text(GChecksum *sum, const char *text)
{
  g_checksum_update(sum, (const guchar *)(text ? text : ""), -1);
}

/* A sum of all that a person sees, but for how a button looks, which a dead one changes too. */
static char *
observe(void)
{
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
  g_autoptr(GPtrArray) widgets = g_ptr_array_new();

  support_collect(GTK_WIDGET(support_get_top_window()), is_no_tooltip, widgets);
  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];

    add_text(sum, G_OBJECT_TYPE_NAME(widget));
    if (GTK_IS_LABEL(widget))
      add_text(sum, gtk_label_get_text(GTK_LABEL(widget)));
    else if (GTK_IS_TEXT(widget))
      add_text(sum, gtk_editable_get_text(GTK_EDITABLE(widget)));
    else if (GTK_IS_IMAGE(widget))
      add_text(sum, gtk_image_get_icon_name(GTK_IMAGE(widget)));
    else if (GTK_IS_SWITCH(widget))
      add_text(sum, gtk_switch_get_state(GTK_SWITCH(widget)) ? "on" : "off");
    else if (FANQI_IS_BOARD_VIEW(widget))
      add_pixels(sum, widget);
    else if (hand_is_control(widget) && is_chosen(widget))
      add_text(sum, "chosen");
  }
  return g_strdup(g_checksum_get_string(sum));
}

static void
scroll_to(GtkWidget *control)
{
  GtkWidget *scroller = gtk_widget_get_ancestor(control, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  if (scroller && gtk_widget_compute_bounds(control, scroller, &bounds)) {
    GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    double top = gtk_adjustment_get_value(adjustment) + bounds.origin.y;

    gtk_adjustment_clamp_page(adjustment, top, top + bounds.size.height);
  }
}

static gboolean
is_unchanged(const char *before)
{
  g_autofree char *now = observe();

  return g_str_equal(before, now);
}

static GtkWidget *
wait_for_control(const char *name)
{
  gint64 deadline = g_get_monotonic_time() + G_TIME_SPAN_SECOND;

  while (!find_control(name) && g_get_monotonic_time() < deadline)
    support_settle();
  return find_control(name);
}

/* FALSE if the control is not there this time, as a random flip or puzzle can have it. */
static gboolean
press(const char *name)
{
  gint64 deadline = g_get_monotonic_time() + PATIENCE;
  g_autofree char *before = NULL;

  if (!wait_for_control(name))
    return FALSE;
  scroll_to(find_control(name));
  support_settle();
  if (!find_control(name))
    return FALSE;
  before = observe();
  hand_click(find_control(name));
  do
    support_settle();
  while (is_unchanged(before) && g_get_monotonic_time() < deadline);

  /* GLib keeps only the last reason that it is given for a failure. */
  if (is_unchanged(before)) {
    g_test_message("Nothing happens on pressing %s", name);
    g_test_fail();
  }
  return TRUE;
}

/* GTK's file chooser and libadwaita's About window are not ours to test. */
static void
add_routes(Scene scene, const char *const *so_far)
{
  g_autoptr(GPtrArray) controls = g_ptr_array_new();

  if (GTK_IS_DIALOG(get_screen()) || ADW_IS_ABOUT_WINDOW(get_screen()))
    return;
  support_collect(get_screen(), is_to_press, controls);
  for (guint i = 0; i < controls->len; i++) {
    char *name = name_control(controls->pdata[i]);

    if (g_hash_table_contains(known, name)) {
      g_free(name);
    } else {
      g_autoptr(GStrvBuilder) names = g_strv_builder_new();
      Route *route = g_new(Route, 1);

      g_strv_builder_addv(names, (const char **)so_far);
      g_strv_builder_add(names, name);
      *route = (Route){ scene, g_strv_builder_end(names) };
      g_hash_table_add(known, name);
      g_queue_push_tail(&routes, route);
    }
  }
}

static gboolean
follow(Route *route)
{
  set_up(route->scene);
  for (char **name = route->names; *name; name++) {
    if (!press(*name)) {
      g_test_message("Not there this time: %s", *name);
      return FALSE;
    }
  }
  g_test_message("Pressed %s", route->names[g_strv_length(route->names) - 1]);
  add_routes(route->scene, (const char *const *)route->names);
  return TRUE;
}

static void
test_every_control_does_something(void)
{
  static const Scene scenes[] = { set_up_middle_game, set_up_undone_turn, set_up_result,
                                  set_up_review, set_up_welcome };
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  guint n_pressed = 0;

  known = names;
  for (gsize i = 0; i < G_N_ELEMENTS(scenes); i++) {
    set_up(scenes[i]);
    add_routes(scenes[i], (const char *[]){ NULL });
  }
  while (!g_queue_is_empty(&routes)) {
    g_autofree Route *route = g_queue_pop_head(&routes);

    n_pressed += follow(route);
    g_strfreev(route->names);
  }

  g_test_message("Pressed %u of %u controls", n_pressed, g_hash_table_size(known));
  g_assert_cmpuint(n_pressed, >, 100);
  g_assert_cmpuint(n_pressed * 10, >=, g_hash_table_size(known) * 9);
  support_return_to_game();
}

static int
run(void)
{
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
  return g_test_run();
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/buttons/every-control-does-something", test_every_control_does_something);
  return support_run(run);
}
