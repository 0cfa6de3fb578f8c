#include "draw/tax/orders/before-choices.h"

#include "base/language.h"
#include "draw/tree/links.h"

#include <math.h>

#define CARD_HEIGHT 29
#define PADDING 3
#define ROW_CARDS 6
#define FORK 58
#define OPTION_GAP 4
#define CHOICE_GAP 18
#define ROW_GAP 12
#define LOOK_AHEAD 8
#define FRAME 12
#define HEADING 28
#define LEAST_HEADING_WIDTH 400 /* a longer one is shrunk, unless the rows are wider */
#define DIAMOND 8

static const YkFont heading_font = {18, {YK_COLOUR_GOLD}, YK_ALIGN_LEFT, .bold = TRUE};

typedef struct {
  YkScene *scene; /* NULL to measure only */
  const YkBefore *before;
  const guint *turns;
} Drawing;

void yk_diamond_draw(YkScene *scene, YkPoint centre) {
  YkPoint corners[] = {{centre.x, centre.y - DIAMOND},
                       {centre.x + DIAMOND, centre.y},
                       {centre.x, centre.y + DIAMOND},
                       {centre.x - DIAMOND, centre.y}};
  yk_scene_polyline(scene, corners, G_N_ELEMENTS(corners),
                    (YkPen){YK_INK(GOLD), YK_INK(SURFACE), 1});
}

void yk_tray_draw(YkScene *scene, YkRect box) {
  yk_scene_box(scene, box, 8, (YkPen){YK_INK(PANEL), YK_INK(LINE), 1});
}

YkPen yk_arrow_pen(YkInk ink) {
  return (YkPen){.stroke = ink, .width = 1.5, .arrow = TRUE};
}

static double card_width(const Drawing *drawing, guint pick) {
  return yk_large_card_width(yk_cards_at(drawing->before->picks, pick), CARD_HEIGHT);
}

static void draw_card(const Drawing *drawing, YkRect box, guint pick) {
  YkCardLook look = {drawing->turns[pick] == G_MAXUINT ? YK_CARD_NORMAL : YK_CARD_KEPT,
                     .large = TRUE};
  yk_card_draw(drawing->scene, box, yk_cards_at(drawing->before->picks, pick), look);
}

static YkPoint option_size(const Drawing *drawing, const GArray *option) {
  guint rows = 1 + (option->len - 1) / ROW_CARDS;
  guint columns = (guint)ceil((double)option->len / rows);
  double width = card_width(drawing, g_array_index(option, guint, option->len - 1));
  return (YkPoint){columns * (width + PADDING) + PADDING, rows * (CARD_HEIGHT + PADDING) + PADDING};
}

static YkPoint choice_size(const Drawing *drawing, const YkBeforeChoice *choice) {
  YkPoint size = {0, -OPTION_GAP};
  for (guint i = 0; i < choice->options->len; i++) {
    YkPoint option = option_size(drawing, choice->options->pdata[i]);
    size = (YkPoint){MAX(size.x, option.x), size.y + OPTION_GAP + option.y};
  }
  return (YkPoint){card_width(drawing, choice->pick) + FORK + size.x, size.y};
}

/* Returns whether the option is still open to `pick`. */
static gboolean draw_option(const Drawing *drawing, YkRect tray, const GArray *option, guint pick) {
  double width = card_width(drawing, g_array_index(option, guint, option->len - 1));
  guint columns = (guint)(tray.width / (width + PADDING));
  gboolean open = TRUE;
  yk_tray_draw(drawing->scene, tray);
  for (guint i = 0; i < option->len; i++) {
    guint other = g_array_index(option, guint, i), row = i / columns;
    YkRect box = {tray.x + PADDING + i % columns * (width + PADDING),
                  tray.y + PADDING + row * (CARD_HEIGHT + PADDING), width, CARD_HEIGHT};
    draw_card(drawing, box, other);
    open = open && drawing->turns[other] >= drawing->turns[pick];
  }
  return open;
}

static char *spoken_name(const YkBefore *before, const YkBeforeChoice *choice) {
  g_autoptr(GString) options = g_string_new("");
  for (guint i = 0; i < choice->options->len; i++) {
    const GArray *option = choice->options->pdata[i];
    if (i > 0)
      g_string_append_printf(options, ", %s", C_("choice", "or"));
    for (guint k = 0; k < option->len; k++)
      g_string_append_printf(options, " %" G_GUINT64_FORMAT,
                             yk_cards_at(before->picks, g_array_index(option, guint, k)));
  }
  g_autofree char *pick =
      g_strdup_printf("%" G_GUINT64_FORMAT, yk_cards_at(before->picks, choice->pick));
  return g_strdup_printf(_("Card %s comes before all of %s"), pick, options->str + 1);
}

