"""export worksheet, key and cards, checked by reading the PDF back."""

import re

from printed import board_of, pages
from support.cli import CliTest
from support.pdf import pdf_facts

OPENING = "1 2 4 8 5 25"
TITLE = "<b>1반 & 2반"


class Sheets(CliTest):
    def export(self, kind, *words, **options):
        self.run_cli("export", kind, *words, "-o", "out.pdf", **options)
        return pages(self.folder / "out.pdf")

    def test_worksheet_holds_no_answer(self):
        # A board with no legal pick has quite other answers, yet only the cards differ.
        [first], [other] = (self.export("worksheet", board)
                            for board in ("20 30 40 60 80 90", "20 30 41 61 81 91"))
        self.assertEqual(first.count(" 20 30 40 60 80 90\n"), 3)
        self.assertEqual(re.sub(r"\b([4689])0\b", r"\g<1>1", first), other)

    def test_worksheet_follows_the_lesson_and_fits_its_board(self):
        [page] = self.export("worksheet", OPENING)
        self.assertRegex(page, "(?s)Guess before.*Play three.*Choose a first.*largest prime")
        for board in "1 4 8 9 12", "2 3 6 12":
            [page] = self.export("worksheet", board)
            self.assertNotIn("prime", page)
            self.assertIn("largest card", page)
        self.assertIn("Prove that", "".join(self.export("worksheet", OPENING, "--boxes")))

    def test_korean_can_be_selected_and_a_title_prints_as_typed(self):
        for kind, word in [("worksheet", "학년 반 번호 이름"), ("key", "최고 합"), ("cards", "오려")]:
            page = self.export(kind, OPENING, "--title", TITLE, language="ko")[0]
            self.assertIn(f"\n{TITLE}\n", page)
            self.assertIn(word, page)

    def test_key(self):
        text = "\n".join(self.export("key", OPENING)).replace(" ★", "★")
        for line in ["35 2 1 2", "2★ 1 35", "4 1, 2 29", "5 1 13", "8 1, 2, 4 33", "25 1, 5 33",
                     "2 → 8 → 25 2 → 25 → 8", "A picture of the optimal orders",
                     "Why no game scores more", "Why the best first card is best"]:
            self.assertIn(f"\n{line}\n", text)
        separate = self.export("key", "1 2 4 8 3 9 27", "--separate-ones")[0]
        self.assertIn("\n40 2, 3 1 6\n", separate)

    def test_every_card_is_cut_out_once(self):
        text = "\n".join(self.export("cards", "101-170"))
        self.assertEqual([int(card) for card in re.findall(r"\b\d{3}\b", text)],
                         list(range(101, 171)))

    def test_cut_outs_fill_the_sheet(self):
        [page] = self.export("cards", "101-107")
        self.assertEqual(re.findall(r"\b\d{3}\b", page), [str(n) for n in range(101, 108)] * 5)
        sheets = self.export("cards", "--class-set", 7, "--recipe", "middle")
        self.assertEqual([sheet.count("Board") for sheet in sheets], [30, 30, 10])

    def test_too_few_boards_repeat_and_the_key_says_so(self):
        self.assertIn("Only 10 different boards",
                      self.export("key", "--class-set", 35, "--recipe", "several-first")[0])

    def test_the_key_of_a_mixed_set_is_short(self):
        key = self.export("key", "--easy", 12, "--middle", 18, "--hard", 10)
        self.assertLessEqual(len(key), 3)
        rows = re.findall(r"(?m)^\d+ (Easy|Middle|Hard) .*\n(?:Optimal first.*\n)?[Aa]t most",
                          "".join(key))
        self.assertEqual([rows.count(level) for level in ("Easy", "Middle", "Hard")], [12, 18, 10])

    def test_the_short_key_names_every_optimal_first_card(self):
        key = "".join(self.export("key", "--class-set", 3, "--recipe", "several-first"))
        firsts = []
        for board in self.json("find", "several-first", "--count", 3, "--seed", 1)["boards"]:
            solved = self.json("solve", *board, "--first")
            firsts.append(", ".join(str(row["card"]) for row in solved["first"]
                                    if row["best"] == solved["best"]))
        self.assertEqual(re.findall(r"Optimal first cards: (.*)", key), firsts)

    def test_paper(self):
        for paper, name in [("a4", "(A4)"), ("Letter", "(letter)")]:
            self.export("cards", OPENING, "--paper", paper)
            self.assertIn(name, pdf_facts(self.folder / "out.pdf"))

    def test_own_questions(self):
        self.write("questions.txt", "1. Is 3 < 5 & <i>why</i>?\r\n\r\n2) 왜 그럴까요?\n2.5 or 3?")
        [page] = self.export("worksheet", OPENING, "--questions", "questions.txt")
        self.assertIn("1. Is 3 < 5 & <i>why</i>?\n2. 왜 그럴까요?\n3. 2.5 or 3?", page)
        self.assertNotIn("largest prime", page)
        self.write("none.txt", "")
        self.assertNotIn("Think", self.export("worksheet", OPENING, "--questions", "none.txt")[0])

    def test_class_set_matches_its_key(self):
        words = ["--class-set", 5, "--seed", 9, "--size", 10, "--largest", 80]
        sheets, key = self.export("worksheet", *words), self.export("key", *words, "--full-keys")
        boards = [board_of(sheet) for sheet in sheets]
        self.assertEqual(len(set(boards)), 5)
        for number, (sheet, board) in enumerate(zip(sheets, boards), 1):
            footer = f"Board {number} · Class set C-10-80-9"
            self.assertIn(footer, sheet)
            self.assertIn("\n" + " ".join(board.split()[:5]) + "\n",
                          next(page for page in key if footer in page))
            best = self.json("solve", board)["best"]
            self.assertRegex(key[0], rf"\n{number} \S+ {board.replace(' ', ', ')} {best} ")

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
