"""`export web`, and its page in Chromium."""

import json
import random
import re

from pupil import CARDS, Pupil
from support.cli import CliTest
from support.lessons import page, write_lesson
from support.paths import DATA

HOSTILE = "</script><b>1반 & 2반 <!-- {{data}} {card} \"'"


def words(cards):
    return " ".join(map(str, cards))


class Exporting(CliTest):
    def export(self, *options, **more):
        self.text("export", "web", *options, "-o", "game.html", **more)
        return self.folder / "game.html"

    def lesson(self):
        return write_lesson(
            self.folder / "lesson.yaksu",
            page("tax", {"cards": "1-6", "attempts": [{"name": "Secret group", "picks": [5, 4]}]},
                 {"view": "play", "prompt": "How high?", "note": "Secret note"}, name="Warm-up"),
            page("nim", {"pile": 20}),
            page("tax", {"cards": ""}),
            page("tax", {"cards": "1 2 4 8 3 9", "rule": "separate-ones"},
                 {"view": "play", "prompt": HOSTILE}, name=HOSTILE))


class File(Exporting):
    def test_forty_boards_take_under_100_kb(self):
        for options in (("--easy", 10, "--middle", 20, "--hard", 10),
                        ("--class-set", 40, "--largest", 1000),
                        ("--class-set", 40, "--size", 30),
                        ("--class-set", 40, "--recipe", "prime-fails")):
            with self.subTest(options):
                path = self.export(*options, "--factors", "--tell-best", language="ko")
                self.assertEqual(path.read_text().count("번 판</h2>"), 40)
                self.assertLess(path.stat().st_size, 100_000)

    def test_the_best_total_is_in_the_file_only_on_request(self):
        best = str(self.json("solve", "1-100")["best"])
        self.assertIn(best, self.export("1-100", "--tell-best").read_text())
        self.assertNotIn(best, self.export("1-100").read_text())

    def test_notes_and_results_stay_in_the_lesson(self):
        for pages in "1", "all":
            text = self.export("--file", self.lesson(), "--page", pages).read_text()
            self.assertIn("How high?", text)
            self.assertNotIn("Secret", text)

    def test_refusals_name_their_cause_and_write_nothing(self):
        large = write_lesson(self.folder / "large.yaksu", page("tax", {"cards": "1-6"}),
                             page("tax", {"cards": "1-101"}))
        sheets = {"title": "", "paper": "", "factors": False, "class_set": True, "count": 67,
                  "recipe": "all-fail", "size": 12, "largest": 100, "seed": 1,
                  "boards": ["1-12"] * 67}
        many = write_lesson(self.folder / "many.yaksu",
                            *[page("tax", {"cards": "1", "sheets": sheets})] * 3)
        none = write_lesson(self.folder / "none.yaksu", page("nim", {"pile": 20}))
        for options, cause in [
            (["1-101"], "up to 100 cards, and this one has 101"),
            (["--file", large, "--page", "all"], "Page 2: "),
            (["--file", many, "--page", "all"], "up to 200 boards"),
            (["--file", none, "--page", "all"], "no Tax Collector board"),
            (["--file", large, "--page", "all", "--easy", 3], "its own boards"),
        ]:
            self.refused("export", "web", *options, "-o", "game.html", naming=cause)
        self.refused("export", "web", "1-6", "-o", "game.pdf", naming=".html")
        self.refused("export", "key", "1-6", "--tell-best", "-o", "game.pdf", naming="--tell-best")
        self.assertEqual(list(self.folder.glob("game.*")), [])


