import json
import re

from disks import is_untouched, on_bad_disk
from support.paths import DATA, program
from support.window import WindowTest


def names(path):
    return [page["name"] for page in json.loads(path.read_text())["pages"]]


class Lessons(WindowTest):
    def test_pages_are_arranged_saved_and_opened(self):
        window = self.open()
        window.fill("Page name", "<b>1반 & 2반\n")
        window.click("Duplicate the page")
        window.fill("Page name", "Twin\n")
        window.click("Move the page up")
        window.find("Page 1: Twin")
        window.choose("Add a page", "Tax Collector")
        window.find("Page 2: Tax Collector")
        window.click("Remove the page")
        window.drag("Page 1: Twin", "Page 2: <b>1반 & 2반", steps=8)
        window.find("Page 2: Twin")

        # Exactly the name given, and with the name that is still being typed.
        path = self.folder / "1반"
        window.fill("Page name", "Typed")
        window.key("ctrl+s")
        window.choose_file(path)
        window.wait_for_text("Saved “1반”.")
        self.assertEqual(list(self.folder.iterdir()), [path])
        self.assertEqual(names(path)[:2], ["<b>1반 & 2반", "Typed"])

        window.choose("Main menu", "New Lesson")
        window.find("Page 1: Tax Collector")
        window.key("ctrl+o")
        window.choose_file(path)
        window.find("Page 2: Typed")

        # Its file has moved, and another lesson arrives while the dialog asks where to save it.
        path.rename(self.folder / "moved")
        window.key("ctrl+s")
        window.wait_for_text("out of reach")
        window.launch(DATA / "version-1.yaksu").wait()
        window.find("Your total: 35")
        window.choose_file(self.folder / "again")
        window.wait_for_text("Saved “again”.")
        self.assertEqual(names(self.folder / "again"), names(self.folder / "moved"))
        self.assertFalse(path.exists())

    def test_files_from_outside_replace_no_work(self):
        window = self.open()
        window.fill("Page name", "Unsaved\n")
        cut, board = self.folder / "cut.yaksu", self.folder / "gaps.csv"
        cut.write_bytes((DATA / "version-1.yaksu").read_bytes()[:100])
        board.write_text("card\r\n1\r\n3\r\n9\r\n")
        self.assertEqual(window.launch(cut).wait(), 0)
        window.wait_for_text("It is cut short.")
        window.launch(board).wait()
        window.find("Page 2: gaps")
        window.find("Card 9")
        window.launch(DATA / "version-1.yaksu").wait()
        window.find("Your total: 35")
        window.choose("Main menu", "Recent Lessons")
        window.click(re.compile(r"Unsaved \(unsaved"))
        window.find("Page 2: gaps")

    def test_a_name_can_be_typed_during_a_replay(self):
        window = self.open()
        window.click("Orders")
        window.click(re.compile("^Pick 3: card 25"))
        window.click("Replay")
        window.fill("Page name", "Half")
        window.find("Your total: 35")
        window.type(" typed\n")
        window.find("Page 1: Half typed")

    def test_closing_never_cuts_an_export_short_unasked(self):
        board, picture = self.folder / "large.txt", self.folder / "large.png"
        board.write_text("1-1000")
        window = self.open(board)
        window.find("Card 100")
        window.choose("Export the picture", re.compile("PNG"))
        window.choose_file(picture)
        window.desktop.xdotool("key", "ctrl+q")
        window.wait_until(picture.exists, "the picture")
        window.quit()

    def test_dialogs_open_in_the_folder_that_is_expected(self):
        path, other = self.folder / "a.yaksu", self.folder / "sheets"
        other.mkdir()
        page = {"activity": "tax", "name": "A", "setup": None, "moves": []}
        path.write_text(json.dumps({"format": "yaksu", "version": 2, "pages": [page]}))
        window = self.open(path)
        window.find("Page 1: A")
        window.click("Sheets")
        window.click("Save as PDF…")
        window.choose_file(other / "worksheet.pdf")
        window.click("Answer Key")
        window.click("Save as PDF…")
        window.accept_file(window.click)
        window.wait_until(lambda: len(list(other.glob("*.pdf"))) == 2, "the key by its worksheet")

        path.unlink()
        window.key("ctrl+s")
        window.accept_file(window.click)
        window.wait_until(path.exists, "the lesson in its own folder")
        window.key("ctrl+n", "ctrl+s")
        window.accept_file(window.click)
        window.wait_until((self.folder / "Tax Collector.yaksu").exists, "the next one beside it")

    def test_a_full_disk_is_told_on_screen(self):
        disk = self.folder / "disk"
        window = self.open(command=[*on_bad_disk(disk, "full"), *program("yaksu")])
        window.key("ctrl+s")
        window.choose_file(disk / "new.yaksu")
        window.wait_for_text("The disk is full.")
        window.key("ctrl+q")
        window.click_to_quit("Close Anyway")
        self.assertTrue(is_untouched(disk))
