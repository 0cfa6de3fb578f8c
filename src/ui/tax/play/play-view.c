#include "ui/tax/play/play-view.h"

#include "base/language.h"
#include "base/text/card-text.h"
#include "draw/tax/board-scene.h"
#include "draw/tax/play-scene.h"
#include "model/tax/game.h"
#include "ui/canvas/canvas.h"
#include "ui/tax/play/commentary.h"
#include "ui/tax/play/replay-bar.h"
#include "ui/widgets/job-bar.h"

#define HINT_SECONDS 60

struct _YkPlayView {
  YkView parent;
  YkCanvas *canvas;
  GtkLabel *comment;
  GtkButton *proceed;
  GtkWidget *restart, *hint_button, *review;
  YkJobBar *job_bar;
  YkReplayBar *replay;

  guint64 selected;
  YkJob *hinting;
  YkSolution *hint; /* of the position now, once asked for */
};

G_DEFINE_FINAL_TYPE(YkPlayView, yk_play_view, YK_TYPE_VIEW)

static const YkPosition *position_of(YkPlayView *view) {
  return yk_tax_position(yk_view_page(view));
}

static YkCards *starred_cards(const YkSolution *hint) {
  const YkCards *played = yk_solution_position(hint)->picks, *order = yk_solution_order(hint);
  if (yk_solution_has_sets(hint))
    return yk_solution_next_picks(hint, played);
  YkCards *next = yk_cards_new();
  if (order->len > played->len)
    yk_cards_add(next, yk_cards_at(order, played->len));
  return next;
}

static YkScene *compose(gpointer data, YkRect room) {
  YkPlayView *view = data;
  g_autoptr(YkCards) starred = view->hint ? starred_cards(view->hint) : NULL;
  return yk_play_scene(position_of(view), room,
                       (YkPlayLook){yk_plain_cards(), view->selected, starred});
}

static void show(YkPlayView *view, YkRefresh how) {
  const YkPosition *position = position_of(view);
  const gboolean stuck = yk_position_is_stuck(position);
  const gboolean leftovers = stuck && !yk_position_is_over(position);
  g_autofree char *comment = view->selected
                                 ? yk_comment_on_pick(position, view->selected, yk_plain_cards())
                             : view->hint ? yk_comment_on_hint(view->hint)
                                          : yk_comment_on_position(position);
  gtk_label_set_text(view->comment, comment);
  gtk_button_set_label(view->proceed, leftovers ? _("Give the Rest") : _("Pick"));
  gtk_widget_set_sensitive(GTK_WIDGET(view->proceed), view->selected || leftovers);
  gtk_widget_set_visible(view->hint_button, !stuck);
  gtk_widget_set_visible(view->review, stuck && position->picks->len > 0);
  gtk_widget_set_sensitive(view->restart, yk_page_move_count(yk_view_page(view)) > 0);
  yk_canvas_refresh(view->canvas, how);
}

static void drop_hint(YkPlayView *view) {
  yk_job_cancel(view->hinting);
  yk_job_discard(g_steal_pointer(&view->hint), (GDestroyNotify)yk_solution_unref);
}

static void show_page(YkView *base, const YkPage *page, const YkPage *before) {
  YkPlayView *view = YK_PLAY_VIEW(base);
  const gboolean same_board = before && yk_board_equal(yk_tax_board(page), yk_tax_board(before));
  if (page != before) {
    view->selected = 0;
    drop_hint(view);
  }
  yk_replay_bar_follow(view->replay, same_board ? yk_tax_position(page)->picks : NULL);
  show(view, same_board ? YK_REFRESH_GLIDE : YK_REFRESH_FIT);
}

static void select_card(YkPlayView *view, guint64 card) {
  view->selected = card;
  show(view, YK_REFRESH_STILL);
}

/* Confirms the selected pick, or gives the leftovers away. FALSE if there is neither to do. */
static gboolean proceed(YkPlayView *view) {
  const YkPage *page = yk_view_page(view);
  if (yk_position_is_over(yk_tax_position(page)))
    return FALSE;
  YkPage *next = view->selected ? yk_tax_after_pick(page, view->selected, NULL)
                                : yk_tax_after_leftovers(page, NULL);
  return yk_view_commit(view, next, NULL);
}

static void on_proceed(YkPlayView *view) {
  gtk_widget_grab_focus(GTK_WIDGET(view->canvas));
  proceed(view);
}

static void on_card_activated(YkPlayView *view, guint64 id) {
  const guint64 card = yk_card_of_id(id);
  g_autoptr(GError) error = NULL;
  yk_replay_bar_pause(view->replay);
  if (card == view->selected) {
    proceed(view);
  } else if (yk_position_check(position_of(view), card, &error)) {
    select_card(view, card);
  } else {
    select_card(view, 0);
    gtk_label_set_text(view->comment, error->message);
    gtk_widget_add_css_class(GTK_WIDGET(view->comment), "bad");
  }
}

static void on_comment_changed(YkPlayView *view) {
  gtk_widget_remove_css_class(GTK_WIDGET(view->comment), "bad");
}