class Playing(Exporting):
    @classmethod
    def setUpClass(cls):
        cls.pupil = Pupil(cls.addClassCleanup)

    def open(self, *options, language="en", **screen):
        self.pupil.open(self.export(*options, language=language), **screen)
        self.pupil.run("localStorage.clear()")
        self.pupil.reload()
        return self.pupil

    def tearDown(self):
        self.assertEqual(self.pupil.requests(), {(self.folder / "game.html").as_uri()})
        self.assertEqual(self.pupil.complaints(), [])

    def check_tap(self, board, picks, card, language):
        """Taps a card, and returns whether it may be picked, on which both must agree."""
        pupil = self.pupil
        pupil.click(pupil.card(card))
        said, legal = pupil.text("#comment"), bool(pupil.texts("#pick:enabled"))
        result = self.run_cli("check", *board, "--moves", words(picks + [card]), "--json",
                              status=0 if legal else 2, language=language)
        if not legal:
            self.assertIn(said, result.stdout + result.stderr)
            return None
        due = [int(text.split()[0]) for text in pupil.texts(".due")]
        self.assertIn(f"{sum(due):,}", said)
        before = pupil.texts("#taken li")
        pupil.click(pupil.card(card))
        verdict = json.loads(result.stdout)
        taken = [int(text) for text in pupil.texts("#taken li")[len(before):]]
        self.assertEqual(taken[:len(due)] if verdict["finished"] else taken, due)
        self.assertEqual([other for other in due if card % other], [])
        self.assertEqual(pupil.text("#score"), f"{verdict['score']:,}")
        self.assertEqual(bool(pupil.texts("#answer")), verdict["finished"])
        return verdict

    def test_seeded_games_agree_with_check_at_every_move(self):
        chance = random.Random(18)
        lines = (DATA / "small-boards.jsonl").read_text().splitlines()
        rich = [row["cards"] for row in map(json.loads, lines) if len(row["first"]) > 4]
        boards = [[words(cards)] for cards in chance.sample(rich, 5)]
        boards += [["1 2 4 8 3 9 27 5 25", "--separate-ones"], ["1 2 5000 999999999999 10^12"]]
        for index, board in enumerate(boards):
            language = ("ko", "en")[index % 2]
            with self.subTest(board):
                pupil = self.open(*board, "--tell-best", language=language)
                everything, picks, verdict, last = sum(pupil.cards()), [], None, None
                while not (verdict and verdict["finished"]):
                    last = chance.choice([card for card in pupil.cards() if card])
                    verdict = self.check_tap(board, picks, last, language)
                    picks += [last] if verdict else []
                self.assertEqual(pupil.text("#answer"), f"#1: {words(picks)}")
                self.assertEqual(pupil.text("#collected"), f"{everything - sum(picks):,}")
                self.assertEqual(bool(pupil.texts(".reached")), sum(picks) == verdict["best"])

    def test_korean_particles_suit_each_card(self):
        pupil = self.open("1-60", language="ko")
        for card, said in [(25, "25를 고르면 수집자가 1 + 5 = 6만큼"), (13, "13을 고르면 수집자가 1만큼"),
                           (60, "60을 고르면 수집자가 카드 11장(합 108)을")]:
            pupil.click(pupil.card(card))
            self.assertEqual(pupil.text("#comment"), said + " 가져가요.")

    def test_undo_restart_and_the_best_game_survive_a_reload(self):
        pupil = self.open("1 2 4 8 5 25")
        pupil.pick(2, 8, 25)
        self.assertEqual(pupil.text("#verdict"), "You scored 35. Can you score more?")
        self.assertEqual(pupil.sign("Mina #2:"), "Mina 2: #1: 2 8 25")
        pupil.click("#undo")
        self.assertEqual(pupil.cards(), [None, None, None, 5, None, 25])
        pupil.click("#restart")
        pupil.pick(25)
        pupil.reload()
        self.assertEqual((pupil.text("#score"), pupil.text("#best")), ("25", "My best: 35"))
        pupil.pick(8)
        self.assertEqual(pupil.text("#answer"), "Mina 2: #1: 25 8")
        pupil.click("#show-best")
        self.assertIn("#1: 2 8 25", pupil.text("#answer"))
        pupil.click("#restart")
        pupil.click("#recall")
        self.assertIn("#1: 2 8 25", pupil.text("#answer"))
        pupil.click("summary")
        pupil.click("#forget")
        pupil.reload()
        pupil.pick(25, 8)
        self.assertEqual((pupil.text("#answer"), pupil.text("#best")), ("#1: 25 8", "My best: 33"))

    def test_it_plays_where_nothing_can_be_stored(self):
        added = self.pupil.devtools("Page.addScriptToEvaluateOnNewDocument", source="""
            Object.defineProperty(window, "localStorage", {get() { throw Error("denied") }})""")
        self.addCleanup(self.pupil.devtools, "Page.removeScriptToEvaluateOnNewDocument", **added)
        self.pupil.open(self.export("1-4"))
        self.pupil.pick(3, 4)
        self.assertEqual(self.pupil.text("#answer"), "#1: 3 4")

    def test_touch_alone_plays_a_game(self):
        pupil = self.open("1-4", "--tell-best", motion=True)
        pupil.tap(pupil.card(3))
        pupil.tap(pupil.card(3))
        pupil.tap(pupil.card(4))
        pupil.tap("#pick")
        self.assertEqual(pupil.text("#verdict"), "You scored 7. That is the best total!")

    def test_keys_alone_play_a_game(self):
        pupil = self.open("1-12", size=(1366, 768))
        pupil.keys("Tab", "Tab", "Right", "Enter", "Escape")
        self.assertEqual(pupil.texts("#pick:enabled"), [])
        pupil.keys("Down", "Enter", "Enter")
        self.assertEqual(pupil.texts("#kept li"), ["7"])
        pupil.keys(" ", " ", *["Enter"] * 4, "Right", "Enter", "Enter")
        pupil.keys("Tab", "A", "Enter", "Enter")
        self.assertEqual(pupil.clipboard(), "A #1: 7 8 9 10 12")

    def test_a_teachers_text_stays_text(self):
        pupil = self.open("1-6", "--title", HOSTILE, "--questions", self.write("q.txt", HOSTILE))
        self.assertEqual(pupil.texts("h1, #questions li"), [HOSTILE, HOSTILE])
        self.assertEqual(pupil.run("return document.title"), HOSTILE)
        pupil.pick(5, 4, 6)
        self.assertEqual(pupil.sign("<b>&amp;"), "<b>&amp; #1: 5 4 6")

    def test_a_whole_lesson_is_marked_by_its_numbers(self):
        pupil = self.open("--file", self.lesson(), "--page", "all")
        self.assertEqual(pupil.texts("#numbers button"), ["101\nWarm-up", f"401\n{HOSTILE}"])
        lines = ["Nobody #201: 2", "Nobody #102: 2"]
        for number, picks, question in (101, (5, 4, 6), "How high?"), (401, (2, 9, 8), HOSTILE):
            pupil.choose(number)
            self.assertEqual(pupil.text("#questions"), question)
            pupil.pick(*picks)
            lines.append(pupil.sign("Mina"))
        for pages in [], ["--page", "all"], ["--page", 4]:
            rows = self.json("mark", "--file", "lesson.yaksu", *pages, "--answers", "-",
                             stdin="\n".join(lines))["rows"]
            self.assertEqual([(row["board"], row["score"], row["best"]) for row in rows],
                             [(None, None, None)] * 2 + [(101, 15, 15), (401, 19, 19)])

    def test_without_scripts_it_shows_the_boards_and_the_rules(self):
        pupil = self.pupil
        pupil.open(self.export("--class-set", 3), scripts=False)
        self.assertIn("open this file in a web browser", pupil.text("#no-script"))
        self.assertEqual(pupil.texts("#boards h2"), ["Board 1", "Board 2", "Board 3"])
        self.assertEqual(len(pupil.texts("button")), 36)
        self.assertIn("proper divisor", pupil.text("#rules"))

    def test_its_policy_refuses_any_request(self):
        pupil = self.open("1-6")
        picture = self.write("dot.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
        self.assertEqual(pupil.run("""return new Promise(done => Object.assign(new Image(), {
            onload: () => done("loaded"), onerror: () => done("refused"), src: arguments[0]}))""",
                                   picture.as_uri()), "refused")
        self.assertIn("default-src 'none'", "".join(pupil.complaints()))
        pupil.requests()
        pupil.reload()

    def test_cards_fit_the_screen_and_their_text_fits_them(self):
        for board in "1-12", "1-30", "1-100", "1 2 4 8 16 3 9 27 5 25 7 49", "1 2310 30030 720720":
            path = self.export(board, "--factors")
            for size in (360, 640), (740, 360), (768, 1024), (1366, 768):
                with self.subTest(board=board, size=size):
                    self.pupil.open(path, size)
                    self.assertEqual(self.pupil.run("""
                        return [...document.querySelectorAll(arguments[0])].filter(one => {
                          const box = one.getBoundingClientRect();
                          return box.left < 0 || box.right > arguments[1] || box.height < 28
                            || one.scrollWidth > one.clientWidth }).map(one => one.innerText)""",
                                                    CARDS, size[0]), [])
                    self.assertLessEqual(
                        self.pupil.run("return document.documentElement.scrollWidth"), size[0])

    def test_every_board_that_asks_for_factors_has_them_all(self):
        sheets = {"title": "", "paper": "", "factors": True, "class_set": False, "count": 1,
                  "recipe": "all-fail", "size": 12, "largest": 100, "seed": 1}
        lesson = write_lesson(
            self.folder / "a.yaksu", page("tax", {"cards": "1 4 12", "sheets": sheets}),
            page("tax", {"cards": "1 4 10"}), page("tax", {"cards": "1 4 10 12", "sheets": sheets}))
        pupil = self.open("--file", lesson, "--page", "all")
        for number, factors in (101, "2² 2² 3"), (201, ""), (301, "2² 2 5 2² 3"):
            pupil.choose(number)
            self.assertEqual(pupil.texts(f"{CARDS} i"), factors.split())
        self.assertEqual(len(pupil.texts("#rules li")), 3)

    def test_factors_and_the_dark_style_show_when_asked_for(self):
        def lightness():
            colour = self.pupil.run(
                "return getComputedStyle(document.documentElement).backgroundColor")
            return int(re.search(r"\d+", colour)[0])

        self.assertEqual(self.open("1 12").texts(CARDS), ["1", "12"])
        self.assertGreater(lightness(), 200)
        self.assertEqual(self.open("1 12", "--factors", dark=True).texts(f"{CARDS} i"), ["2²", "3"])
        self.assertLess(lightness(), 50)
