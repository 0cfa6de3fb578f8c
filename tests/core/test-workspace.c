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
  g_autofree char *folder = in_folder("drafts");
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

static void save_dated(const char *name, const char *path, time_t time) {
  g_autoptr(YkLesson) lesson = sample_lesson(name, "1-9", "7");
  g_assert_true(yk_lesson_save(lesson, path, NULL));
  g_assert_cmpint(g_utime(path, &(struct utimbuf){time, time}), ==, 0);
}

static void save_elsewhere(const char *name, const char *path) {
  static time_t minutes;
  save_dated(name, path, time(NULL) + 60 * ++minutes);
}

static void open_other_lessons(YkWorkspace *workspace) {
  for (int i = 0; i < 2 * YK_MAX_SAVED_RECENT; i++) {
    g_autofree char *name = g_strdup_printf("%d.yaksu", i);
    g_autofree char *path = in_folder(name);
    save_elsewhere(name, path);
    begin_new(workspace);
    yk_workspace_open(workspace, path);
    wait_for(workspace, name);
  }
}

/* The recent lesson whose draft on disk begins with that page, or NULL. */
static const YkRecent *find_draft(YkWorkspace *workspace, const char *name) {
  for (guint i = 0; i < recents(workspace)->len; i++) {
    const YkRecent *recent = recents(workspace)->pdata[i];
    g_autofree char *path = yk_draft_store_draft_path(yk_workspace_drafts(workspace), recent->id);
    g_autoptr(YkLesson) draft = yk_lesson_open(path, NULL, NULL);
    if (draft && g_str_equal(title_of(draft), name))
      return recent;
  }
  return NULL;
}

static void save_as(YkWorkspace *workspace, const char *name, const char *path) {
  rename_page(workspace, name);
  save(workspace, path);
  g_assert_true(yk_workspace_flush(workspace));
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
  open_other_lessons(workspace);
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
  g_assert_cmpint(yk_workspace_file_change(workspace), ==, YK_FILE_UNTOUCHED);
  save_elsewhere("from home", path);
  g_assert_cmpint(yk_workspace_file_change(workspace), ==, YK_FILE_CHANGED);
  restart(&workspace);
  wait_for(workspace, "from home");

  rename_page(workspace, "mine");
  save_elsewhere("from home again", path);
  restart(&workspace);
  g_assert_cmpstr(title(workspace), ==, "mine");
  g_assert_cmpint(yk_workspace_file_change(workspace), ==, YK_FILE_CHANGED);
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
  g_assert_cmpint(yk_workspace_file_change(workspace), ==, YK_FILE_GONE);
}

