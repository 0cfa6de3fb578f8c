#include "model/lesson-file.h"

#include "base/error.h"
#include "base/file.h"
#include "base/language.h"
#include "base/text/card-text.h"
#include "base/text/typed-text.h"
#include "model/page-file.h"
#include "model/results.h"

#define BETWEEN ",\n"
/* No line break ends the file, so that no file cut short is still whole. */
#define TAIL "\n]}"

/* json-glib spends some 100 bytes on a value, so a file's size alone does not bound its cost. */
#define MAX_VALUES 500000

static gboolean check_size(gsize pages, gsize bytes, gsize values, GError **error) {
  if (pages > YK_MAX_PAGES)
    return yk_refuse(error, _("A lesson holds at most %d pages."), YK_MAX_PAGES);
  if (bytes > (gsize)YK_MAX_LESSON_MEGABYTES << 20)
    return yk_refuse(error, _("A lesson holds at most %d MB."), YK_MAX_LESSON_MEGABYTES);
  if (values > MAX_VALUES)
    return yk_refuse(error, _("A lesson holds at most 500,000 moves and other values."));
  return TRUE;
}

static gboolean check_class_count(guint count, GError **error) {
  return count <= YK_MAX_CLASSES ||
         yk_refuse(error, _("A lesson keeps at most %d classes. Delete one to begin another."),
                   YK_MAX_CLASSES);
}

/* All before the first page. */
static GString *write_head(const YkLesson *lesson) {
  GString *head = g_string_new(NULL);
  g_string_printf(head, "{\"format\": \"yaksu\", \"version\": %d, ", YK_FORMAT_VERSION);
  if (yk_lesson_own_title(lesson)) {
    g_autoptr(JsonNode) title = yk_json_string(yk_lesson_own_title(lesson));
    g_autofree char *text = json_to_string(title, FALSE);
    g_string_append_printf(head, "\"title\": %s, ", text);
  }
  const char *const *names = yk_lesson_class_names(lesson);
  if (*names[0] || names[1]) {
    g_autoptr(JsonNode) classes = yk_json_array();
    for (; *names; names++)
      yk_json_append(classes, yk_json_string(*names));
    g_autofree char *text = json_to_string(classes, FALSE);
    g_string_append_printf(head, "\"classes\": %s, \"class\": %u, ", text,
                           yk_lesson_current_class(lesson) + 1);
  }
  return g_string_append(head, "\"pages\": [\n");
}

gboolean yk_lesson_check_limits(const YkLesson *lesson, GError **error) {
  g_autoptr(GString) head = write_head(lesson);
  const guint classes = yk_lesson_class_count(lesson);
  /* With room for an editor's byte-order mark and CRLF, and for the values of the head. */
  gsize bytes = 2 * (head->len + strlen(TAIL));
  gsize values = 4 + (classes > 1 || **yk_lesson_class_names(lesson) ? classes + 2 : 0);
  values += yk_lesson_own_title(lesson) != NULL;
  for (guint i = 0; i < yk_lesson_size(lesson); i++) {
    const YkPage *page = yk_lesson_page(lesson, i);
    gsize page_bytes = 0, page_values = 0;
    if (!yk_page_check_kept(page, classes, yk_lesson_current_class(lesson), error) ||
        !yk_page_measure(page, &page_bytes, &page_values, error)) {
      g_prefix_error(error, _("Page %u: "), i + 1);
      return FALSE;
    }
    bytes += page_bytes + 2 * strlen(BETWEEN);
    values += page_values + 1;
  }
  return check_class_count(classes, error) &&
         check_size(yk_lesson_size(lesson), bytes, values, error);
}

GBytes *yk_lesson_to_bytes(const YkLesson *lesson) {
  GString *file = write_head(lesson);
  for (guint i = 0; i < yk_lesson_size(lesson); i++) {
    g_autofree char *text = yk_page_to_text(yk_lesson_page(lesson, i));
    g_string_append(file, i ? BETWEEN : "");
    g_string_append(file, text);
  }
  return g_string_free_to_bytes(g_string_append(file, TAIL));
}

/* Without the key, as in format 1, all results are those of one class. */
static YkLesson *with_classes_read(const YkLesson *lesson, JsonNode *root, GError **error) {
  if (!yk_json_get(root, "classes"))
    return yk_lesson_ref(lesson);
  JsonArray *nodes = yk_json_read_array(root, "classes", G_MAXUINT, error);
  const guint count = nodes ? json_array_get_length(nodes) : 0;
  gint64 current = 0;
  if (!nodes || !check_class_count(count, error) ||
      !yk_json_read_int(root, "class", 1, count, &current, error))
    return NULL;
  g_auto(GStrv) names = g_new0(char *, count + 1);
  for (guint i = 0; i < count; i++) {
    const char *name = yk_json_read_string(json_array_get_element(nodes, i), NULL, NULL);
    if (!name) {
      yk_json_refuse("classes", error);
      return NULL;
    }
    names[i] = yk_clean_name(name);
  }
  return yk_lesson_with_classes(lesson, (const char *const *)names, (guint)current - 1);
}

