"""The primes lab in the window, by real clicks and keys."""

import json

from support.window import WindowTest


class Lab(WindowTest):
    def open_lab(self):
        page = {"activity": "primes", "name": "", "setup": {}, "moves": []}
        path = self.folder / "lesson.yaksu"
        path.write_text(json.dumps({"format": "yaksu", "version": 1, "pages": [page]}))
        return self.open(path, size=(1024, 600))

    def test_the_sieve_steps_plays_and_rewinds(self):
        window = self.open_lab()
        window.click("Sieve")
        for _ in range(3):
            window.click("Step")
        window.find("2, a prime")
        window.find("4, a multiple of 2")
        self.assertFalse(window.has("6, a multiple of 2"))
        window.click("Skip Ahead")
        window.find("100, a multiple of 2")
        window.key("F5", "Page_Down")
        window.click("Step")
        window.find("3 × 3 = 9")
        window.click("Step back")
        window.wait_until_gone("9, a multiple of 3")
        window.click("97")
        window.find("25 primes")
        window.click("Rewind")
        window.wait_until_gone("2, a prime")

        window.click("Odd only")
        window.wait_until_gone("4")
        window.fill("Last number", "9\n")
        window.click("Play the steps")
        window.find("4 primes")
        window.key("ctrl+z")
        window.find("1 – 9")

    def test_a_number_is_factorised_and_sent_to_tax_collector(self):
        window = self.open_lab()
        window.click("Split 360")
        window.find("Split 18")
        window.click("Split 360 another way")
        window.find("Split 15")
        self.assertNotIn("2³", window.text())
        window.click("Split All")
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

    def test_numbers_are_compared_tried_and_counted(self):
        window = self.open_lab()
        window.click("GCD, LCM")
        self.assertNotIn("1,260", window.text())
        window.click("Greatest common divisor: ?")
        window.find("Greatest common divisor: 6")
        window.click("Show Answers")
        window.find("6 × 1,260 = 7,560 = 84 × 90")
        window.find("No: exponent 1 < 2")
        window.click("Compare one number more")
        window.type("42\n")
        window.click("A multiple of 42?")
        window.find("Yes: no exponent is less")

        window.key("F5")
        window.find("Greatest common divisor: ?")
        window.key("Page_Down", "Page_Down", "Page_Down")
        window.find("Least common multiple: 1,260")
        window.key("Page_Up", "F5")
        window.find("Least common multiple: ?")

        window.click("Prime Test")
        window.click("Go to √n")
        window.find("Up to √n 8 of 8 divisions Prime")
        window.find("Up to n − 1 8 of 95 divisions")
        window.fill("Number", "49\n")
        window.click("Divide by 6")
        self.assertNotIn("Composite", window.text())
        window.click("Step")
        window.find("Up to √n 6 of 6 divisions Composite")

        window.click("Count Primes")
        window.find("There are 168 primes up to 1,000")
        window.click("Count up to 1,000,000")
        window.find("There are 78,498 primes up to 1,000,000")
        window.fill("List from", "999980\n")
        window.find("999,983")

    def test_no_count_outlasts_its_limit(self):
        window = self.open_lab()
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
