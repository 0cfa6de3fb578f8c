"""The window around the views: what it offers, and that it fits and keeps still."""

import re

from support.lessons import page, write_lesson
from support.program import EVERY_ACTIVITY
from support.window import WindowTest

SMALL = 1024, 600


class Fitting(WindowTest):
    def assert_whole(self, widgets):
        self.assertTrue(widgets)
        for widget in widgets:
            self.assertEqual(widget.seen, widget.box, widget)

    def test_no_tab_menu_or_list_is_cut_on_a_small_screen(self):
        for language, goals, choice, last in (("ko", "목표", "목표 고르기", "조합이 여럿"),
                                              ("en", "Goals", "Goal", "everal .*sets")):
            window = self.open(language=language, size=SMALL)
            self.assert_whole(window.find_all(role="tab"))
            window.key("F10")
            items = window.find_all(within=window.find(state="popover").type)
            self.assert_whole(items)
            self.assertLess(max(item.box.y + item.box.height for item in items), 550)
            window.key("Escape", "alt+1")
            window.click(goals)
            window.click(choice)
            self.assert_whole([window.find(re.compile(last))])

            window = self.open(language=language, size=SMALL, activities=EVERY_ACTIVITY)
            for _ in EVERY_ACTIVITY:
                self.assert_whole(window.find_all(role="tab"))
                window.key("ctrl+Page_Down")

    def test_the_rules_never_follow_the_teacher_onto_a_view_that_they_would_cover(self):
        window = self.open(size=SMALL, activities=["tax", "probability"])
        beside = set()
        for _ in range(2):
            for tab in window.find_all(role="tab", within="AdwHeaderBar"):
                if not window.has("Rules", state="checked"):
                    window.key("F3")
                if "checked" in tab.states:
                    continue
                window.click(tab)
                views = next(one for one in window.settled_widgets() if one.type == "YkViewStack")
                shown = window.has("Rules", state="checked")
                beside.add(shown)
                window.wait_until(lambda: not shown or next(
                    one.box.width for one in window.widgets()
                    if one.identity == views.identity) < 800, "the view to make room")
            window.key("ctrl+Page_Down")
        self.assertEqual(beside, {True, False})

    def test_a_notice_that_goes_moves_nothing_under_the_pointer(self):
        window = self.open(size=SMALL)
        window.click("Build")
        window.choose("Export the picture", "Copy Picture")
        window.find("The picture is copied.")
        before = window.find("77", role="button").box
        window.click("77", role="button")
        window.wait_until_gone("The picture is copied.")
        window.find("Card 77")
        self.assertEqual(window.find("77").box, before)


class Offering(WindowTest):
    def test_a_view_is_offered_on_the_boards_that_it_suits(self):
        window = self.open(size=SMALL)

        def offered():
            window.click("Explain")
            rules = window.has("Two rules", role="tab")
            window.click("Proof")
            return rules, window.has("Boxes", role="tab")

        self.assertEqual(offered(), (True, True))
        window.click("Boxes")
        window.click("Build")
        window.click("6", role="button")
        self.assertEqual(offered(), (False, False))
        window.wait_for_text("never be yours")
        window.click("Undo")
        self.assertEqual(offered(), (True, True))

    def test_a_hint_that_runs_out_names_a_view_that_is_offered(self):
        cases = page("tax", {"cards": "1 2 5 7 10 11 15 22"}, "build-proof")
        window = self.open(write_lesson(self.folder / "a.yaksu", cases))
        for button in "Hint", "Make the Box", "Hint", "Make the Box", "Hint":
            window.click(button)
        window.click(window.wait_for_text(re.compile("under “(.+)” goes"))[1], role="tab")
        window.wait_for_text("never be yours")

    def test_a_clicker_passes_it_but_a_step_may_name_it(self):
        cards = {"cards": "1 2 6"}
        window = self.open(write_lesson(self.folder / "a.yaksu", page("tax", cards),
                                        page("tax", cards, "rules")))
        window.click("Proof")
        window.click("Build a proof")
        window.key("F5", "Page_Up")
        window.find("Why", role="tab", state="checked")
        window.key("ctrl+Page_Down")
        window.wait_for_text("6 is not a power")


class Giving(WindowTest):
    def test_the_arrows_of_the_step_bar_go_through_the_whole_lesson(self):
        pages = page("tax", {"cards": "1-6"}, "play", "vote"), page("nim", {"pile": 9}, "play")
        window = self.open(write_lesson(self.folder / "a.yaksu", *pages), size=SMALL)
        for arrow, places in (("Next step", ("2 of 2", "1 of 1")),
                              ("Previous step", ("2 of 2", "1 of 2"))):
            for place in places:
                window.click(arrow)
                window.find(f"Step {place}")
            self.assertNotIn("enabled", window.find(arrow).states)

    def test_presenting_begins_at_the_step_that_shows(self):
        steps = "play", {"view": "vote", "prompt": "Which one?"}, "vote", "table"
        window = self.open(write_lesson(self.folder / "a.yaksu",
                                        page("tax", {"cards": "1-6"}, *steps)))
        window.click("Explain")
        window.key("F5")
        window.find("4 / 4")
        window.key("Page_Up")
        window.wait_for_text("which card")  # A step with no question leaves the view its own.
        window.key("Escape", "F5")
        window.find("3 / 4")
        window.key("Page_Up")
        window.find("Which one?")
        self.assertNotIn("which card", window.text())

    def test_steps_are_counted_and_the_end_offers_the_next_class(self):
        played = {"cards": "1-12", "attempts": [{"name": "A", "picks": [11]}]}
        window = self.open(write_lesson(self.folder / "a.yaksu",
                                        page("tax", played, "scoreboard", "review"),
                                        page("tax", {"cards": "1-6"}, "scoreboard", "review")))
        window.find("A: total 11")
        window.key("F5")
        window.find("1 / 4")
        window.find(", ".join(map(str, range(1, 13))))
        window.key(*["Page_Down"] * 4)
        window.find("39 still to gain")
        for place in "3 / 4", "4 / 4":
            window.key("Page_Down")
            window.find(place)
            window.find("1, 2, 3, 4, 5, 6")
            self.assertFalse(window.has("Next Class"))
        window.key("ctrl+Home")
        window.find("1 / 4")
        window.wait_for_text("Can anyone beat 11?")
        window.key("ctrl+Page_Down", "Page_Down", "Page_Down")
        window.click("Next Class")
        window.find("1 / 4")
        window.find("Each group’s total goes here.")
