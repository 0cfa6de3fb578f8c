"""yaksu-cli ropes, with each plan burnt by a simulator that shares nothing with the product."""

from fractions import Fraction

from support.cli import CliTest


def burn(times, plan):
    """The moments of the start and the burn-outs. Fails if an end is lit at any other moment."""
    left, flames = [Fraction(time) for time in times], [0] * len(times)
    moments, waiting = [Fraction(0)], list(plan)
    while True:
        while waiting and Fraction(waiting[0]["at"]) == moments[-1]:
            step = waiting.pop(0)
            flames[step["rope"] - 1] += step["ends"]
            assert left[step["rope"] - 1] > 0 and flames[step["rope"] - 1] <= 2
        burning = [rope for rope, length in enumerate(left) if length and flames[rope]]
        if not burning:
            assert not waiting
            return moments
        wait = min(left[rope] / flames[rope] for rope in burning)
        for rope in burning:
            left[rope] -= wait * flames[rope]
        moments.append(moments[-1] + wait)


class Ropes(CliTest):
    def test_opening_puzzle(self):
        self.assertEqual(self.json("ropes", "60,60", "--target", "15"), {
            "possible": True, "from": "30", "to": "45", "ropes": 2,
            "plan": [{"at": "0", "rope": 1, "ends": 2}, {"at": "0", "rope": 2, "ends": 1},
                     {"at": "30", "rope": 2, "ends": 1}]})
        self.assertIn("30 min: Rope 1 burns out. Light the other end of rope 2. Start the",
                      self.text("ropes", "60,60", "--target", "15"))
        self.assertIn("1번 끈", self.text("ropes", "60,60", "--target", "15", language="ko"))

    def test_list(self):
        self.assertEqual(self.json("ropes", "60,60", "--list"), {
            "from_start": ["30", "45", "60", "90", "120"],
            "intervals": ["15", "30", "45", "60", "90", "120"]})
        self.assertTrue(self.text("ropes", "60,60,60", "--list").endswith(
            "two burn-outs (4):\n  7.5\n  15\n  22.5\n  37.5\n"))

    def test_text_is_exact(self):
        self.assertIn("  3 1/3\n  6 2/3\n", self.text("ropes", "20/3", "--list"))
        self.assertIn("one end of ropes 2, 3.", self.text("ropes", "60,60,60", "--target", "52.5"))

    def test_listed_times_have_plans_that_burn_right(self):
        times = ["60", "20/3", "7.5", "41"]
        listed = self.json("ropes", ",".join(times), "--list")
        for target in listed["intervals"][::len(listed["intervals"]) // 25]:
            answer = self.json("ropes", *times, "--target", target)
            start, stop = Fraction(answer["from"]), Fraction(answer["to"])
            self.assertLessEqual({start, stop}, set(burn(times, answer["plan"])))
            self.assertEqual(stop - start, Fraction(target))

    def test_impossible_targets_say_why(self):
        for target, reason in ("121", "only 120 min"), ("20", "multiple of 15"), ("75", "ruled"):
            self.assertIn(reason, self.text("ropes", "60,60", "--target", target))
            self.assertEqual(self.json("ropes", "60,60", "--target", target), {
                "possible": False, "from": None, "to": None, "plan": None, "ropes": None})

    def test_times_as_people_type_them(self):
        clean = self.json("ropes", "60,120,15/2", "--list")
        for text in "６０，１２０，７．５", "60분, 120분, 7½", " 60 min; 120 min; 7.5,", "60 120 7.50":
            self.assertEqual(self.json("ropes", text, "--list"), clean)

    def test_refusals(self):
        for times, cause in (("60,0", "Rope 2 has a burning time of 0"), ("60,-5", "negative"),
                             ("60,x", "“x”"), ("", "burning time"), ("1 1/2", "one rope or two"),
                             ("1,050", "one rope or two"), ("60," * 12, "too many ropes"),
                             ("1,2,3,4,5,6,7", "at most 6"), ("1,0." + "1" * 19, "digits")):
            self.refused("ropes", times, "--list", naming=cause)
        self.refused("ropes", "60", "--target", "0", naming="above 0")
        self.refused("ropes", "60", naming="--target")
