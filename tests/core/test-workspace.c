#include "core/sample.h"
#include "model/lesson-file.h"
#include "model/workspace.h"

#include <glib/gstdio.h>
#include <sys/stat.h>
#include <utime.h>

static char *failure;

static void on_failed(YkWorkspace *workspace, const char *message) {
  g_free(failure);
  failure = g_strdup(message);
}

static char *in_folder(const char *name) {
  g_assert_cmpint(g_mkdir_with_parents(g_get_user_data_dir(), 0700), ==, 0);
  return g_build_filename(g_get_user_data_dir(), name, NULL);
}

static YkWorkspace *start(void) {
  g_autofree char *folder = in_folder("shelf");
  YkWorkspace *workspace = yk_workspace_new(folder);
  g_clear_pointer(&failure, g_free);
  g_signal_connect(workspace, "failed", G_CALLBACK(on_failed), NULL);
  return workspace;
}

static void restart(YkWorkspace **workspace) {
  g_assert_true(yk_workspace_flush(*workspace));
  g_object_unref(*workspace);
  *workspace = start();
}

static const char *title(YkWorkspace *workspace) {
  return title_of(yk_workspace_lesson(workspace));
}

static void wait_for(YkWorkspace *workspace, const char *wanted) {
  while (!failure && !(wanted && g_str_equal(title(workspace), wanted)))
    g_main_context_iteration(NULL, TRUE);
  if (wanted)
    g_assert_cmpstr(failure, ==, NULL);
}

static void rename_page(YkWorkspace *workspace, const char *name) {
  g_autoptr(YkLesson) lesson = renamed(yk_workspace_lesson(workspace), name);
  g_assert_true(yk_workspace_edit(workspace, lesson, FALSE, NULL));
}

static void begin_new(YkWorkspace *workspace) {
  g_autoptr(YkLesson) lesson = yk_lesson_new_default();
  yk_workspace_begin(workspace, lesson);
}

static void save(YkWorkspace *workspace, const char *path) {
  yk_workspace_save(workspace, yk_workspace_lesson(workspace), path);
}

static const GPtrArray *recents(YkWorkspace *workspace) {
  return yk_draft_store_list(yk_workspace_drafts(workspace));
}

static void save_elsewhere(const char *name, const char *path) {
  g_autoptr(YkLesson) lesson = sample_lesson(name, "1-9", "7");
  g_assert_true(yk_lesson_save(lesson, path, NULL));
  g_assert_cmpint(g_utime(path, &(struct utimbuf){1000, g_test_rand_int_range(1, 1 << 30)}), ==, 0);
}

static void test_unsaved_work_is_restored(void) {
  g_autoptr(YkWorkspace) workspace = start();
  g_assert_false(yk_workspace_is_unsaved(workspace));
  rename_page(workspace, "draft");
  restart(&workspace);
  g_assert_cmpstr(title(workspace), ==, "draft");
  g_assert_true(yk_workspace_is_unsaved(workspace));
}

static void test_replaced_work_stays_however_old(void) {
  g_autoptr(YkWorkspace) workspace = start();
  rename_page(workspace, "precious");
  for (int i = 0; i < 2 * YK_MAX_SAVED_RECENT; i++) {
    g_autofree char *name = g_strdup_printf("%d.yaksu", i);
    g_autofree char *path = in_folder(name);
    save_elsewhere(name, path);
    begin_new(workspace);
    yk_workspace_open(workspace, path);
    wait_for(workspace, name);
  }
  restart(&workspace);
  g_assert_cmpuint(recents(workspace)->len, ==, YK_MAX_SAVED_RECENT + 1);
  const YkRecent *oldest = recents(workspace)->pdata[YK_MAX_SAVED_RECENT];
  yk_workspace_open_recent(workspace, oldest->id);
  wait_for(workspace, "precious");
  g_assert_true(yk_workspace_flush(workspace));
}

