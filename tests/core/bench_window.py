"""Times the window from a real click to the last change on screen: tests/run THIS-FILE [short]."""

import json
import os
import re
import statistics
import time
from pathlib import Path

from extremes import taught_page
from stopwatch import Screen, report
from support.lessons import READY
from support.window import WindowTest


def process_file(window, name):
    return Path(f"/proc/{window.process.pid}/{name}").read_text()


class Bench(WindowTest):
    def screen(self, board=None):
        files = [self.folder / "board.txt"] if board else []
        if board:
            files[0].write_text(board)
        window = self.open(*files, language="en", size=(1366, 768))
        window.find("Page 2: board" if board else "Card 25")
        screen = Screen(window)
        self.addCleanup(screen.close)
        return window, screen

    def test_short_starting_and_idling(self):
        window, _ = self.screen()
        starts = []
        for _ in range(7):
            window.quit()
            start = time.monotonic()
            window.start(env={"GDK_DEBUG": "", "GDK_DISABLE": ""})
            window.find("Card 25")
            starts.append(1000 * (time.monotonic() - start))
        report("start until a card can be clicked, median", statistics.median(starts), "ms", 500)
        peak = re.search(r"VmHWM:\s*(\d+)", process_file(window, "status"))
        report("peak memory", int(peak[1]) / 1024, "MB", 150)
        time.sleep(4)
        ticks = [sum(map(int, process_file(window, "stat").split()[13:15]))]
        time.sleep(3)
        ticks.append(sum(map(int, process_file(window, "stat").split()[13:15])))
        report("CPU in 3 idle seconds", 1000 * (ticks[1] - ticks[0]) / os.sysconf("SC_CLK_TCK"),
               "ms", 0)

    def test_hints_through_a_game(self):
        window, screen = self.screen("1-100")
        hints, picks = [], []
        while window.has("Hint"):
            hints.append(screen.click("Hint", quiet=0.15))
            window.click(re.compile("a best pick"))
            picks.append(screen.click("Pick", quiet=0.15))
        window.find("Your total: 3,164")
        report("hint on 1-100, median", statistics.median(hints), "ms", 50)
        report(f"hint on 1-100, slowest of {len(hints)}", max(hints), "ms", 50)
        report("pick on 1-100, slowest", max(picks), "ms", 100)

    def test_stopping_and_quitting(self):
        window, screen = self.screen("1-5000")
        report("select a card of 1-5000", screen.click("Card 60"), "ms", 100)
        report("pick it", screen.click("Pick"), "ms", 100)
        report("Build on 1-5000", screen.click("Build"), "ms", 100)
        report("take a card off it", screen.click("7"), "ms", 100)
        window.click("Orders")
        time.sleep(2)
        report("stop solving it", screen.click("Stop"), "ms", 100)
        window.click("Play")
        window.click("Hint")
        window.find("Stop")
        screen.aim("Close")
        start = time.monotonic()
        screen.press()
        while window.process.poll() is None:
            time.sleep(0.001)
        report("quit while solving it", 1000 * (time.monotonic() - start), "ms", 100)
        window.wait_for_exit()

    def test_memory_after_heavy_work(self):
        def resident():
            time.sleep(3)
            return int(re.search(r"VmRSS:\s*(\d+)", process_file(window, "status"))[1]) / 1024

        window, _ = self.screen("1-190")
        before = resident()
        window.click("Orders")
        window.find(re.compile("^Tree "))
        window.wait_until_gone("Stop")
        window.choose("Add a page", "Ropes")
        window.fill("Burning time of each rope", "61, 53, 47, 37, 29, 17\n")
        window.click("All Times")
        window.wait_for_text("different times")
        window.key("ctrl+n")
        report("memory kept after a long count and 6 ropes", resident() - before, "MB", 30)

    def taught_lesson(self, last, pages):
        path = self.folder / "taught.yaksu"
        path.write_text(json.dumps({"format": "yaksu", "version": 2, "class": 1,
                                    "classes": [f"Class {n}" for n in range(1, 13)],
                                    "pages": [taught_page(last, 12)] * pages}))
        window = self.open(path, size=(1366, 768))
        window.find("Step 1 of 30")
        screen = Screen(window)
        self.addCleanup(screen.close)
        return window, screen

    def give(self, last, pages, presses):
        window, screen = self.taught_lesson(last, pages)
        where = f"{pages} pages of 1-{last}, 12 classes of 40"
        window.click("Class", role="tab")
        switches = []
        window.click("Class 1")
        for number in 2, 5, 3:
            screen.aim(f"Open the class “Class {number}”")
            switches.append(screen.answer(screen.press))
            window.find(re.compile(f"^Class {number}$"), within="AdwHeaderBar")
        report(f"{where}: another class", max(switches), "ms", 100)
        window.key("Escape")
        window.click("Play", role="tab")
        report(f"{where}: F5", screen.answer(lambda: screen.strike("F5")), "ms", 100)
        window.find(state="fullscreen")
        figures = []
        for key in ["Next"] * presses + ["Prior"] * (presses // 4):
            figure = screen.answer(lambda: screen.strike(key))
            figures.append((figure, window.find(re.compile(r"^\d+\. 왜")).name.split()[0]))
        report(f"  Page Down through {len({step for _, step in figures})} steps, median",
               statistics.median(figure for figure, _ in figures), "ms", 100)
        for figure, step in sorted(figures)[:-4:-1]:
            report(f"  among the slowest, in step {step}", figure, "ms", 100)

    def korean(self):
        window = self.open(language="ko", size=(1366, 768))
        window.find("카드 25")
        screen = Screen(window)
        self.addCleanup(screen.close)
        return window, screen

    def test_short_the_ready_lessons_in_korean(self):
        for lesson in READY.values():
            window, screen = self.korean()
            window.click("준비된 수업")
            screen.aim(lesson["title"]["ko"])
            figures = [screen.answer(screen.press), screen.answer(lambda: screen.strike("F5"))]
            while not window.has("다음 반 준비"):
                figures.append(screen.answer(lambda: screen.strike("Next")))
            window.click("다음 반 준비")
            report(f"{lesson['title']['en']}, slowest of {len(figures)}", max(figures), "ms", 100)
            window.close()

    def test_short_sheets_and_marking_in_korean(self):
        window, screen = self.korean()

        def press(name, what):
            screen.aim(name)
            report(what, screen.answer(screen.press), "ms", 100)
            window.settled_widgets()

        press("인쇄물", "opening Sheets")
        press("학급용 세트", "asking for 28 boards of mixed levels")
        press("정답지", "their key")
        press("이 판", "back to one board")
        press("채점", "opening Marking")
        window.set_clipboard("".join(
            f"2027. 3. 4 오후 2:{n:02}:00\t{n}번 학생 #1: {('2 8 25', '25 8', '5 8')[n % 3]}\n"
            for n in range(1, 41)))
        window.click("학생들의 답")
        report("pasting 40 answers", screen.answer(lambda: screen.strike("Control_L", "v")), "ms",
               100)
        press("채점하기", "marking them")
        press(re.compile("번 학생 복기"), "reviewing one")
        press("점수판", "their scoreboard")
        window.fill("고른 순서", "forms/d/e/1FAIpQLSe" * 3)
        report("refusing a long word", screen.answer(lambda: screen.strike("Return")), "ms", 100)

    def test_short_a_lesson_by_clicker(self):
        self.give(12, pages=8, presses=100)

    def test_short_a_lesson_at_the_limits(self):
        self.give(12, pages=100, presses=20)

    def test_a_lesson_on_a_large_board(self):
        self.give(100, pages=8, presses=200)
