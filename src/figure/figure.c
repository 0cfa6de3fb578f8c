#include "figure/figure.h"

#include "tables.h"

#define DECLARE(id) extern const YkFigure *const yk_##id##_figures[];
#define LIST(id) yk_##id##_figures,
YK_ACTIVITIES(DECLARE)

const YkFigure *const *yk_activity_figures(const YkActivity *activity) {
  static const YkFigure *const *const table[] = {YK_ACTIVITIES(LIST)};
  return table[yk_activity_index(activity)];
}

const YkFigure *yk_figure_find(const YkActivity *activity, const char *id) {
  const YkFigure *const *figure = yk_activity_figures(activity);
  while (*figure && !g_str_equal((*figure)->id, id))
    figure++;
  return *figure;
}

guint yk_figure_reveal_count(const YkFigure *figure, const YkFigureState *state) {
  if (figure->reveals_moves)
    return yk_page_move_count(state->page);
  return figure->reveal_count ? figure->reveal_count(state) : 0;
}

YkScene *yk_figure_scene(const YkFigure *figure, const YkFigureState *state, YkRect room) {
  const guint count = yk_figure_reveal_count(figure, state);
  YkFigureState shown = *state;
  shown.revealed = MIN(state->revealed, count);
  g_autoptr(YkPage) rewound = figure->reveals_moves && shown.revealed < count
                                  ? yk_page_rewound(state->page, shown.revealed)
                                  : NULL;
  if (rewound)
    shown.page = rewound;
  return figure->scene(&shown, room);
}
