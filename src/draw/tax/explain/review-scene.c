#include "draw/tax/explain/review-scene.h"

#include "base/language.h"
#include "base/text/number-text.h"
#include "draw/tax/board-layout.h"
#include "draw/tax/explain/buttons.h"
#include "draw/tax/explain/parts.h"

#define HEADING_HEIGHT 36.0
#define LEAST_ROW (YK_LEAST_CARD + 8.0)
#define LARGEST_ROW 62.0
#define DOTS_WIDTH 20.0
#define MOST_CARDS 50
#define MOST_ACROSS 2 /* so few games would leave a column empty, and go across the top */

/* Its card, and then what it gave up if it gave up anything. Returns the width, and with no `scene`
 * only measures. */
static double draw_move(YkScene *scene, YkRect strip, const YkReviewShown *shown, guint row,
                        guint index) {
  const YkGameShown *game = &shown->games[row];
  const YkReviewMove *move = game->review ? yk_review_move(game->review, index) : NULL;
  const guint64 card = yk_cards_at(game->attempt->picks, index);
  const YkFont font = {MAX(YK_LEAST_NUMERAL, strip.height * 0.5), YK_INK(BAD), .bold = TRUE};
  g_autofree char *loss = move && move->loss ? g_strdup_printf("−%" G_GUINT64_FORMAT, move->loss)
                          : move && !move->known ? g_strdup("?")
                                                 : NULL;
  const double card_width = yk_card_width(card, strip.height);
  const double width = card_width + (loss ? yk_text_width(font, loss) + 8 : 0);
  if (!scene)
    return width + 4;
  YkRect slot = yk_cut_left(&strip, width, 0);
  g_autofree char *text = move ? yk_review_move_text(game->review, index) : yk_number_text(card);
  yk_stage_button(scene, yk_button_id(YK_BUTTON_MOVE, (guint64)row * YK_MAX_CARDS + index), slot,
                  "%s: %s", game->attempt->name, text);
  const gboolean selected = row == shown->selected && (int)index == shown->move;
  yk_card_draw(scene, yk_cut_left(&slot, card_width, 0), card,
               (YkCardLook){selected ? YK_CARD_SELECTED : YK_CARD_NORMAL, .plain = TRUE});
  if (loss)
    yk_scene_text(scene, slot, font, loss);
  yk_scene_end(scene);
  return width + 4;
}

/* What a game that stopped early left on the board, so that its losses add up to the best total. */
static void draw_unfinished(YkScene *scene, YkRect strip, const YkGameShown *game) {
  const YkReviewMove *last = yk_review_move(game->review, game->attempt->picks->len - 1);
  if (!last->known || last->reach <= game->attempt->total)
    return;
  const YkFont font = {YK_LEAST_NUMERAL, YK_INK(MUTED), YK_ALIGN_LEFT};
  g_autofree char *rest = yk_number_text(last->reach - game->attempt->total);
  g_autofree char *text = g_strdup_printf(_("%s still to gain"), rest);
  if (yk_text_width(font, text) + 12 <= strip.width)
    yk_stage_caption(scene, yk_rect_narrow(strip, 4), font, text);
}

/* As many moves as fit, around the one on the board or else the first mistake. */
static void draw_moves(YkScene *scene, YkRect strip, const YkReviewShown *shown, guint row) {
  const YkGameShown *game = &shown->games[row];
  const guint count = game->attempt->picks->len;
  const int wanted = row == shown->selected ? shown->move
                     : game->review         ? game->review->first_mistake
                                            : 0;
  const guint focus = (guint)MAX(wanted, 0);
  guint first = focus, end = focus + 1;
  double left = strip.width - 2 * DOTS_WIDTH - draw_move(NULL, strip, shown, row, focus);
  while (first > 0 || end < count) {
    const gboolean back = first > 0 && (end == count || focus - first < end - focus);
    left -= draw_move(NULL, strip, shown, row, back ? first - 1 : end);
    const guint ends_reached = (guint)(first - back == 0) + (end + !back == count);
    if (left < -DOTS_WIDTH * ends_reached)
      break;
    first -= back;
    end += !back;
  }
  const YkFont dots = {YK_LEAST_WORDS, YK_INK(MUTED)};
  if (first > 0)
    yk_scene_text(scene, yk_cut_left(&strip, DOTS_WIDTH, 0), dots, "…");
  for (guint index = first; index < end; index++)
    yk_cut_left(&strip, draw_move(scene, strip, shown, row, index), 0);
  if (end < count)
    yk_scene_text(scene, yk_cut_left(&strip, DOTS_WIDTH, 0), dots, "…");
  else if (game->review)
    draw_unfinished(scene, strip, game);
}

