"""What a projector, or a pupil who tells no colours apart, needs of the window."""

import re
import sys
from pathlib import Path

from PIL import Image, ImageChops

from support.desktop import wait_until
from support.greyscale import grey, share
from support.program import EVERY_ACTIVITY
from support.window import Window, WindowTest

IDLE = "8"
PORTAL = "org.freedesktop.portal.Desktop"


class ManagedWindow(Window):
    @property
    def record(self):
        return self.scratch / "inhibitions"

    def launch(self, *files):
        self.record.touch()
        # New GTK asks only a portal that the bus could start.
        (self.desktop.folder / "services" / f"{PORTAL}.service").write_text(
            f"[D-BUS Service]\nName={PORTAL}\nExec=/bin/false\n")
        self.desktop.session_bus.call_blocking("org.freedesktop.DBus", "/", "org.freedesktop.DBus",
                                               "ReloadConfig", "", ())
        self.desktop.start(sys.executable, Path(__file__).with_name("session_manager.py"),
                           self.record)
        wait_until(lambda: self.desktop.session_bus.name_has_owner("org.gnome.SessionManager"),
                   "the session manager")
        return super().launch(*files)


class Presenting(WindowTest):
    window_class = ManagedWindow

    def test_the_screen_stays_awake_just_while_presenting(self):
        window = self.open()
        self.assertEqual(window.record.read_text(), "")
        window.click("Present")
        window.wait_until(lambda: window.record.read_text().split() == [IDLE], "an inhibition")
        window.click("Present")
        window.wait_until(lambda: window.record.read_text().split() == [IDLE, "released"],
                          "its release")


class Looks(WindowTest):
    def test_drawing_is_sharp_at_scale_2(self):
        window = self.open(size=(1024, 600), scale=2)
        card = grey(window, window.find("Card 25").box)
        x, y = card.width // 2, card.height // 2
        card = card.crop((x - 90, y - 100, x + 90, y + 60))  # The number.
        halved = card.resize((card.width // 2, card.height // 2), Image.BOX)
        # A picture drawn at scale 1 and enlarged has either wider soft edges or square blocks.
        blurred = halved.resize(card.size, Image.BILINEAR)
        self.assertLess(share(card, 130, 190), 0.65 * share(blurred, 130, 190))
        for shift in 0, 1:
            part = card.crop((shift, shift, shift + 150, shift + 150))
            blocks = part.resize((75, 75), Image.NEAREST).resize(part.size, Image.NEAREST)
            self.assertGreater(share(ImageChops.difference(part, blocks), 60, 255), 0.003)

    def assert_shows_in_grey(self, window, name, *clicks):
        box = window.find(re.compile(name)).box
        before = grey(window, box)
        for target in clicks:
            window.click(re.compile(target))
        window.wait_until(
            lambda: share(ImageChops.difference(before, grey(window, box)), 50, 255) > 0.01,
            f"{name} to change in greyscale")

    def test_states_differ_without_colour(self):
        window = self.open(size=(1024, 600), activities=EVERY_ACTIVITY)
        self.assert_shows_in_grey(window, "^Card 2$", "^Hint$")
        self.assert_shows_in_grey(window, "^Card 25", "^Card 25")
        self.assert_shows_in_grey(window, "^Card 4", "^Card 8")
        window.click("Build")
        self.assert_shows_in_grey(window, "^Card 77$|^77$", "^Card 77$|^77$")
        window.key("ctrl+Page_Down")
        self.assert_shows_in_grey(window, "^Take 2$", "^Take 3$")
        window.key("ctrl+Page_Down")
        window.click("Find Primes")
        self.assert_shows_in_grey(window, "^4$", "^10$")
        window.key("ctrl+Page_Down")
        window.click("Events")
        self.assert_shows_in_grey(window, "^Card 3 in A", "^Card 3 in A")

    def test_states_of_the_answers_differ_without_colour(self):
        window = self.open(size=(1024, 600))
        window.click("Orders")
        self.assert_shows_in_grey(window, "^Pick 2: card 8", "^Pick 3: card 25")
        window.click("Clear the path")
        window.click("Map")
        self.assert_shows_in_grey(window, "^Position with the picks 2 8", "^Position .* 2 8")
        window.click("Clear the path")
        window.click("Before")
        self.assert_shows_in_grey(window, "^Card 8", "^Card 2, ")
        self.assert_shows_in_grey(window, "^Card 8", "^Card 8")
        window.click("Clear the path")
        window.click("List")
        self.assert_shows_in_grey(window, "^Order 2: ", "^Order 2: ")
        window.click("Explain")
        window.click("Predict First")
        self.assert_shows_in_grey(window, "^Guess for card 4: ", "^Guess for card 4: ")
        window.type("30\n")
        self.assert_shows_in_grey(window, "^Guess for card 4: ", "^Reveal card 4")

    def test_paper_stays_white_on_a_dark_ground(self):
        window = self.open(dark=True, size=(1366, 768))
        window.click("Sheets")
        box = window.find(re.compile("Worksheet$"), role="group").box
        self.assertGreater(share(grey(window, box._replace(width=40)), 0, 60), 0.95)
        self.assertGreater(share(grey(window, box._replace(x=box.centre[0], width=40)), 200, 255),
                           0.7)

    def test_no_title_of_a_new_page_is_cut(self):
        window = self.open(language="ko", size=(1366, 768), activities=EVERY_ACTIVITY)
        window.find("피보나치 돌 줍기 게임")
        self.assertEqual([one for one in window.widgets() if "ellipsized" in one.states], [])
