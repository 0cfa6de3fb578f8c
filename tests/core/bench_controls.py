"""Times every control of every view, on each lesson of extremes.py: tests/run THIS-FILE [NAME].

A control's figure is the wait for the first change on screen, or the longest that the main loop
then takes no input, whichever is more. Work on other threads may go on after it.
"""

import json
import re
import time

import extremes
from stopwatch import Screen, report
from support.window import WindowTest

TARGET = 100
LEAVES_THE_WINDOW = re.compile(r"…$|^Export the|^Copy the Q")
CONTROLS = {"button", "checkbox", "radio"}


class Controls(WindowTest):
    def time(self, what, act):
        self.figures.append((self.screen.answer(act), what))

    def press(self, where, target):
        self.screen.aim(target)
        self.time(f"{where}, {target.name[:30]}", self.screen.press)

    def strike(self, where, *keys):
        self.time(f"{where}, {'+'.join(keys)}", lambda: self.screen.strike(*keys))

    def tabs(self, within):
        return self.window.find_all(role="tab", within=within)

    def come_back(self, where, path):
        """Undoes what a control did to the lesson, and returns to its view."""
        window = self.window
        if window.has(state="popover"):
            window.key("Escape")
        for _ in range(4):
            if not window.widgets()[0].name.startswith("•"):
                break
            self.screen.aim("Undo")
            self.time(f"{where}, Undo", self.screen.press)
        for name in path:
            if "checked" not in window.find(name, role="tab").states:
                window.click(name, role="tab")

    def untried(self, tried):
        """The next control, or the first or the last item of a picture."""
        usable = [one for one in self.window.find_all(within="YkViewStack")
                  if "enabled" in one.states and one.seen.height > 8 and one.seen.width > 8
                  and not any(LEAVES_THE_WINDOW.search(outer.name) for outer in one.lineage)]
        items = [one for one in usable if one.type == "YkAccessibleItem" and one.role == "button"]
        named = [(one.name, one) for one in usable if one.type != "YkAccessibleItem"
                 and (one.role in CONTROLS or one.type == "YkField")]
        named[:0] = [((end, one.lineage[1].name), one)
                     for end in (0, -1) for one in items[end:][:1]]
        for name, one in named:
            if name not in tried and len(tried) < 60:
                tried.add(name)
                return one
        return None

    def try_view(self, *path):
        where, tried = ", ".join(path), set()
        while control := self.untried(tried):
            self.press(where, control)
            if control.type == "YkField":
                self.window.key("End", "BackSpace", "1")
                self.strike(f"{where}, {control.name}", "Return")
            elif control.type == "YkAccessibleItem":
                self.strike(f"{where}, {control.name[:30]}", "Return")
                self.strike(where, "Shift_L", "Down")
            self.come_back(where, path)

    def try_lesson(self, name, pages):
        path = self.folder / "lesson.yaksu"
        path.write_text(json.dumps({"format": "yaksu", "version": 1, "pages": pages}))
        window = self.window = self.open(size=(1366, 768))
        self.screen, self.figures = Screen(window), []
        self.addCleanup(self.screen.close)
        window.vitals()
        window.launch(path).wait()
        window.wait_until(lambda: window.widgets()[0].name.startswith("lesson"))
        self.figures.append((window.vitals().turn, "opening"))
        for tab in self.tabs("AdwHeaderBar"):
            self.press("tab", tab)
            for section in self.tabs("YkViewStack") or [None]:
                if section:
                    self.press(tab.name, section)
                self.try_view(tab.name, *([section.name] if section else []))
        for keys in ["F6"], ["F6"], ["Control_L", "Next"], ["F9"], ["F9"], ["Control_L", "s"]:
            self.strike("window", *keys)
        self.figures.sort(reverse=True)
        for figure, what in [one for one in self.figures if one[0] > TARGET] or self.figures[:1]:
            report(f"{name}, of {len(self.figures)}: {what}", figure, "ms", TARGET)

    def test_limits_pasting(self):
        window = self.open(size=(1366, 768))
        screen = Screen(window)
        self.addCleanup(screen.close)
        window.click("Build")
        window.click("Text")
        window.click("Cards as text")
        window.set_clipboard(extremes.text(list(range(1, 5001)) * 41))
        figure = screen.answer(lambda: screen.strike("Control_L", "v"))
        time.sleep(1)
        report("pasting 1 MB of board text", max(figure, window.vitals().turn), "ms", TARGET)
        window.wait_for_text("5,000 cards")


for size in "classroom", "tenfold", "limits":
    for key, lesson in getattr(extremes, size.upper()).items():
        setattr(Controls, f"test_{size}_{key}",
                lambda self, name=f"{size} {key}", pages=lesson: self.try_lesson(name, pages))
