#include "base/language.h"
#include "draw/tax/proof/boxes.h"
#include "figure/tax/proof/figures.h"
#include "model/tax/game.h"
#include "model/tax/proof/argument/argument.h"
#include "model/tax/proof/own-proof.h"
#include "model/tax/proof/own-slide.h"
#include "ui/tax/proof/views.h"

struct _YkOwnProofView {
  YkView parent;
  GtkWidget *make, *clear, *hint;
  YkBox *offer; /* of the chosen keys, or a hint; NULL if there is none */
  gboolean wants_hint;
};

G_DEFINE_FINAL_TYPE(YkOwnProofView, yk_own_proof_view, YK_TYPE_VIEW)

static YkBoxes *read_boxes(const YkPage *page) {
  return yk_own_boxes_read(yk_page_setup(page), yk_tax_board(page), NULL);
}

static void point_to_cases(YkOwnProofView *self, const YkBoard *board) {
  const YkFigure *figure = yk_argument_fits(board) ? &yk_boxes_figure : &yk_why_figure;
  g_autofree char *text = g_strdup_printf(
      _("No further box was found. The proof under “%s” goes case by case."), _(figure->title));
  yk_notice(GTK_WIDGET(self), text);
}

static void give_hint(YkOwnProofView *self, const YkPage *page, const YkProofStory *story) {
  g_autoptr(YkBoxes) boxes = read_boxes(page);
  const YkBox *box = story->proof ? yk_own_boxes_hint(story->board, boxes, story->proof) : NULL;
  self->wants_hint = FALSE;
  g_clear_pointer(&self->offer, yk_box_free);
  if (box)
    self->offer = yk_box_copy(box);
  else if (!story->proof)
    yk_notice(GTK_WIDGET(self), yk_proof_story_lack(story));
  else if (yk_own_ceiling(story->board, boxes) == yk_solution_best(story->solution))
    yk_notice(GTK_WIDGET(self),
              _("No box can lower this ceiling. Look for a game that reaches it."));
  else
    point_to_cases(self, story->board);
}

static void show_page(YkView *view, const YkPage *page, const YkPage *before) {
  YkOwnProofView *self = YK_OWN_PROOF_VIEW(view);
  if (before && yk_page_setup(before) != yk_page_setup(page)) {
    g_clear_pointer(&self->offer, yk_box_free);
    self->wants_hint = FALSE;
  }
  const YkProofStory *story =
      self->wants_hint ? yk_view_result(view, &yk_proof_task, NULL, NULL) : NULL;
  if (story)
    give_hint(self, page, story);
  g_autoptr(YkOwnSlide) slide = yk_own_slide_new(page, NULL);
  const YkBox *offer = self->offer;
  gtk_widget_set_visible(self->make, !yk_own_slide_is_proven(slide) || offer);
  gtk_widget_set_sensitive(self->make, offer && offer->at_most < offer->cards->len);
  gtk_widget_set_visible(self->hint, !yk_own_slide_is_proven(slide));
  gtk_widget_set_visible(self->clear, offer != NULL);
}

static YkScene *compose(YkView *view, const YkFigureState *state, YkRect room) {
  return yk_own_proof_offer_scene(state, YK_OWN_PROOF_VIEW(view)->offer, room);
}

static void toggle_key(YkOwnProofView *self, const YkBoxes *boxes, guint64 card) {
  g_autoptr(YkCards) keys =
      self->offer && self->offer->keys ? yk_cards_copy(self->offer->keys) : yk_cards_new();
  yk_cards_toggle(keys, card);
  g_clear_pointer(&self->offer, yk_box_free);
  if (keys->len > 0)
    self->offer = yk_own_box_for_keys(yk_tax_board(yk_view_page(self)), boxes, keys);
  yk_view_refresh(self);
}

static void commit(YkOwnProofView *self, const YkBoxes *boxes) {
  GError *error = NULL;
  yk_view_commit(self, yk_own_boxes_write(yk_view_page(self), boxes, &error), &error);
}

static void on_activated(YkOwnProofView *self, guint64 id) {
  const YkPage *page = yk_view_page(self);
  g_autoptr(YkBoxes) boxes = read_boxes(page);
  if (id < YK_REMOVE_BOX_ID) {
    toggle_key(self, boxes, yk_board_card(yk_tax_board(page), (guint)id - 1));
    return;
  }
  g_ptr_array_remove_index(boxes, (guint)(id - YK_REMOVE_BOX_ID));
  commit(self, boxes);
}

static void on_clear(YkOwnProofView *self) {
  g_clear_pointer(&self->offer, yk_box_free);
  yk_view_refresh(self);
}

static void on_make(YkOwnProofView *self) {
  const YkPage *page = yk_view_page(self);
  g_autoptr(YkBoxes) before = read_boxes(page);
  g_autoptr(YkBoxes) boxes = yk_own_boxes_with(yk_tax_board(page), before, self->offer);
  commit(self, boxes);
  on_clear(self);
}

static void on_hint(YkOwnProofView *self) {
  self->wants_hint = TRUE;
  yk_view_refresh(self);
}

static void finalize(GObject *object) {
  g_clear_pointer(&YK_OWN_PROOF_VIEW(object)->offer, yk_box_free);
  G_OBJECT_CLASS(yk_own_proof_view_parent_class)->finalize(object);
}

static void yk_own_proof_view_class_init(YkOwnProofViewClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  g_type_ensure(YK_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource(widget, "/yaksu/tax/proof/own-proof-view.ui");
  gtk_widget_class_bind_template_child(widget, YkOwnProofView, make);
  gtk_widget_class_bind_template_child(widget, YkOwnProofView, clear);
  gtk_widget_class_bind_template_child(widget, YkOwnProofView, hint);
  gtk_widget_class_bind_template_callback(widget, on_activated);
  gtk_widget_class_bind_template_callback(widget, on_make);
  gtk_widget_class_bind_template_callback(widget, on_clear);
  gtk_widget_class_bind_template_callback(widget, on_hint);
}

static void yk_own_proof_view_init(YkOwnProofView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
