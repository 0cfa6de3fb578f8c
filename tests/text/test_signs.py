"""A number may be written with a plus sign, as for coreutils' factor."""

from support.cli import CliTest


class Signs(CliTest):
    def test_factor_reads_what_coreutils_does(self):
        printed = "12: 2 2 3\n" * 4 + "0:\n"
        words = ["+12", " +12", "012", "+0012", "+0"]
        self.assertEqual(self.text("factor", *words), printed)
        self.assertEqual(self.text("factor", stdin="\t".join(words)), printed)
        for word in "++12", "+", "+ 12", "+-12", "12+":
            self.refused("factor", word, naming=f"“{word}”")
