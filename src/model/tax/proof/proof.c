#include "model/tax/proof/proof.h"

YkBox *yk_box_new(YkCards *cards, YkCards *keys, guint at_most) {
  YkBox *box = g_new(YkBox, 1);
  *box = (YkBox){cards, keys, at_most};
  return box;
}

YkBox *yk_box_copy(const YkBox *box) {
  return yk_box_new(yk_cards_copy(box->cards), box->keys ? yk_cards_copy(box->keys) : NULL,
                    box->at_most);
}

void yk_box_free(YkBox *box) {
  g_array_unref(box->cards);
  g_clear_pointer(&box->keys, g_array_unref);
  g_free(box);
}

guint yk_box_shared(const YkBox *box, const YkBox *other) {
  guint shared = 0;
  for (guint i = 0; i < box->cards->len; i++)
    shared += yk_cards_find(other->cards, yk_cards_at(box->cards, i)) >= 0;
  return shared;
}

YkBoxes *yk_boxes_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)yk_box_free);
}

YkProof *yk_proof_new(YkBoxes *boxes) {
  YkProof *proof = g_new0(YkProof, 1);
  proof->boxes = boxes;
  return proof;
}

YkProof *yk_proof_new_split(guint64 card, YkProof *yours, YkProof *not_yours) {
  YkProof *proof = g_new(YkProof, 1);
  *proof = (YkProof){NULL, card, yours, not_yours};
  return proof;
}

void yk_proof_free(YkProof *proof) {
  g_clear_pointer(&proof->boxes, g_ptr_array_unref);
  g_clear_pointer(&proof->yours, yk_proof_free);
  g_clear_pointer(&proof->not_yours, yk_proof_free);
  g_free(proof);
}

guint yk_proof_case_count(const YkProof *proof) {
  return proof->boxes ? 1
                      : yk_proof_case_count(proof->yours) + yk_proof_case_count(proof->not_yours);
}

guint yk_proof_box_count(const YkProof *proof) {
  return proof->boxes ? proof->boxes->len
                      : yk_proof_box_count(proof->yours) + yk_proof_box_count(proof->not_yours);
}
