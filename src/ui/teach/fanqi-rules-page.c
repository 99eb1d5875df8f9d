/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-rules-page.h"

#include "fanqi-diagram.h"
#include "fanqi-layout.h"
#include "fanqi-tutorial-page.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define MAX_RULES 6

typedef struct {
  const char *text;
  FanqiDiagram diagram; /* With no position, there is none. */
} Rule;

typedef struct {
  const char *title;
  Rule rules[MAX_RULES];
} Section;

/* clang-format off */
static const FanqiDiagram opening = {
  "?????/?.?.?/??.??/?.?.?/????? ABCDEFGHIJabcdefghij open:-- 0",
};

/* A position with Red to act and @row as its middle row, cut down to two points. */
#define EXCERPT(row, from, to) "A...?/...../" row "/...../....? ad red 0", from, to

static const Section sections[] = {
  { N_("Earn a Colour"), {
    { N_("At first you can only flip. The first player to flip the same colour on two of their own turns in a row takes that colour."),
      { EXCERPT("...CG", "d3", "e3") } },
    { N_("If nobody has a colour by the last flip, whoever makes it takes that piece’s colour.") },
  } },
  { N_("One Action a Turn"), {
    { N_("Flip any face-down piece. It may turn out to be your opponent’s."),
      { "A...h/...../...?e/...../..... a red 0", "d3", "e3", .last_action = "e3" } },
    { N_("Or step one of your pieces along a line to an empty point."),
      { EXCERPT("...C.", "d3", "e3"), .hint = "d3-e3" } },
    { N_("Or attack a face-up enemy one line away. If you can do none of these, your turn passes by itself."),
      { EXCERPT("...Cf", "d3", "e3"), .hint = "d3xe3" } },
  } },
  { N_("Attacks"), {
    { N_("The smaller number takes the point: 1 is the strongest, 9 the weakest. You cannot attack a stronger piece."),
      { EXCERPT("...Cf", "d3", "e3"), .selected = "d3" } },
    { N_("Equal numbers remove each other."),
      { EXCERPT("...Ee", "d3", "e3"), .selected = "d3" } },
    { N_("The 10 is the bomb. A bomb and any piece remove each other, whichever attacks."),
      { EXCERPT("...Jb", "d3", "e3"), .selected = "d3" } },
    { N_("A piece in one of the five camps cannot be attacked, but it can attack out."),
      { EXCERPT("..Hb.", "c3", "d3") } },
  } },
  { N_("The End"), {
    { N_("Once every piece is face up, the game ends when a colour has no pieces left, or after 20 quiet turns: turns in a row with no flip or attack.") },
    { N_("The colour with more pieces wins. If both have the same number, it is a draw.") },
    { N_("While a piece is face down the game goes on, and 20 quiet turns force a flip.") },
  } },
  { N_("The Clock"), {
    { N_("You have 10 seconds for each turn. Running out loses the turn, not the game. Preferences can give you longer, or turn the clock off.") },
  } },
  { N_("Marks on the Board"), {
    { N_("A dot shows where the chosen piece can step."),
      { EXCERPT("...C.", "d3", "e3"), .selected = "d3" } },
    { N_("A cross shows what it can take."),
      { EXCERPT("...Bg", "d3", "e3"), .selected = "d3" } },
    { N_("An equals sign shows that both pieces would go."),
      { EXCERPT("...Gg", "d3", "e3"), .selected = "d3" } },
    { N_("Corners mark the last action."),
      { EXCERPT("....f", "d3", "e3"), .last_action = "d3-e3" } },
    { N_("Rays and an arrow show a hint."),
      { EXCERPT("...D.", "d3", "e3"), .hint = "d3-e3" } },
    { N_("A triangle marks your pieces under attack, if you turn that on in Preferences."),
      { EXCERPT("...Hc", "d3", "e3"), .threat = "d3" } },
  } },
  { N_("Controls"), {
    { N_("Click or tap a face-down piece to flip it. To move, choose your piece and then its target, or drag it there.") },
    { N_("The arrow keys move around the board, Enter or Space acts, and Escape puts a piece back. Keyboard Shortcuts in the menu lists the rest.") },
  } },
};
/* clang-format on */

struct _FanqiRulesPage {
  FanqiPage parent_instance;

