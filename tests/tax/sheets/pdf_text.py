"""Reads a PDF back as a PDF viewer would."""

import re
import subprocess


def pages(path):
    """The text that can be selected on each page, with single spaces."""
    text = subprocess.run(["pdftotext", "-layout", path, "-"], check=True, capture_output=True,
                          text=True).stdout
    return ["\n".join(" ".join(line.split()) for line in page.splitlines() if line.strip())
            for page in text.split("\f")[:-1]]


def facts(path):
    return subprocess.run(["pdfinfo", path], check=True, capture_output=True, text=True).stdout


def board_of(worksheet):
    """The cards of a worksheet, from the row of its second game."""
    return re.search(r"(?m)^2 ([\d ]+)\n(My cards|내가 고른)", worksheet)[1]