static JsonArray *read_head(JsonNode *root, GError **error) {
  gint64 version = 0;
  if (g_strcmp0(yk_json_read_string(root, "format", NULL), "yaksu") != 0) {
    yk_refuse(error, _("It is damaged, or is not a Yaksu lesson."));
    return NULL;
  }
  if (!yk_json_read_int(root, "version", 1, G_MAXINT, &version, error))
    return NULL;
  if (version > YK_FORMAT_VERSION) {
    yk_refuse(error, _("A newer Yaksu saved it, in format version %d. Update Yaksu to open it."),
              (int)version);
    return NULL;
  }
  JsonArray *pages = yk_json_read_array(root, "pages", G_MAXUINT, error);
  if (pages && json_array_get_length(pages) == 0) {
    yk_refuse(error, _("It has no pages."));
    return NULL;
  }
  return pages && check_size(json_array_get_length(pages), 0, 0, error) ? pages : NULL;
}

YkLesson *yk_lesson_from_text(const char *text, GError **error) {
  gsize values = 0;
  if (!yk_json_survey(text, &values, error) || !check_size(0, strlen(text), values, error))
    return NULL;
  g_autoptr(JsonParser) parser = json_parser_new();
  if (!json_parser_load_from_data(parser, text, -1, NULL)) {
    yk_refuse(error, _("It is damaged, or is not a Yaksu lesson."));
    return NULL;
  }
  JsonArray *nodes = read_head(json_parser_get_root(parser), error);
  if (!nodes)
    return NULL;
  g_autoptr(GPtrArray) pages = g_ptr_array_new_with_free_func((GDestroyNotify)yk_page_unref);
  for (guint i = 0; i < json_array_get_length(nodes); i++) {
    YkPage *page = yk_page_from_json(json_array_get_element(nodes, i), error);
    if (!page) {
      g_prefix_error(error, _("Page %u: "), i + 1);
      return NULL;
    }
    g_ptr_array_add(pages, page);
  }
  g_autoptr(YkLesson) bare = yk_lesson_new(pages);
  JsonNode *root = json_parser_get_root(parser);
  g_autoptr(YkLesson) titled = yk_lesson_with_title(bare, yk_json_read_string(root, "title", NULL));
  g_autoptr(YkLesson) lesson = with_classes_read(titled, root, error);
  return lesson && yk_lesson_check_limits(lesson, error) ? g_steal_pointer(&lesson) : NULL;
}

gboolean yk_lesson_save(const YkLesson *lesson, const char *path, GError **error) {
  g_autoptr(GBytes) bytes = yk_lesson_to_bytes(lesson);
  return yk_file_write(path, bytes, error);
}

YkLesson *yk_lesson_from_board_text(const char *text, const char *path, GError **error) {
  g_autofree char *file_name = g_filename_display_basename(g_str_equal(path, "-") ? "" : path);
  const YkActivity *activity = yk_activity_main();
  const char *ending = strrchr(file_name, '.');
  g_autofree char *name =
      g_strndup(file_name, ending ? (gsize)(ending - file_name) : strlen(file_name));
  JsonNode *setup = activity->setup_from_text(text, error);
  g_autoptr(YkPage) page = setup ? yk_page_new(activity, name, setup, NULL, error) : NULL;
  if (!page)
    return NULL;
  g_autoptr(GPtrArray) pages = g_ptr_array_new();
  g_ptr_array_add(pages, page);
  return yk_lesson_new(pages);
}

YkLesson *yk_lesson_open(const char *path, gboolean *saved, GError **error) {
  g_autoptr(GString) bytes = yk_file_read_bytes(path, YK_MAX_LESSON_MEGABYTES, error);
  if (!bytes)
    return NULL;
  gboolean piped = g_str_equal(path, "-");
  g_autofree char *name = g_filename_display_basename(piped ? "" : path);
  g_autofree char *lower = g_ascii_strdown(name, -1);
  gboolean is_lesson = g_str_has_suffix(lower, ".yaksu") || yk_text_is_lesson(bytes->str);
  if (saved)
    *saved = is_lesson;
  g_autofree char *text =
      yk_text_decode(bytes, is_lesson ? YK_DECODE_WORDS : YK_DECODE_NUMBERS, error);
  YkLesson *lesson = NULL;
  if (text)
    lesson =
        is_lesson ? yk_lesson_from_text(text, error) : yk_lesson_from_board_text(text, path, error);
  if (!lesson && !piped)
    g_prefix_error(error, _("Could not open “%s”. "), name);
  return lesson;
}