static void test_a_save_under_way_names_the_file(void) {
  g_autoptr(YkWorkspace) workspace = start();
  g_autofree char *old = in_folder("old"), *new = in_folder("new"), *bad = in_folder("no/bad");
  save(workspace, old);
  g_assert_true(yk_workspace_flush(workspace));
  save(workspace, new);
  g_assert_cmpstr(yk_workspace_path(workspace), ==, new);
  g_assert_cmpint(yk_workspace_file_change(workspace), ==, YK_FILE_UNTOUCHED);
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

static void test_undo_knows_lessons_that_left_the_store(void) {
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
  g_autofree char *folder = in_folder("drafts");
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
  g_autofree char *index = in_folder("drafts/recent.ini");
  rename_page(workspace, "draft");
  g_assert_true(yk_workspace_flush(workspace));
  g_assert_true(g_file_set_contents(index, "rubbish", -1, NULL));
  restart(&workspace);
  g_assert_cmpstr(title(workspace), ==, "draft");
  g_assert_true(yk_workspace_is_unsaved(workspace));
  g_assert_cmpuint(count_set_aside("rubbish"), ==, 1);
  g_assert_true(yk_workspace_flush(workspace)); /* or closing would warn of lost work */
}

static void test_failures_are_told(void) {
  g_autofree char *blocked = in_folder("drafts"), *missing = in_folder("no/such.yaksu");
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

static void test_too_long_a_name_loses_nothing(void) {
  g_autoptr(YkWorkspace) workspace = start();
  rename_page(workspace, "draft");
  g_autofree char *name = g_strnfill(256, 'a');
  g_autofree char *longest = in_folder(name + 1), *too_long = in_folder(name);
  save(workspace, too_long);
  wait_for(workspace, NULL);
  g_assert_true(g_str_has_suffix(failure, "The name is too long. Choose a shorter one."));
  restart(&workspace);
  g_assert_cmpstr(title(workspace), ==, "draft");
  g_assert_true(yk_workspace_is_unsaved(workspace));
  save_as(workspace, "saved", longest);
  g_assert_false(yk_workspace_is_unsaved(workspace));
}

static void test_an_older_file_put_back_loses_nothing(void) {
  g_autoptr(YkWorkspace) workspace = start();
  g_autofree char *path = in_folder("synced.yaksu");
  save_as(workspace, "today", path);
  save_dated("last week", path, 1000);
  restart(&workspace);
  while (!g_str_equal(title(workspace), "today"))
    g_main_context_iteration(NULL, TRUE);
  g_assert_nonnull(strstr(failure, "older"));
  g_assert_true(yk_workspace_is_unsaved(workspace));

  /* A sync may also date the old file now. */
  save_as(workspace, "later today", path);
  save_elsewhere("last week", path);
  restart(&workspace);
  wait_for(workspace, "last week");
  open_other_lessons(workspace);
  restart(&workspace);
  g_assert_true(yk_recent_is_unsaved(find_draft(workspace, "later today")));
}

static void test_a_file_only_touched_is_still_saved(void) {
  g_autoptr(YkWorkspace) workspace = start();
  g_autofree char *path = in_folder("touched.yaksu");
  save_as(workspace, "same", path);
  g_assert_cmpint(g_utime(path, &(struct utimbuf){1000, 1000}), ==, 0);
  restart(&workspace);
  wait_for(workspace, "same");
  g_assert_false(yk_workspace_is_unsaved(workspace));
  g_assert_cmpint(yk_workspace_file_change(workspace), ==, YK_FILE_UNTOUCHED);
  g_assert_true(yk_workspace_flush(workspace));
  g_assert_cmpuint(recents(workspace)->len, ==, 1);
}

static void test_a_vanished_file_keeps_its_draft_for_good(void) {
  g_autoptr(YkWorkspace) workspace = start();
  g_autofree char *path = in_folder("gone.yaksu");
  save_as(workspace, "only copy", path);
  g_assert_cmpint(g_remove(path), ==, 0);
  open_other_lessons(workspace);
  restart(&workspace);
  g_assert_nonnull(find_draft(workspace, "only copy"));
  g_assert_cmpuint(recents(workspace)->len, ==, YK_MAX_SAVED_RECENT + 1);
}

/* Longer than the steps of a file system's clock. */
static void pause_briefly(void) {
  g_usleep(20000);
}

static void test_two_sessions_keep_both_versions(void) {
  g_autoptr(YkWorkspace) one = start();
  rename_page(one, "shared");
  g_assert_true(yk_workspace_flush(one));
  g_autoptr(YkWorkspace) other = start();
  pause_briefly();
  rename_page(one, "one's");
  begin_new(one);
  g_autofree char *path = in_folder("own.yaksu");
  save_as(one, "one's file", path);
  rename_page(other, "other's");
  restart(&other);
  g_assert_cmpstr(title(other), ==, "other's");
  g_assert_true(yk_recent_is_unsaved(find_draft(other, "one's")));
  g_assert_cmpstr(find_draft(other, "one's file")->path, ==, path);
}

static void test_a_session_drops_no_draft_that_another_has_edited(void) {
  g_autoptr(YkWorkspace) one = start();
  g_autofree char *path = in_folder("shared.yaksu");
  save_as(one, "shared", path);
  g_autoptr(YkWorkspace) other = start();
  rename_page(one, "one's");
  g_assert_true(yk_workspace_flush(one));
  open_other_lessons(other);
  restart(&other);
  g_assert_true(yk_recent_is_unsaved(find_draft(other, "one's")));
}

static void test_a_run_of_edits_is_undone_as_one(void) {
  g_autoptr(YkWorkspace) workspace = start();
  const guint runs[] = {0, 1, 1, 2, 2};
  const char *const names[] = {"a", "b", "bc", "d", "de"};
  for (gsize i = 0; i < G_N_ELEMENTS(runs); i++) {
    yk_workspace_set_run(workspace, runs[i]);
    rename_page(workspace, names[i]);
  }
  g_assert_true(yk_workspace_step(workspace, -1));
  g_assert_cmpstr(title(workspace), ==, "bc");
  g_assert_true(yk_workspace_step(workspace, -1));
  g_assert_cmpstr(title(workspace), ==, "a");
  g_assert_true(yk_workspace_flush(workspace));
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
  g_test_add_func("/workspace/older-file", test_an_older_file_put_back_loses_nothing);
  g_test_add_func("/workspace/touched", test_a_file_only_touched_is_still_saved);
  g_test_add_func("/workspace/vanished", test_a_vanished_file_keeps_its_draft_for_good);
  g_test_add_func("/workspace/two-sessions", test_two_sessions_keep_both_versions);
  g_test_add_func("/workspace/two-sessions-dropping",
                  test_a_session_drops_no_draft_that_another_has_edited);
  g_test_add_func("/workspace/runs", test_a_run_of_edits_is_undone_as_one);
  g_test_add_func("/workspace/saving", test_a_save_under_way_names_the_file);
  g_test_add_func("/workspace/saving-replaced", test_a_replaced_lesson_is_saved_as_itself);
  g_test_add_func("/workspace/undoing-open", test_undo_knows_lessons_that_left_the_store);
  g_test_add_func("/workspace/restoring", test_a_file_opens_into_a_lesson_still_being_restored);
  g_test_add_func("/workspace/damaged-draft", test_a_damaged_draft_is_set_aside);
  g_test_add_func("/workspace/damaged-index", test_a_damaged_index_loses_nothing);
  g_test_add_func("/workspace/failures", test_failures_are_told);
  g_test_add_func("/workspace/pipes", test_pipes_and_devices_are_refused);
  g_test_add_func("/workspace/long-name", test_too_long_a_name_loses_nothing);
  return g_test_run();
}
