#include "base/language.h"
#include "base/text/number-text.h"
#include "base/text/typed-text.h"
#include "draw/tax/explain/table-scene.h"
#include "model/tax/explain/classwork.h"
#include "ui/tax/explain/slides.h"
#include "ui/widgets/field.h"

/* A longer table may scroll, so it begins with its best rows. */
#define MOST_ROWS_IN_VIEW 20

struct _YkTableSlide {
  YkSlide parent;
  GtkToggleButton *predict, *best_first;
  GtkWidget *advice, *guessing, *reveal_next, *reveal_all;
  GtkLabel *prompt;
  YkField *guess;

  YkCards *rows;    /* the legal first cards, rising */
  guint8 *revealed; /* by the index of a card on the board, like the next */
  guint64 *guesses;
  YkCards *openings; /* the cards revealed so far, in that order */
  guint selected;    /* the row whose guess is being typed */
};

G_DEFINE_FINAL_TYPE(YkTableSlide, yk_table_slide, YK_TYPE_SLIDE)

static gboolean is_predicting(YkTableSlide *self) {
  return self->rows->len > 0 && yk_predicting(yk_view_page(self));
}

static guint index_of(YkTableSlide *self, guint64 card) {
  return (guint)yk_cards_find(yk_board_cards(yk_slide_board(self)), card);
}

static guint64 selected_card(const YkTableSlide *self) {
  return yk_cards_at(self->rows, self->selected);
}

static void reveal(YkTableSlide *self, guint64 card) {
  if (!self->revealed[index_of(self, card)])
    yk_cards_add(self->openings, card);
  self->revealed[index_of(self, card)] = TRUE;
}

/* Covers all but the `count` rows that were revealed first. */
static void cover(YkTableSlide *self, guint count) {
  for (guint i = count; i < self->openings->len; i++)
    self->revealed[index_of(self, yk_cards_at(self->openings, i))] = FALSE;
  g_array_set_size(self->openings, count);
}

static void start_board(YkTableSlide *self) {
  g_autoptr(YkPosition) start = yk_position_new(yk_slide_board(self));
  g_array_unref(self->rows);
  self->rows = yk_position_legal_picks(start);
  g_free(self->revealed);
  self->revealed = g_new0(guint8, yk_board_size(start->board));
  g_array_set_size(self->openings, 0);
  self->selected = 0;
  gtk_toggle_button_set_active(self->best_first, self->rows->len > MOST_ROWS_IN_VIEW);
}

static void show_guess(YkTableSlide *self) {
  g_autofree char *card = g_strdup_printf("%" G_GUINT64_FORMAT, selected_card(self));
  g_autofree char *prompt = g_strdup_printf(_("Guess for card %s"), card);
  gtk_label_set_text(self->prompt, prompt);
  const guint64 guess = self->guesses[index_of(self, selected_card(self))];
  if (guess)
    yk_field_show_number(self->guess, guess);
  else
    yk_field_show(self->guess, "");
}

static void update(YkSlide *slide, gboolean new_board) {
  YkTableSlide *self = YK_TABLE_SLIDE(slide);
  if (new_board)
    start_board(self);
  const gboolean predicting = is_predicting(self);
  g_autofree guint64 *before = g_steal_pointer(&self->guesses);
  self->guesses = yk_guesses_read(yk_view_page(self));
  /* An answer that arrives must not wipe a guess that is half typed. */
  if (self->rows->len > 0 && (new_board || before[index_of(self, selected_card(self))] !=
                                               self->guesses[index_of(self, selected_card(self))]))
    show_guess(self);
  if (!predicting)
    cover(self, 0);
  const gboolean covered = self->openings->len < self->rows->len;
  gtk_toggle_button_set_active(self->predict, yk_predicting(yk_view_page(self)));
  gtk_widget_set_visible(self->advice, !predicting);
  gtk_widget_set_visible(self->guessing, predicting);
  gtk_widget_set_visible(GTK_WIDGET(self->best_first), !predicting && self->rows->len > 1);
  gtk_widget_set_sensitive(self->reveal_next, covered);
  gtk_button_set_label(GTK_BUTTON(self->reveal_all), covered ? _("Reveal All") : _("Cover All"));
  yk_slide_table(slide);
}

static int compare_totals(gconstpointer a, gconstpointer b, gpointer table) {
  const guint64 x = yk_first_table_find(table, *(const guint64 *)a)->best;
  const guint64 y = yk_first_table_find(table, *(const guint64 *)b)->best;
  return (x < y) - (x > y);
}

static YkScene *compose(YkSlide *slide, YkRect room) {
  YkTableSlide *self = YK_TABLE_SLIDE(slide);
  g_autoptr(YkCards) rows = yk_cards_copy(self->rows);
  YkTableShown shown = {yk_slide_board(slide), rows, yk_slide_table(slide),
                        .plain = yk_plain_cards()};
  if (is_predicting(self)) {
    shown.revealed = self->revealed;
    shown.guesses = self->guesses;
    shown.selected = selected_card(self);
  } else if (shown.table && gtk_toggle_button_get_active(self->best_first)) {
    g_array_sort_with_data(rows, compare_totals, (gpointer)shown.table);
  }
  return yk_table_scene(&shown, room);
}

