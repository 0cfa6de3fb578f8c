"""A full disk and a read-only one, which only one command sees, and a school's share."""

import contextlib
import shutil
import subprocess
import unittest

SCRIPT = """
mount -t tmpfs -o size=64k none "$1" && printf old > "$1/old.yaksu" || exit 99
case $2 in
  full) cat /dev/zero > "$1/filler" 2> /dev/null ;;
  read-only) mount -o remount,ro "$1" ;;
esac
folder=$1
shift 2
"$@"
status=$?
cat "$folder/old.yaksu" > "$folder.after" && ls "$folder" >> "$folder.after"
exit $status
"""


def on_bad_disk(folder, fault):
    """The words to put before a command, which then finds `old.yaksu` in `folder`."""
    folder.mkdir()
    words = ["unshare", "--mount", "sh", "-c", SCRIPT, "sh", str(folder), fault]
    if subprocess.run([*words, "true"], capture_output=True).returncode != 0:
        raise unittest.SkipTest("Mounting a file system needs root.")
    folder.with_suffix(".after").unlink()
    return words


def is_untouched(folder):
    """Whether the old file was whole, and alone, when the command ended."""
    return folder.with_suffix(".after").read_text().replace("filler\n", "") == "oldold.yaksu\n"


@contextlib.contextmanager
def share_without_chmod(folder):
    server, share = folder / "server", folder / "share"
    server.mkdir()
    share.mkdir()
    words = ["bindfs", "--no-allow-other", "--chmod-deny", "--chown-deny", "--chgrp-deny"]
    if not shutil.which("bindfs") or subprocess.run([*words, server, share]).returncode != 0:
        raise unittest.SkipTest("A share needs bindfs and FUSE.")
    try:
        yield share
    finally:
        subprocess.run(["fusermount", "-u", share], check=True)
