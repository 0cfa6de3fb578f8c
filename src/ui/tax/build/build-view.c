#include "ui/tax/build/build-view.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/tax/board-scene.h"
#include "model/tax/explain/chains.h"
#include "model/tax/game.h"
#include "ui/canvas/tools.h"
#include "ui/tax/build/board-text.h"
#include "ui/tax/build/goal-panel.h"
#include "ui/tax/build/presets.h"

struct _YkBuildView {
  YkView parent;
  YkCanvas *canvas;
  GtkBox *bar;
  GtkLabel *summary;
  GtkCheckButton *separate;
  GtkWidget *clear, *goals, *switcher;
  YkNumberPicker *chart;
  YkGoalPanel *panel;
  YkBoard *preview; /* what the text field holds, while that is not yet the board */
  guint64 selected;
};

G_DEFINE_FINAL_TYPE(YkBuildView, yk_build_view, YK_TYPE_VIEW)

static const YkBoard *board_shown(YkBuildView *view) {
  return view->preview ? view->preview : yk_tax_board(yk_view_page(view));
}

static YkScene *compose(gpointer data, YkRect room) {
  YkBuildView *view = data;
  return yk_board_scene(board_shown(view), room, (YkBoardLook){yk_plain_cards(), view->selected});
}

static void show_board(YkBuildView *view) {
  const YkCards *cards = yk_board_cards(board_shown(view));
  g_autofree char *count = yk_number_text(cards->len);
  g_autofree char *sum = yk_number_text(yk_cards_sum(cards));
  g_autofree char *summary =
      view->preview
          ? g_strdup_printf(ngettext("Preview: %s card", "Preview: %s cards", cards->len), count)
          : g_strdup_printf(ngettext("%s card, %s in all", "%s cards, %s in all", cards->len),
                            count, sum);
  gtk_label_set_text(view->summary, summary);
  view->selected = 0;
  yk_canvas_refresh(view->canvas, YK_REFRESH_GLIDE | YK_REFRESH_FIT);
}

static void show_page(YkView *base, const YkPage *page, const YkPage *before) {
  YkBuildView *view = YK_BUILD_VIEW(base);
  const YkBoard *board = yk_tax_board(page);
  g_autoptr(YkChains) chains = yk_chains_find(yk_board_cards(board), NULL);
  gtk_check_button_set_active(view->separate, yk_board_rule(board) == YK_RULE_SEPARATE_ONES);
  /* A presented step hides the other ways to build, and the choice of rule goes with them. */
  gtk_widget_set_visible(GTK_WIDGET(view->separate),
                         chains && gtk_widget_get_visible(view->switcher));
  gtk_widget_set_sensitive(view->clear, yk_board_size(board) > 0);
  if (before && !view->preview && yk_board_rule(yk_tax_board(before)) == YK_RULE_SEPARATE_ONES &&
      !chains)
    yk_notice(GTK_WIDGET(view), _("This is not a chain board, so it has just one card 1 again."));
  g_clear_pointer(&view->preview, yk_board_unref);
  show_board(view);
}

static void on_previewed(YkBuildView *view, const YkCards *cards) {
  g_clear_pointer(&view->preview, yk_board_unref);
  view->preview = cards ? yk_board_new(cards) : NULL;
  show_board(view);
}

static void on_card_activated(YkBuildView *view, guint64 id) {
  view->selected = view->selected == id ? 0 : id;
  yk_canvas_refresh(view->canvas, YK_REFRESH_STILL);
}

static void on_dismissed(YkBuildView *view) {
  on_card_activated(view, 0);
}

static void on_rule_toggled(YkBuildView *view) {
  const YkPage *page = yk_view_page(view);
  YkRule rule =
      gtk_check_button_get_active(view->separate) ? YK_RULE_SEPARATE_ONES : YK_RULE_SHARED_ONE;
  g_autoptr(YkCards) cards = yk_tax_cards(page);
  g_autoptr(GError) error = NULL;
  yk_view_commit(view, yk_tax_with_board(page, cards, rule, &error), &error);
}

static void on_clear(YkBuildView *view) {
  g_autoptr(YkCards) none = yk_cards_new();
  yk_view_commit(view, yk_tax_with_cards(yk_view_page(view), none), NULL);
}

static void on_play(YkBuildView *view) {
  yk_view_show_other(view, "play", NULL);
}

static void finalize(GObject *object) {
  g_clear_pointer(&YK_BUILD_VIEW(object)->preview, yk_board_unref);
  G_OBJECT_CLASS(yk_build_view_parent_class)->finalize(object);
}

static void yk_build_view_class_init(YkBuildViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_VIEW_CLASS(class)->show_page = show_page;
  g_type_ensure(YK_TYPE_BOARD_TEXT);
  g_type_ensure(YK_TYPE_GOAL_PANEL);
  g_type_ensure(YK_TYPE_NUMBER_PICKER);
  g_type_ensure(YK_TYPE_PRESETS);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/tax/build/build-view.ui");
  gtk_widget_class_bind_template_child(widget_class, YkBuildView, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkBuildView, bar);
  gtk_widget_class_bind_template_child(widget_class, YkBuildView, summary);
  gtk_widget_class_bind_template_child(widget_class, YkBuildView, separate);
  gtk_widget_class_bind_template_child(widget_class, YkBuildView, clear);
  gtk_widget_class_bind_template_child(widget_class, YkBuildView, goals);
  gtk_widget_class_bind_template_child(widget_class, YkBuildView, chart);
  gtk_widget_class_bind_template_child(widget_class, YkBuildView, panel);
  gtk_widget_class_bind_template_child(widget_class, YkBuildView, switcher);
  gtk_widget_class_bind_template_callback(widget_class, on_previewed);
  gtk_widget_class_bind_template_callback(widget_class, on_card_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_dismissed);
  gtk_widget_class_bind_template_callback(widget_class, on_rule_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_clear);
  gtk_widget_class_bind_template_callback(widget_class, on_play);
}

static void yk_build_view_init(YkBuildView *view) {
  gtk_widget_init_template(GTK_WIDGET(view));
  yk_canvas_set_composer(view->canvas, compose, view);
  yk_canvas_add_tools(view->canvas, view->bar);
  yk_goal_panel_set_chart(view->panel, view->chart);
  g_object_bind_property(view->goals, "active", view->panel, "visible", G_BINDING_DEFAULT);
  /* The panel is all answers. */
  gtk_widget_set_visible(view->goals, !yk_presenting());
}
