"""Every message in the sources has its Korean."""

import re
import subprocess
import tempfile
import unittest

from support.paths import SOURCE

MARKED = re.compile(r'\b(N?C?_|ngettext)\(\s*"|translatable="(yes|true|1)"')
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "ngettext:1,2"]


def enclosing_calls(code, place):
    """The functions whose arguments hold that place, within its statement."""
    opened = []
    statement = re.split(r"[;{}]\n", code[max(0, place - 1000):place])[-1]
    for token in re.findall(r'"(?:[^"\\]|\\.)*"|\w*\(|\)', statement):
        if token.endswith("("):
            opened.append(token[:-1])
        elif token == ")":
            opened = opened[:-1]
    return set(opened)


class Translations(unittest.TestCase):
    def check(self, *command):
        result = subprocess.run(command, cwd=SOURCE, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_potfiles_lists_the_files_with_messages(self):
        listed = {SOURCE / name for name in (SOURCE / "po/POTFILES").read_text().split()}
        marked = {path for kind in ("*.[ch]", "*.ui") for path in (SOURCE / "src").rglob(kind)
                  if MARKED.search(path.read_text())} | set((SOURCE / "data").glob("*.in"))
        self.assertEqual(marked - listed, set())
        self.assertEqual([path for path in listed if not path.exists()], [])

    def test_no_message_is_untranslated(self):
        with tempfile.NamedTemporaryFile(suffix=".pot") as template:
            self.check("xgettext", "--from-code=UTF-8", "--files-from=po/POTFILES",
                       *(f"--keyword={word}" for word in KEYWORDS), "--output", template.name)
            self.assertIn(b"msgid", template.read())
            self.check("msgcmp", "--no-fuzzy-matching", "po/ko.po", template.name)

    def test_formats_agree(self):
        self.check("msgfmt", "--check", "--output-file=/dev/null", "po/ko.po")

    def test_braced_particles_are_chosen(self):
        """A message with one is the format of a function that goes through yk_sentence()."""
        braced = re.findall(r'(?m)^(?:msgctxt (".*")\n)?msgid (".*")\n(?:msgid_plural .*\n)?'
                            r'msgstr.*\{[가-힣]+\}', (SOURCE / "po/ko.po").read_text())
        code = re.sub(r'"\s+"', "", "".join(path.read_text() for path in SOURCE.glob("src/**/*.c")))
        choosers = {"yk_sentence", "yk_refuse", "yk_fail"} | set(re.findall(
            r"(\w+)\([^()]*\.\.\.\) \{[^}]*yk_sentence_valist", code))
        self.assertIn("yk_scene_printf", choosers)
        for context, message in braced:
            pattern = r",\s*".join(map(re.escape, filter(None, (context, message))))
            for use in re.finditer(pattern, code):
                with self.subTest(message=message):
                    self.assertTrue(choosers & enclosing_calls(code, use.start()))

    def test_no_particle_is_left_to_the_reader(self):
        both = r".*(?:을\(를\)|를\(을\)|이\(가\)|가\(이\)|은\(는\)|는\(은\)|[와과]\([와과]\)|\(으\)로).*"
        self.assertEqual(re.findall(both, (SOURCE / "po/ko.po").read_text()), [])
