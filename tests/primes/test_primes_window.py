"""A Primes page in the window, by real clicks and keys."""

import json

from support.window import WindowTest


class Primes(WindowTest):
    def open_page(self, **setup):
        page = {"activity": "primes", "name": "", "setup": setup, "moves": []}
        path = self.folder / "lesson.yaksu"
        path.write_text(json.dumps({"format": "yaksu", "version": 1, "pages": [page]}))
        return self.open(path, size=(1024, 600))

    def test_the_sieve_steps_plays_and_rewinds(self):
        window = self.open_page()
        window.click("Find Primes")
        for _ in range(3):
            window.click("Next")
        window.find("2, a prime")
        window.find("4, a multiple of 2")
        self.assertFalse(window.has("6, a multiple of 2"))
        window.click("Skip Ahead")
        window.find("100, a multiple of 2")
        window.click("Next")
        window.click("Next")
        window.find("3 × 3 = 9")
        window.click("Step back")
        window.wait_until_gone("9, a multiple of 3")
        window.click("97")
        window.find("25 primes")
        window.click("Back to the start")
        window.wait_until_gone("2, a prime")

        window.click("Odd only")
        window.wait_until_gone("4")
        window.fill("Last number", "9\n")
        window.click("Play the steps")
        window.find("4 primes")
        window.key("ctrl+z")
        window.find("1 to 9")

    def test_a_number_is_factorised_and_sent_to_tax_collector(self):
        window = self.open_page()
        window.click("Split 360")
        window.find("Split 18")
        window.click("Split 360 another way")
        window.find("Split 15")
        self.assertNotIn("2³", window.text())
        window.click("Show all")
        window.find("360 = 2³ × 3² × 5")
        window.fill("Number", "2^64\n")
        window.wait_for_text("too large")
        window.fill("Number", "10^13\n")
        window.click("Play Its Divisors")
        window.wait_for_text("from 1 to 1,000,000,000,000")
        window.fill("Number", "28\n")
        window.click("Play Its Divisors")
        window.find("Hint")
        window.wait_for_text("14")

    def test_pupils_split_in_their_own_ways(self):
        window = self.open_page()
        window.click("Two Trees")
        window.key("F5")
        window.fill("Pupil’s split", "36 x 12\n")
        window.wait_for_text("36 × 12 = 432, not 360.")
        window.fill("Pupil’s split", "360 = 36 x 10\n")
        window.find("Split 36")
        window.fill("Pupil’s split", "2*180\n")
        window.find("Split 180")
        window.key(*["Page_Down"] * 8)
        self.assertEqual(len(window.find_all("2, a prime")), 6)
        window.find("360 = ?")
        window.key("Page_Down")
        window.find("360 = 2³ × 3² × 5")
        window.key("F5")
        window.find("Split 180")

        window.click("Division Ladder")
        window.click("Next")
        window.find("360 divided by 2")
        window.click("Divisor Table")
        window.key("F5", *["Page_Down"] * 10)
        window.find("Number of divisors: ?")
        window.key("Page_Down")
        window.find("Number of divisors: (3 + 1) × (2 + 1) × (1 + 1) = 24")

    def test_a_split_is_tapped_in(self):
        window = self.open_page()
        window.click(window.find_all("Keypad")[-1])
        for key in [*"8×45", "OK"]:
            window.click(key, role="button", within="YkKeypad")
        window.find("Split 45")

    def test_the_work_on_a_page_of_format_1_shows(self):
        window = self.open_page(splits=["10", "2", "0", "0", "0"], divisions="95", step="3")
        window.find("Split 36")
        window.find("5, a prime")
        window.click("Find Primes")
        window.find("4, a multiple of 2")
        window.click("Prime Test")
        window.find("97 is prime")

    def test_numbers_are_compared_tried_and_counted(self):
        window = self.open_page()
        window.click("GCD, LCM")
        self.assertNotIn("1,260", window.text())
        window.click("Next")
        window.find("Greatest common divisor: 6")
        window.click("Show all")
        window.wait_for_text("6 × 1,260 = 7,560 = 84 × 90")
        window.click("Compare one number more")
        window.type("42\n")
        window.click("42 = 2 × 3 × 7")
        window.find("A multiple of 42")
        window.find("Not a multiple of 42")

        window.key("F5")
        window.find("84 = ?")
        window.key("Page_Down", "Page_Down", "Page_Down")
        window.find("Least common multiple: 1,260")
        window.key("Page_Up")
        window.find("Least common multiple: ?")
        window.key("F5")
        window.click("By Division")
        window.click("Show all")
        window.find("2 × 3 × 7 × 2 × 15 × 1 = 1,260")

        window.click("Find Primes")
        window.click("Prime Test")
        window.click("Show all")
        window.find("Up to 9: 8 divisions")
        window.find("Up to 96: 95 divisions")
        window.fill("Number", "49\n")
        window.click("Divide by 7")
        self.assertNotIn("composite", window.text())
        window.click("Next")
        window.find("49 is composite (7 × 7)")

        window.click("Count Primes")
        window.find("There are 168 primes up to 1,000")
        window.click("Count up to 1,000,000")
        window.find("There are 78,498 primes up to 1,000,000")
        window.fill("List from", "999980\n")
        window.find("999,983")

    def test_no_count_outlasts_its_limit(self):
        window = self.open_page()
        window.click("Find Primes")
        window.click("Count Primes")
        window.find("There are 168 primes up to 1,000")
        window.fill("Last number", "10^9\n")
        self.assertNotRegex(window.text(), "168 primes|Primes no. 1 to 100")
        window.click("Sieve")  # Most likely before the count is done.
        window.click("Count Primes")
        window.find("There are 50,847,534 primes up to 1,000,000,000")

        window.fill("Last number", "999999999\n")
        self.assertNotIn("1,000,000,000: ", window.text())
        window.click("Sieve")
        window.key("ctrl+z", "ctrl+z")
        window.click("Count Primes")
        self.assertNotIn("50,847,534", window.text())
        window.find("There are 168 primes up to 1,000")
