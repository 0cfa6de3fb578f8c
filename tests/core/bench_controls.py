"""Times every control of every view, on each lesson of extremes.py: tests/run THIS-FILE [NAME].

The names "short" and "limits" choose some of the lessons. A short run is of classroom size, and
times a control that several views of a lesson share only once.

A control's figure is the wait for the first change on screen, or the longest that the main loop
then takes no input, whichever is more. Work on other threads may go on after it.
"""

import json
import re
import time

import extremes
from stopwatch import BY_PROCESSOR, Screen, report
from support.lessons import READY
from support.window import WindowTest

TARGET = 100
LEAVES_THE_WINDOW = re.compile(r"…$|^Copy the Q")
IN_EVERY_VIEW = {"Next", "Show all"}
CONTROLS = {"button", "checkbox", "radio", "combo-box"}


class Controls(WindowTest):
    def time(self, what, act):
        self.figures.append((self.screen.answer(act), what))

    def press(self, where, target):
        self.screen.aim(target)
        self.time(f"{where}, {target.name[:30]}", self.screen.press)

    def strike(self, where, *keys):
        self.time(f"{where}, {'+'.join(keys)}", lambda: self.screen.strike(*keys))

    def time_dialog(self, where, button):
        self.press(where, button)
        self.window.wait_until(
            lambda: any("popover" in one.states or "active" in one.states and one.type != "YkWindow"
                        for one in self.window.widgets()), f"what {button} opens")
        self.strike(f"{where}, {button.name}", "Escape")
        self.window.wait_for_window()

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
        for name, within in zip(path, ("AdwHeaderBar", "YkViewStack")):
            if "checked" not in (tab := window.find(name, role="tab", within=within)).states:
                window.click(tab)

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
            kind = re.sub(r"\d+", "", name) if isinstance(name, str) else name
            if kind not in tried:
                tried.add(kind)
                return one
        return None

    def try_view(self, *path):
        where = ", ".join(path)
        tried = self.tried = self.tried - IN_EVERY_VIEW if self.short else set()
        while control := self.untried(tried):
            self.press(where, control)
            if control.type == "YkField":
                self.window.key("End", "BackSpace", "1")
                self.strike(f"{where}, {control.name}", "Return")
            elif control.type == "YkAccessibleItem":
                self.strike(f"{where}, {control.name[:30]}", "Return")
                if not self.short:
                    self.strike(where, "Shift_L", "Down")
            self.come_back(where, path)

    def try_lesson(self, name, pages):
        path = self.folder / "lesson.yaksu"
        path.write_text(json.dumps({"format": "yaksu", "version": 1, "pages": pages}))
        window = self.window = self.open(size=(1366, 768))
        self.figures, self.tried, self.short = [], set(), name.startswith("short")
        window.vitals()
        window.launch(path).wait()
        window.wait_until(lambda: window.widgets()[0].name.startswith("lesson"))
        self.figures += [] if BY_PROCESSOR else [(window.vitals().turn, "opening")]
        self.screen = Screen(window)
        self.addCleanup(self.screen.close)
        for tab in self.tabs("AdwHeaderBar"):
            self.press("tab", tab)
            for section in self.tabs("YkViewStack") or [None]:
                if section:
                    self.press(tab.name, section)
                self.try_view(tab.name, *([section.name] if section else []))
        for keys in "F6 F6 Control_L+Next F9 F9 F3 F3 Control_L+s F7".split():
            self.strike("window", *keys.split("+"))
        self.report(name)

    def report(self, name):
        self.figures.sort(reverse=True)
        for figure, what in [one for one in self.figures if one[0] > TARGET] or self.figures[:1]:
            report(f"{name}, of {len(self.figures)}: {what}", figure, "ms", TARGET)

    def test_short_menus_and_dialogs(self):
        window = self.window = self.open(size=(1366, 768))
        self.screen, self.figures = Screen(window), []
        self.addCleanup(self.screen.close)
        for lesson in READY.values():
            self.press("window", window.find("Main menu"))
            self.press("menu", window.find("Ready Lessons", role="menu-item"))
            self.press("ready lesson", window.find(lesson["title"]["en"], role="menu-item"))
        for name in "Classes…", "Help", "Keyboard Shortcuts", "About Yaksu", "Open…", "Save As…":
            window.click("Main menu")
            self.time_dialog("menu", window.find(name, role="menu-item"))
        for name in "Note and Order", re.compile("^Step 1 of"), "Add a page":
            self.time_dialog("window", window.find(name, role="button"))
        window.click("Sheets")
        for name in "Print…", "Save as PDF…":
            self.time_dialog("Sheets", window.find(name, state="enabled"))
        self.report("menus and dialogs")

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


SHORT = {key: lesson for key, lesson in extremes.CLASSROOM.items() if key != "tax_100"}
for size, lessons in {"short": SHORT, "classroom": extremes.CLASSROOM,
                      "tenfold": extremes.TENFOLD, "limits": extremes.LIMITS}.items():
    for key, lesson in lessons.items():
        setattr(Controls, f"test_{size}_{key}",
                lambda self, name=f"{size} {key}", pages=lesson: self.try_lesson(name, pages))
