#include "ui/tax/play-view.h"

#include "base/language.h"
#include "base/text/card-text.h"
#include "draw/tax/board-scene.h"
#include "draw/tax/play-scene.h"
#include "figure/tax/tasks.h"
#include "model/tax/explain/commentary.h"
#include "model/tax/game.h"

#define AND_SO_ON "…"

struct _YkPlayView {
  YkView parent;
  GtkLabel *comment;
  GtkButton *proceed;
  GtkWidget *restart, *hint_button, *review;

  guint64 selected;
  gboolean hinting;
  YkCards *opening; /* of a game to replay, while its best ending is being found */
  guint starting;   /* the source that will then start that replay */
  YkPage *replayed; /* the whole game of a replay, for as long as it is the page */
};

G_DEFINE_FINAL_TYPE(YkPlayView, yk_play_view, YK_TYPE_VIEW)

void yk_play_replay(gpointer view, const YkCards *picks) {
  g_autofree char *text = yk_cards_join(picks, " ");
  yk_view_show_other(view, "play", text);
}

void yk_play_replay_best_after(gpointer view, guint64 card) {
  g_autofree char *text = g_strdup_printf("%" G_GUINT64_FORMAT AND_SO_ON, card);
  yk_view_show_other(view, "play", text);
}

static const YkPosition *position_of(YkPlayView *view) {
  return yk_tax_position(yk_view_page(view));
}

static const YkSolution *best_after(YkPlayView *view, const YkCards *picks) {
  return yk_view_result(view, &yk_best_after_task, yk_picks_argument(picks), NULL);
}

