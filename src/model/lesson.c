#include "model/lesson.h"

#include "base/language.h"
#include "model/results.h"

struct YkLesson {
  char *id, *title;
  GPtrArray *pages;
  guint current;
  GStrv classes;
  guint class, class_serial;
};

static const char *const unnamed_class[] = {"", NULL};

static YkLesson *lesson_copy(const YkLesson *model) {
  YkLesson *lesson = g_atomic_rc_box_dup(sizeof *model, (YkLesson *)model);
  lesson->id = g_strdup(model->id);
  lesson->title = g_strdup(model->title);
  lesson->classes = g_strdupv(model->classes);
  lesson->pages = g_ptr_array_new_with_free_func((GDestroyNotify)yk_page_unref);
  for (guint i = 0; i < model->pages->len; i++)
    g_ptr_array_add(lesson->pages, yk_page_ref(model->pages->pdata[i]));
  return lesson;
}

YkLesson *yk_lesson_new(GPtrArray *pages) {
  g_autofree char *id = g_uuid_string_random();
  return lesson_copy(&(YkLesson){.id = id, .pages = pages, .classes = (GStrv)unnamed_class});
}

YkLesson *yk_lesson_new_default(void) {
  g_autoptr(GPtrArray) pages = g_ptr_array_new_with_free_func((GDestroyNotify)yk_page_unref);
  g_ptr_array_add(pages, yk_page_new_default(yk_activity_main()));
  return yk_lesson_new(pages);
}

YkLesson *yk_lesson_ref(const YkLesson *lesson) {
  return g_atomic_rc_box_acquire((YkLesson *)lesson);
}

static void lesson_clear(gpointer data) {
  YkLesson *lesson = data;
  g_free(lesson->id);
  g_free(lesson->title);
  g_strfreev(lesson->classes);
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
  /* A lone unnamed class adds nothing, so a lesson of format 1 keeps its checksum. */
  g_autofree char *names = g_strjoinv("\n", lesson->classes);
  g_checksum_update(checksum, (const guchar *)names, -1);
  if (lesson->class > 0)
    g_checksum_update(checksum, &(guchar){(guchar)lesson->class}, 1);
  return g_strdup(g_checksum_get_string(checksum));
}

YkLesson *yk_lesson_with_id(const YkLesson *lesson, const char *id) {
  YkLesson model = *lesson;
  model.id = (char *)id;
  return lesson_copy(&model);
}

const char *yk_lesson_own_title(const YkLesson *lesson) {
  return lesson->title;
}

const char *yk_lesson_title(const YkLesson *lesson) {
  return lesson->title ? lesson->title : yk_page_title(lesson->pages->pdata[0]);
}

YkLesson *yk_lesson_with_title(const YkLesson *lesson, const char *title) {
  g_autofree char *clean = yk_clean_name(title ? title : "");
  YkLesson model = *lesson;
  model.title = *clean ? clean : NULL;
  return lesson_copy(&model);
}

YkLesson *yk_lesson_turned_to(const YkLesson *lesson, guint index) {
  YkLesson *turned = lesson_copy(lesson);
  turned->current = MIN(index, lesson->pages->len - 1);
  return turned;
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

guint yk_lesson_class_count(const YkLesson *lesson) {
  return g_strv_length(lesson->classes);
}

guint yk_lesson_current_class(const YkLesson *lesson) {
  return lesson->class;
}

guint yk_lesson_class_serial(const YkLesson *lesson) {
  return lesson->class_serial;
}

const char *yk_lesson_class_name(const YkLesson *lesson, guint class) {
  return *lesson->classes[class] ? lesson->classes[class] : _("Class 1");
}

gboolean yk_lesson_class_has_results(const YkLesson *lesson, guint class) {
  for (guint i = 0; i < lesson->pages->len; i++)
    if (yk_page_has_results_of(lesson->pages->pdata[i], class, lesson->class))
      return TRUE;
  return FALSE;
}

const char *const *yk_lesson_class_names(const YkLesson *lesson) {
  return (const char *const *)lesson->classes;
}

YkLesson *yk_lesson_with_classes(const YkLesson *lesson, const char *const *names, guint current) {
  YkLesson model = *lesson;
  model.classes = (GStrv)names;
  model.class = current;
  return lesson_copy(&model);
}

YkLesson *yk_lesson_for_class(const YkLesson *lesson, guint class) {
  YkLesson *edited = lesson_copy(lesson);
  edited->class = class;
  edited->class_serial += class != lesson->class;
  for (guint i = 0; class != lesson->class && i < lesson->pages->len; i++)
    put_page(edited, i, yk_page_for_class(lesson->pages->pdata[i], lesson->class, class));
  return edited;
}

static char *unused_class_name(const YkLesson *lesson) {
  for (guint number = yk_lesson_class_count(lesson) + 1;; number++) {
    g_autofree char *name = g_strdup_printf(_("Class %u"), number);
    if (!g_strv_contains(yk_lesson_class_names(lesson), name))
      return g_steal_pointer(&name);
  }
}

YkLesson *yk_lesson_for_next_class(const YkLesson *lesson) {
  const guint count = yk_lesson_class_count(lesson);
  YkLesson *edited = yk_lesson_for_class(lesson, count);
  edited->current = 0;
  edited->classes = g_renew(char *, edited->classes, count + 2);
  edited->classes[count] = unused_class_name(lesson);
  edited->classes[count + 1] = NULL;
  return edited;
}

YkLesson *yk_lesson_with_class_renamed(const YkLesson *lesson, guint class, const char *name) {
  YkLesson *edited = lesson_copy(lesson);
  g_autofree char *clean = yk_clean_name(name);
  if (*clean) {
    g_free(edited->classes[class]);
    edited->classes[class] = g_steal_pointer(&clean);
  }
  return edited;
}

YkLesson *yk_lesson_without_class(const YkLesson *lesson, guint class) {
  const guint count = yk_lesson_class_count(lesson);
  if (count == 1)
    return yk_lesson_without_results(lesson);
  const guint neighbour = class > 0 ? class - 1 : 1;
  YkLesson *edited =
      yk_lesson_for_class(lesson, class == lesson->class ? neighbour : lesson->class);
  for (guint i = 0; i < edited->pages->len; i++)
    put_page(edited, i, yk_page_without_class(edited->pages->pdata[i], class));
  g_free(edited->classes[class]);
  for (guint i = class; i < count; i++)
    edited->classes[i] = edited->classes[i + 1];
  edited->class -= edited->class > class;
  return edited;
}

YkLesson *yk_lesson_without_results(const YkLesson *lesson) {
  YkLesson *edited = yk_lesson_with_classes(lesson, unnamed_class, 0);
  edited->class_serial++;
  for (guint i = 0; i < edited->pages->len; i++)
    put_page(edited, i, yk_page_without_results(edited->pages->pdata[i]));
  return edited;
}