static void select_row(YkTableSlide *self, guint row) {
  self->selected = row;
  show_guess(self);
  yk_slide_refresh(self);
  yk_canvas_reveal(yk_slide_canvas(self), yk_act_id(YK_ACT_GUESS, selected_card(self)));
  gtk_widget_grab_focus(GTK_WIDGET(self->guess));
}

static void act(YkSlide *slide, YkAct action, guint64 card) {
  YkTableSlide *self = YK_TABLE_SLIDE(slide);
  if (action == YK_ACT_GUESS) {
    select_row(self, (guint)yk_cards_find(self->rows, card));
  } else if (action == YK_ACT_REVEAL) {
    reveal(self, card);
    yk_slide_refresh(self);
  } else {
    yk_slide_replay_best_after(self, card);
  }
}

static gboolean step(YkView *view, int direction) {
  YkTableSlide *self = YK_TABLE_SLIDE(view);
  if (!is_predicting(self) || self->openings->len == (direction > 0 ? self->rows->len : 0))
    return FALSE;
  guint row = 0;
  while (direction > 0 && self->revealed[index_of(self, yk_cards_at(self->rows, row))])
    row++;
  const guint64 card = direction > 0 ? yk_cards_at(self->rows, row)
                                     : yk_cards_at(self->openings, self->openings->len - 1);
  if (direction > 0)
    reveal(self, card);
  else
    cover(self, self->openings->len - 1);
  yk_slide_refresh(self);
  yk_canvas_reveal(yk_slide_canvas(self), yk_act_id(YK_ACT_GUESS, card));
  return TRUE;
}

static void on_reveal_next(YkView *view) {
  step(view, +1);
}

static void on_reveal_all(YkTableSlide *self) {
  if (self->openings->len == self->rows->len)
    cover(self, 0);
  else
    for (guint row = 0; row < self->rows->len; row++)
      reveal(self, yk_cards_at(self->rows, row));
  yk_slide_refresh(self);
}

static void on_predict(YkTableSlide *self) {
  const gboolean wanted = gtk_toggle_button_get_active(self->predict);
  if (wanted != yk_predicting(yk_view_page(self)))
    yk_view_commit(self, yk_predicting_with(yk_view_page(self), wanted), NULL);
}

static void on_guess(YkTableSlide *self, const char *text) {
  g_autofree char *typed = yk_text_fold(text);
  g_autoptr(GError) error = NULL;
  guint64 total = 0;
  if (!*typed || yk_field_read_number(self->guess, 1, YK_MAX_GUESS, &total))
    yk_view_commit(self, yk_guesses_with(yk_view_page(self), selected_card(self), total, &error),
                   &error);
}

/* Enter goes on to the next row, so that a class's guesses can be typed in one go. */
static void on_guess_done(YkTableSlide *self) {
  if (!gtk_widget_has_css_class(GTK_WIDGET(self->guess), "error"))
    select_row(self, MIN(self->selected + 1, self->rows->len - 1));
}

static void on_best_first(YkTableSlide *self) {
  yk_canvas_refresh(yk_slide_canvas(self), YK_REFRESH_FIT);
}

static void finalize(GObject *object) {
  YkTableSlide *self = YK_TABLE_SLIDE(object);
  g_array_unref(self->rows);
  g_array_unref(self->openings);
  g_free(self->revealed);
  g_free(self->guesses);
  G_OBJECT_CLASS(yk_table_slide_parent_class)->finalize(object);
}

static void yk_table_slide_class_init(YkTableSlideClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_VIEW_CLASS(class)->step = step;
  YK_SLIDE_CLASS(class)->update = update;
  YK_SLIDE_CLASS(class)->compose = compose;
  YK_SLIDE_CLASS(class)->act = act;
  gtk_widget_class_set_template_from_resource(widget, "/yaksu/tax/explain/table-slide.ui");
  gtk_widget_class_bind_template_child(widget, YkTableSlide, predict);
  gtk_widget_class_bind_template_child(widget, YkTableSlide, best_first);
  gtk_widget_class_bind_template_child(widget, YkTableSlide, advice);
  gtk_widget_class_bind_template_child(widget, YkTableSlide, guessing);
  gtk_widget_class_bind_template_child(widget, YkTableSlide, reveal_next);
  gtk_widget_class_bind_template_child(widget, YkTableSlide, reveal_all);
  gtk_widget_class_bind_template_child(widget, YkTableSlide, prompt);
  gtk_widget_class_bind_template_child(widget, YkTableSlide, guess);
  gtk_widget_class_bind_template_callback(widget, on_predict);
  gtk_widget_class_bind_template_callback(widget, on_best_first);
  gtk_widget_class_bind_template_callback(widget, on_guess);
  gtk_widget_class_bind_template_callback(widget, on_guess_done);
  gtk_widget_class_bind_template_callback(widget, on_reveal_next);
  gtk_widget_class_bind_template_callback(widget, on_reveal_all);
}

static void yk_table_slide_init(YkTableSlide *self) {
  self->rows = yk_cards_new();
  self->openings = yk_cards_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}
