#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/tax/board-option.h"
#include "cli/tax/solve/budget-option.h"
#include "model/tax/proof/slide.h"
#include "model/tax/proof/words.h"

#include <stdio.h>

static gboolean whole;

static JsonObject *proof_json(const YkProof *proof) {
  JsonObject *object = json_object_new();
  if (!proof->boxes) {
    json_object_set_int_member(object, "card", (gint64)proof->card);
    json_object_set_object_member(object, "yours", proof_json(proof->yours));
    json_object_set_object_member(object, "not_yours", proof_json(proof->not_yours));
    return object;
  }
  JsonArray *boxes = json_array_new();
  for (guint i = 0; i < proof->boxes->len; i++) {
    const YkBox *box = yk_boxes_at(proof->boxes, i);
    JsonObject *member = json_object_new();
    json_object_set_array_member(member, "cards", yk_output_cards(box->cards));
    json_object_set_array_member(member, "keys", box->keys ? yk_output_cards(box->keys) : NULL);
    json_object_set_int_member(member, "at_most", box->at_most);
    json_array_add_object_element(boxes, member);
  }
  json_object_set_array_member(object, "boxes", boxes);
  return object;
}

static void print_json(const YkProofStory *story) {
  g_autoptr(JsonObject) object = json_object_new();
  json_object_set_int_member(object, "best", (gint64)yk_solution_best(story->solution));
  if (!yk_solution_is_proven(story->solution))
    json_object_set_boolean_member(object, "proven", FALSE);
  json_object_set_array_member(object, "order",
                               yk_output_cards(yk_solution_order(story->solution)));
  json_object_set_object_member(object, "proof", story->proof ? proof_json(story->proof) : NULL);
  yk_output_object(object);
}

static void print_slide(const YkProofStory *story, YkProofSlideKind kind, guint case_index) {
  g_autofree char *text = yk_proof_paragraph(story, (YkProofPlace){kind, case_index});
  printf("%s%s\n", kind == YK_SLIDE_NEVER || kind == YK_SLIDE_SUMMARY ? "" : "\n", text);
}

static void print_case(const YkProofStory *story, guint index) {
  const YkProofCase *c = yk_proof_story_case(story, index);
  if (story->cases->len > 1)
    print_slide(story, YK_SLIDE_CASE, index);
  g_auto(GStrv) paragraphs = yk_proof_box_paragraphs(story, index);
  for (guint i = 0; i < c->boxes->len; i++) {
    g_autofree char *head = yk_box_heading(yk_boxes_at(c->boxes, i), i, YK_MAX_CARDS);
    printf("\n%s\n  %s\n", head, paragraphs[i]);
  }
  if (!c->impossible)
    print_slide(story, YK_SLIDE_SUM, index);
}

static void print_words(const YkProofStory *story) {
  if (yk_proof_story_lack(story)) {
    puts(yk_proof_story_lack(story));
    return;
  }
  if (yk_proof_story_is_long(story) && !whole) {
    print_slide(story, YK_SLIDE_SUMMARY, 0);
    print_slide(story, YK_SLIDE_GAME, 0);
    printf("\n%s\n", _("Add --whole to read all of it."));
    return;
  }
  print_slide(story, YK_SLIDE_NEVER, 0);
  if (story->cases->len > 1)
    print_slide(story, YK_SLIDE_SPLIT, 0);
  for (guint i = 0; i < story->cases->len; i++)
    print_case(story, i);
  if (story->cases->len > 1)
    print_slide(story, YK_SLIDE_ALL_CASES, 0);
  print_slide(story, YK_SLIDE_GAME, 0);
}

static gboolean run(char **arguments, GError **error) {
  YkBudget budget;
  g_autoptr(YkBoard) board = yk_board_option_read(arguments, error);
  if (!board || !yk_budget_option_read(&budget, error))
    return FALSE;
  g_autoptr(YkPosition) start = yk_position_new(board);
  yk_progress_begin(&budget, _("Finding the best total…"));
  g_autoptr(YkSolution) solution = yk_solve(start, &budget);
  yk_progress_begin(&budget, _("Looking for a proof…"));
  g_autoptr(YkProofStory) story = yk_proof_story_new(solution, &budget);
  yk_progress_end();
  (yk_output_json ? print_json : print_words)(story);
  return TRUE;
}

static const GOptionEntry options[] = {
    YK_BOARD_OPTION_ENTRIES,
    {"whole", 0, 0, G_OPTION_ARG_NONE, &whole, N_("Tell even a long proof in full")},
    YK_BUDGET_OPTION_ENTRIES,
    {NULL},
};

const YkCommand yk_prove_command = {
    .name = "prove",
    .arguments = N_("BOARD"),
    .summary = N_("Show with boxes why no game beats the best total"),
    .examples = "yaksu-cli prove 1-12\n"
                "yaksu-cli prove \"1 2 5 7 10 11 15 22\" --language ko\n"
                "yaksu-cli prove 1-100 --json",
    .options = options,
    .run = run,
};