static void on_dismissed(YkPlayView *view) {
  if (view->selected)
    select_card(view, 0);
}

static void on_restart(YkPlayView *view) {
  gtk_widget_grab_focus(GTK_WIDGET(view->canvas));
  yk_replay_bar_pause(view->replay);
  yk_view_commit(view, yk_page_rewound(yk_view_page(view), 0), NULL);
}

static void on_review(YkPlayView *view) {
  yk_view_show_other(view, "review", NULL);
}

static gpointer solve(gconstpointer position, const YkBudget *budget, GError **error) {
  return yk_solve(position, budget);
}

static void hint_found(gpointer data, gpointer solution, const GError *error) {
  YkPlayView *view = data;
  yk_job_discard(view->hint, (GDestroyNotify)yk_solution_unref);
  view->hint = solution;
  show(view, YK_REFRESH_STILL);
}

static void on_hint(YkPlayView *view) {
  static const YkJobKind hinting = {solve, hint_found, (GDestroyNotify)yk_position_free,
                                    (GDestroyNotify)yk_solution_unref};
  const gboolean showing = view->hint != NULL;
  drop_hint(view);
  view->selected = 0;
  if (showing)
    show(view, YK_REFRESH_STILL);
  else
    yk_job_start(view->hinting, &hinting, yk_position_copy(position_of(view)), HINT_SECONDS);
}

/* A replay shows each pick's cost before it plays it, so a pick is two steps. */
static gboolean step_replay(YkPlayView *view, int direction) {
  const guint moves = yk_page_move_count(yk_view_page(view));
  if (direction < 0)
    return moves > 0 && yk_view_commit(view, yk_page_rewound(yk_view_page(view), moves - 1), NULL);
  const guint64 next = yk_replay_bar_next(view->replay);
  if (!next || view->selected == next)
    return proceed(view);
  select_card(view, next);
  yk_canvas_reveal(view->canvas, next);
  return TRUE;
}

static gboolean step(YkView *base, int direction) {
  YkPlayView *view = YK_PLAY_VIEW(base);
  yk_replay_bar_pause(view->replay);
  if (gtk_widget_get_visible(GTK_WIDGET(view->replay)))
    return step_replay(view, direction);
  if (direction > 0 && view->selected)
    return proceed(view);
  return yk_view_step_history(base, direction) || (direction > 0 && proceed(view));
}

static void receive(YkView *base, const char *text) {
  YkPlayView *view = YK_PLAY_VIEW(base);
  g_autoptr(GError) error = NULL;
  g_autoptr(YkCards) order = yk_card_text_read_order(text, &error);
  g_autoptr(YkPosition) legal =
      order ? yk_position_new_after(position_of(view)->board, order, &error) : NULL;
  if (yk_view_commit(view, legal ? yk_page_rewound(yk_view_page(view), 0) : NULL, &error))
    yk_replay_bar_begin(view->replay, order);
}

static void unmap(GtkWidget *widget) {
  YkPlayView *view = YK_PLAY_VIEW(widget);
  /* The board may be edited while the view is away. */
  yk_job_cancel(view->hinting);
  GTK_WIDGET_CLASS(yk_play_view_parent_class)->unmap(widget);
}

static void finalize(GObject *object) {
  drop_hint(YK_PLAY_VIEW(object));
  g_object_unref(YK_PLAY_VIEW(object)->hinting);
  G_OBJECT_CLASS(yk_play_view_parent_class)->finalize(object);
}

static void yk_play_view_class_init(YkPlayViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  widget_class->unmap = unmap;
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->step = step;
  YK_VIEW_CLASS(class)->receive = receive;
  g_type_ensure(YK_TYPE_REPLAY_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/tax/play/play-view.ui");
  gtk_widget_class_bind_template_child(widget_class, YkPlayView, canvas);
  gtk_widget_class_bind_template_child(widget_class, YkPlayView, comment);
  gtk_widget_class_bind_template_child(widget_class, YkPlayView, proceed);
  gtk_widget_class_bind_template_child(widget_class, YkPlayView, restart);
  gtk_widget_class_bind_template_child(widget_class, YkPlayView, hint_button);
  gtk_widget_class_bind_template_child(widget_class, YkPlayView, job_bar);
  gtk_widget_class_bind_template_child(widget_class, YkPlayView, replay);
  gtk_widget_class_bind_template_child(widget_class, YkPlayView, review);
  gtk_widget_class_bind_template_callback(widget_class, on_review);
  gtk_widget_class_bind_template_callback(widget_class, on_card_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_comment_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_dismissed);
  gtk_widget_class_bind_template_callback(widget_class, on_proceed);
  gtk_widget_class_bind_template_callback(widget_class, on_restart);
  gtk_widget_class_bind_template_callback(widget_class, on_hint);
  gtk_widget_class_bind_template_callback(widget_class, step_replay);
}

static void yk_play_view_init(YkPlayView *view) {
  view->hinting = yk_job_new(view);
  gtk_widget_init_template(GTK_WIDGET(view));
  yk_job_bar_watch(view->job_bar, view->hinting, _("Finding the best picks…"));
  yk_canvas_set_composer(view->canvas, compose, view);
}
