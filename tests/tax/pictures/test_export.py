import json
import os
import re

from PIL import Image
from support.cli import CliTest
from support.pdf import pdf_facts, pdf_text

TWO_SETS = "2 4 9 24 27 32 36 64 72 81 192 486 1024 1728 2187 4096 4374"
ITS_SETS = [[4, 64, 72, 192, 1728, 2187, 4096, 4374], [32, 36, 72, 192, 1728, 2187, 4096, 4374]]


class Export(CliTest):
    def words(self, *arguments, **options):
        self.text("export", *arguments, "-o", "picture.pdf", **options)
        return pdf_text(self.folder / "picture.pdf")

    def test_the_showpieces_fill_one_a4_page_with_real_text(self):
        for kind, board, word in [("tree", "1-12", "8 orders"), ("map", "1-30", "301"),
                                  ("before", "1-100", "97")]:
            self.assertIn(word, self.words(kind, board))
            info = pdf_facts(self.folder / "picture.pdf")
            self.assertRegex(info, r"Pages:\s+1\n")
            self.assertIn("(A4)", info)

    def test_a_step_prints_as_questions_and_then_as_its_picture(self):
        for view, shown in [("tree", "Total 50"), ("map", "same position"),
                            ("before", "must come before"), ("list", "row above")]:
            with open(os.path.join(self.folder, "lesson.yaksu"), "w") as file:
                json.dump({"format": "yaksu", "version": 2, "pages": [
                    {"activity": "tax", "name": "", "setup": {"cards": "1-12"}, "moves": [],
                     "steps": [{"view": view, "prompt": "Which games are best?"}]}]}, file)
            sheet, key = (self.words(kind, "--file", "lesson.yaksu", "--page", "all")
                          for kind in ("worksheet", "key"))
            self.assertIn("In how many orders?", sheet)
            self.assertNotIn("50", sheet)
            self.assertIn("The best total is 50, reached in 8 orders.", key)
            self.assertIn(shown, key)

    def test_the_board(self):
        self.assertIn("343", self.words("board", "1 7 49 343"))

    def test_korean(self):
        self.assertIn("수형도", self.words("tree", "1-12", language="ko"))

    def test_png_is_opaque_white_and_svg_is_svg(self):
        self.assertEqual(self.json("export", "map", "1-20", "-o", "map.png"), {"file": "map.png"})
        with Image.open(os.path.join(self.folder, "map.png")) as image:
            self.assertEqual(image.convert("RGBA").getpixel((0, 0)), (255, 255, 255, 255))
            self.assertGreater(len(image.getcolors(1 << 20)), 100)
        self.text("export", "before", "1-20", "-o", "before.SVG")
        with open(os.path.join(self.folder, "before.SVG")) as file:
            self.assertIn("<svg", file.read())

    def test_each_set_has_its_own_before(self):
        for number, picks in enumerate(ITS_SETS, 1):
            lines = self.words("before", TWO_SETS, "--set", str(number)).splitlines()[1:]
            cards = {int(line) for line in lines if re.fullmatch(r"\d+", line)}
            self.assertEqual(cards, set(picks))
        self.refused("export", "before", TWO_SETS, "--set", "3", "-o", "x.pdf", naming="2")

    def test_a_board_with_no_pick_says_so(self):
        for kind in "tree", "map", "before":
            self.assertIn("No card can be picked", self.words(kind, "2 3 5"))

    def test_what_is_refused_leaves_no_file(self):
        self.refused("export", "tree", "1-100", "-o", "x.pdf", naming="10,000")
        self.refused("export", "map", "1-100", "-o", "x.svg", naming="2,000")
        self.refused("export", "tree", "1-30", "-o", "x.png", naming="PNG")
        self.refused("export", "tree", "1-12", "-o", "x.txt", naming=".pdf")
        self.refused("export", "tree", "1-12", naming="-o")
        self.refused("export", "1-12", "-o", "x.pdf", naming="tree")
        self.refused("export", "tree", "1 x", "-o", "x.pdf", naming="“x”")
        self.refused("export", "map", "1-12", "--seed", "1", "-o", "x.pdf", naming="worksheet")
        failed = self.run_cli("export", "tree", "1-12", "-o", "missing/x.pdf", status=1)
        self.assertIn("x.pdf", failed.stderr)
        late = self.run_cli("export", "before", "1-3000", "--time-limit", "0.05", "-o", "x.pdf",
                            status=1)
        self.assertIn("time ran out", late.stderr)
        self.assertEqual(os.listdir(self.folder), [])
