"""export worksheet, key and cards, checked by reading the PDF back."""

import re

from pdf_text import facts, pages
from support.cli import CliTest

OPENING = "1 2 4 8 5 25"
TITLE = "<b>1반 & 2반"


class Sheets(CliTest):
    def export(self, kind, *words, **options):
        self.run_cli("export", kind, *words, "-o", "out.pdf", **options)
        return pages(self.folder / "out.pdf")

    def test_worksheet_holds_no_answer(self):
        [first], [other] = (self.export("worksheet", board) for board in (OPENING, "2 3 5 7 11 13"))
        self.assertIn("\n1 2 4 5 8 25\n", first)
        # A board with no legal pick has quite other answers, yet only the cards differ.
        self.assertEqual(first.replace("1 2 4 5 8 25", "2 3 5 7 11 13"), other)

    def test_korean_can_be_selected_and_a_title_prints_as_typed(self):
        for kind, word in [("worksheet", "학년 반 번호 이름"), ("key", "최고 합"), ("cards", "오려")]:
            page = self.export(kind, OPENING, "--title", TITLE, language="ko")[0]
            self.assertIn(f"\n{TITLE}\n", page)
            self.assertIn(word, page)

    def test_key(self):
        text = "\n".join(self.export("key", OPENING)).replace(" ★", "★")
        for line in ["35 2 1 2", "2★ 1 35", "4 1, 2 29", "5 1 13", "8 1, 2, 4 33", "25 1, 5 33",
                     "2 → 8 → 25 2 → 25 → 8", "A picture of the optimal orders",
                     "Why the best first card is best"]:
            self.assertIn(f"\n{line}\n", text)
        separate = self.export("key", "1 2 4 8 3 9 27", "--separate-ones")[0]
        self.assertIn("\n40 2, 3 1 6\n", separate)

    def test_every_card_is_cut_out_once(self):
        text = "\n".join(self.export("cards", "101-170"))
        self.assertEqual([int(card) for card in re.findall(r"\b\d{3}\b", text)],
                         list(range(101, 171)))

    def test_paper(self):
        for paper, name in [("a4", "(A4)"), ("Letter", "(letter)")]:
            self.export("cards", OPENING, "--paper", paper)
            self.assertIn(name, facts(self.folder / "out.pdf"))

    def test_own_questions(self):
        self.write("questions.txt", "1. Is 3 < 5 & <i>why</i>?\r\n\r\n2) 왜 그럴까요?\n2.5 or 3?")
        [page] = self.export("worksheet", OPENING, "--questions", "questions.txt")
        self.assertIn("1. Is 3 < 5 & <i>why</i>?\n2. 왜 그럴까요?\n3. 2.5 or 3?", page)
        self.assertNotIn("largest prime", page)
        self.write("none.txt", "")
        self.assertNotIn("Think", self.export("worksheet", OPENING, "--questions", "none.txt")[0])

    def test_class_set_matches_its_key(self):
        words = ["--class-set", 5, "--seed", 9, "--size", 10, "--largest", 80]
        sheets, key = self.export("worksheet", *words), self.export("key", *words)
        boards = [re.search(r"The board\n(.*)", sheet)[1] for sheet in sheets]
        self.assertEqual(len(set(boards)), 5)
        for number, (sheet, board) in enumerate(zip(sheets, boards), 1):
            footer = f"Board {number} · Class set C-10-80-9"
            self.assertIn(footer, sheet)
            self.assertIn(f"\n{board}\n", next(page for page in key if footer in page))
            best = self.json("solve", board)["best"]
            self.assertRegex(key[0], rf"\n{number} {board.replace(' ', ', ')} .* {best}\n")

    def test_refusals(self):
        self.write("long.txt", "x" * 301)
        self.write("many.txt", "Why?\n" * 13)
        for words, naming in [([OPENING, "--paper", "b5"], "a4 or letter"),
                              ([OPENING, "--title", "x" * 101], "100 characters"),
                              ([OPENING, "--questions", "long.txt"], "300 characters"),
                              ([OPENING, "--questions", "many.txt"], "12 questions"),
                              ([OPENING, "--seed", 3], "--class-set"),
                              ([OPENING, "--class-set", 3], "Leave out BOARD"),
                              (["--class-set", 101], "100")]:
            self.refused("export", "worksheet", *words, "-o", "out.pdf", naming=naming)
        self.refused("export", "key", OPENING, "-o", "out.png", naming=".pdf")
        self.assertEqual(list(self.folder.glob("out.*")), [])
