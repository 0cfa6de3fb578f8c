"""No files call each other, no name is defined twice, and no function goes unused."""

import re
import unittest
from collections import defaultdict

from support.paths import SOURCE

SRC = SOURCE / "src"
# One class, whose parts meet in its virtual functions.
MAY_CALL_EACH_OTHER = "ui/view/"
FUNCTION = re.compile(r"(?m)^(?!static (?!inline))\w[^;=(){}\n]*?\b(yk_\w+)\([^;{}]*\) \{")
TYPE = re.compile(r"(?m)^\} (Yk\w+);|^struct _?(Yk\w+) \{")


def read(folder):
    """The code of each C file, without its comments and strings."""
    return {str(path.relative_to(folder)): re.sub(r'(?s)/\*.*?\*/|"(?:\\.|[^"\\\n])*"', " ",
                                                  path.read_text())
            for path in sorted(folder.rglob("*.[ch]"))}


def homes(files):
    """From each function and type that files can share to the files that define it."""
    found = defaultdict(set)
    for path, code in files.items():
        for name in FUNCTION.findall(code) + ["".join(names) for names in TYPE.findall(code)]:
            found[name].add(path)
    return found


def in_circles(files):
    """The files from which a chain of calls leads back."""
    defined = homes(files)
    calls = {path: {home for name in re.findall(r"\b(yk_\w+)\(", code)
                    for home in defined.get(name, []) if home != path and home.endswith(".c")}
             for path, code in files.items() if path.endswith(".c")}

    def reach(path, seen):
        for other in calls[path] - seen:
            seen.add(other)
            reach(other, seen)
        return seen

    return [path for path in calls if path in reach(path, set())]


class Structure(unittest.TestCase):
    files = read(SRC)

    def test_no_files_call_each_other(self):
        self.assertEqual([path for path in in_circles(self.files)
                          if not path.startswith(MAY_CALL_EACH_OTHER)], [])

    def test_a_circle_is_seen(self):
        files = {f"{name}.c": f"void yk_{name}(void) {{\n  yk_{called}();\n}}\n"
                 for name, called in ["ab", "bc", "ca", "da"]}
        self.assertEqual(in_circles(files), ["a.c", "b.c", "c.c"])

    def test_no_name_is_defined_twice(self):
        defined = homes(self.files)
        self.assertGreater(len(defined), 1000)
        self.assertEqual({name: paths for name, paths in defined.items() if len(paths) > 1}, {})

    def test_every_function_is_used(self):
        uses = defaultdict(int)
        for code in self.files.values():
            # A declaration or a definition begins its line with a type.
            for name in re.findall(r"yk_\w+", re.sub(r"(?m)^(?!G_|const Yk\w+ \w+ =)\w[^(\n]*\(",
                                                     "", code)):
                uses[name] += 1
        self.assertEqual([name for name in homes(self.files)
                          if name.startswith("yk_") and not uses[name]], [])
