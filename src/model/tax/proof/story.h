/* A proof as it is told: case by case and box by box, each question before its answer. Any thread
 * may build one, and it does not change. */
#pragma once

#include "model/tax/proof/checker.h"
#include "model/tax/solver/solution.h"

typedef struct {
  YkCards *yours, *not_yours; /* what it supposes */
  const YkBoxes *boxes;
  guint64 ceiling;
  gboolean impossible;
} YkProofCase;

/* One side of a split, which holds `count` cases from number `first` on. */
typedef struct {
  guint64 card;
  gboolean yours;
  guint depth, first, count;
} YkProofBranch;

typedef struct {
  YkSolution *solution;
  const YkBoard *board;
  YkProof *proof;   /* NULL if none was found in time; the rest is then empty */
  GArray *cases;    /* of YkProofCase */
  GArray *branches; /* of YkProofBranch, each before those inside it */
  GArray *outline;  /* of YkProofPlace: every slide, in order */
} YkProofStory;

/* Finds the proof too. `solution` is of a board with no picks made. */
YkProofStory *yk_proof_story_new(const YkSolution *solution, const YkBudget *budget);
void yk_proof_story_free(YkProofStory *story);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkProofStory, yk_proof_story_free)

static inline const YkProofCase *yk_proof_story_case(const YkProofStory *story, guint index) {
  return &g_array_index(story->cases, YkProofCase, index);
}

/* Whether it is too long for a class, and so is summed up unless the whole is asked for. */
gboolean yk_proof_story_is_long(const YkProofStory *story);

/* Why there is nothing to tell, or NULL if there is. Translated and static. */
const char *yk_proof_story_lack(const YkProofStory *story);

typedef enum {
  YK_SLIDE_ASK_NEVER,
  YK_SLIDE_NEVER,
  YK_SLIDE_SPLIT,
  YK_SLIDE_CASE,
  YK_SLIDE_ASK_LIMIT,
  YK_SLIDE_ASK_WHICH,
  YK_SLIDE_CROSS_OUT,
  YK_SLIDE_SAME_BOX, /* one that an earlier case has explained */
  YK_SLIDE_ASK_SUM,
  YK_SLIDE_SUM,
  YK_SLIDE_ALL_CASES,
  YK_SLIDE_GAME,
  YK_SLIDE_ASK_BEST, /* this and the next sum up a long proof */
  YK_SLIDE_SUMMARY,
} YkProofSlideKind;

/* Where a slide stands in the proof. */
typedef struct {
  YkProofSlideKind kind;
  guint case_index, box;
} YkProofPlace;

/* 0 if the story has a lack. */
guint yk_proof_story_length(const YkProofStory *story, gboolean whole);
YkProofPlace yk_proof_story_place(const YkProofStory *story, gboolean whole, guint index);
