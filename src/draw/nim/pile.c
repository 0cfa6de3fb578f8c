#include "draw/nim/pile.h"

#include "base/arithmetic/digits.h"
#include "base/language.h"
#include "draw/card.h"
#include "model/nim/fibonacci.h"

#define STONE_SHAPE 0.9 /* its height over its width */

typedef struct {
  YkScene *scene;
  YkNimPosition now;
  YkNimLook look;
  YkCards *winning; /* empty while the strategy is a secret */
  guint64 trap;     /* 0 then too */
} Pile;

static gboolean is_winning(const Pile *pile, guint64 take) {
  return yk_cards_find(pile->winning, take) >= 0;
}

static void begin_take(const Pile *pile, YkRect box, guint64 take) {
  g_autofree char *label = g_strdup_printf(is_winning(pile, take)   ? _("Take %s, a winning take")
                                           : take == pile->trap     ? _("Take %s, the trap")
                                           : take > pile->now.limit ? _("Take %s, not allowed")
                                                                    : _("Take %s"),
                                           yk_digits(take).text);
  yk_scene_begin(pile->scene, (YkItem){pile->now.pile + 1 - take, YK_ROLE_TOGGLE, box, label,
                                       .on = take == pile->look.selected});
}

static void draw_mark(const Pile *pile, YkPoint centre, double radius, guint64 take) {
  if (take == pile->trap)
    yk_stage_verdict(pile->scene, centre, radius, FALSE);
  if (!is_winning(pile, take))
    return;
  yk_scene_ellipse(pile->scene, yk_rect_around(centre, 2 * radius, 2 * radius),
                   (YkPen){YK_INK(GOLD), YK_INK(SURFACE), radius * 0.12});
  yk_star_draw(pile->scene, centre, radius * 0.72, (YkPen){YK_INK(SURFACE)});
}

/* Only the stones within reach are numbered, so the allowed range is always in sight. */
static void draw_stone(const Pile *pile, YkRect box, guint64 take) {
  const YkInk ink = yk_nim_ink(pile->now.turn);
  const gboolean allowed = take <= pile->now.limit, selected = take <= pile->look.selected;
  YkPen pen = {(YkInk){YK_COLOUR_MUTED, 55}};
  if (allowed)
    pen = (YkPen){selected ? ink : yk_ink_pale(ink), ink, CLAMP(box.width / 26, 1, 2.5)};
  begin_take(pile, box, take);
  yk_stone_draw(pile->scene, box, pile->now.pile + 1 - take, pen);
  if (allowed)
    yk_scene_text(pile->scene, yk_rect_narrow(box, box.width * 0.16),
                  (YkFont){box.height * 0.44, selected ? YK_INK(SURFACE) : ink, .bold = TRUE},
                  yk_digits(take).text);
  draw_mark(pile, (YkPoint){box.x + box.width * 0.86, box.y + box.height * 0.14},
            MAX(box.width * 0.19, 6), take);
  yk_scene_end(pile->scene);
}

/* Stones stay where they lie, and a taken one leaves its place empty. */
static void draw_stones(const Pile *pile, YkRect area, guint places) {
  YkGrid grid = yk_grid_fit(area, places, (YkPoint){84, 84 * STONE_SHAPE}, 8);
  const guint gone = places - (guint)pile->now.pile;
  for (guint i = 0; i < gone; i++)
    yk_stone_draw(pile->scene, yk_rect_inset(yk_grid_cell(&grid, i), grid.width * 0.06), places - i,
                  (YkPen){.stroke = yk_ink_faded(YK_INK(LINE), 40), .width = 1, .dashed = TRUE});
  for (guint i = gone; i < places; i++)
    draw_stone(pile, yk_grid_cell(&grid, i), i - gone + 1);
}

enum { GROUP_GAP = 6, GROUP_PADDING = 5, TERM_WIDTH = 54 };

static guint rows_for(guint64 stones, guint columns) {
  return (guint)((stones + columns - 1) / columns);
}

/* The columns at which the stones of every term, one group under another, are largest. */
static guint group_columns(YkRect area, const YkCards *terms, double *width) {
  guint best = 1;
  *width = 0;
  for (guint columns = 1; columns <= yk_cards_at(terms, 0); columns++) {
    guint rows = 0;
    for (guint i = 0; i < terms->len; i++)
      rows += rows_for(yk_cards_at(terms, i), columns);
    double height = area.height + GROUP_GAP - terms->len * (GROUP_GAP + 2.0 * GROUP_PADDING);
    double fit = MIN((area.width - TERM_WIDTH - 2 * GROUP_PADDING) / columns,
                     MIN(height / rows / STONE_SHAPE, 72));
    if (fit >= *width) {
      *width = fit;
      best = columns;
    }
  }
  return best;
}

/* The smallest term is on top, as it is taken first. */
static void draw_groups(const Pile *pile, YkRect area, const YkCards *terms) {
  double width = 0, height = -GROUP_GAP;
  const guint columns = group_columns(area, terms, &width);
  const double row = width * STONE_SHAPE;
  for (guint i = 0; i < terms->len; i++)
    height += rows_for(yk_cards_at(terms, i), columns) * row + 2 * GROUP_PADDING + GROUP_GAP;
  area = yk_rect_around(yk_rect_centre(area), columns * width + TERM_WIDTH + 2 * GROUP_PADDING,
                        height);
  guint64 take = 0;
  for (guint i = terms->len; i-- > 0;) {
    const guint term = (guint)yk_cards_at(terms, i);
    YkRect group = yk_cut_top(&area, rows_for(term, columns) * row + 2 * GROUP_PADDING, GROUP_GAP);
    yk_scene_box(pile->scene, group, 12, (YkPen){YK_INK(PANEL)});
    group = yk_rect_inset(group, GROUP_PADDING);
    yk_scene_printf(pile->scene, yk_cut_left(&group, TERM_WIDTH - 4, 4), (YkFont){26, .bold = TRUE},
                    "%u", term);
    const YkGrid grid = {{group.x, group.y}, width, row, 0, columns, term};
    for (guint k = 0; k < term; k++)
      draw_stone(pile, yk_rect_inset(yk_grid_cell(&grid, k), width * 0.03), ++take);
  }
}

