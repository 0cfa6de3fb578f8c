"""Building a board for a goal, by real clicks."""

import json
import re

from support.window import WindowTest


class Goals(WindowTest):
    def test_one_click_reaches_a_goal(self):
        window = self.open(size=(1024, 600))
        window.click("Build")
        self.assertNotIn("Best total", window.text())
        window.click("Goals")
        window.find("Largest card, Largest prime, Best gain")
        window.click("8")
        window.find("29")
        window.choose("Goal", "Chains: the largest prime fails")
        window.wait_for_text("This board meets the goal.")
        window.click("25")
        window.wait_for_text("One click on a ★ in the chart reaches the goal.")
        window.click("25, reaches the goal")
        window.wait_for_text("This board meets the goal.")
        window.key("F5")
        window.wait_until_gone("Goals")
        self.assertNotRegex(window.text(), "Best total|reaches the goal")

    def test_the_finder_is_offered_and_a_seed_gives_its_board_again(self):
        window = self.open(size=(1024, 600))
        window.click("Build")
        window.click("Clear")
        window.click("Goals")
        window.choose("Goal", "All four strategies fail")
        window.wait_for_text("No single click in 1–100 reaches it.")
        window.click("Find a Board")
        window.find("all four")
        summary = window.wait_for_text(re.compile("12 cards.*")).group()
        window.click("Clear")
        window.click("Finder Options")
        window.fill("Seed", window.find("Seed", state="editable").text + "\n")
        window.wait_for_text(summary)
        window.fill("Largest card allowed", "12\n")
        window.wait_for_text("No such board was found")
        window.wait_for_text(summary)

    def test_a_presented_step_keeps_only_what_a_class_clicks(self):
        page = {"activity": "tax", "name": "", "moves": [], "setup": {"cards": "1 2 4"},
                "steps": [{"view": "build", "prompt": "Which cards shall we have?"}]}
        path = self.folder / "a.yaksu"
        path.write_text(json.dumps({"format": "yaksu", "version": 2, "pages": [page]}))
        window = self.open(path, size=(1366, 768))
        window.key("F5")
        window.wait_until_gone("Presets")
        window.click("8")
        window.find("Card 8")
        self.assertNotRegex(window.text(), "Goals|Separate ones|Play This Board")
        self.assertTrue(window.legibility().reads_from_the_back_row)
