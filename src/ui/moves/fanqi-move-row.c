/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-move-row.h"

#include "fanqi-game-words.h"
#include "fanqi-grade-icon.h"
#include "fanqi-piece-icon.h"
#include "fanqi-study-widgets.h"
#include "fanqi-turn-words.h"
#include "fanqi-widgets.h"

#include <string.h>

#define INDENT 12
#define DEEPEST_INDENT 4
#define COMMENT_PREVIEW 50 /* Characters. */
#define DETAIL_SCALE 0.85
#define DETAIL_ALPHA (G_MAXUINT16 * 3 / 4)

struct _FanqiMoveRow {
  GtkBox parent_instance;

  GtkLabel *number;
  GtkWidget *piece;
  GtkLabel *text;
  GtkLabel *comment;
  FanqiGradeIcon *grade;
};

G_DEFINE_FINAL_TYPE(FanqiMoveRow, fanqi_move_row, GTK_TYPE_BOX)

static void
fanqi_move_row_class_init(FanqiMoveRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(FANQI_TYPE_GRADE_ICON);
  g_type_ensure(FANQI_TYPE_PIECE_ICON);
  gtk_widget_class_set_css_name(widget_class, "move");
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-move-row.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiMoveRow, number);
  gtk_widget_class_bind_template_child(widget_class, FanqiMoveRow, piece);
  gtk_widget_class_bind_template_child(widget_class, FanqiMoveRow, text);
  gtk_widget_class_bind_template_child(widget_class, FanqiMoveRow, comment);
  gtk_widget_class_bind_template_child(widget_class, FanqiMoveRow, grade);
}

static void
fanqi_move_row_init(FanqiMoveRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  /* The row's parent has its words as a name. */
  gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
}

static void
style_from(PangoAttrList *list, PangoAttribute *attribute, guint start)
{
  attribute->start_index = start;
  pango_attr_list_insert(list, attribute);
}

/* One label for both lines, as a list lays out some two hundred rows at a time. @title may be NULL.
 */
static void
show_words(FanqiMoveRow *self, const char *title, const char *detail, const char *spoken)
{
  g_autofree char *text = title ? g_strjoin("\n", title, detail, NULL) : g_strdup(detail);
  gsize start = strlen(text) - strlen(detail);
  g_autoptr(PangoAttrList) list = pango_attr_list_new();

  fanqi_widget_set_label(gtk_widget_get_parent(GTK_WIDGET(self)), spoken);
  if (g_str_equal(text, gtk_label_get_label(self->text)))
    return;
  style_from(list, pango_attr_scale_new(DETAIL_SCALE), start);
  if (title)
    style_from(list, pango_attr_foreground_alpha_new(DETAIL_ALPHA), start);
  gtk_label_set_label(self->text, text);
  gtk_label_set_attributes(self->text, list);
}

/* Wrapping whole comments in so many rows takes seconds. The page shows the present one in full. */
static void
show_comment(FanqiMoveRow *self, const char *comment)
{
  gboolean cut = g_utf8_strlen(comment, -1) > COMMENT_PREVIEW;
  g_autofree char *start = cut ? g_utf8_substring(comment, 0, COMMENT_PREVIEW) : g_strdup(comment);
  g_autofree char *preview = g_strconcat(g_strdelimit(start, "\n", ' '), cut ? "…" : "", NULL);

  fanqi_label_show(self->comment, preview);
}

static void
show_signs(FanqiMoveRow *self, FanqiGame *game, int number, FanqiPiece piece,
           const FanqiReviewTurn *verdict)
{
  g_autofree char *digits = g_strdup_printf("%.0d", number);

  gtk_label_set_label(self->number, digits);
  g_object_set(self->piece, "variant", fanqi_game_get_variant(game), "piece", (guint)piece, NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->grade), verdict && fanqi_review_turn_is_graded(verdict));
  if (verdict)
    fanqi_grade_icon_set_grade(self->grade, verdict->grade);
}

void
fanqi_move_row_show_turn(FanqiMoveRow *self, FanqiGame *game, FanqiNode *node,
                         const FanqiReviewTurn *verdict, const char *point)
{
  const char *remark = point ? point : fanqi_node_get_comment(node);
  g_autofree char *title = point ? NULL : fanqi_words_turn(game, node);
  g_autofree char *lines =
      point ? fanqi_words_add_fact(fanqi_words_turn_detail(game, node, NULL), point)
            : fanqi_words_turn_detail(game, node, verdict);
  g_autofree char *spoken =
      fanqi_words_add_fact(fanqi_words_turn_spoken(game, node, verdict), remark);
  FanqiPiece piece = fanqi_node_get_turn(node)
                         ? fanqi_state_get_report(fanqi_node_get_state(node))->piece
                         : FANQI_FACE_DOWN;

  show_signs(self, game, fanqi_node_get_depth(node), piece, verdict);
  /* In a list, the later links of a chain hang from the first. */
  if (!point && fanqi_node_get_turn(node) &&
      fanqi_state_get_report(fanqi_node_get_state(node))->link > 0)
    gtk_label_set_label(self->number,
                        gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL ? "↲" : "↳");
  show_words(self, title, lines, spoken);
  show_comment(self, point ? "" : remark);
}

void
fanqi_move_row_show_result(FanqiMoveRow *self, FanqiGame *game)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(game);
  g_autofree char *result = fanqi_words_result(&outcome);
  g_autofree char *ending = fanqi_words_ending(game);
  g_autofree char *spoken = fanqi_words_add_fact(g_strdup(result), ending);

  show_signs(self, game, 0, FANQI_EMPTY, NULL);
  show_words(self, result, ending, spoken);
  show_comment(self, "");
}

void
fanqi_move_row_set_level(FanqiMoveRow *self, int level, gboolean starts_variation)
{
  gtk_widget_set_margin_start(GTK_WIDGET(self), INDENT * MIN(level, DEEPEST_INDENT));
  fanqi_widget_set_css_class(GTK_WIDGET(self), "variation", level > 0);
  fanqi_widget_set_css_class(GTK_WIDGET(self), "first", starts_variation);
}
