/* One moment of a proof's story: what has been said of each card, and the words that go with it. */
#pragma once

#include "model/tax/proof/story.h"

typedef struct {
  YkProofPlace place;
  guint8 *marks;
  const YkBoxes *boxes; /* of its case; may be NULL */
  guint gathered;       /* how many of them show */
  guint limited;        /* … and how many of those with their limit */
  const YkBox *focus;   /* the one that it is about, or NULL */
  gboolean adds_up;     /* it is about all the standing cards */

  gboolean has_map, in_case;
  guint cases_told;

  char *text;     /* what is known */
  char *headline; /* a question, or what follows */
  gboolean asks;
} YkProofSlide;

/* It borrows from `story`. */
YkProofSlide *yk_proof_slide_new(const YkProofStory *story, YkProofPlace place);
void yk_proof_slide_free(YkProofSlide *slide);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(YkProofSlide, yk_proof_slide_free)

/* For print, where the picture has no steps. The caller frees each. */

/* The slide that ends a case. */
YkProofSlide *yk_proof_case_end(const YkProofStory *story, guint case_index);

/* What the slide at `place` tells, without any question. */
char *yk_proof_paragraph(const YkProofStory *story, YkProofPlace place);

/* All that is said of each box of a case. */
GStrv yk_proof_box_paragraphs(const YkProofStory *story, guint case_index);

/* The boxes in a line, and the total that they prove. */
char *yk_proof_summary(const YkProofStory *story);