static void test_undoing_new_brings_its_file_back(void) {
  g_autoptr(YkWorkspace) workspace = start();
  g_autofree char *path = in_folder("1반");
  rename_page(workspace, "saved");
  save(workspace, path);
  g_assert_true(yk_workspace_flush(workspace));
  g_assert_false(yk_workspace_is_unsaved(workspace));
  begin_new(workspace);
  g_assert_null(yk_workspace_path(workspace));
  g_assert_true(yk_workspace_step(workspace, -1));
  g_assert_cmpstr(yk_workspace_path(workspace), ==, path);
  restart(&workspace);
  g_assert_cmpstr(yk_workspace_path(workspace), ==, path);
  g_assert_false(yk_workspace_is_unsaved(workspace));
}

static void test_a_file_changed_elsewhere_is_noticed(void) {
  g_autoptr(YkWorkspace) workspace = start();
  g_autofree char *path = in_folder("stick.yaksu");
  save(workspace, path);
  g_assert_true(yk_workspace_flush(workspace));
  g_assert_cmpint(yk_workspace_file_fate(workspace), ==, YK_FILE_UNTOUCHED);
  save_elsewhere("from home", path);
  g_assert_cmpint(yk_workspace_file_fate(workspace), ==, YK_FILE_CHANGED);
  restart(&workspace);
  wait_for(workspace, "from home");

  rename_page(workspace, "mine");
  save_elsewhere("from home again", path);
  restart(&workspace);
  g_assert_cmpstr(title(workspace), ==, "mine");
  g_assert_cmpint(yk_workspace_file_fate(workspace), ==, YK_FILE_CHANGED);
}

static void test_a_file_damaged_elsewhere_leaves_the_draft(void) {
  g_autofree char *path = in_folder("1반");
  const char *const damage[] = {"", "{\"format\": \"yak", "1 2 3"};
  for (gsize i = 0; i < G_N_ELEMENTS(damage); i++) {
    g_autoptr(YkWorkspace) workspace = start();
    rename_page(workspace, "good");
    save(workspace, path);
    g_assert_true(yk_workspace_flush(workspace));
    g_assert_true(g_file_set_contents(path, damage[i], -1, NULL));
    g_assert_cmpint(g_utime(path, &(struct utimbuf){0, 0}), ==, 0);
    restart(&workspace);
    while (!g_str_equal(title(workspace), "good"))
      g_main_context_iteration(NULL, TRUE);
    g_assert_true(yk_workspace_is_unsaved(workspace));
    g_assert_true(yk_workspace_flush(workspace));
  }
}

static void test_a_deleted_file_leaves_the_draft(void) {
  g_autoptr(YkWorkspace) workspace = start();
  g_autofree char *path = in_folder("gone.yaksu");
  rename_page(workspace, "good");
  save(workspace, path);
  g_assert_true(yk_workspace_flush(workspace));
  g_assert_cmpint(g_remove(path), ==, 0);
  restart(&workspace);
  g_assert_cmpstr(title(workspace), ==, "good");
  g_assert_cmpint(yk_workspace_file_fate(workspace), ==, YK_FILE_GONE);
}

static void test_a_save_under_way_names_the_file(void) {
  g_autoptr(YkWorkspace) workspace = start();
  g_autofree char *old = in_folder("old"), *new = in_folder("new"), *bad = in_folder("no/bad");
  save(workspace, old);
  g_assert_true(yk_workspace_flush(workspace));
  save(workspace, new);
  g_assert_cmpstr(yk_workspace_path(workspace), ==, new);
  g_assert_cmpint(yk_workspace_file_fate(workspace), ==, YK_FILE_UNTOUCHED);
  save(workspace, bad);
  g_assert_true(yk_workspace_flush(workspace));
  g_assert_cmpstr(yk_workspace_path(workspace), ==, new);
}

static void test_a_replaced_lesson_is_saved_as_itself(void) {
  g_autoptr(YkWorkspace) workspace = start();
  g_autofree char *path = in_folder("asked.yaksu");
  rename_page(workspace, "asked");
  g_autoptr(YkLesson) asked = yk_lesson_ref(yk_workspace_lesson(workspace));
  begin_new(workspace);
  yk_workspace_save(workspace, asked, path);
  g_assert_null(yk_workspace_path(workspace));
  g_assert_true(yk_workspace_flush(workspace));
  g_autoptr(YkLesson) written = yk_lesson_open(path, NULL, NULL);
  g_assert_cmpstr(title_of(written), ==, "asked");
  g_assert_null(yk_workspace_path(workspace));
}

