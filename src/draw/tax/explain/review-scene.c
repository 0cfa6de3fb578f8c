#include "draw/tax/explain/review-scene.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/tax/explain/props.h"

#define NAME_WIDTH 104.0
#define TOTAL_WIDTH 70.0
#define HEAD_HEIGHT 26.0
#define LARGEST_ROW 88.0
#define MOST_CELLS 42

guint yk_game_opening_move(const YkGameShown *game) {
  return game->review ? (guint)MAX(game->review->first_mistake, 0) : 0;
}

static guint64 largest_card(const YkBoard *board) {
  return yk_board_size(board) ? yk_board_card(board, yk_board_size(board) - 1) : 0;
}

static double total_width(const YkBoard *board) {
  return MAX(TOTAL_WIDTH, yk_card_width(yk_cards_sum(yk_board_cards(board)), 42));
}

static void draw_move(YkScene *scene, YkRect slot, const YkGameShown *game, guint row, guint index,
                      gboolean selected) {
  const YkReviewMove *move = game->review ? yk_review_move(game->review, index) : NULL;
  const guint64 card = yk_cards_at(game->end->picks, index);
  g_autofree char *text = move ? yk_review_move_text(game->review, index) : yk_number_text(card);
  yk_stage_button(scene, yk_act_id(YK_ACT_MOVE, (guint64)row * YK_MAX_CARDS + index), slot,
                  "%s: %s", game->name, text);
  yk_card_draw(scene, yk_cut_top(&slot, slot.height * 0.6, 0), card,
               (YkCardLook){selected ? YK_CARD_SELECTED : YK_CARD_NORMAL, .plain = TRUE});
  YkFont font = {CLAMP(slot.height * 0.85, 13, 22), YK_INK(MUTED)};
  if (move && move->loss)
    yk_scene_printf(scene, slot, (YkFont){font.size, YK_INK(BAD), .bold = TRUE},
                    "−%" G_GUINT64_FORMAT, move->loss);
  else
    yk_scene_text(scene, slot, font, move && move->known ? "0" : "?");
  yk_scene_end(scene);
}

/* As many moves as fit, around `focus`. */
static void draw_moves(YkScene *scene, YkRect strip, const YkGameShown *game, guint row,
                       guint focus, gboolean selected) {
  const guint count = game->end->picks->len;
  const double width = MAX(38, yk_card_width(largest_card(game->end->board), strip.height * 0.6)),
               gap = 4;
  const YkFont dots = {16, YK_INK(MUTED)};
  guint fit = (guint)((strip.width + gap) / (width + gap)), first = 0;
  if (count > fit) {
    fit = MAX(1, (guint)((strip.width - 28) / (width + gap)));
    first = MIN(focus - MIN(focus, fit / 2), count - fit);
  }
  if (first > 0)
    yk_scene_text(scene, yk_cut_left(&strip, 16, 0), dots, "…");
  for (guint index = first; index < MIN(count, first + fit); index++) {
    draw_move(scene, yk_cut_left(&strip, width, gap), game, row, index, selected && index == focus);
  }
  if (first + fit < count)
    yk_scene_text(scene, yk_cut_left(&strip, 12, 0), dots, "…");
}

/* Large on one line if it fits, or else small, wrapped and cut short. */
static void draw_name(YkScene *scene, YkRect box, const char *name) {
  const YkFont small = {13, .align = YK_ALIGN_LEFT, .bold = TRUE};
  if (yk_text_width(small, name) <= box.width) {
    yk_scene_text(scene, box, (YkFont){20, .align = YK_ALIGN_LEFT, .bold = TRUE}, name);
    return;
  }
  g_autofree char *text = g_strdup(name);
  double height = yk_text_height(small, text, box.width);
  for (int kept = (int)g_utf8_strlen(name, -1) - 1; kept > 0 && height > box.height; kept--) {
    g_free(text);
    text = g_strdup_printf("%.*s…", (int)(g_utf8_offset_to_pointer(name, kept) - name), name);
    height = yk_text_height(small, text, box.width);
  }
  yk_scene_paragraph(scene, (YkPoint){box.x, box.y + (box.height - height) / 2}, box.width, small,
                     text);
}

