"""Whole lessons with no keyboard, and with no mouse."""

from hands import Keys, Pointer
from lessons import Day
from support.window import WindowTest


class Lessons(WindowTest):
    def test_with_no_keyboard_in_korean_on_a_small_screen(self):
        Day(Pointer(self.open(language="ko", size=(1024, 600)))).give()

    def test_with_no_mouse_in_english_on_a_large_dark_screen(self):
        Day(Keys(self.open(size=(1920, 1080), dark=True,
                           settings={"present-light": "false"}))).give()
