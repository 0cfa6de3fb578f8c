"""Every message in the sources has its Korean."""

import re
import subprocess
import tempfile
import unittest

from support.paths import SOURCE

MARKED = re.compile(r'\b(N?C?_|ngettext)\(\s*"|translatable="(yes|true|1)"')
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "ngettext:1,2"]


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

    def test_no_particle_is_left_to_the_reader(self):
        both = r".*(?:을\(를\)|를\(을\)|이\(가\)|가\(이\)|은\(는\)|는\(은\)|[와과]\([와과]\)|\(으\)로).*"
        self.assertEqual(re.findall(both, (SOURCE / "po/ko.po").read_text()), [])
