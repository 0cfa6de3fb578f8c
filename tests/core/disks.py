"""A full disk and a read-only one, as small file systems that only one command sees."""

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
