"""Files as people and spreadsheets save them."""

import zipfile

from support.cli import CliTest
from support.paths import DATA

FILES = DATA / "files"


class Files(CliTest):
    def refuses(self, path, naming):
        message = self.refused("solve", "--file", path, naming=naming)
        self.assertNotIn("\ufffd", message)

    def test_boards(self):
        for name, cards in [("row-numbers.csv", [1, 2, 4, 5, 8, 25]),
                            ("row-numbers-125.csv", [125, 250, 500, 1000]),
                            ("range-in-words.txt", [*range(1, 13), 20, 24]),
                            ("cp949-label-row.csv", [1, 2, 4, 5, 8, 25])]:
            self.assertEqual(self.json("solve", "--file", FILES / name)["cards"], cards, name)

    def test_both_readings_are_named(self):
        self.refuses(FILES / "two-columns.csv", "“1 5 25 125 625” / “25 1125 5625”")
        self.refused("solve", "60 120,240,360", naming="“60 120 240 360” / “60 120240360”\n")

    def test_a_label_reads_the_same_in_any_encoding(self):
        plain = self.write("plain.txt", "카드 1~12\r\n20 24\r\n")
        for path in plain, FILES / "cp949-label-range.txt":
            self.refuses(path, "“1-12 20 24” / “20 24”")
        self.refuses(FILES / "nfd-label-range.txt", "“카드 1~12” could be a title")

    def test_a_range_that_became_a_date(self):
        self.refuses(FILES / "excel-date.csv", "“01월 12일”")

    def test_what_is_not_text(self):
        with zipfile.ZipFile(self.folder / "cards.xlsx", "w") as book:
            book.writestr("xl/worksheets/sheet1.xml", "<v>1</v><v>2</v>")
        for path in FILES / "utf16.txt", self.folder / "cards.xlsx":
            self.refuses(path, "save it as CSV, or copy the cells")

    def test_words_must_be_utf8(self):
        self.refuses(FILES / "lesson-cp949.yaksu", "not UTF-8")
        for name in "questions-cp949.txt", "questions-utf16.txt":
            self.refused("export", "worksheet", "1-6", "--questions", FILES / name, "-o", "a.pdf",
                         naming="set the encoding to UTF-8")
        self.assertFalse((self.folder / "a.pdf").exists())
