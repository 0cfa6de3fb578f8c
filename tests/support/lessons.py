"""The ready lessons, and lesson files made for a test."""

import json

from support.paths import SOURCE

READY = {path.stem: json.loads(path.read_text())
         for path in sorted((SOURCE / "data/lessons").glob("*.json"))}


def in_language(value, language):
    """A ready lesson, or a part of one, as the program opens it."""
    if isinstance(value, list):
        return [in_language(part, language) for part in value]
    if not isinstance(value, dict):
        return value
    return value.get(language) or {key: in_language(part, language) for key, part in value.items()}


def page(activity, setup, *steps, name="", moves=()):
    """A step is a view's id, or a dictionary."""
    return {"activity": activity, "name": name, "setup": setup, "moves": list(moves),
            "steps": [{"view": step} if isinstance(step, str) else step for step in steps]}


def write_lesson(path, *pages):
    path.write_text(json.dumps({"format": "yaksu", "version": 2, "pages": pages}))
    return path