static void draw_game(YkScene *scene, YkRect row, const YkReviewShown *shown, guint index,
                      double name_width) {
  const YkGameShown *game = &shown->games[index];
  const gboolean selected = index == shown->selected && shown->count > 1;
  row = yk_rect_inset(row, 1.5);
  yk_scene_box(scene, row, 10, (YkPen){YK_INK(PANEL), selected ? YK_INK(ACCENT) : YK_INK(NONE), 2});
  g_autofree char *total = yk_number_text(game->attempt->total);
  const YkRect name = yk_cut_left(&row, MIN(name_width + 20, row.width * 0.3), 0);
  yk_stage_button(scene, yk_button_id(YK_BUTTON_ATTEMPT, index), name, _("%1$s: total %2$s"),
                  game->attempt->name, total);
  yk_name_draw(scene, yk_rect_narrow(name, 9), YK_NAME_FONT(21), game->attempt->name);
  yk_scene_end(scene);

  const gboolean best =
      game->review && game->review->proven && game->attempt->total == game->review->best;
  const YkFont font = {row.height * 0.55, best ? YK_INK(ACCENT) : YK_INK(TEXT), .bold = TRUE};
  yk_scene_text(scene, yk_cut_right(&row, yk_text_width(font, total) + 16, 0), font, total);
  if (best)
    yk_star_draw(scene, yk_rect_centre(yk_cut_right(&row, 22, 0)), 11, (YkPen){YK_INK(GOLD)});
  const double height = shown->count > MOST_ACROSS ? YK_LEAST_CARD + 1 : 50;
  draw_moves(scene, yk_rect_around(yk_rect_centre(row), row.width - 5, height), shown, index);
}

/* As many games as fit, around the selected one. A click on a neighbour moves them along. */
static void draw_games(YkScene *scene, YkRect list, const YkReviewShown *shown) {
  guint fit = (guint)(list.height / LEAST_ROW);
  if (fit < shown->count) {
    yk_scene_printf(scene, yk_cut_bottom(&list, 26, 0), (YkFont){YK_LEAST_NUMERAL, YK_INK(MUTED)},
                    "%u / %u", shown->selected + 1, shown->count);
    fit = (guint)(list.height / LEAST_ROW);
  }
  fit = CLAMP(fit, 1, shown->count);
  const guint first = MIN(shown->selected - MIN(shown->selected, fit / 2), shown->count - fit);
  const double height = MIN(LARGEST_ROW, list.height / fit);
  double name_width = 0;
  for (guint i = 0; i < shown->count; i++)
    name_width = MAX(name_width, yk_text_width(YK_NAME_FONT(21), shown->games[i].attempt->name));
  for (guint i = first; i < first + fit; i++)
    draw_game(scene, yk_cut_top(&list, height, 0), shown, i, name_width);
}

/* Which cards to show: all, or on a large board only the two picks and their taxes. */
static guint8 *cards_to_show(const YkPosition *position, guint64 played, guint64 advised) {
  const YkCards *cards = yk_board_cards(position->board);
  guint8 *keep = g_new0(guint8, cards->len);
  for (guint i = 0, kept = 0; i < cards->len; i++) {
    const guint64 card = yk_cards_at(cards, i);
    const gboolean tax =
        position->holder[i] == YK_HOLDER_BOARD && (played % card == 0 || advised % card == 0);
    keep[i] = cards->len <= MOST_CARDS || card == played || card == advised ||
              (tax && kept < MOST_CARDS - 2);
    kept += keep[i];
  }
  return keep;
}

/* The board just before the move. The advised pick and its tax stand out; a worse one is crossed.
 */
