"""Runs yaksu-cli as a user would, in a folder of its own."""

import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from support.paths import private_environment, program

GLIB_COMPLAINT = re.compile(r"-(WARNING|CRITICAL|ERROR) \*\*|\*\* \(.*\): (WARNING|CRITICAL|ERROR)")
HANGUL = re.compile("[가-힣]")


class CliTest(unittest.TestCase):
    """`self.folder` is the working folder of every command; it starts empty."""

    command = program("yaksu-cli")

    def setUp(self):
        # A home of its own, so that a font cache is never taken for a command's output.
        folder, home = (tempfile.TemporaryDirectory(prefix="yaksu-test-") for _ in range(2))
        self.addCleanup(folder.cleanup)
        self.addCleanup(home.cleanup)
        self.folder, self.home = Path(folder.name), Path(home.name)

    def write(self, name, contents):
        """Makes a file from text or bytes, and returns its path."""
        path = self.folder / name
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    def start(self, *words, language="en", env=None, **options):
        """Returns the running process, with pipes of bytes, for tests of signals and streams."""
        environment = private_environment(self.home) | {"LANGUAGE": language} | (env or {})
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(self.command + [str(word) for word in words],
                                   cwd=self.folder, env=environment, **(pipes | options))
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def run_cli(self, *words, status=0, stdin=b"", **options):
        """Checks the exit status, and returns a result whose stdout and stderr are text."""
        process = self.start(*words, **options)
        given = stdin.encode() if isinstance(stdin, str) else stdin
        stdout, stderr = ((part or b"").decode() for part in process.communicate(given, 300))
        self.assertEqual(process.returncode, status, f"{words}\n{stderr}")
        self.assertNotRegex(stderr, GLIB_COMPLAINT)
        return subprocess.CompletedProcess(process.args, status, stdout, stderr)

    def text(self, *words, **options):
        return self.run_cli(*words, **options).stdout

    def json(self, command, *words, **options):
        return json.loads(self.text(command, "--json", *words, **options))

    def refused(self, *words, naming="", status=2, **options):
        """Checks for no output and a message that holds `naming`, in both languages.

        `naming` is looked for in the English message, which is returned.
        """
        english = self.run_cli(*words, status=status, **options)
        self.assertEqual(english.stdout, "")
        self.assertIn(naming, english.stderr)
        korean = self.run_cli(*words, status=status, language="ko", **options)
        self.assertRegex(korean.stderr, HANGUL)
        self.assertNotEqual(korean.stderr, english.stderr)
        return english.stderr