static void draw_game(YkScene *scene, YkRect row, const YkGameShown *game, guint number,
                      guint focus, gboolean selected) {
  row = (YkRect){row.x + 1, row.y + 1.5, row.width - 2, row.height - 3};
  yk_scene_box(scene, row, 10, (YkPen){YK_INK(PANEL), selected ? YK_INK(ACCENT) : YK_INK(NONE), 2});
  g_autofree char *total = yk_number_text(game->end->score);
  const gboolean finished = yk_position_is_stuck(game->end);
  const YkRect name = yk_cut_left(&row, NAME_WIDTH, 0);
  yk_stage_button(scene, yk_act_id(YK_ACT_ATTEMPT, number), name,
                  finished ? _("%1$s: total %2$s") : _("%1$s: total %2$s, unfinished"), game->name,
                  total);
  draw_name(scene, (YkRect){name.x + 10, name.y, name.width - 16, name.height}, game->name);
  yk_scene_end(scene);

  const gboolean best =
      game->review && game->review->proven && game->end->score == game->review->best;
  YkRect strip = yk_cut_left(&row, row.width - total_width(game->end->board) - 20, 0);
  strip = yk_rect_inset(strip, MAX(2, strip.height * 0.05));
  draw_moves(scene, strip, game, number, focus, selected);
  const YkRect star = yk_cut_left(&row, 20, 0);
  if (best)
    yk_star_draw(scene, yk_rect_centre(star), 10, (YkPen){YK_INK(GOLD)});
  row.width -= 8;
  if (!finished)
    yk_scene_text(scene, yk_cut_bottom(&row, MAX(16, row.height * 0.36), -6),
                  (YkFont){13, YK_INK(MUTED), YK_ALIGN_RIGHT}, C_("game", "unfinished"));
  yk_scene_text(scene, row,
                (YkFont){CLAMP(row.height * 0.5, 20, 30), best ? YK_INK(ACCENT) : YK_INK(TEXT),
                         YK_ALIGN_RIGHT, TRUE},
                total);
}

/* The indexes of the cards to show: all, or on a large board only the two moves and their taxes. */
static GArray *cells_to_show(const YkPosition *position, guint64 played, guint64 advised) {
  const YkCards *cards = yk_board_cards(position->board);
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < cards->len; i++) {
    const guint64 card = yk_cards_at(cards, i);
    const gboolean tax = position->holder[i] == YK_HOLDER_BOARD && played &&
                         (played % card == 0 || advised % card == 0);
    if (cards->len <= MOST_CELLS || card == played || card == advised ||
        (tax && cells->len < MOST_CELLS - 2))
      g_array_append_val(cells, i);
  }
  return cells;
}

/* The board just before the move. The advised pick and its tax stand out; a worse one is crossed.
 */
static void draw_board(YkScene *scene, YkRect box, const YkPosition *position, guint64 played,
                       guint64 better, gboolean plain) {
  const guint64 advised = better ? better : played;
  g_autoptr(YkPosition) after = yk_position_copy(position);
  if (advised)
    yk_position_pick(after, advised, NULL);
  g_autoptr(GArray) cells = cells_to_show(position, played, advised);
  const YkPoint size = {MAX(84, yk_card_width(largest_card(position->board), 84)), 84};
  const YkGrid grid = yk_grid_fit(yk_rect_inset(box, 8), cells->len, size, 15);
  for (guint cell = 0; cell < cells->len; cell++) {
    const guint i = g_array_index(cells, guint, cell);
    const guint64 card = yk_board_card(position->board, i);
    static const YkCardState gone[] = {
        [YK_HOLDER_PLAYER] = YK_CARD_KEPT, [YK_HOLDER_COLLECTOR] = YK_CARD_ABSENT};
    static const YkCardState going[] = {YK_CARD_NORMAL, YK_CARD_SELECTED, YK_CARD_DUE};
    const YkCardState state = position->holder[i] == YK_HOLDER_BOARD ? going[after->holder[i]]
                                                                     : gone[position->holder[i]];
    const YkRect place = yk_grid_cell(&grid, cell);
    yk_card_draw(scene, place, card, (YkCardLook){state, plain, card == better});
    if (better && card == played)
      yk_stage_verdict(scene, (YkPoint){place.x + place.width - 4, place.y + 4},
                       CLAMP(place.height * 0.2, 8, 13), FALSE);
  }
}

