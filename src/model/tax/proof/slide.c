#include "model/tax/proof/slide.h"

#include "base/language.h"
#include "base/text/sentence.h"
#include "model/tax/proof/words.h"

#define MOST_LISTED 10
#define MOST_TERMS 20

/* Those of `among` that have `mark` if `has`, or else any other. */
static YkCards *marked(const YkBoard *board, const guint8 *marks, const YkCards *among, YkMark mark,
                       gboolean has) {
  YkCards *cards = yk_cards_new();
  for (guint i = 0; i < among->len; i++)
    if ((marks[yk_cards_find(yk_board_cards(board), yk_cards_at(among, i))] == mark) == has)
      yk_cards_add(cards, yk_cards_at(among, i));
  return cards;
}

static char *list_marked(const YkBoard *board, const guint8 *marks, const YkCards *among,
                         YkMark mark, gboolean has) {
  g_autoptr(YkCards) cards = marked(board, marks, among, mark, has);
  return yk_cards_brief(cards, ", ", MOST_LISTED);
}

/* Both take what they are given. */
static void ask(YkProofSlide *slide, char *text, char *question) {
  slide->text = text;
  slide->headline = question;
  slide->asks = TRUE;
}

static void tell(YkProofSlide *slide, char *text, char *conclusion) {
  slide->text = text;
  slide->headline = conclusion;
}

static void tell_never(YkProofSlide *slide, const YkBoard *board) {
  g_autoptr(YkCards) never =
      marked(board, slide->marks, yk_board_cards(board), YK_MARK_CROSSED, TRUE);
  yk_cards_sort(never);
  g_autofree char *list = yk_cards_brief(never, ", ", MOST_LISTED);
  tell(
      slide,
      g_strdup(_(
          "A card with no divisor on the board can never be picked. A card that we cross out adds nothing to your total, but it stays on the board.")),
      yk_sentence(_("Cross out %s."), list));
}

static char *supposition(const YkProofCase *c) {
  g_autofree char *yours = yk_cards_brief(c->yours, ", ", MOST_LISTED);
  g_autofree char *not_yours = yk_cards_brief(c->not_yours, ", ", MOST_LISTED);
  if (c->not_yours->len == 0)
    return yk_sentence(_("Suppose that you get %s."), yours);
  if (c->yours->len == 0)
    return yk_sentence(_("Suppose that you do not get %s."), not_yours);
  return yk_sentence(_("Suppose that you get %1$s, but not %2$s."), yours, not_yours);
}

static char *reason_on_screen(const YkBox *box) {
  g_autofree char *reason = yk_box_reason(box);
  return g_strjoin(" ", reason, box->keys && box->keys->len > 1 ? yk_tags_note() : NULL, NULL);
}

/* Takes `lead`, the first sentence. */
static void cross_out(YkProofSlide *slide, const YkProofStory *story, char *lead) {
  const YkBoard *board = story->board;
  const YkBox *box = slide->focus;
  g_autofree char *first = lead;
  g_autofree char *supposed = list_marked(board, slide->marks, box->cards, YK_MARK_YOURS, TRUE);
  g_autoptr(YkCards) before = marked(board, slide->marks, box->cards, YK_MARK_CROSSED, FALSE);
  if (!yk_box_cross_out(board, box, slide->marks)) {
    g_autofree char *but = yk_sentence(_("But this case gives you all of %s."), supposed);
    tell(slide, g_strjoin(" ", first, but, NULL), g_strdup(_("So this case cannot happen.")));
    slide->cases_told++;
    return;
  }
  g_autofree char *kept = list_marked(board, slide->marks, before, YK_MARK_CROSSED, FALSE);
  g_autofree char *crossed = list_marked(board, slide->marks, before, YK_MARK_CROSSED, TRUE);
  g_autofree char *rule =
      *supposed
          ? yk_sentence(_("This case gives you %s, and any place left goes to the largest card."),
                        supposed)
          : g_strdup(_("To score the most, keep the largest."));
  tell(slide, g_strjoin(" ", first, rule, NULL),
       g_utf8_strlen(kept, -1) + g_utf8_strlen(crossed, -1) > 40
           ? yk_sentence(_("Cross out %s."), crossed)
           : yk_sentence(_("Keep %1$s. Cross out %2$s."), kept, crossed));
}