static void draw_choice(const Drawing *drawing, YkRect box, const YkBeforeChoice *choice) {
  YkScene *scene = drawing->scene;
  g_autofree char *name = spoken_name(drawing->before, choice);
  yk_scene_begin(scene, (YkItem){.role = YK_ROLE_LABEL, .bounds = box, .label = name});
  YkRect card = {box.x, box.y + (box.height - CARD_HEIGHT) / 2, card_width(drawing, choice->pick),
                 CARD_HEIGHT};
  YkPoint fork = {card.x + card.width + DIAMOND, card.y + CARD_HEIGHT / 2.0};
  YkRect tray = {card.x + card.width + FORK, box.y};
  for (guint i = 0; i < choice->options->len; i++) {
    YkPoint size = option_size(drawing, choice->options->pdata[i]);
    tray = (YkRect){tray.x, tray.y, size.x, size.y};
    gboolean open = draw_option(drawing, tray, choice->options->pdata[i], choice->pick);
    YkPen pen = yk_arrow_pen(open ? YK_INK(GOLD) : YK_INK(LINE));
    pen.dashed = !open;
    double y = tray.y + tray.height / 2;
    yk_link_draw(scene, (YkPoint[]){fork, {fork.x + 22, y}, {tray.x - 1, y}}, 3, YK_TREE_RIGHT,
                 pen);
    if (i > 0)
      yk_scene_text(scene, (YkRect){tray.x - 32, tray.y - 10, 30, 20 - OPTION_GAP},
                    (YkFont){15, YK_INK(GOLD), .bold = TRUE}, C_("choice", "or"));
    tray.y += tray.height + OPTION_GAP;
  }
  draw_card(drawing, card, choice->pick);
  yk_diamond_draw(scene, fork);
  yk_scene_end(scene);
}

/* Takes the first waiting choice, and those of the next few that fit beside it. */
static YkRect fill_row(const Drawing *drawing, GPtrArray *waiting, YkPoint corner, double width) {
  YkRect row = {corner.x, corner.y};
  for (guint i = 0; i < MIN(waiting->len, LOOK_AHEAD);) {
    YkPoint size = choice_size(drawing, waiting->pdata[i]);
    double x = row.width > 0 ? row.width + CHOICE_GAP : 0;
    if (x > 0 && x + size.x > width) {
      i++;
      continue;
    }
    YkRect box = {row.x + x, row.y, size.x, size.y};
    const YkBeforeChoice *choice = g_ptr_array_remove_index(waiting, i);
    if (drawing->scene)
      draw_choice(drawing, box, choice);
    row = yk_rect_union(row, box);
  }
  return row;
}

static const char *heading(void) {
  return _("Each of these comes before all the cards in one of its trays");
}

static YkPoint flow(const Drawing *drawing, YkPoint corner, double width) {
  YkRect used = {corner.x + FRAME, corner.y + FRAME - 3, 0, 20};
  used.width = MIN(yk_text_width(heading_font, heading()), LEAST_HEADING_WIDTH);
  g_autoptr(GPtrArray) waiting = g_ptr_array_new();
  for (guint i = 0; i < drawing->before->choices->len; i++)
    g_ptr_array_add(waiting, &g_array_index(drawing->before->choices, YkBeforeChoice, i));
  YkPoint at = {used.x, used.y + HEADING};
  while (waiting->len > 0) {
    used = yk_rect_union(used, fill_row(drawing, waiting, at, width));
    at.y = used.y + used.height + ROW_GAP;
  }
  return (YkPoint){used.width + 2 * FRAME, used.height + 2 * FRAME - 3};
}

YkPoint yk_choices_size(const YkBefore *before, double width) {
  return flow(&(Drawing){.before = before}, (YkPoint){0}, width);
}

void yk_choices_draw(YkScene *scene, YkPoint corner, double width, const YkBefore *before,
                     const guint *turns) {
  YkPoint size = yk_choices_size(before, width);
  YkInk tint = {YK_COLOUR_GOLD, .fade = 94};
  yk_scene_box(scene, (YkRect){corner.x, corner.y, size.x, size.y}, 12,
               (YkPen){tint, yk_ink_faded(YK_INK(GOLD), 60), 1});
  yk_scene_label(scene, (YkRect){corner.x + FRAME, corner.y + FRAME - 3, size.x - 2 * FRAME, 20},
                 heading_font, heading());
  flow(&(Drawing){scene, before, turns}, corner, width);
}
