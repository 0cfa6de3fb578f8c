"""What must hold in every view of every activity, including those added later."""

import re

from support.program import EVERY_ACTIVITY
from support.window import WindowTest

SCREEN = 1024, 600
# Sections that buttons choose. Those that tabs choose are found by themselves.
SECTIONS = ("학급용 세트", "확률")
FIELDS_FOR_WORDS = {"쪽 이름", "모둠 이름", "제목", "학생 이름"}
SAMPLES = {"학생이 가른 식": "4x90"}


def widen(text):
    """Makes the first digit full-width. Each such character takes several keys to type."""
    return chr(ord(text[0]) + 0xFEE0) + text[1:]


def views(window):
    """Shows each view and section of the lesson in turn, and yields its name."""
    seen = set()
    while (tabs := tuple(tab.name for tab in window.find_all(role="tab", within="YkWindow")
                         if not tab.is_within("YkViewStack"))) not in seen:
        seen.add(tabs)
        for tab in tabs:
            window.click(tab, role="tab", within="AdwHeaderBar")
            sections = [one.name for one in window.find_all(role="tab", within="YkViewStack")]
            for section in sections or [""]:
                if section:
                    window.click(section, role="tab", within="YkViewStack")
                yield f"{tab} {section}"
                for button in window.find_all(role="button", within="YkViewStack"):
                    if button.name in SECTIONS:
                        window.click(button)
                        yield f"{tab} {section} {button.name}"
        window.key("ctrl+Page_Down")


def enter_by_clicks(window, field, keys):
    window.click(next(icon for icon in window.find_all("숫자판") if icon.is_within(field)))
    for key in keys:
        window.click(key, role="button", within="YkKeypad")


class EveryView(WindowTest):
    def check_fit(self, window):
        widgets = window.settled_widgets()
        self.assertEqual(widgets[0].box[2:], SCREEN)
        frame = next(one for one in widgets
                     if one.type == "GtkViewport" and one.is_within("YkViewStack"))
        view = next(one for one in widgets if one.lineage[1:2] == [frame])
        self.assertEqual(view.box, view.seen, "The view scrolls.")
        self.assertEqual([tab for tab in window.find_all(role="tab") if tab.box != tab.seen], [])
        self.assertEqual([one for one in widgets if "ellipsized" in one.states], [])

    def check_fields(self, window, tried):
        for field in window.find_all(state="editable", within="YkViewStack"):
            if field.type != "YkField" or field.name in FIELDS_FOR_WORDS:
                continue
            self.assertTrue(any(icon.is_within(field.name) for icon in window.find_all("숫자판")),
                            f"{field.name} has no keypad.")
            if (place := (field.name, field.lineage[2].type)) not in tried:
                tried.add(place)
                window.fill(field.name, widen(field.text or SAMPLES.get(field.name, "2")) + "\n")
                self.assertEqual([one for one in window.widgets() if one.type == "YkNoticeBar"],
                                 [], f"{field.name} refused full-width digits.")

    def test_it_fits_a_small_screen_and_its_numbers_need_no_latin_keyboard(self):
        window = self.open(language="ko", size=SCREEN, activities=EVERY_ACTIVITY)
        names, tried = [], set()
        for name in views(window):
            names.append(name)
            with self.subTest(name):
                self.check_fit(window)
                self.check_fields(window, tried)
        self.assertGreaterEqual(len(names), 56)
        self.assertGreaterEqual(len(tried), 22)

    def test_large_text_keeps_the_window_on_the_screen(self):
        window = self.open(language="ko", size=SCREEN, activities=EVERY_ACTIVITY, font_size=16.5)
        for _ in range(6):
            self.assertEqual(window.widgets()[0].box[2:], SCREEN)
            window.key("ctrl+Page_Down")

    def test_the_keypad_sets_numbers_and_lists(self):
        window = self.open(language="ko", size=SCREEN, activities=EVERY_ACTIVITY)
        window.click("쪽 목록", role="button")
        icons = [one.name for one in window.widgets()
                 if one.type == "GtkImage" and one.is_within("쪽 이름")]
        self.assertEqual(len(icons), 1, "A field for words keeps its own icon.")
        self.assertNotIn("숫자판", icons)
        window.click(re.compile("^2쪽: "))
        enter_by_clicks(window, "돌", ["2", "9", "지우기", "0", "확인"])
        window.find("돌 20개")
        enter_by_clicks(window, "돌", "5")
        window.click((700, 110))
        window.wait_until(lambda: not window.has(state="popover"), "the keypad to close")
        self.assertEqual(window.find("돌", state="editable").text, "20")

        window.key(*["ctrl+Page_Down"] * 3)
        enter_by_clicks(window, "끈마다 타는 시간", [*",7.5", "확인"])
        window.wait_for_text("60, 60, 7.5")
        window.find("3번 끈, 왼쪽 끝")

        window.key("ctrl+Page_Down")
        window.click("공 번호 적기")
        enter_by_clicks(window, "왼쪽 접시에 올릴 공", [*"1-3", "확인"])
        window.find("3번 공, 왼쪽 접시")
        self.assertFalse(window.has(state="popover"))
        window.click("공 번호 적기")
        enter_by_clicks(window, "오른쪽 접시에 올릴 공", "4")
        window.click((100, 110))
        window.wait_until(lambda: not window.has(state="popover"), "both popovers to close")