static const YkSolution *hint_of(YkPlayView *view) {
  return view->hinting ? best_after(view, position_of(view)->picks) : NULL;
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

static YkScene *compose(YkView *base, const YkFigureState *state, YkRect room) {
  YkPlayView *view = YK_PLAY_VIEW(base);
  const YkSolution *hint = hint_of(view);
  g_autoptr(YkCards) starred = hint ? starred_cards(hint) : NULL;
  return yk_play_scene(yk_tax_position(state->page), room,
                       (YkPlayLook){state->plain, view->selected, starred});
}

static void replay(YkPlayView *view, const YkCards *picks) {
  g_autoptr(GError) error = NULL;
  if (!yk_view_commit(view, yk_tax_with_picks(yk_view_page(view), picks, &error), &error))
    return;
  g_clear_pointer(&view->replayed, yk_page_unref);
  view->replayed = yk_page_ref(yk_current_page());
  view->selected = 0;
  yk_view_reveal(view, 0);
  yk_view_set_playing(view, TRUE);
}

static void forget_opening(YkPlayView *view) {
  g_clear_handle_id(&view->starting, g_source_remove);
  g_clear_pointer(&view->opening, g_array_unref);
}

static void replay_best_ending(gpointer data) {
  YkPlayView *view = data;
  const YkSolution *solution = best_after(view, view->opening);
  g_autoptr(YkCards) picks = solution ? yk_cards_copy(yk_solution_order(solution)) : NULL;
  view->starting = 0;
  forget_opening(view);
  if (picks)
    replay(view, picks);
}

static void receive(YkView *base, const char *text) {
  YkPlayView *view = YK_PLAY_VIEW(base);
  const gboolean open_ended = g_str_has_suffix(text, AND_SO_ON);
  g_autofree char *given = g_strndup(text, strlen(text) - (open_ended ? strlen(AND_SO_ON) : 0));
  g_autoptr(GError) error = NULL;
  g_autoptr(YkCards) picks = yk_card_text_read_order(given, &error);
  forget_opening(view);
  view->hinting = FALSE;
  if (!picks) {
    yk_notice(GTK_WIDGET(view), error->message);
  } else if (open_ended) {
    view->opening = g_steal_pointer(&picks);
    yk_view_refresh(view);
  } else {
    replay(view, picks);
  }
}

static void show_page(YkView *base, const YkPage *page, const YkPage *before) {
  YkPlayView *view = YK_PLAY_VIEW(base);
  if (page != before) {
    view->selected = 0;
    view->hinting = FALSE;
    forget_opening(view);
  }
  /* A page cannot be committed while one is being shown. */
  if (view->opening && best_after(view, view->opening) && !yk_view_is_busy(view) && !view->starting)
    view->starting = g_idle_add_once(replay_best_ending, view);

  const YkPosition *position = yk_tax_position(page);
  const YkSolution *hint = hint_of(view);
  const gboolean stuck = yk_position_is_stuck(position);
  const gboolean leftovers = stuck && !yk_position_is_over(position);
  g_autofree char *comment = view->selected
                                 ? yk_comment_on_pick(position, view->selected, yk_plain_cards())
                             : hint ? yk_comment_on_hint(hint)
                                    : yk_comment_on_position(position);
  gtk_label_set_text(view->comment, comment);
  gtk_widget_remove_css_class(GTK_WIDGET(view->comment), "bad");
  gtk_button_set_label(view->proceed, leftovers ? _("Give the Rest") : _("Pick"));
  gtk_widget_set_sensitive(GTK_WIDGET(view->proceed), view->selected || leftovers);
  /* Where later moves are still to be shown, the transport has the place of these. */
  const gboolean live = yk_view_revealed(view) == yk_view_reveal_count(view);
  gtk_widget_set_visible(GTK_WIDGET(view->proceed), live && !yk_position_is_over(position));
  gtk_widget_set_visible(view->hint_button, live && !stuck);
  gtk_widget_set_visible(view->review, live && stuck && position->picks->len > 0);
  gtk_widget_set_visible(view->restart, live);
  gtk_widget_set_sensitive(view->restart, yk_page_move_count(page) > 0);
}

static void select_card(YkPlayView *view, guint64 card) {
  view->selected = card;
  yk_view_refresh(view);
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
  gtk_widget_grab_focus(GTK_WIDGET(yk_view_canvas(view)));
  proceed(view);
}

static void on_card_activated(YkPlayView *view, guint64 id) {
  const guint64 card = yk_card_of_id(id);
  g_autoptr(GError) error = NULL;
  yk_view_set_playing(view, FALSE);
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

static void on_dismissed(YkPlayView *view) {
  if (view->selected)
    select_card(view, 0);
}

static void on_restart(YkPlayView *view) {
  gtk_widget_grab_focus(GTK_WIDGET(yk_view_canvas(view)));
  yk_view_start_again(view);
}

static void on_review(YkPlayView *view) {
  yk_view_show_other(view, "review", "");
}

static void on_hint(YkPlayView *view) {
  forget_opening(view);
  view->hinting = !view->hinting;
  select_card(view, 0);
}

/* The pick of a replay that comes after those that show, or 0. */
static guint64 next_replayed(YkPlayView *view) {
  if (view->replayed != yk_current_page())
    return 0;
  const YkCards *picks = yk_tax_position(view->replayed)->picks;
  const guint played = position_of(view)->picks->len;
  return played < picks->len ? yk_cards_at(picks, played) : 0;
}

/* A replay shows each pick's cost before it plays it, so a pick is two steps there. */
static gboolean step(YkView *base, int direction) {
  YkPlayView *view = YK_PLAY_VIEW(base);
  const guint64 next = next_replayed(view);
  if (next && (direction > 0) != (view->selected == next)) {
    select_card(view, direction > 0 ? next : 0);
    yk_canvas_reveal(yk_view_canvas(view), next);
    return TRUE;
  }
  if (direction > 0 && view->selected && !next)
    return proceed(view);
  if (!YK_VIEW_CLASS(yk_play_view_parent_class)->step(base, direction))
    return direction > 0 && yk_page_move_count(yk_view_page(view)) > 0 && proceed(view);
  if (direction < 0 && next_replayed(view))
    select_card(view, next_replayed(view));
  return TRUE;
}

static void finalize(GObject *object) {
  forget_opening(YK_PLAY_VIEW(object));
  g_clear_pointer(&YK_PLAY_VIEW(object)->replayed, yk_page_unref);
  G_OBJECT_CLASS(yk_play_view_parent_class)->finalize(object);
}

static void yk_play_view_class_init(YkPlayViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  YK_VIEW_CLASS(class)->show_page = show_page;
  YK_VIEW_CLASS(class)->compose = compose;
  YK_VIEW_CLASS(class)->step = step;
  YK_VIEW_CLASS(class)->receive = receive;
  YK_VIEW_CLASS(class)->play_interval = 750;
  gtk_widget_class_set_template_from_resource(widget_class, "/yaksu/tax/play-view.ui");
  gtk_widget_class_bind_template_child(widget_class, YkPlayView, comment);
  gtk_widget_class_bind_template_child(widget_class, YkPlayView, proceed);
  gtk_widget_class_bind_template_child(widget_class, YkPlayView, restart);
  gtk_widget_class_bind_template_child(widget_class, YkPlayView, hint_button);
  gtk_widget_class_bind_template_child(widget_class, YkPlayView, review);
  gtk_widget_class_bind_template_callback(widget_class, on_review);
  gtk_widget_class_bind_template_callback(widget_class, on_card_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_dismissed);
  gtk_widget_class_bind_template_callback(widget_class, on_proceed);
  gtk_widget_class_bind_template_callback(widget_class, on_restart);
  gtk_widget_class_bind_template_callback(widget_class, on_hint);
}

static void yk_play_view_init(YkPlayView *view) {
  gtk_widget_init_template(GTK_WIDGET(view));
}
