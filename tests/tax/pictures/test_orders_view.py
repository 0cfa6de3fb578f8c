import io
import json
import math
import re

from PIL import Image
from support.window import WindowTest

TWO_SETS = "2 4 9 24 27 32 36 64 72 81 192 486 1024 1728 2187 4096 4374"
ORDERS_OF_100 = "71,753,899,452,473,326,617,315,216,000"


class OrdersView(WindowTest):
    def open_boards(self, *boards, **options):
        """A page for each board, at the Orders of the first."""
        pages = [{"activity": "tax", "name": "", "setup": {"cards": cards}, "moves": []}
                 for cards in boards]
        lesson = self.folder / "boards.yaksu"
        lesson.write_text(json.dumps({"format": "yaksu", "version": 1, "pages": pages}))
        window = self.open(lesson, **options)
        self.tab = "최적 순서" if options.get("language") == "ko" else "Orders"
        window.click(self.tab, role="tab")
        return window

    def turn_page(self, window):
        window.key("ctrl+Next")
        window.click(self.tab, role="tab")

    def assert_all_in_view(self, window, title, pattern, count):
        canvas = window.find(re.compile(title), role="group").box
        items = window.wait_until(lambda: window.find_all(re.compile(pattern), role="button"))
        self.assertEqual(len(items), count)
        for item in items:
            self.assertTrue(canvas.holds(item.box.x, item.box.y), item)
            self.assertTrue(canvas.holds(item.box.x + item.box.width - 1,
                                         item.box.y + item.box.height - 1), item)

    def test_a_count_of_many_lines_is_shown_whole(self):
        primes = [n for n in range(2, 2000) if all(n % d for d in range(2, n))]
        window = self.open_boards(" ".join(f"{p} {p * p}" for p in primes))
        window.find(re.compile("^Tree "))
        window.click("Show the number in full")
        shown = window.find(re.compile(r"^[\d,]+\n"), within="GtkPopover").name
        self.assertEqual(shown.replace("\n", ""), f"{math.factorial(len(primes)):,}")
        window.key("Escape")
        window.click("Show the whole set")
        shown = window.find(re.compile(r"^4, 9, .*\n"), within="GtkPopover").name
        self.assertEqual(shown.replace("\n", " "), ", ".join(str(p * p) for p in primes))

    def test_the_tree_and_the_list_of_a_small_board(self):
        window = self.open_boards("1-12", size=(1366, 768))
        self.assert_all_in_view(window, "Tree .*", ".*Total 50", 8)
        branch = "Pick 2: card 10, tax 2 5, 2 orders"
        window.click(branch)
        window.find("11 → 10")
        window.click(branch)
        window.wait_until(lambda: len(window.find_all(re.compile(".*Total 50"))) == 6)
        window.click("Open from Here")
        self.assertTrue(window.wait_until(lambda: window.has("Pick 3: card 9, tax 3, 1 order")))

        window.click("List")
        window.fill("A pupil’s order", "11 9 12 8\n")
        window.wait_for_text("at pick 3, card 12. Optimal there: 8, 10")
        window.fill("A pupil’s order", "11, 9, 10, 8, 12\n")
        window.wait_for_text("This is optimal order number 6.")
        for clutter in "Go to order number", "Random Order", "Later orders":
            self.assertFalse(window.has(clutter))
        window.click("Order 7: 11 → 10 → 8 → 9 → 12")
        window.find("11 → 10 → 8 → 9 → 12")
        window.click("Tree")
        window.find("Start, 8 orders")
        window.find("11 → 10 → 8 → 9 → 12")
        window.click("Before")
        window.find("Card 12, picked")
        window.click("List")
        window.find("Order 7: 11 → 10 → 8 → 9 → 12")

        window.choose("CSV", "All Orders, if 100,000 or Fewer…")
        window.choose_file(self.folder / "orders.csv")
        window.wait_for_text("Saved “orders.csv”")
        self.assertEqual((self.folder / "orders.csv").read_bytes()[:3], b"\xef\xbb\xbf")
        rows = (self.folder / "orders.csv").read_text("utf-8-sig").splitlines()
        self.assertEqual(len(rows), 9)
        self.assertTrue(rows[7].endswith("11,10,8,9,12"))

        window.click("Replay")
        window.find("Your total: 50")

    def test_the_map_before_and_sets(self):
        window = self.open_boards("1-30", "1-100", TWO_SETS, "2 3 5", size=(1366, 768), dark=True)
        window.click("Map")
        self.assert_all_in_view(window, "Map .*", "Start|Position .*|End, .*", 77)
        window.click("Position with the picks 26 29")
        window.find("29 → 26")
        window.click("Position with the picks 15 25 26 29")
        window.find("29 → 26 → 25 → 15")
        window.choose("Export the picture", "Copy Picture")
        picture = Image.open(io.BytesIO(window.clipboard("image/png"))).convert("RGBA")
        self.assertEqual(picture.getpixel((0, 0)), (255, 255, 255, 255))

        self.turn_page(window)
        window.click("Before")
        self.assert_all_in_view(window, "Before .*", r"Card \d+, .*", 42)
        window.find("75 comes before at least one of 45, 50")
        window.click("Card 49, must wait")
        window.wait_for_text("Card 49 must wait for 97.")
        window.click("Card 97, may come next")
        window.click("Card 49, may come next")
        window.find("Card 77, may come next")
        window.find("Card 91, may come next")
        window.find("about 7.2×10²⁸")
        window.click("Show the number in full")
        window.find(ORDERS_OF_100)
        window.key("Escape")
        window.click("Map")
        window.wait_for_text("too large to show whole")
        window.click("Open from Here")
        window.wait_for_text("the part for picks 3–")
        window.click("List")
        window.fill("Go to order number", "0\n")
        window.wait_for_text("numbered from 1 to " + ORDERS_OF_100)
        window.fill("Go to order number", ORDERS_OF_100 + "\n")
        window.find(re.compile(f"Order {ORDERS_OF_100}: 97 → 49 → 91 .*"))
        window.click("Random Order")
        window.wait_until_gone(re.compile(f"Order {ORDERS_OF_100}:.*"))

        self.turn_page(window)
        window.find("Optimal set 1 of 2")
        window.click("Before")
        window.find(re.compile("Card 64, .*"))
        window.click("Next set")
        window.find("32, 36, 72, 192, 1728, 2187, 4096, 4374")
        window.find(re.compile("Card 36, .*"))

        self.turn_page(window)
        window.find("No card can be picked")

    def test_korean_on_a_small_screen_by_keyboard_and_stopping(self):
        window = self.open_boards("1 2 4 8 5 25", "1-400", "1-3000", language="ko",
                                  size=(1024, 600))
        window.find("2가지")
        window.tab_to("시작, 2가지")
        window.key("Right", "Right", "Return")
        window.wait_for_text(re.compile("2 → (8|25)"))
        for picture in "합친 수형도", "선후 관계", "목록":
            window.tab_to(picture, key="shift+Tab")
            window.key("space")
            window.find(re.compile(picture + " · .*"))
            self.assertEqual(window.find(role="window").box.width, 1024)
            self.assertFalse(window.has(state="ellipsized"))

        self.turn_page(window)
        window.find(re.compile("최적 순서 .*추정값.*"))
        window.click("수 전체 보기")
        window.wait_for_text("95% 신뢰구간")
        window.key("Escape")
        window.find(re.compile("1번째 카드 397.*"))

        self.turn_page(window)
        window.find("찾은 것 중 최고 (증명 전)")
        window.click("멈추기")
        window.wait_for_text(re.compile("어떻게 해도 [0-9,]+[을를] 넘을 수는 없어요"))
        window.click("계속 찾기")
        window.find("멈추기")

    def test_each_press_of_a_presented_picture_reveals_one_thing(self):
        views = "tree", "map", "before", "list"
        steps = [{"view": view, "prompt": "Which games are best?"} for view in views]
        lesson = self.folder / "steps.yaksu"
        lesson.write_text(json.dumps({"format": "yaksu", "version": 2, "pages": [
            {"activity": "tax", "name": "", "setup": {"cards": "1-12"}, "moves": [],
             "steps": steps}]}))
        window = self.open(lesson, size=(1366, 768))
        window.key("F5")
        window.find(state="fullscreen")

        def screen(whole):
            if whole:
                window.find("Replay")
            widgets = window.settled_widgets()
            legibility = window.legibility()
            self.assertTrue(legibility.whole and legibility.reads_from_the_back_row, legibility)
            return "\n".join(one.name for one in widgets if one.is_within("YkViewStack"))

        answers = [r"\b50\b", "8, 9, 10, 11, 12", "(?m)^8$", "(Tree|Map|Before|List) · "]
        seen = []
        for view in views:
            presses = 8 if view == "tree" else 4
            for press in range(presses + 1):
                text = screen(press == presses)
                seen.append((press == presses, text))
                self.assertEqual([bool(re.search(answer, text)) for answer in answers],
                                 [index < press for index in range(4)], text)
                if view == "tree":
                    levels = map(int, re.findall(r"Pick (\d)", text))
                    self.assertEqual(max(levels, default=0), max(press - 3, 0))
                window.key("Page_Down")
        for whole, text in reversed(seen[:-1]):
            window.key("Page_Up")
            self.assertEqual(screen(whole), text)
