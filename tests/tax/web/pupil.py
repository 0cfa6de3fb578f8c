"""A pupil at the web page."""

from support.browser import Browser

CARDS = "#boards section:not([hidden]) button"


class Pupil(Browser):
    def cards(self):
        """The number on each card, or None where the card has gone."""
        return self.run("""return [...document.querySelectorAll(arguments[0])]
            .map(one => one.disabled ? null : Number(one.firstChild.textContent))""", CARDS)

    def card(self, value):
        return f"{CARDS}:nth-of-type({self.cards().index(value) + 1})"

    def pick(self, *values):
        for card in map(self.card, values):
            self.click(card)
            self.click(card)

    def choose(self, number):
        if self.texts("#change"):
            self.click("#change")
        numbers = [int(text.split()[0]) for text in self.texts("#numbers button")]
        self.click(f"#numbers button:nth-child({numbers.index(number) + 1})")

    def legal_picks(self):
        left = [card for card in self.cards() if card]
        return [card for card in left if any(card % other == 0 for other in left if other < card)]

    def play_greedily(self):
        """Takes the largest card until the game is over, and returns the picks."""
        picks = []
        while legal := self.legal_picks():
            picks.append(max(legal))
            self.pick(picks[-1])
        return picks

    def sign(self, name):
        """Types over the name, and returns the answer line as Copy gives it."""
        self.click("#name")
        self.run("document.activeElement.select()")
        self.keys(*name)
        self.click("#copy")
        return self.clipboard()
