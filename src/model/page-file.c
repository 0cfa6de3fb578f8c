#include "model/page-file.h"

#include "base/error.h"
#include "base/language.h"
#include "model/page-private.h"

struct YkPageDigest {
  gsize bytes, values;
  gboolean readable;
  char checksum[33];
};

static void put(JsonNode *object, const char *key, JsonNode *value) {
  json_object_set_member(json_node_get_object(object), key, value);
}

static JsonNode *write_steps(const YkPage *page) {
  JsonNode *steps = yk_json_array();
  for (guint i = 0; i < yk_page_step_count(page); i++) {
    const YkStep *step = yk_page_step(page, i);
    JsonNode *node = yk_json_object("view", yk_json_string(step->view), NULL);
    if (*step->prompt)
      put(node, "prompt", yk_json_string(step->prompt));
    if (*step->note)
      put(node, "note", yk_json_string(step->note));
    if (step->minutes)
      put(node, "minutes", yk_json_int(step->minutes));
    yk_json_append(steps, node);
  }
  return steps;
}

/* Empty parts are left out, so a page of format 1 keeps the checksum that the draft store has. */
char *yk_page_to_text(const YkPage *page) {
  g_autoptr(JsonNode) node = yk_json_object(
      "activity", yk_json_string(page->activity->id), "name", yk_json_string(page->name), "setup",
      json_node_ref(page->setup), "moves", json_node_ref(page->moves), NULL);
  if (yk_page_step_count(page) > 0)
    put(node, "steps", write_steps(page));
  if (yk_json_length(page->kept) > 0)
    put(node, "kept", json_node_ref(page->kept));
  return json_to_string(node, FALSE);
}

static gboolean check_text(const char *text, gsize *values, GError **error) {
  /* An escape can spell bytes that are no character, even under a key that nothing reads. */
  if (!g_utf8_validate(text, -1, NULL))
    return yk_refuse(error, _("It is damaged, or is not a Yaksu lesson."));
  return yk_json_survey(text, values, error);
}

static const YkPageDigest *digest_of(const YkPage *page) {
  YkPageDigest **slot = &((YkPage *)page)->digest;
  if (!g_atomic_pointer_get(slot)) {
    g_autofree char *text = yk_page_to_text(page);
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_MD5, text, -1);
    YkPageDigest *digest = g_new0(YkPageDigest, 1);
    digest->bytes = strlen(text);
    digest->readable = check_text(text, &digest->values, NULL);
    g_strlcpy(digest->checksum, checksum, sizeof digest->checksum);
    if (!g_atomic_pointer_compare_and_exchange(slot, NULL, digest))
      g_free(digest);
  }
  return g_atomic_pointer_get(slot);
}

const char *yk_page_checksum(const YkPage *page) {
  return digest_of(page)->checksum;
}

gboolean yk_page_measure(const YkPage *page, gsize *bytes, gsize *values, GError **error) {
  const YkPageDigest *digest = digest_of(page);
  *bytes = digest->bytes;
  *values = digest->values;
  g_autofree char *text = digest->readable ? NULL : yk_page_to_text(page);
  return !text || check_text(text, values, error);
}

static gboolean read_optional_text(JsonNode *node, const char *key, const char **text,
                                   GError **error) {
  *text = yk_json_get(node, key) ? yk_json_read_string(node, key, error) : "";
  return *text != NULL;
}

static YkPage *with_step_read(const YkPage *page, JsonNode *node, GError **error) {
  YkStep step = {.view = yk_json_read_string(node, "view", error)};
  gint64 minutes = 0;
  if (!step.view || !read_optional_text(node, "prompt", &step.prompt, error) ||
      !read_optional_text(node, "note", &step.note, error) ||
      (yk_json_get(node, "minutes") &&
       !yk_json_read_int(node, "minutes", 0, G_MAXINT, &minutes, error)))
    return NULL;
  step.minutes = (guint)minutes;
  return yk_page_with_step(page, yk_page_step_count(page), &step, error);
}

static YkPage *read_game(JsonNode *node, GError **error) {
  const char *id = yk_json_read_string(node, "activity", error);
  const char *name = id ? yk_json_read_string(node, "name", error) : NULL;
  if (!name || !yk_json_read_array(node, "moves", G_MAXUINT, error))
    return NULL;
  const YkActivity *activity = yk_activity_find(id);
  JsonNode *setup = yk_json_get(node, "setup"), *moves = yk_json_get(node, "moves");
  if (activity && setup)
    return yk_page_new(activity, name,
                       JSON_NODE_HOLDS_NULL(setup) ? activity->default_setup()
                                                   : json_node_ref(setup),
                       json_node_ref(moves), error);
  g_autofree char *shown = g_utf8_substring(id, 0, MIN(g_utf8_strlen(id, -1), 40));
  if (activity)
    yk_json_refuse("setup", error);
  else
    yk_refuse(error, _("This version of Yaksu has no activity “%s”."), shown);
  return NULL;
}

YkPage *yk_page_from_json(JsonNode *node, GError **error) {
  JsonNode *steps = yk_json_get(node, "steps"), *kept = yk_json_get(node, "kept");
  if ((steps && !yk_json_read_array(node, "steps", G_MAXUINT, error)) ||
      (kept && !yk_json_read_array(node, "kept", G_MAXUINT, error)))
    return NULL;
  YkPage *page = read_game(node, error);
  if (page && kept) {
    json_node_unref(page->kept);
    page->kept = json_node_ref(kept);
  }
  for (guint i = 0; page && steps && i < yk_json_length(steps); i++) {
    g_autoptr(YkPage) before = page;
    page = with_step_read(before, yk_json_at(steps, i), error);
    if (!page)
      g_prefix_error(error, _("Step %u: "), i + 1);
  }
  return page;
}
