/* What there is to say of a box, in words for a 13-year-old. The caller frees each new string. */
#pragma once

#include "model/tax/proof/proof.h"

/* Like yk_cards_join(), with dots for the middle of a list of more than `most`. */
char *yk_cards_brief(const YkCards *cards, const char *separator, guint most);

/* "2 + 8 = 10", as briefly; or just the one term, or "0". */
char *yk_cards_sum_text(const YkCards *terms, guint most);

/* A letter, so that it is not taken for a card: "A" to "Z", then "A2" and on. */
char *yk_box_name(guint index);

/* "Box A: 4, 6, 8, 12. Keys: 4, 6.", with at most `most` of each. */
char *yk_box_heading(const YkBox *box, guint index, guint most);

/* Why not all of its cards can be yours, without saying how many can. */
char *yk_box_reason(const YkBox *box);

/* What the pictures mean by a card's keys. Static. */
const char *yk_tags_note(void);

/* How many can, and how that follows. */
char *yk_box_count_text(const YkBox *box);

/* "at most 2" */
char *yk_box_limit_text(const YkBox *box);

/* The keys that a pick of the card at `index` takes, as far as the box's reason needs them. */
YkCards *yk_box_keys_of(const YkBox *box, const YkBoard *board, guint index);

/* The whole proof in a line, for a class set's key: "At most 1 of 2, 3, 5 (key 1); …". */
char *yk_proof_line(const YkProof *proof);
