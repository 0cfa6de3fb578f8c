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

    def options(self, command):
        """For each option, a pattern that matches its long or its short name."""
        found = re.findall(r"(?m)^  (?:(-.), )?(--[a-z-]+)", self.text(command, "--help"))
        self.assertIn(("", "--json"), found)
        return [rf"(?<![a-z-])({'|'.join(filter(None, names))})(?![a-z-])" for names in found]

    def check_manual(self, shared, parts_of):
        """Each option stands in a part about its command, or among the shared options."""
        for command in self.commands():
            parts = "\n".join(parts_of(command))
            self.assertTrue(parts, f"{command} is missing")
            missing = [option for option in self.options(command)
                       if not re.search(option, shared + parts)]
            self.assertEqual(missing, [], command)

    def test_the_man_page_has_every_command_and_option(self):
        page = (SOURCE / "data/yaksu-cli.1").read_text().replace("\\-", "-")
        shared, *entries = re.split(r"(?m)^\.TP\n(?=\.B[IR] \"?[a-z])", page.split(".SH EXIT")[0])
        self.check_manual(shared, lambda command: [
            entry for entry in entries if re.match(rf'\.B[IR] "?{command} ', entry)])

    def test_the_page_on_the_commands_has_every_command_and_option(self):
        sections = re.split(r"(?m)^(?=#)", (SOURCE / "docs/cli.md").read_text())
        shared = "".join(section for section in sections
                         if section.startswith(("# ", "## Tax Collector\n")))
        self.check_manual(shared, lambda command: [
            section for section in sections if re.search(rf"`{command} ", section)])

    def test_the_manuals_name_no_option_that_is_gone(self):
        helps = "".join(self.text(command, "--help") for command in self.commands())
        known = {"--version", "--filesystem", "--command", *re.findall(r"--[a-z][a-z-]*", helps)}
        for name in "docs/cli.md", "data/yaksu-cli.1":
            page = (SOURCE / name).read_text().replace("\\-", "-")
            self.assertEqual(set(re.findall(r"--[a-z][a-z-]*", page)) - known, set(), name)

    def test_the_commands_in_the_docs_run_and_print_what_is_shown(self):
        pattern = r"(?m)^(?:\$ )?yaksu-cli ([^|<>\n]*)$(?:\n(\{.*\})$)?"
        examples = {found for page in PAGES for found in re.findall(pattern, page.read_text())}
        self.assertGreater(len(examples), 5)
        page = {"activity": "tax", "name": "", "setup": {"cards": "1-12"}, "moves": []}
        lesson = json.dumps({"format": "yaksu", "version": 1, "pages": [page] * 3})
        for line, shown in sorted(examples):
            for earlier in self.folder.iterdir():
                earlier.unlink()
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
