"""Each ready lesson, given by Page Down alone. YAKSU_SHOTS names a folder for screenshots, and
YAKSU_LANGUAGE chooses English in place of Korean."""

import itertools
import os
from pathlib import Path

from support.lessons import READY, in_language
from support.widgets import select
from support.window import WindowTest

LANGUAGE = os.environ.get("YAKSU_LANGUAGE", "ko")
MENU = {"ko": "준비된 수업", "en": "Ready Lessons"}[LANGUAGE]


class Clicker(WindowTest):
    def screen(self, window):
        """The question, and all that shows under it."""
        widgets = window.settled_widgets()
        self.assertEqual(select(widgets, role="tab"), [])
        for canvas in filter(None, (one.legibility for one in widgets)):
            self.assertTrue(canvas.reads_from_the_back_row, canvas)
        question = next(one.name for one in widgets if one.type == "GtkLabel")
        return question, sorted((one.name, one.text, "checked" in one.states) for one in widgets
                                if one.is_within("YkViewStack") and (one.name or one.text))

    def give(self, name):
        lesson = in_language(READY[name], LANGUAGE)
        steps = [step for page in lesson["pages"] for step in page["steps"]]
        window = self.open(language=LANGUAGE, size=(1366, 768))
        window.choose(MENU, lesson["title"])
        window.key("F5")
        window.find(state="fullscreen")
        screens = [self.screen(window)]
        while len(screens) < 2 or screens[-1] != screens[-2]:
            if folder := os.environ.get("YAKSU_SHOTS"):
                window.screenshot(Path(folder) / f"{LANGUAGE}-{name}-{len(screens):03}.png")
            window.desktop.xdotool("key", "--delay", 0, "Page_Down")
            screens.append(self.screen(window))
        screens.pop()
        self.assertEqual([question for question, _ in itertools.groupby(s[0] for s in screens)],
                         [step["prompt"] for step in steps])
        projected = str(screens)
        self.assertEqual([step["note"] for step in steps if step["note"] in projected], [])
        for screen in reversed(screens[:-1]):
            window.desktop.xdotool("key", "--delay", 0, "Page_Up")
            self.assertEqual(self.screen(window), screen)


for lesson_name in READY:
    setattr(Clicker, f"test_{lesson_name}", lambda self, name=lesson_name: self.give(name))