  const FanqiServices *services;
  GtkWidget *tutorial;
};

G_DEFINE_FINAL_TYPE(FanqiRulesPage, fanqi_rules_page, FANQI_TYPE_PAGE)

/* Rows take the focus, so that the keyboard scrolls and a screen reader reads one at a time. */
static GtkWidget *
make_row(const char *text, GtkWidget *diagram, GtkOrientation orientation)
{
  GtkWidget *box = gtk_box_new(orientation, 15);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", box, NULL);

  if (diagram)
    gtk_box_append(GTK_BOX(box), diagram);
  gtk_box_append(GTK_BOX(box), fanqi_prose_new(text, NULL));
  fanqi_widget_set_label(row, text);
  return row;
}

static GtkListBox *
add_section(GtkBox *column, const char *title)
{
  GtkWidget *section = gtk_box_new(GTK_ORIENTATION_VERTICAL, 9);
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class(list, "boxed-list");
  fanqi_widget_set_label(list, title);
  fanqi_scrolling_column_chain_keys(list);
  gtk_box_append(GTK_BOX(section), fanqi_heading_new(title));
  gtk_box_append(GTK_BOX(section), list);
  gtk_box_append(column, section);
  return GTK_LIST_BOX(list);
}

static void
add_overview(GtkBox *column, GSettings *settings)
{
  GtkWidget *board = fanqi_diagram_new(
      settings, &opening,
      _("Five rows of five points, a1 to e5, joined across and down by lines. The camps b2, d2, c3, b4 and d4 also have diagonal lines. Every other point starts with a face-down piece."));

  gtk_list_box_append(
      add_section(column, _("The Game")),
      make_row(
          _("Red and Black have ten pieces each, numbered 1 to 10 and shuffled face down. Nobody knows which is which, not even the computer. Finish with more pieces to win."),
          board, GTK_ORIENTATION_VERTICAL));
}

static void
add_rules(GtkBox *column, GSettings *settings, const Section *section)
{
  GtkListBox *list = add_section(column, _(section->title));

  for (const Rule *rule = section->rules; rule < section->rules + MAX_RULES && rule->text; rule++) {
    GtkWidget *diagram =
        rule->diagram.position ? fanqi_diagram_new(settings, &rule->diagram, NULL) : NULL;

    gtk_list_box_append(list, make_row(_(rule->text), diagram, GTK_ORIENTATION_HORIZONTAL));
  }
}

static void
on_tutorial(FanqiRulesPage *self)
{
  fanqi_page_open(FANQI_PAGE(self), fanqi_tutorial_page_new(self->services));
}

/* GTK does not enter a list from above on an arrow key. */
static gboolean
on_button_key(GtkWidget *page, guint key)
{
  return (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) &&
         gtk_widget_child_focus(page, GTK_DIR_TAB_FORWARD);
}

static gboolean
fanqi_rules_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(FANQI_RULES_PAGE(widget)->tutorial);
}

static void
fanqi_rules_page_class_init(FanqiRulesPageClass *klass)
{
  GTK_WIDGET_CLASS(klass)->grab_focus = fanqi_rules_page_grab_focus;
}

static void
fanqi_rules_page_init(FanqiRulesPage *self)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  fanqi_page_set_title(FANQI_PAGE(self), _("How to Play"), NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "rules");
  self->tutorial =
      fanqi_pill_button_new(_("Start the Tutorial"), TRUE, G_CALLBACK(on_tutorial), self);
  gtk_widget_set_halign(self->tutorial, GTK_ALIGN_CENTER);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_button_key), self);
  gtk_widget_add_controller(self->tutorial, keys);
}

FanqiPage *
fanqi_rules_page_new(const FanqiServices *services)
{
  FanqiRulesPage *self = g_object_new(FANQI_TYPE_RULES_PAGE, NULL);
  GtkBox *column;

  self->services = services;
  gtk_box_append(GTK_BOX(self), fanqi_scrolling_column_new(620, 24, &column));
  gtk_box_append(column, self->tutorial);
  add_overview(column, services->settings);
  for (gsize i = 0; i < G_N_ELEMENTS(sections); i++)
    add_rules(column, services->settings, &sections[i]);
  return FANQI_PAGE(self);
}
