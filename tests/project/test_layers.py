"""The layers of docs/architecture.md, read from the #include lines."""

import re
import unittest
from pathlib import PurePath

from support.paths import SOURCE

SRC = SOURCE / "src"
LAYERS_BELOW = {
    "base": set(),
    "model": {"base"},
    "draw": {"base", "model"},
    "figure": {"base", "model", "draw"},
    "ui": {"base", "model", "draw", "figure"},
    "cli": {"base", "model", "draw", "figure"},
}
LIBRARY_USERS = {
    r"gtk|gdk|gsk|adwaita|graphene": {"ui"},
    r"cairo|pango": {"draw", "figure", "ui", "cli"},
}
# An activity is a folder of the model, with the folders of that name in the other layers.
ACTIVITIES = {folder.name for folder in (SRC / "model").iterdir() if folder.is_dir()}


def activity_of(path):
    return path.parts[1] if len(path.parts) > 2 and path.parts[1] in ACTIVITIES else None


def fault(source, include):
    """Why `source`, a path from src/, may not have `include`, given with its quotes or brackets."""
    layer, header = source.parts[0], PurePath(include[1:-1])
    if header.parts[0] not in LAYERS_BELOW:
        if ".." in header.parts or (SRC / source.parent / header).exists():
            return "includes are written from src/"
        return next((f"{layer} may not use that library" for names, users in LIBRARY_USERS.items()
                     if re.match(names, str(header)) and layer not in users), None)
    if header.parts[0] not in LAYERS_BELOW[layer] | {layer}:
        return f"{layer} may not use {header.parts[0]}"
    if activity_of(header) not in (None, activity_of(source)):
        return "only an activity may include its own headers"
    return None


class Layers(unittest.TestCase):
    def test_every_include_keeps_to_the_layers(self):
        includes = [(path.relative_to(SRC), include) for path in sorted(SRC.rglob("*.[ch]"))
                    for include in re.findall(r'(?m)^\s*#\s*include\s*(["<].*?[">])',
                                              path.read_text())]
        self.assertGreater(len(includes), 100)
        faults = [f"{source} includes {include}: {why}" for source, include in includes
                  if (why := fault(source, include))]
        self.assertFalse(faults, "\n" + "\n".join(faults))

    def test_each_kind_of_breach_is_seen(self):
        for source, include in [
            ("base/a.c", '"model/page.h"'),
            ("cli/a.c", '"ui/window.h"'),
            ("model/nim/a.c", '"model/tax/board.h"'),
            ("ui/window.c", '"model/tax/board.h"'),
            ("model/nim/a.c", '"../tax/board.h"'),
            ("draw/a.c", "<gtk/gtk.h>"),
            ("model/a.c", "<cairo.h>"),
        ]:
            with self.subTest(source=source, include=include):
                self.assertTrue(fault(PurePath(source), include))

    def test_files_stay_short(self):
        files = [path for folder in ("src", "tests") for kind in ("*.[ch]", "*.py")
                 for path in (SOURCE / folder).rglob(kind)]
        self.assertEqual([path for path in files if path.read_text().count("\n") > 600], [])
