"""What yaksu-cli does before it reaches a command."""

from support.cli import CliTest


class CommandLine(CliTest):
    def test_version(self):
        self.assertRegex(self.text("--version"), r"^yaksu-cli \d+\.\d+\.\d+\n$")

    def test_an_unknown_command_is_named(self):
        self.refused("slove", naming="“slove”")
