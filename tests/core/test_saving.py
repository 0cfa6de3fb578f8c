import random
import subprocess
import time

from disks import is_untouched, on_bad_disk
from support.cli import CliTest
from support.paths import DATA, program


class Saving(CliTest):
    def saved(self, board, *words):
        self.text("save", board, *words, "-o", "a.yaksu")
        return (self.folder / "a.yaksu").read_bytes()

    def test_a_saved_board_is_read_back_however_an_editor_saves_it(self):
        text = self.saved("1 2 4 8 5 25", "--moves", "2 → 8")
        self.assertIn(b'"moves":[2,8]', text)
        for name, contents in [("1반", text), ("b.yaksu", b"\xef\xbb\xbf" + text),
                               ("c.YAKSU", text.replace(b"\n", b"\r\n") + b"\r\n")]:
            (self.folder / name).write_bytes(contents)
            self.assertEqual(self.json("solve", "--file", name)["cards"], [1, 2, 4, 5, 8, 25])
        self.assertEqual(self.json("solve", "--file", "-", stdin=text)["best"], 35)

    def test_a_cut_file_is_never_board_text(self):
        text = self.saved("1 2 4")
        for length in range(len(text)):
            self.run_cli("solve", "--file", "-", stdin=text[:length], status=2)

    def test_refusals_name_the_cause(self):
        self.saved("1-6")
        (self.folder / "huge.yaksu").write_bytes(b" " * (32 * 2**20 + 1))
        self.refused("solve", "--file", "huge.yaksu", naming="32 MB")
        self.refused("solve", "--file", "/dev/zero", naming="32 MB")
        self.refused("solve", "--file", "none.csv", naming="none.csv")
        self.refused("solve", "--file", "a.yaksu", "--page", "2", naming="--page")
        self.refused("solve", "1-6", "--file", "a.yaksu", naming="not both")
        self.refused("save", "1-6", "--moves", "5 3", "-o", "b.yaksu", naming="Card 3")
        self.refused("save", "1-6", "-o", "no/b.yaksu", naming="folder", status=1)
        self.assertFalse((self.folder / "b.yaksu").exists())

    def test_a_link_stays_a_link(self):
        self.saved("1-6")
        (self.folder / "link").symlink_to("a.yaksu")
        self.text("save", "1-9", "-o", "link")
        self.assertIn("1-9", (self.folder / "a.yaksu").read_text())

    def test_a_private_file_stays_private(self):
        self.saved("1-6")
        (self.folder / "a.yaksu").chmod(0o600)
        self.saved("1-9")
        self.assertEqual((self.folder / "a.yaksu").stat().st_mode & 0o777, 0o600)

    def test_one_page_never_replaces_the_lesson_that_it_came_from(self):
        lesson = self.write("whole.yaksu", (DATA / "version-1.yaksu").read_bytes())
        self.refused("save", "--file", "whole.yaksu", "-o", lesson, naming="other pages")
        self.assertEqual(lesson.read_bytes(), (DATA / "version-1.yaksu").read_bytes())
        self.saved("1-6")
        self.text("save", "--file", "a.yaksu", "--moves", "5", "-o", "a.yaksu")

    def test_a_kill_leaves_the_old_file_or_the_new_one(self):
        boards = [" ".join(str(10**11 + step * i) for i in range(5000)) for step in (2, 3)]
        began = time.monotonic()
        wholes = [self.saved(board) for board in boards]
        seconds, chance = (time.monotonic() - began) / 2, random.Random(1)
        for attempt in range(200):
            with self.start("save", boards[attempt % 2], "-o", "a.yaksu") as saving:
                time.sleep(chance.uniform(0, 1.2 * seconds))
                saving.kill()
            self.assertTrue((self.folder / "a.yaksu").read_bytes() in wholes)

    def test_a_bad_disk_keeps_the_old_file(self):
        for fault in "full", "read-only":
            disk = self.folder / fault
            done = subprocess.run([*on_bad_disk(disk, fault), *program("yaksu-cli"), "save", "1-9",
                                   "--language", "en", "-o", disk / "old.yaksu"],
                                  capture_output=True, text=True)
            self.assertEqual(done.returncode, 1)
            self.assertIn(fault, done.stderr)
            self.assertTrue(is_untouched(disk))
