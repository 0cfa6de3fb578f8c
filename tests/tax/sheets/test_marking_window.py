"""From a mixed class set on paper to a marked class, by real clicks and keys."""

import csv
import json
import re

from printed import board_of, pages
from support.window import WindowTest


def greedy_game(cards):
    """Always the largest card that can be picked, which no level rewards."""
    picks = []
    while legal := [card for card in cards if any(card % d == 0 for d in cards if d < card)]:
        picks.append(legal[-1])
        cards = [card for card in cards if picks[-1] % card]
    return picks


class Marking(WindowTest):
    def save(self, window, button, name):
        window.click(button)
        window.choose_file(self.folder / name)
        window.wait_for_text(f"Saved “{name}”.")
        return self.folder / name

    def test_print_a_mixed_set_mark_it_and_review_one(self):
        window = self.open(size=(1024, 600))
        window.click("Sheets")
        window.click("Class Set")
        window.find("1 / 28")
        sheets = pages(self.save(window, "Save as PDF…", "sheets.pdf"))
        self.assertNotRegex("".join(sheets), "(?i)easy|middle|hard")
        boards = [[int(card) for card in board_of(sheet).split()] for sheet in sheets]
        self.assertEqual(sorted(map(len, boards)), [7] * 8 + [10] * 14 + [12] * 6)
        window.click("Answer Key")
        window.find("1 / 2")
        key = "".join(pages(self.save(window, "Save as PDF…", "key.pdf")))
        best, order = re.search(r"(?m)^ ?1 \w+ [\d, ]+ (\d+) (\d+ →[\d →]+)$", key).groups()

        games = [greedy_game(board) for board in boards]
        lines = [f"P{n}\t#{n}: {' '.join(map(str, game))}" for n, game in enumerate(games, 1)]
        lines[0] = f"=1+1\t#1: {order}"
        lines[4], lines[9], lines[19] = "P5\t#29: 2", "P10\t#10: 1", "P20\t2 4"
        window.click("Marking")
        window.click("Answers")
        window.set_clipboard("Name\tAnswer\n" + "\n".join(lines))
        window.key("ctrl+v")
        window.wait_for_text("P28")
        window.click("Mark")
        window.find("1 of 25 reached the best total. 3 lines could not be marked.")
        window.find("Not marked: P5. There is no board 29. The boards are 1 to 28.")
        window.wait_for_text("Not marked: P10. Pick 1 breaks the rules.")
        window.find(f"Review =1+1: {best} of {best}. No mistake")
        window.wait_for_text("× Took the largest card in reach")
        self.assertEqual(window.find("Answers").text.splitlines(), [lines[4], lines[9], lines[19]])

        window.click("More Options")
        with open(self.save(window, "Save as CSV…", "marks.csv"), encoding="utf-8-sig") as file:
            table = list(csv.reader(file))
        self.assertEqual((len(table), table[4][:4]), (29, ["'=1+1", "1", best, best]))

        # A line for a pupil who is already in takes the place of the first.
        window.fill("Answers", f"P5 #5: {games[4][0]}\nP3 #3: {games[2][0]}")
        window.click("Mark")
        window.find("1 of 26 reached the best total.")
        window.click(re.compile(f"Review P2: {sum(games[1])} of .*"))
        self.assertIn("checked", window.find("Review").states)
        window.wait_for_text(re.compile(f"(?m)^Starting with {games[1][0]} gave up"))

        window.key("ctrl+s")
        window.choose_file(self.folder / "a.yaksu")
        window.wait_until((self.folder / "a.yaksu").exists, "the saved lesson")
        setup = json.loads((self.folder / "a.yaksu").read_text())["pages"][0]["setup"]
        self.assertEqual((len(setup["sheets"]["boards"]), len(setup["attempts"])), (28, 26))

    def test_an_answer_is_clicked_in_and_removed(self):
        window = self.open(size=(1024, 600))
        window.click("Sheets")
        window.click("Marking")
        window.click("Click")
        window.fill("Pupil’s name", "Mina")
        for card in "Card 25", "Card 4", "Take Back the Last Pick", "Card 8", "Mark":
            window.click(card)
        window.find("Review Mina: 33 of 35. First pick: 25 in place of 2")
        window.find("Click the picks in order.")
        window.click("Remove the answer of Mina")
        window.wait_for_text("will show here")
