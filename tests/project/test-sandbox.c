#include "base/sandbox.h"

/* Shaped like a Flatpak's table, with a folder "1 반" and a memory stick shared. */
static const char mounts[] =
    "75 51 0:46 /newroot / rw,nosuid - tmpfs tmpfs rw\n"
    "76 75 0:30 /.flatpak/io.github.yaksu.Yaksu/xdg-run /run/user/1000 rw - tmpfs tmpfs rw\n"
    "77 76 0:31 /by-app/io.github.yaksu.Yaksu /run/user/1000/doc rw - fuse.portal portal rw\n"
    "78 75 0:30 /.flatpak/io.github.yaksu.Yaksu/tmp /tmp rw - tmpfs tmpfs rw,mode=700\n"
    "79 75 0:44 / /dev rw - tmpfs tmpfs rw,mode=755\n"
    "80 75 8:2 /t/.var/app/io.github.yaksu.Yaksu /home/t/.var/app/io.github.yaksu.Yaksu rw"
    " - ext4 /dev/sda2 rw\n"
    "81 75 8:2 /t/.var/app/io.github.yaksu.Yaksu/cache/tmp /var/tmp rw - ext4 /dev/sda2 rw\n"
    "82 75 8:2 /t/1\\040반 /home/t/1\\040반 rw master:1 - ext4 /dev/sda2 rw\n"
    "83 75 8:17 / /media/t/USB rw - vfat /dev/sdb1 rw\n";

static void test_private_folders(void) {
  const char *const paths[] = {"/",       "/home/t",  "/home/t/a.pdf",  "/home/t/1 반2",
                               "/tmp/a",  "/var/tmp", "/run/user/1000", "/dev/shm",
                               "/media/t"};
  for (gsize i = 0; i < G_N_ELEMENTS(paths); i++)
    g_assert_true(yk_sandbox_is_private(mounts, paths[i]));
}

static void test_shared_folders(void) {
  const char *const paths[] = {"/home/t/1 반", "/home/t/1 반/a/b.pdf", "/media/t/USB/a.pdf",
                               "/run/user/1000/doc/ab12/1반",
                               "/home/t/.var/app/io.github.yaksu.Yaksu/data"};
  for (gsize i = 0; i < G_N_ELEMENTS(paths); i++)
    g_assert_false(yk_sandbox_is_private(mounts, paths[i]));
}

static void test_a_shared_tmp_covers_the_private_one(void) {
  g_autofree char *more =
      g_strconcat(mounts, "84 78 0:33 / /tmp rw - tmpfs tmpfs rw,inode64\n", NULL);
  g_assert_false(yk_sandbox_is_private(more, "/tmp/a"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sandbox/private-folders", test_private_folders);
  g_test_add_func("/sandbox/shared-folders", test_shared_folders);
  g_test_add_func("/sandbox/shared-tmp", test_a_shared_tmp_covers_the_private_one);
  return g_test_run();
}
