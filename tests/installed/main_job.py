"""What every way of installing must be able to do, in Korean."""

import re

CARDS = (1, 3, 9, 27, 7, 49)


def build_a_board(window):
    window.click("판 만들기")
    window.click("비우기")
    for card in CARDS:
        window.click(str(card), within="수 배열표")
    window.wait_for_text("카드 6장, 합 96")


def see_it_solved(window):
    window.click("최적 순서", role="tab")
    window.wait_for_text("합 79", within=re.compile("^수형도"))
