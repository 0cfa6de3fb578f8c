"""Reads a PDF back as a PDF viewer would."""

import subprocess


def pdf_text(path, *options):
    """The text that can be selected. `options` are those of pdftotext."""
    return subprocess.check_output(["pdftotext", *options, path, "-"], text=True)


def pdf_facts(path):
    return subprocess.check_output(["pdfinfo", path], text=True)
