#include "base/error.h"
#include "base/language.h"
#include "model/page-private.h"

#define MAX_VIEW_ID 100

static void step_clear(gpointer data) {
  YkStep *step = data;
  g_ref_string_release((char *)step->view);
  g_ref_string_release((char *)step->prompt);
  g_ref_string_release((char *)step->note);
}

/* Interned, so that the pages of a long history share their texts. */
static void insert(GArray *steps, guint index, const YkStep *step) {
  const YkStep own = {g_ref_string_new_intern(step->view),
                      g_ref_string_new_intern(step->prompt ? step->prompt : ""),
                      g_ref_string_new_intern(step->note ? step->note : ""), step->minutes};
  g_array_insert_vals(steps, MIN(index, steps->len), &own, 1);
}

/* Without the step at `removed`, if there is one, and then with `added`, if given, at `index`. */
static YkPage *rearranged(const YkPage *page, guint removed, guint index, const YkStep *added) {
  YkPage *edited = yk_page_copy(page);
  g_array_unref(edited->steps);
  edited->steps = g_array_new(FALSE, FALSE, sizeof(YkStep));
  g_array_set_clear_func(edited->steps, step_clear);
  for (guint i = 0; i < yk_page_step_count(page); i++)
    if (i != removed)
      insert(edited->steps, G_MAXUINT, yk_page_step(page, i));
  if (added)
    insert(edited->steps, index, added);
  return edited;
}

static gboolean check_step(const YkStep *step, guint count, GError **error) {
  if (count > YK_MAX_STEPS)
    return yk_refuse(error, _("A page holds at most %d steps."), YK_MAX_STEPS);
  if (!step->view || !*step->view || strlen(step->view) > MAX_VIEW_ID)
    return yk_json_refuse("view", error);
  if (step->prompt && g_utf8_strlen(step->prompt, -1) > YK_MAX_PROMPT)
    return yk_refuse(error, _("A step’s question holds at most %d characters."), YK_MAX_PROMPT);
  if (step->note && g_utf8_strlen(step->note, -1) > YK_MAX_NOTE)
    return yk_refuse(error, _("A note holds at most 2,000 characters."));
  if (step->minutes > YK_MAX_MINUTES)
    return yk_refuse(error, _("A step takes at most %d minutes."), YK_MAX_MINUTES);
  return TRUE;
}

guint yk_page_step_count(const YkPage *page) {
  return page->steps->len;
}

const YkStep *yk_page_step(const YkPage *page, guint index) {
  g_return_val_if_fail(index < page->steps->len, NULL);
  return &g_array_index(page->steps, YkStep, index);
}

YkPage *yk_page_with_step(const YkPage *page, guint index, const YkStep *step, GError **error) {
  const guint count = yk_page_step_count(page) + (index >= yk_page_step_count(page));
  return check_step(step, count, error) ? rearranged(page, index, index, step) : NULL;
}

YkPage *yk_page_with_step_inserted(const YkPage *page, guint index, const YkStep *step,
                                   GError **error) {
  const guint count = yk_page_step_count(page) + 1;
  return check_step(step, count, error) ? rearranged(page, G_MAXUINT, index, step) : NULL;
}

YkPage *yk_page_without_step(const YkPage *page, guint index) {
  return rearranged(page, index, 0, NULL);
}

YkPage *yk_page_with_step_moved(const YkPage *page, guint from, guint to) {
  return rearranged(page, from, to, yk_page_step(page, from));
}
