import io
import re

from PIL import Image

from support.window import WindowTest


class Play(WindowTest):
    def test_previews_refusals_hints_and_restarting(self):
        window = self.open()
        self.assertNotRegex(window.text(), "35|best")
        window.click("Card 1")
        window.wait_for_text("it has no proper divisor")
        window.click("Card 25")
        window.wait_for_text("the collector takes 1 + 5 = 6")
        window.find("Card 5, would go to the collector")
        window.click("Pick")
        window.find("The collector’s total: 6")
        window.click("Card 2")
        window.wait_for_text("none of its proper divisors is on the board")

        window.click("Hint")
        window.wait_for_text("highest total from here, 33")
        window.click("Card 8, a best pick", times=2)
        window.wait_for_text("You scored 33. Can you score more?")  # No card is left to give.
        window.click("Review")
        window.find("Played game: total 33")
        window.click("Play")
        window.click("Restart")
        window.find("Your total: 0")
        window.click("Undo")
        window.find("Your total: 33")

        window.click("Restart")
        window.click("Card 5", times=2)
        window.click("Card 8", times=2)
        window.click("Give the Rest")
        window.wait_for_text("You scored 13.")
        window.find("The collector’s total: 32")

        window.click("Restart")
        window.choose("Main menu", "Plain Cards")
        window.click("Card 8")
        window.wait_for_text("which cards will the collector take?")
        self.assertFalse(window.has(re.compile("would go")))

    def test_a_clicker_steps_through_a_game_and_the_cards_are_copied_alone(self):
        window = self.open()
        window.click("Card 25", times=2)
        window.click("Card 8", times=2)
        window.key("F5", "Prior", "Prior")
        window.find("Your total: 0")
        window.key("Next")
        window.find("Your total: 25")
        window.click("Card 4", times=2)  # In place of the 8.
        window.find("Your total: 29")
        window.click("Undo")
        window.find("Your total: 33")

        window.key("F5")
        window.choose("Export the picture", "Copy Cards Only")
        cards = Image.open(io.BytesIO(window.clipboard("image/png")))
        self.assertGreater(cards.height, cards.width)  # Two towers, and no trays.

    def test_a_large_board_pans_zooms_and_follows_the_keyboard(self):
        board = self.folder / "large.txt"
        board.write_text("1-900")
        window = self.open(board, size=(1024, 600))
        before = window.find("Card 130").box
        window.drag("Card 130", (before.centre[0], before.centre[1] - 60))
        window.wait_until(lambda: window.find("Card 130").box.y < before.y - 40, "a pan")
        window.click("Zoom in")
        window.wait_until(lambda: window.find("Card 130").box.width > before.width * 1.3, "a zoom")
        window.click("Card 130")
        window.key("End", "Left", "Return")
        window.wait_for_text("If you pick 899")
        self.assertGreater(window.find("Card 899").seen.height, 0)
        window.click("Fit the picture")
        window.find("Card 2")
        window.find("Your total: 0")  # However many cards crowd the view.
