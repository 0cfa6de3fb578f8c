"""Times the window from a real click to the last change on screen: tests/run THIS-FILE."""

import os
import re
import statistics
import time
from pathlib import Path

from stopwatch import Screen, report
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

    def test_starting_and_idling(self):
        window, _ = self.screen()
        starts = []
        for _ in range(7):
            window.quit()
            start = time.monotonic()
            window.start()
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

    def test_every_view(self):
        window, screen = self.screen("1-30")
        for page in [one.name for one in window.find_all(re.compile(r"^Page [2-9]: "))]:
            report(page, screen.click(page), "ms", 100)
            for tab in window.find_all(role="tab", within="AdwHeaderBar"):
                if "checked" not in tab.states:
                    report(f"  {tab.name}", screen.click(tab), "ms", 100)
