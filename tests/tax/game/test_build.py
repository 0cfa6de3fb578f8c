import re

from support.window import WindowTest


def board(window):
    cards = window.find_all(re.compile(r"^Card \d+$"), role="button")
    return sorted(int(card.name.split()[1]) for card in cards)


class Build(WindowTest):
    def shows(self, window, cards):
        window.wait_until(lambda: board(window) == list(cards), f"the board {cards}")

    def test_every_way_edits_one_board_and_can_be_undone(self):
        window = self.open(size=(1024, 600))
        window.click("Build")
        window.click("Clear")
        window.click("Undo")
        self.shows(window, [1, 2, 4, 5, 8, 25])
        window.click("Clear")
        window.drag("11", "15")
        self.shows(window, range(11, 16))
        window.drag("12", "13")
        self.shows(window, [11, 14, 15])
        window.click("Undo")
        window.click("Undo")
        self.shows(window, [])

        window.click("Chains")
        window.click("27")
        window.click("49")
        self.shows(window, [1, 3, 7, 9, 27, 49])
        window.click("Separate ones")
        self.shows(window, [1, 1, 3, 7, 9, 27, 49])
        window.click("Presets")
        window.click("Up to 12")
        self.shows(window, range(1, 13))
        window.wait_for_text("one card 1 again")
        window.click("Divisors of 360")
        self.shows(window, [d for d in range(1, 361) if 360 % d == 0])
        window.click("Undo")
        self.shows(window, range(1, 13))

    def test_text_is_previewed_and_a_mistake_leaves_the_board(self):
        window = self.open()
        window.click("Build")
        window.click("Text")
        window.fill("Cards as text", "1 2 3 2")
        window.wait_for_text("Preview: 3 cards")
        window.type("S\n")
        window.wait_for_text("“2S”")
        self.shows(window, [1, 2, 4, 5, 8, 25])

        window.fill("Cards as text", "1~4")
        window.click("Play")
        self.shows(window, [1, 2, 3, 4])

        window.click("Build")
        window.set_clipboard("cards\n" + "\n".join(f"{n}\t{n + 1}" for n in range(1001, 6001, 2)))
        window.click("Cards as text")
        window.key("ctrl+a", "ctrl+v")
        window.wait_for_text("5,000 cards, ")