static void tell_sum(YkProofSlide *slide, const YkProofStory *story) {
  g_autoptr(YkCards) standing =
      marked(story->board, slide->marks, yk_board_cards(story->board), YK_MARK_CROSSED, FALSE);
  g_autofree char *total = yk_card_numeral(yk_cards_sum(standing));
  char *sum = yk_cards_sum_text(standing, MOST_TERMS);
  slide->cases_told++;
  if (slide->has_map)
    tell(slide, sum, yk_sentence(_("In this case, no game scores more than %s."), total));
  else
    ask(slide, sum, yk_sentence(_("No game scores more than %1$s. Can one reach %1$s?"), total));
}

static void tell_game(YkProofSlide *slide, const YkProofStory *story, const char *best) {
  g_autofree char *order = yk_cards_brief(yk_solution_order(story->solution), " → ", MOST_TERMS);
  memset(slide->marks, YK_MARK_CROSSED, yk_board_size(story->board));
  yk_marks_set(story->board, slide->marks, yk_solution_order(story->solution), YK_MARK_YOURS);
  if (slide->place.kind == YK_SLIDE_GAME) {
    tell(slide, yk_sentence(_("The game %1$s scores %2$s."), order, best),
         yk_sentence(_("So the best total is %s."), best));
    return;
  }
  const guint cases = story->cases->len, boxes = yk_proof_box_count(story->proof);
  tell(
      slide,
      cases > 1
          ? yk_sentence(
                _("The proof has %1$u cases and %2$u boxes, too many for one lesson. The computer has checked every one."),
                cases, boxes)
          : yk_sentence(
                _("The proof has %u boxes, too many for one lesson. The computer has checked every one."),
                boxes),
      yk_sentence(_("No game scores more than %s, and these cards reach it."), best));
}

static void write_words(YkProofSlide *slide, const YkProofStory *story) {
  const YkProofCase *c = yk_proof_story_case(story, slide->place.case_index);
  g_autofree char *best = yk_card_numeral(yk_solution_best(story->solution));
  g_autofree char *split = yk_card_numeral(story->proof->card);
  switch (slide->place.kind) {
  case YK_SLIDE_ASK_NEVER:
    ask(slide, g_strdup(_("How high can any game score? Let us cross out what cannot be yours.")),
        g_strdup(_("Which cards can never be yours?")));
    break;
  case YK_SLIDE_NEVER:
    tell_never(slide, story->board);
    break;
  case YK_SLIDE_SPLIT:
    tell(slide, yk_sentence(_("In any game, either you get %s or you do not."), split),
         yk_sentence(_("We look at %u cases, one at a time."), story->cases->len));
    break;
  case YK_SLIDE_CASE:
    tell(slide, yk_sentence(_("Case %1$u of %2$u"), slide->place.case_index + 1, story->cases->len),
         supposition(c));
    break;
  case YK_SLIDE_ASK_LIMIT:
    ask(slide, reason_on_screen(slide->focus),
        g_strdup(_("How many cards in this box can be yours?")));
    break;
  case YK_SLIDE_ASK_WHICH:
    ask(slide, yk_box_count_text(slide->focus), g_strdup(_("Which would you keep?")));
    break;
  case YK_SLIDE_CROSS_OUT:
    cross_out(slide, story, yk_box_count_text(slide->focus));
    break;
  case YK_SLIDE_SAME_BOX:
    cross_out(slide, story,
              yk_sentence(_("We know this box: at most %u can be yours."), slide->focus->at_most));
    break;
  case YK_SLIDE_ASK_SUM:
    ask(slide, g_strdup(_("At the very best, you get every card that is not crossed out.")),
        g_strdup(_("What do they add up to?")));
    break;
  case YK_SLIDE_SUM:
    tell_sum(slide, story);
    break;
  case YK_SLIDE_ALL_CASES:
    ask(slide, g_strdup(_("Every game belongs to one of these cases.")),
        yk_sentence(_("No game scores more than %1$s. Can one reach %1$s?"), best));
    break;
  case YK_SLIDE_ASK_BEST:
    ask(slide, g_strdup(""), g_strdup(_("How high can any game score?")));
    break;
  default:
    tell_game(slide, story, best);
  }
}