static void test_undo_knows_lessons_that_left_the_shelf(void) {
  g_autoptr(YkWorkspace) workspace = start();
  g_autofree char *path = in_folder("twice.yaksu");
  begin_new(workspace);
  for (int i = 0; i < 2; i++) {
    const char *name = i ? "second" : "first";
    save_elsewhere(name, path);
    yk_workspace_open(workspace, path);
    wait_for(workspace, name);
  }
  g_assert_true(yk_workspace_flush(workspace));
  g_assert_true(yk_workspace_step(workspace, -1));
  g_assert_cmpstr(yk_workspace_path(workspace), ==, path);
  g_assert_true(yk_workspace_is_unsaved(workspace));
  g_assert_true(yk_workspace_step(workspace, -1));
  g_assert_false(yk_workspace_is_unsaved(workspace));
  g_assert_true(yk_workspace_step(workspace, +1));
  restart(&workspace);
  g_assert_cmpstr(title(workspace), ==, "first");
}

static void test_a_file_opens_into_a_lesson_still_being_restored(void) {
  g_autoptr(YkWorkspace) workspace = start();
  g_autoptr(GString) cards = g_string_new("1");
  for (guint64 i = 1; i < 5000; i++)
    g_string_append_printf(cards, " %" G_GUINT64_FORMAT, 100000000000 + 2 * i);
  g_autoptr(YkLesson) large = sample_lesson("large", cards->str, "100000000002");
  yk_workspace_begin(workspace, large);
  rename_page(workspace, "draft");
  restart(&workspace);
  g_assert_cmpstr(title(workspace), !=, "draft");
  g_autofree char *path = in_folder("board.txt");
  g_assert_true(g_file_set_contents(path, "1-6", -1, NULL));
  yk_workspace_open(workspace, path);
  wait_for(workspace, "board");
  g_assert_true(yk_workspace_step(workspace, -1));
  g_assert_cmpstr(title(workspace), ==, "draft");
  g_assert_false(yk_workspace_step(workspace, -1));
  g_assert_true(yk_workspace_flush(workspace));
  g_assert_cmpuint(recents(workspace)->len, ==, 1);
}

static guint count_set_aside(const char *contents) {
  g_autofree char *folder = in_folder("shelf");
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  guint count = 0;
  for (const char *name; (name = g_dir_read_name(files));) {
    g_autofree char *path = g_build_filename(folder, name, NULL), *text = NULL;
    count += g_file_get_contents(path, &text, NULL, NULL) && g_str_equal(text, contents) &&
             strstr(name, "damaged");
  }
  return count;
}

static void test_a_damaged_draft_is_set_aside(void) {
  g_autoptr(YkWorkspace) workspace = start();
  rename_page(workspace, "draft");
  g_assert_true(yk_workspace_flush(workspace));
  g_autofree char *draft = yk_draft_store_draft_path(yk_workspace_drafts(workspace),
                                                     yk_lesson_id(yk_workspace_lesson(workspace)));
  g_assert_true(g_file_set_contents(draft, "{\"form", -1, NULL));
  restart(&workspace);
  wait_for(workspace, NULL);
  g_assert_nonnull(strstr(failure, "set aside"));
  rename_page(workspace, "next");
  restart(&workspace);
  g_assert_cmpuint(count_set_aside("{\"form"), ==, 1);
}

static void test_a_damaged_index_loses_nothing(void) {
  g_autoptr(YkWorkspace) workspace = start();
  g_autofree char *index = in_folder("shelf/recent.ini");
  rename_page(workspace, "draft");
  g_assert_true(yk_workspace_flush(workspace));
  g_assert_true(g_file_set_contents(index, "rubbish", -1, NULL));
  restart(&workspace);
  g_assert_cmpstr(title(workspace), ==, "draft");
  g_assert_true(yk_workspace_is_unsaved(workspace));
  g_assert_cmpuint(count_set_aside("rubbish"), ==, 1);
}