static void draw_board(YkScene *scene, YkRect box, const YkReviewShown *shown) {
  const YkGameShown *game = &shown->games[shown->selected];
  const guint index = (guint)MAX(shown->move, 0);
  const guint64 played = yk_cards_at(game->attempt->picks, index);
  const guint64 better =
      game->review && shown->move >= 0 ? yk_review_move(game->review, index)->better : 0;
  g_autoptr(YkCards) earlier = yk_cards_head(game->attempt->picks, index);
  g_autoptr(YkPosition) position = yk_attempt_play(
      &(YkAttempt){.picks = earlier, .cards = game->attempt->cards}, shown->board, NULL);
  g_autoptr(YkPosition) after = yk_position_copy(position);
  if (shown->move >= 0)
    yk_position_pick(after, better ? better : played, NULL);
  g_autofree guint8 *keep = cards_to_show(position, played, better ? better : played);
  g_autoptr(YkBoard) part = yk_board_new_subset(position->board, keep);
  const gboolean whole = yk_board_size(part) == yk_board_size(position->board);
  g_autofree YkBoardLayout *layout =
      yk_board_layout(part, yk_rect_inset(box, 6), (YkBoardFit){shown->plain || !whole, 96});
  yk_board_links_draw(scene, part, layout);
  const YkRect *place = layout->boxes;
  for (guint i = 0; i < yk_board_size(position->board); place += keep[i++]) {
    static const YkCardState gone[] = {
        [YK_HOLDER_PLAYER] = YK_CARD_KEPT, [YK_HOLDER_COLLECTOR] = YK_CARD_ABSENT};
    static const YkCardState going[] = {YK_CARD_NORMAL, YK_CARD_SELECTED, YK_CARD_DUE};
    if (!keep[i])
      continue;
    const guint64 card = yk_board_card(position->board, i);
    const YkCardState state = position->holder[i] == YK_HOLDER_BOARD ? going[after->holder[i]]
                                                                     : gone[position->holder[i]];
    yk_card_draw(scene, *place, card,
                 (YkCardLook){state, shown->plain || yk_too_small_for_factors(place->height),
                              card == better});
    if (better && card == played)
      yk_stage_verdict(scene, (YkPoint){place->x + place->width - 4, place->y + 4},
                       CLAMP(place->height * 0.2, 9, 14), FALSE);
  }
}

YkScene *yk_review_scene(const YkReviewShown *shown, YkRect room) {
  YkScene *scene = yk_stage_new(room, g_strdup(_("Review")), &room);
  YkRect heading, sentence;
  YkAlign align = YK_ALIGN_CENTRE;
  const gboolean across = shown->count <= MOST_ACROSS;
  if (across) {
    draw_games(scene, yk_cut_top(&room, shown->count * LARGEST_ROW, 10), shown);
    sentence = yk_rect_inset(yk_cut_left(&room, room.width * 0.4, 12), 8);
    sentence = yk_rect_around(yk_rect_centre(sentence), sentence.width, 220);
    heading = yk_cut_top(&sentence, 90, 0);
    if (!shown->sentence)
      yk_blank_draw(scene, *shown->heading ? sentence : yk_rect_union(heading, sentence), FALSE);
    align = YK_ALIGN_LEFT;
  } else {
    heading = yk_cut_top(&room, HEADING_HEIGHT, 2);
    sentence = yk_cut_bottom(&room, 48, 2);
    draw_games(scene, yk_cut_left(&room, room.width * 0.54, 10), shown);
  }
  yk_stage_caption(scene, heading, (YkFont){across ? 25 : 23, .align = align, .bold = TRUE},
                   shown->heading);
  if (shown->sentence)
    yk_stage_caption(scene, sentence, (YkFont){across ? 22 : 20, .align = align}, shown->sentence);
  draw_board(scene, room, shown);
  return scene;
}

YkScene *yk_empty_review_scene(const YkBoard *board, gboolean plain, YkRect room) {
  YkScene *scene = yk_stage_new(room, g_strdup(_("Review")), &room);
  YkRect cards = room;
  const YkRect top = yk_cut_top(&cards, 64, 8);
  yk_stage_caption(
      scene, yk_waiting_board_draw(scene, cards, board, plain) ? top : room,
      (YkFont){20, YK_INK(MUTED)},
      _("Play a game, or enter a group’s picks in Scoreboard, to see what each pick gave up."));
  return scene;
}
