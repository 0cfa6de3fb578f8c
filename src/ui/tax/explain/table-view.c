#include "draw/tax/explain/buttons.h"
#include "figure/tax/figures.h"
#include "model/tax/game.h"
#include "ui/tax/explain/tally-field.h"
#include "ui/tax/explain/views.h"
#include "ui/tax/play-view.h"

/* A table of more rows than the first can be sorted, and past the second it opens so. */
#define MOST_ROWS_AT_A_GLANCE 12
#define MOST_ROWS_IN_VIEW 20

struct _YkTableView {
  YkView parent;
  GtkToggleButton *predict, *best_first;
  YkTallyField *guess;
  YkCards *sequence; /* in which the rows are revealed; a click moves one forward */
  guint revealed;    /* when it was last shown */
};

G_DEFINE_FINAL_TYPE(YkTableView, yk_table_view, YK_TYPE_VIEW)

static gboolean is_guessing(const YkPage *page) {
  return yk_presenting() || yk_predicting(page);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkTableView *self = YK_TABLE_VIEW(view);
  const gboolean new_board = !before || !yk_board_equal(yk_tax_board(page), yk_tax_board(before));
  if (new_board || yk_view_revealed(view) == 0) {
    g_clear_pointer(&self->sequence, g_array_unref);
    self->sequence = yk_tax_first_cards(page);
  }
  if (new_board)
    gtk_toggle_button_set_active(self->best_first, self->sequence->len > MOST_ROWS_IN_VIEW);
  yk_tally_field_show(self->guess, YK_TALLY_GUESSES, is_guessing(page));
  gtk_toggle_button_set_active(self->predict, yk_predicting(page));
  gtk_widget_set_visible(GTK_WIDGET(self->predict), !yk_presenting() && self->sequence->len > 0);
  gtk_widget_set_visible(GTK_WIDGET(self->best_first),
                         !is_guessing(page) && self->sequence->len > MOST_ROWS_AT_A_GLANCE);
}

static YkScene *compose(YkView *view, const YkFigureState *state, YkRect room) {
  YkTableView *self = YK_TABLE_VIEW(view);
  const gboolean guessing = is_guessing(state->page);
  return yk_table_figure_scene(
      state, room,
      (YkTableChoices){self->sequence, yk_tally_field_card(self->guess), guessing,
                       !guessing && gtk_toggle_button_get_active(self->best_first)});
}

/* A table that scrolls follows the row that was last revealed or covered. */
static void on_settled(YkTableView *self) {
  const guint before = self->revealed;
  self->revealed = yk_view_revealed(self);
  if (self->revealed != before && self->revealed > 0 && is_guessing(yk_view_page(self)))
    yk_canvas_reveal(
        yk_view_canvas(self),
        yk_button_id(YK_BUTTON_TALLY, yk_cards_at(self->sequence, self->revealed - 1)));
}

static void reveal_row(YkTableView *self, guint64 card) {
  const guint revealed = yk_view_revealed(self);
  for (guint i = revealed; i < self->sequence->len; i++) {
    if (yk_cards_at(self->sequence, i) != card)
      continue;
    g_array_remove_index(self->sequence, i);
    g_array_insert_val(self->sequence, revealed, card);
    yk_view_reveal(self, revealed + 1);
  }
}

static void on_activated(YkTableView *self, guint64 id) {
  if (yk_button_kind(id) == YK_BUTTON_TALLY)
    yk_tally_field_choose(self->guess, yk_button_subject(id), TRUE);
  else if (yk_button_kind(id) == YK_BUTTON_REVEAL)
    reveal_row(self, yk_button_subject(id));
  else
    yk_play_replay_best_after(self, yk_button_subject(id));
}

static void on_predict(YkTableView *self) {
  const gboolean wanted = gtk_toggle_button_get_active(self->predict);
  if (wanted != yk_predicting(yk_view_page(self)))
    yk_view_commit(self, yk_predicting_with(yk_view_page(self), wanted), NULL);
}

static void on_best_first(YkTableView *self) {
  yk_canvas_refresh(yk_view_canvas(self), YK_REFRESH_FIT);
}

static void finalize(GObject *object) {
  g_clear_pointer(&YK_TABLE_VIEW(object)->sequence, g_array_unref);
  G_OBJECT_CLASS(yk_table_view_parent_class)->finalize(object);
}

static void yk_table_view_class_init(YkTableViewClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  g_type_ensure(YK_TYPE_TALLY_FIELD);
  gtk_widget_class_set_template_from_resource(widget, "/yaksu/tax/explain/table-view.ui");
  gtk_widget_class_bind_template_child(widget, YkTableView, predict);
  gtk_widget_class_bind_template_child(widget, YkTableView, best_first);
  gtk_widget_class_bind_template_child(widget, YkTableView, guess);
  gtk_widget_class_bind_template_callback(widget, on_activated);
  gtk_widget_class_bind_template_callback(widget, on_settled);
  gtk_widget_class_bind_template_callback(widget, on_predict);
  gtk_widget_class_bind_template_callback(widget, on_best_first);
}

static void yk_table_view_init(YkTableView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
