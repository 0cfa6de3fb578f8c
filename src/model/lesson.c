#include "model/lesson.h"

struct YkLesson {
  char *id;
  GPtrArray *pages;
  guint current;
};

static YkLesson *lesson_new(const char *id, GPtrArray *pages, guint current) {
  YkLesson *lesson = g_atomic_rc_box_new0(YkLesson);
  lesson->id = g_strdup(id);
  lesson->pages = g_ptr_array_new_with_free_func((GDestroyNotify)yk_page_unref);
  for (guint i = 0; i < pages->len; i++)
    g_ptr_array_add(lesson->pages, yk_page_ref(pages->pdata[i]));
  lesson->current = MIN(current, pages->len - 1);
  return lesson;
}

YkLesson *yk_lesson_new(GPtrArray *pages) {
  g_autofree char *id = g_uuid_string_random();
  return lesson_new(id, pages, 0);
}

YkLesson *yk_lesson_new_default(void) {
  g_autoptr(GPtrArray) pages = g_ptr_array_new_with_free_func((GDestroyNotify)yk_page_unref);
  for (const YkActivity *const *activity = yk_activities(); *activity; activity++)
    g_ptr_array_add(pages, yk_page_new_default(*activity));
  return yk_lesson_new(pages);
}

YkLesson *yk_lesson_ref(const YkLesson *lesson) {
  return g_atomic_rc_box_acquire((YkLesson *)lesson);
}

static void lesson_clear(gpointer data) {
  YkLesson *lesson = data;
  g_free(lesson->id);
  g_ptr_array_unref(lesson->pages);
}

void yk_lesson_unref(YkLesson *lesson) {
  g_atomic_rc_box_release_full(lesson, lesson_clear);
}

guint yk_lesson_size(const YkLesson *lesson) {
  return lesson->pages->len;
}

const YkPage *yk_lesson_page(const YkLesson *lesson, guint index) {
  return lesson->pages->pdata[index];
}

guint yk_lesson_current(const YkLesson *lesson) {
  return lesson->current;
}

const YkPage *yk_lesson_current_page(const YkLesson *lesson) {
  return yk_lesson_page(lesson, lesson->current);
}

const char *yk_lesson_id(const YkLesson *lesson) {
  return lesson->id;
}

char *yk_lesson_checksum(const YkLesson *lesson) {
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
  for (guint i = 0; i < lesson->pages->len; i++)
    g_checksum_update(checksum, (const guchar *)yk_page_checksum(lesson->pages->pdata[i]), -1);
  return g_strdup(g_checksum_get_string(checksum));
}

YkLesson *yk_lesson_with_id(const YkLesson *lesson, const char *id) {
  return lesson_new(id, lesson->pages, lesson->current);
}

YkLesson *yk_lesson_turned_to(const YkLesson *lesson, guint index) {
  return lesson_new(lesson->id, lesson->pages, index);
}

static YkLesson *lesson_copy(const YkLesson *lesson) {
  return yk_lesson_turned_to(lesson, lesson->current);
}

static void put_page(YkLesson *lesson, guint index, YkPage *page) {
  yk_page_unref(lesson->pages->pdata[index]);
  lesson->pages->pdata[index] = page;
}

YkLesson *yk_lesson_with_page(const YkLesson *lesson, const YkPage *page) {
  YkLesson *edited = lesson_copy(lesson);
  put_page(edited, edited->current, yk_page_ref(page));
  return edited;
}

YkLesson *yk_lesson_with_page_after(const YkLesson *lesson, const YkPage *page) {
  YkLesson *edited = lesson_copy(lesson);
  g_ptr_array_insert(edited->pages, (int)++edited->current, yk_page_ref(page));
  return edited;
}

YkLesson *yk_lesson_with_page_moved(const YkLesson *lesson, guint to) {
  YkLesson *edited = lesson_copy(lesson);
  YkPage *page = g_ptr_array_steal_index(edited->pages, edited->current);
  edited->current = MIN(to, edited->pages->len);
  g_ptr_array_insert(edited->pages, (int)edited->current, page);
  return edited;
}

YkLesson *yk_lesson_without_page(const YkLesson *lesson) {
  YkLesson *edited = lesson_copy(lesson);
  g_ptr_array_remove_index(edited->pages, edited->current);
  edited->current = MIN(edited->current, edited->pages->len - 1);
  return edited;
}

YkLesson *yk_lesson_for_next_class(const YkLesson *lesson) {
  YkLesson *edited = yk_lesson_turned_to(lesson, 0);
  for (guint i = 0; i < edited->pages->len; i++)
    put_page(edited, i, yk_page_for_next_class(edited->pages->pdata[i]));
  return edited;
}
