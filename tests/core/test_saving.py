import os
import random
import subprocess
import time

from disks import is_untouched, on_bad_disk, share_without_chmod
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

    def test_a_file_keeps_its_mode_and_group(self):
        path = self.folder / "a.yaksu"
        group = 4321 if os.geteuid() == 0 else max([os.getgid(), *os.getgroups()])
        for mode in 0o600, 0o664, 0o666:
            self.saved("1-6")
            os.chown(path, -1, group)
            path.chmod(mode)
            self.saved("1-9")
            self.assertEqual((path.stat().st_mode & 0o777, path.stat().st_gid), (mode, group))

    def test_a_share_that_refuses_chmod_takes_a_save(self):
        with share_without_chmod(self.folder) as share:
            for board in "1-6", "1-9":
                self.text("save", board, "-o", share / "a.yaksu")
                self.assertIn(board, (share / "a.yaksu").read_text())
            self.assertRaises(PermissionError, (share / "a.yaksu").chmod, 0o600)
            self.assertEqual(os.listdir(share), ["a.yaksu"])

    def test_only_force_replaces_more_than_is_written(self):
        def lesson(head="", page="", setup=""):
            return ('{"format": "yaksu", "version": 2, %s "pages": [{"activity": "tax", "name": "",'
                    '%s "moves": [], "setup": {%s "cards": "1-4"}}]}' % (head, page, setup))

        for text in ((DATA / "version-1.yaksu").read_text(),
                     lesson(head='"classes": ["A", "B"], "class": 1,'),
                     lesson(page='"steps": [{"view": "play"}],'),
                     lesson(page='"kept": [{"board": "1-5", "setup": {}, "moves": [5]}],'),
                     lesson(setup='"questions": ["Why?"],'),
                     lesson().replace('"version": 2', '"version": 99')):
            path = self.write("whole.yaksu", text.encode())
            self.refused("save", "1-6", "-o", path, naming="--force")
            self.assertEqual(path.read_text(), text)
            self.text("save", "1-6", "-o", path, "--force")
            self.assertIn('"1-6"', path.read_text())
        self.text("save", "1-6", "-o", self.write("plain.yaksu", lesson().encode()))

    def test_a_source_is_replaced_only_by_itself(self):
        lesson = self.write("whole.yaksu", (DATA / "version-1.yaksu").read_bytes())
        self.refused("save", "--file", "whole.yaksu", "-o", lesson, naming="other pages")
        self.assertEqual(lesson.read_bytes(), (DATA / "version-1.yaksu").read_bytes())
        board = self.write("board.csv", b"1\n2\n4\n")
        self.refused("save", "--file", "board.csv", "-o", board, naming="--force")
        with open(board) as source:
            subprocess.run([*program("yaksu-cli"), "save", "-", "-o", board], stdin=source,
                           capture_output=True)
        self.assertEqual(board.read_text(), "1\n2\n4\n")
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
