"""While presenting, no view of any activity tells its answer before it is revealed."""

import re

from support.lessons import page, write_lesson
from support.paths import SOURCE
from support.window import WindowTest

GROUP = {"name": "Group", "picks": [27, 25, 4]}
PAGES = {
    "tax": ({"cards": "1 2 4 3 9 27 5 25", "attempts": [GROUP]}, [27, 25]),
    "nim": ({"pile": 20}, [3, 4]),
    "primes": ({"number": "360", "compare": ["84", "90"], "trial": "91", "chart": "50"}, []),
    "probability": (None, [100]),
    "ropes": ({"ropes": "60, 60", "target": "45"}, []),
    "balance": ({"balls": 9, "unknown": False, "adversary": False, "goal": 0}, []),
}
# What gives each view's answer away: the activity's pattern, unless the view has its own.
ANSWERS = {
    "tax": r"\b59\b|gave up|reaches it|Wrong first",
    "nim": r"[AB] wins|force a win|[Tt]ake \d and leave|17 = 13",
    "tax build": "[Bb]est total|[Oo]ptimal", "tax why": r"\b59\b|3 → 4 → 25",
    "nim chart": r"Pile \d+: [AB] wins|2, 3, 5",
    "nim stones": r"\b5 ways", "nim rabbits": r"\b233\b", "nim square": r"F\(8\)|2209",
    "primes": r"2³|, a prime", "primes compare": r"1,260|2² ×", "primes common-ladder": "1,260",
    "primes trial": "composite|7 × 13", "primes sieve": "15 primes|, a prime",
    "primes count": r"\b168\b",
    "probability": "1 over 5|2 over 10|not independent",
    "ropes": "both ends|Fewer ropes|different times",
    "balance": r"[Tt]wo weighings|\b2 weighings|against",
}
# Here the class acts, and a press reveals no answer.
WITH_NO_ANSWER = {"play", "build", "build-proof", "vote", "events", "mark", "sheets"}


def views_of(activity):
    return re.findall(r'\{"([a-z-]+)"', (SOURCE / "src/ui" / activity / "views.c").read_text())


class HiddenAnswers(WindowTest):
    def told(self, window):
        return "\n".join(f"{one.name} {one.text} {one.description}"
                         for one in window.settled_widgets())

    def test_every_view_opens_as_a_question(self):
        self.assertEqual(set(PAGES), {path.parent.name for path in SOURCE.glob("src/ui/*/views.c")})
        views = [(activity, view) for activity in PAGES for view in views_of(activity)]
        self.assertGreater(len(views), 40)
        pages = [page(activity, PAGES[activity][0], {"view": view, "prompt": f"{activity} {view}"},
                      moves=PAGES[activity][1])
                 for activity, view in views]
        window = self.open(write_lesson(self.folder / "a.yaksu", *pages, page("tax", None)),
                           size=(1366, 768))
        window.find("Step 1 of 1")
        window.key("F5")
        window.find(state="fullscreen")
        for activity, view in views:
            name = f"{activity} {view}"
            answer = re.compile(ANSWERS.get(name, ANSWERS[activity]))
            with self.subTest(name):
                window.find(name)
                self.assertNotRegex(self.told(window), answer)
                self.assertTrue(window.legibility().reads_from_the_back_row)
                if view not in WITH_NO_ANSWER:
                    # From the next page, Page Up arrives at this one's last screen.
                    window.key("ctrl+Page_Down")
                    window.wait_until(lambda: window.key("Page_Up") or window.has(name), name)
                    self.assertRegex(self.told(window), answer)
            window.key("ctrl+Page_Down")
