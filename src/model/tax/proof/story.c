#include "model/tax/proof/story.h"

#include "base/language.h"
#include "model/tax/proof/prover.h"

#define MOST_CASES_FOR_A_CLASS 6
#define MOST_BOXES_FOR_A_CLASS 20

static void case_clear(gpointer data) {
  YkProofCase *c = data;
  g_array_unref(c->yours);
  g_array_unref(c->not_yours);
}

static void add_case(YkProofStory *story, const YkBoxes *boxes, const guint8 *marks) {
  YkProofCase c = {yk_cards_new(), yk_cards_new(), boxes,
                   yk_boxes_ceiling(story->board, boxes, marks)};
  for (guint i = 0; i < yk_board_size(story->board); i++)
    if (marks[i] != YK_MARK_STANDING && yk_board_divisors(story->board, i).count > 0)
      yk_cards_add(marks[i] == YK_MARK_YOURS ? c.yours : c.not_yours,
                   yk_board_card(story->board, i));
  c.impossible = c.ceiling == 0 && c.yours->len > 0;
  g_array_append_val(story->cases, c);
}

static void add_cases(YkProofStory *story, const YkProof *proof, guint8 *marks, guint depth) {
  if (proof->boxes) {
    add_case(story, proof->boxes, marks);
    return;
  }
  guint8 *mark = &marks[yk_cards_find(yk_board_cards(story->board), proof->card)];
  for (int yours = TRUE; yours >= FALSE; yours--) {
    const YkProof *side = yours ? proof->yours : proof->not_yours;
    const YkProofBranch branch = {proof->card, yours, depth, story->cases->len,
                                  yk_proof_case_count(side)};
    g_array_append_val(story->branches, branch);
    *mark = yours ? YK_MARK_YOURS : YK_MARK_CROSSED;
    add_cases(story, side, marks, depth + 1);
  }
  *mark = YK_MARK_STANDING;
}

static void add_slide(YkProofStory *story, YkProofSlideKind kind, guint case_index, guint box) {
  const YkProofPlace place = {kind, case_index, box};
  g_array_append_val(story->outline, place);
}

static gboolean is_new(GHashTable *told, const YkBox *box) {
  g_autofree char *cards = yk_cards_join(box->cards, " ");
  g_autofree char *keys = box->keys ? yk_cards_join(box->keys, " ") : NULL;
  return g_hash_table_add(told, g_strconcat(cards, "/", keys, NULL));
}

static void outline_case(YkProofStory *story, guint index, GHashTable *told) {
  const YkProofCase *c = yk_proof_story_case(story, index);
  if (story->cases->len > 1)
    add_slide(story, YK_SLIDE_CASE, index, 0);
  for (guint box = 0; box < c->boxes->len; box++) {
    const gboolean explain = is_new(told, yk_boxes_at(c->boxes, box));
    if (explain)
      add_slide(story, YK_SLIDE_ASK_LIMIT, index, box);
    if (explain && !c->impossible)
      add_slide(story, YK_SLIDE_ASK_WHICH, index, box);
    add_slide(story, explain ? YK_SLIDE_CROSS_OUT : YK_SLIDE_SAME_BOX, index, box);
  }
  if (c->impossible)
    return;
  add_slide(story, YK_SLIDE_ASK_SUM, index, 0);
  add_slide(story, YK_SLIDE_SUM, index, 0);
}

static void outline(YkProofStory *story) {
  g_autoptr(GHashTable) told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  add_slide(story, YK_SLIDE_ASK_NEVER, 0, 0);
  add_slide(story, YK_SLIDE_NEVER, 0, 0);
  if (story->cases->len > 1)
    add_slide(story, YK_SLIDE_SPLIT, 0, 0);
  for (guint i = 0; i < story->cases->len; i++)
    outline_case(story, i, told);
  if (story->cases->len > 1)
    add_slide(story, YK_SLIDE_ALL_CASES, 0, 0);
  add_slide(story, YK_SLIDE_GAME, 0, 0);
}

YkProofStory *yk_proof_story_new(const YkSolution *solution, const YkBudget *budget) {
  YkProofStory *story = g_new0(YkProofStory, 1);
  story->solution = yk_solution_ref(solution);
  story->board = yk_solution_position(solution)->board;
  story->cases = g_array_new(FALSE, FALSE, sizeof(YkProofCase));
  g_array_set_clear_func(story->cases, case_clear);
  story->branches = g_array_new(FALSE, FALSE, sizeof(YkProofBranch));
  story->outline = g_array_new(FALSE, FALSE, sizeof(YkProofPlace));
  if (yk_solution_is_proven(solution))
    story->proof = yk_prove(story->board, yk_solution_best(solution), budget);
  if (story->proof) {
    g_autofree guint8 *marks = yk_marks_new(story->board);
    add_cases(story, story->proof, marks, 0);
    outline(story);
  }
  return story;
}

void yk_proof_story_free(YkProofStory *story) {
  yk_solution_unref(story->solution);
  g_clear_pointer(&story->proof, yk_proof_free);
  g_array_unref(story->cases);
  g_array_unref(story->branches);
  g_array_unref(story->outline);
  g_free(story);
}

gboolean yk_proof_story_is_long(const YkProofStory *story) {
  return story->proof && (story->cases->len > MOST_CASES_FOR_A_CLASS ||
                          yk_proof_box_count(story->proof) > MOST_BOXES_FOR_A_CLASS);
}

const char *yk_proof_story_lack(const YkProofStory *story) {
  if (!yk_solution_is_proven(story->solution))
    return _("The best total of this board is not known yet, so there is nothing to prove.");
  if (!story->proof)
    return _("No proof with boxes was found in time.");
  if (yk_solution_best(story->solution) == 0)
    return _("No card on this board can be picked, so there is nothing to prove.");
  return NULL;
}

guint yk_proof_story_length(const YkProofStory *story, gboolean whole) {
  if (yk_proof_story_lack(story))
    return 0;
  return whole || !yk_proof_story_is_long(story) ? story->outline->len : 2;
}

YkProofPlace yk_proof_story_place(const YkProofStory *story, gboolean whole, guint index) {
  if (whole || !yk_proof_story_is_long(story))
    return g_array_index(story->outline, YkProofPlace, index);
  return (YkProofPlace){index == 0 ? YK_SLIDE_ASK_BEST : YK_SLIDE_SUMMARY};
}