static void draw_detail(YkScene *scene, YkRect box, const YkGameShown *game, guint index,
                        gboolean plain, gboolean wide) {
  const double scale = wide ? 1.25 : 1;
  YkRect words = wide ? yk_cut_left(&box, box.width * 0.45, 18) : box;
  const YkCards *picks = game->end->picks;
  const YkReviewMove *move =
      game->review && picks->len ? yk_review_move(game->review, index) : NULL;
  g_autofree char *verdict =
      game->review ? yk_review_verdict(game->review) : g_strdup(_("Checking each move…"));
  yk_scene_label(scene, yk_cut_top(&words, wide ? 64 : 32, 0),
                 (YkFont){23 * scale, .align = YK_ALIGN_LEFT, .bold = TRUE}, verdict);
  g_autofree char *text = move ? yk_review_move_text(game->review, index) : g_strdup("");
  const double height = yk_stage_paragraph(scene, (YkPoint){words.x, words.y}, words.width,
                                           (YkFont){18 * scale, .align = YK_ALIGN_LEFT}, text);
  if (!wide)
    yk_cut_top(&box, 32 + MAX(height, 78), 0);
  g_autoptr(YkCards) before =
      yk_cards_new_from((const guint64 *)picks->data, MIN(index, picks->len));
  g_autoptr(YkPosition) position = yk_position_new_after(game->end->board, before, NULL);
  draw_board(scene, box, position, picks->len ? yk_cards_at(picks, index) : 0,
             move ? move->better : 0, plain);
}

YkScene *yk_review_scene(const YkGameShown *games, guint count, guint selected, guint move,
                         gboolean plain, YkRect room) {
  if (count == 0)
    return yk_stage_notice(
        room, _("Review"),
        _("Play a game, or type the picks from a group’s sheet below, to see what each move gave up."));
  YkScene *scene = yk_stage_new(room, g_strdup(_("Review")), &room);
  /* A game or two would leave a column empty, so they go across the top. */
  const gboolean wide = count <= 2;
  YkRect list = wide ? yk_cut_top(&room, MIN(HEAD_HEIGHT + count * LARGEST_ROW, room.height / 2), 8)
                     : yk_cut_left(&room, room.width * 0.6, 18);
  YkRect head = yk_cut_top(&list, HEAD_HEIGHT, 0);
  const YkFont font = {15, YK_INK(MUTED), YK_ALIGN_LEFT, TRUE};
  yk_cut_left(&head, NAME_WIDTH, 0);
  yk_scene_text(scene, yk_cut_left(&head, head.width - TOTAL_WIDTH, 0), font,
                _("Each pick, and what it gave up"));
  head.width -= 8;
  yk_scene_text(scene, head, (YkFont){15, YK_INK(MUTED), YK_ALIGN_RIGHT, TRUE},
                C_("review", "Total"));
  const double height = MIN(LARGEST_ROW, list.height / count);
  for (guint i = 0; i < count; i++)
    draw_game(scene, yk_cut_top(&list, height, 0), &games[i], i,
              i == selected ? move : yk_game_opening_move(&games[i]), i == selected);
  draw_detail(scene, room, &games[selected], move, plain, wide);
  return scene;
}
