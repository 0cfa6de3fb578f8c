"""The docs say what the programs do."""

import json
import re
import shlex

from support.cli import CliTest
from support.paths import SOURCE

PAGES = [*SOURCE.glob("*.md"), *sorted((SOURCE / "docs").rglob("*.md"))]


class Docs(CliTest):
    def commands(self):
        commands = re.findall(r"(?m)^  ([a-z]+)  ", self.text("--help"))
        self.assertIn("solve", commands)
        return commands

    def test_the_man_page_has_every_command_and_option(self):
        page = (SOURCE / "data/yaksu-cli.1").read_text().replace("\\-", "-")
        for command in self.commands():
            self.assertRegex(page, rf'(?m)^\.B[IR] "?{command} ')
            for option in re.findall(r"(?m)^  (?:-., )?(--[a-z-]+)", self.text(command, "--help")):
                self.assertRegex(page, option + r"(?![a-z-])")

    def test_the_commands_in_the_docs_run_and_print_what_is_shown(self):
        pattern = r"(?m)^(?:\$ )?yaksu-cli ([^|<>\n]*)$(?:\n(\{.*\})$)?"
        examples = {found for page in PAGES for found in re.findall(pattern, page.read_text())}
        self.assertGreater(len(examples), 5)
        page = {"activity": "tax", "name": "", "setup": {"cards": "1-12"}, "moves": []}
        lesson = json.dumps({"format": "yaksu", "version": 1, "pages": [page] * 3})
        for line, shown in sorted(examples):
            for name in re.findall(r"--file (\S+\.yaksu)", line):
                self.write(name, lesson)
            with self.subTest(line):
                printed = self.text(*shlex.split(line, comments=True))
                if shown:
                    self.assertEqual(json.loads(printed), json.loads(shown))

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / link).exists(), f"{page.name} links to {link}")