static void draw_chip(const Pile *pile, YkRect box, guint64 take, const char *term) {
  const YkInk ink = yk_nim_ink(pile->now.turn);
  const gboolean allowed = take <= pile->now.limit, selected = take == pile->look.selected;
  const YkInk text = selected ? YK_INK(SURFACE) : allowed ? ink : YK_INK(MUTED);
  begin_take(pile, box, take);
  yk_scene_box(pile->scene, box, box.height * 0.22,
               allowed ? (YkPen){selected ? ink : yk_ink_pale(ink), ink} : (YkPen){YK_INK(PANEL)});
  YkRect face = yk_rect_inset(box, box.height * 0.12);
  if (term) {
    g_autofree char *total = g_strdup_printf(_("Take %s"), yk_digits(take).text);
    yk_scene_text(pile->scene, yk_cut_bottom(&face, box.height * 0.3, 0),
                  (YkFont){box.height * 0.25, text}, total);
  }
  yk_scene_text(pile->scene, face, (YkFont){box.height * 0.38, text, .bold = TRUE},
                term ? term : yk_digits(take).text);
  draw_mark(pile, (YkPoint){box.x + box.width - 3, box.y + 3}, CLAMP(box.height * 0.2, 6, 12),
            take);
  yk_scene_end(pile->scene);
}

/* Too many stones to draw: a chip for each term, which takes it with all the smaller ones. */
static void draw_terms(const Pile *pile, YkRect area, const YkCards *terms) {
  const double digits = (double)strlen(yk_digits(yk_cards_at(terms, 0)).text);
  YkGrid grid =
      yk_grid_fit(yk_rect_inset(area, 8), terms->len, (YkPoint){MAX(130, 50 + 9 * digits), 72}, 14);
  guint64 take = 0;
  for (guint i = 0; i < terms->len; i++) {
    const guint64 term = yk_cards_at(terms, terms->len - 1 - i);
    take += term;
    draw_chip(pile, yk_grid_cell(&grid, i), take, yk_digits(term).text);
  }
}

/* Too many stones to draw: a heap, the first few to click, and the largest take allowed. */
static void draw_heap(const Pile *pile, YkRect area) {
  enum { LAYERS = 7, LOOSE = 6 };
  YkRect row = yk_cut_bottom(&area, 50, 14);
  const double width = MIN(area.width / (LAYERS + 6), area.height / (LAYERS * 0.7 + 0.3));
  const YkPoint middle = yk_rect_centre(area);
  for (guint layer = 0; layer < LAYERS; layer++) {
    const guint count = 2 + layer * 3 / 2;
    for (guint i = 0; i < count; i++) {
      YkPoint centre = {middle.x + width * (i - (count - 1) / 2.0) * 0.96,
                        middle.y + width * 0.68 * (layer - (LAYERS - 1) / 2.0)};
      YkInk grey = {YK_COLOUR_MUTED, (guint8)(35 + (layer * 5 + i * 3) % 4 * 9)};
      yk_stone_draw(pile->scene, yk_rect_around(centre, width * 1.1, width), layer * 13 + i,
                    (YkPen){grey, YK_INK(GROUND)});
    }
  }
  const guint loose = (guint)MIN(pile->now.limit, LOOSE);
  if (pile->now.limit > LOOSE) {
    draw_chip(pile, yk_cut_right(&row, row.width * 0.32, 0), pile->now.limit, NULL);
    yk_scene_text(pile->scene, yk_cut_right(&row, 34, 0), (YkFont){22, YK_INK(MUTED)}, "…");
  }
  YkGrid grid = yk_grid_fit(row, loose, (YkPoint){55, 55 * STONE_SHAPE}, 4);
  for (guint i = 0; i < loose; i++)
    draw_stone(pile, yk_grid_cell(&grid, i), i + 1);
}

void yk_nim_pile_draw(YkScene *scene, YkRect area, const YkNimGame *game, YkNimLook look) {
  const YkNimPosition now = yk_nim_now(game);
  g_autoptr(YkCards) terms = yk_zeckendorf(now.pile);
  g_autoptr(YkCards) winning = look.strategy ? yk_nim_winning_takes(now) : yk_cards_new();
  const Pile pile = {scene, now, look, winning, look.strategy ? yk_nim_trap(now) : 0};
  guint first_drawn = 0;
  while (now.pile <= YK_NIM_MOST_STONES &&
         yk_nim_position(game, first_drawn).pile > YK_NIM_MOST_STONES)
    first_drawn++;
  if (now.pile > YK_NIM_MOST_STONES && look.strategy)
    draw_terms(&pile, area, terms);
  else if (now.pile > YK_NIM_MOST_STONES)
    draw_heap(&pile, area);
  else if (look.strategy)
    draw_groups(&pile, area, terms);
  else
    draw_stones(&pile, area, (guint)yk_nim_position(game, first_drawn).pile);
}