static void test_failures_are_told(void) {
  g_autofree char *blocked = in_folder("shelf"), *missing = in_folder("no/such.yaksu");
  g_assert_true(g_file_set_contents(blocked, "a file where the folder should be", -1, NULL));
  g_autoptr(YkWorkspace) workspace = start();
  yk_workspace_open(workspace, missing);
  wait_for(workspace, NULL);
  g_assert_nonnull(strstr(failure, "such.yaksu"));
  rename_page(workspace, "draft");
  g_assert_false(yk_workspace_flush(workspace));
  g_assert_nonnull(strstr(failure, "cannot be kept"));
  begin_new(workspace);
  g_assert_false(yk_workspace_flush(workspace));
  g_assert_true(yk_workspace_step(workspace, -1));
  g_assert_cmpint(g_remove(blocked), ==, 0);
  restart(&workspace);
  g_assert_cmpstr(title(workspace), ==, "draft");
}

static void test_pipes_and_devices_are_refused(void) {
  g_autofree char *pipe = in_folder("pipe.yaksu"), *link = in_folder("link.csv");
  g_assert_cmpint(mkfifo(pipe, 0600), ==, 0);
  g_assert_cmpint(symlink(pipe, link), ==, 0);
  const char *const paths[] = {pipe, link, "/dev/null"};
  for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
    g_autoptr(YkWorkspace) workspace = start();
    yk_workspace_open(workspace, paths[i]);
    wait_for(workspace, NULL);
    g_assert_nonnull(strstr(failure, "not an ordinary file"));
  }
}

/* From 249 bytes, a name leaves no room for GLib's temporary one. */
static void test_too_long_a_name_loses_nothing(void) {
  g_autoptr(YkWorkspace) workspace = start();
  rename_page(workspace, "draft");
  for (gsize length = 243; length <= 250; length++) {
    g_autofree char *stem = g_strnfill(length, 'a'), *name = g_strconcat(stem, ".yaksu", NULL);
    g_autofree char *path = in_folder(name), *kept = NULL;
    const gboolean exists = g_file_set_contents_full(path, "old", -1, 0, 0600, NULL);
    save(workspace, path);
    wait_for(workspace, NULL);
    g_assert_true(g_str_has_suffix(failure, "The name is too long. Choose a shorter one."));
    g_file_get_contents(path, &kept, NULL, NULL);
    g_assert_cmpstr(kept, ==, exists ? "old" : NULL);
    restart(&workspace);
    g_assert_cmpstr(title(workspace), ==, "draft");
    g_assert_true(yk_workspace_is_unsaved(workspace));
  }
}

/* GLib leaks the names of isolated folders on purpose. Only whole stacks tell those from ours. */
const char *__asan_default_options(void);
const char *__asan_default_options(void) {
  return "fast_unwind_on_malloc=0";
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/workspace/restored", test_unsaved_work_is_restored);
  g_test_add_func("/workspace/replaced", test_replaced_work_stays_however_old);
  g_test_add_func("/workspace/undoing-new", test_undoing_new_brings_its_file_back);
  g_test_add_func("/workspace/changed-elsewhere", test_a_file_changed_elsewhere_is_noticed);
  g_test_add_func("/workspace/damaged-elsewhere", test_a_file_damaged_elsewhere_leaves_the_draft);
  g_test_add_func("/workspace/deleted", test_a_deleted_file_leaves_the_draft);
  g_test_add_func("/workspace/saving", test_a_save_under_way_names_the_file);
  g_test_add_func("/workspace/saving-replaced", test_a_replaced_lesson_is_saved_as_itself);
  g_test_add_func("/workspace/undoing-open", test_undo_knows_lessons_that_left_the_shelf);
  g_test_add_func("/workspace/restoring", test_a_file_opens_into_a_lesson_still_being_restored);
  g_test_add_func("/workspace/damaged-draft", test_a_damaged_draft_is_set_aside);
  g_test_add_func("/workspace/damaged-index", test_a_damaged_index_loses_nothing);
  g_test_add_func("/workspace/failures", test_failures_are_told);
  g_test_add_func("/workspace/pipes", test_pipes_and_devices_are_refused);
  g_test_add_func("/workspace/long-name", test_too_long_a_name_loses_nothing);
  return g_test_run();
}
