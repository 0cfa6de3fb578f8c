"""Reads sheets back from their PDF."""

import re

from support.pdf import pdf_text


def pages(path):
    """The text that can be selected on each page, with single spaces."""
    text = pdf_text(path, "-layout")
    return ["\n".join(" ".join(line.split()) for line in page.splitlines() if line.strip())
            for page in text.split("\f")[:-1]]


def board_of(worksheet):
    """The cards of a worksheet, from the row of its second game."""
    return re.search(r"(?m)^2 ([\d ]+)\n(My cards|내가 고른)", worksheet)[1]