YkProofSlide *yk_proof_slide_new(const YkProofStory *story, YkProofPlace place) {
  const YkProofCase *c = yk_proof_story_case(story, place.case_index);
  const YkProofSlideKind kind = place.kind;
  const gboolean has_cases = story->cases->len > 1;
  YkProofSlide *slide = g_new0(YkProofSlide, 1);
  slide->place = place;
  slide->marks = yk_marks_new(story->board);
  slide->has_map = has_cases && kind >= YK_SLIDE_SPLIT && kind <= YK_SLIDE_GAME;
  slide->in_case = kind >= YK_SLIDE_CASE && kind <= YK_SLIDE_SUM;
  slide->cases_told = kind > YK_SLIDE_SUM ? story->cases->len : place.case_index;
  slide->adds_up = kind == YK_SLIDE_ASK_SUM || kind == YK_SLIDE_SUM;
  if (kind == YK_SLIDE_ASK_NEVER || kind == YK_SLIDE_ASK_BEST)
    memset(slide->marks, YK_MARK_STANDING, yk_board_size(story->board));
  if (slide->in_case || (kind == YK_SLIDE_GAME && !has_cases)) {
    const gboolean at_box = kind >= YK_SLIDE_ASK_LIMIT && kind <= YK_SLIDE_SAME_BOX;
    const guint done = kind <= YK_SLIDE_SAME_BOX ? place.box : c->boxes->len;
    slide->boxes = c->boxes;
    slide->focus = at_box ? yk_boxes_at(c->boxes, place.box) : NULL;
    slide->gathered = done + at_box;
    slide->limited = slide->gathered - (kind == YK_SLIDE_ASK_LIMIT);
    yk_marks_set(story->board, slide->marks, c->yours, YK_MARK_YOURS);
    yk_marks_set(story->board, slide->marks, c->not_yours, YK_MARK_CROSSED);
    for (guint i = 0; i < done; i++)
      yk_box_cross_out(story->board, yk_boxes_at(c->boxes, i), slide->marks);
  }
  write_words(slide, story);
  return slide;
}

void yk_proof_slide_free(YkProofSlide *slide) {
  g_free(slide->marks);
  g_free(slide->text);
  g_free(slide->headline);
  g_free(slide);
}

YkProofSlide *yk_proof_case_end(const YkProofStory *story, guint case_index) {
  const YkProofCase *c = yk_proof_story_case(story, case_index);
  return yk_proof_slide_new(
      story, c->impossible ? (YkProofPlace){YK_SLIDE_CROSS_OUT, case_index, c->boxes->len - 1}
                           : (YkProofPlace){YK_SLIDE_SUM, case_index});
}

char *yk_proof_paragraph(const YkProofStory *story, YkProofPlace place) {
  g_autoptr(YkProofSlide) slide = yk_proof_slide_new(story, place);
  if (place.kind == YK_SLIDE_SUM)
    return yk_sentence(slide->has_map
                           ? _("In this case, no game scores more than the cards left: %s.")
                           : _("No game scores more than the cards left: %s."),
                       slide->text);
  if (place.kind == YK_SLIDE_ALL_CASES) {
    g_autofree char *best = yk_card_numeral(yk_solution_best(story->solution));
    return yk_sentence(_("Every game belongs to one of these cases, so none scores more than %s."),
                       best);
  }
  return g_strjoin(place.kind == YK_SLIDE_CASE   ? ": "
                   : place.kind == YK_SLIDE_GAME ? "\n"
                                                 : " ",
                   slide->text, slide->headline, NULL);
}

GStrv yk_proof_box_paragraphs(const YkProofStory *story, guint case_index) {
  g_autoptr(YkProofSlide) slide =
      yk_proof_slide_new(story, (YkProofPlace){YK_SLIDE_CASE, case_index});
  GStrv paragraphs = g_new0(char *, slide->boxes->len + 1);
  for (guint i = 0; i < slide->boxes->len; i++) {
    g_free(slide->text);
    g_free(slide->headline);
    slide->focus = yk_boxes_at(slide->boxes, i);
    cross_out(slide, story, yk_box_count_text(slide->focus));
    g_autofree char *reason = yk_box_reason(slide->focus);
    paragraphs[i] = g_strjoin(" ", reason, slide->text, slide->headline, NULL);
  }
  return paragraphs;
}

char *yk_proof_summary(const YkProofStory *story) {
  g_autofree char *line = yk_proof_line(story->proof);
  if (story->cases->len > 1) {
    g_autofree char *best = yk_card_numeral(yk_solution_best(story->solution));
    g_autofree char *end = yk_sentence(_("So the best total is %s."), best);
    return g_strjoin(" ", line, end, NULL);
  }
  g_autofree char *sum = yk_proof_paragraph(story, (YkProofPlace){YK_SLIDE_SUM});
  return g_strjoin(" ", line, sum, NULL);
}
