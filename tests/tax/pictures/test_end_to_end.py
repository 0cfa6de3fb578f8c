"""The main job: build a board, play it, and replay one of its optimal orders."""

import re

from support.window import WindowTest

CARDS = 1, 3, 9, 27, 7, 49
PICKS = 3, 27, 49


class EndToEnd(WindowTest):
    def test_by_clicks_in_korean(self):
        window = self.open(language="ko")
        window.click("판 만들기")
        window.click("비우기")
        for card in CARDS:
            window.click(str(card), role="button")
        window.click("게임하기")
        for card in PICKS:
            window.click(f"카드 {card}")
            window.click("고르기")
        window.find("나의 합: 79")

        window.click("최적 순서")
        window.click("3번째 카드 27, 수집자에게 줄 카드 9, 합 79")
        window.find("3 → 49 → 27")
        window.click("다시 보기")
        window.find("나의 합: 52")
        window.find("나의 합: 79")

    def test_by_keyboard_alone(self):
        window = self.open()
        window.key("alt+1")
        window.tab_to("Clear")
        window.key("space")
        window.tab_to(re.compile(r"^\d+$"), key="shift+Tab")
        for card in CARDS:
            window.travel_to(str(card))
            window.key("space")
        window.key("alt+2")
        window.tab_to(re.compile(r"^Card \d+$"))
        for card in PICKS:
            window.travel_to(f"Card {card}")
            window.key("Return", "Return")
        window.find("Your total: 79")

        window.key("alt+6")
        window.tab_to("Start, 2 orders")
        window.travel_to("Pick 3: card 27, tax 9, Total 79")
        window.key("Return")
        window.find("3 → 49 → 27")
        window.tab_to("Replay")
        window.key("Return")
        window.find("Your total: 52")
        window.find("Your total: 79")

    def test_an_edit_during_a_long_search_never_shows_the_old_answer(self):
        window = self.open()
        window.click("Build")
        window.click("Text")
        window.fill("Cards as text", "1-3000\n")
        window.click("Orders")
        window.find("Best so far, unproven")
        window.click("Undo")
        self.assertNotRegex(window.text(), r"unproven|\d,\d{3},\d{3}")
        window.find("Start, 2 orders")
        window.find("35")
        window.wait_until_gone("Stop")
        window.click("Redo")
        self.assertNotRegex(window.text(), "(?m)^35$|Start, 2 orders|best total 35$")
        window.find("Best so far, unproven")
