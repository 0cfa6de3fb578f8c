"""Uses the window as a teacher would: real clicks and keys, on what is showing."""

import itertools
import math
import re
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from support.desktop import wait_until
from support.pointer import click_at_once
from support.program import Program
from support.widgets import Widget, select

DOUBLE_CLICK_SECONDS = 0.42


class Window(Program):
    """A *target* is an accessible name, a compiled pattern for one, a Widget or a point (x, y).

    Names can be narrowed with `role`, `state`, and `within` (an ancestor's name or type).
    """

    clicks = ()

    # Looking

    def find_all(self, name=None, **narrowing):
        """The widgets that fit now, without waiting."""
        return select(self.widgets(), name, **narrowing)

    def settled_widgets(self):
        """Every widget that is showing, once no view waits for a worker."""
        def idle():
            widgets = self.widgets()
            return not any("busy" in widget.states for widget in widgets) and widgets
        # A result may have come just before the first look, and be drawn only by the second.
        return self.wait_until(lambda: idle() and idle(), "the view's work to end")

    def find(self, name=None, **narrowing):
        found = self.wait_until(lambda: self.find_all(name, **narrowing), f"{name!r} {narrowing}")
        return min(found, key=lambda widget: widget.rank)

    def has(self, name=None, **narrowing):
        return bool(self.find_all(name, **narrowing))

    def text(self, within=None):
        """Every name, text and description that is showing, one to a line."""
        parts = (part for widget in self.widgets() if not within or widget.is_within(within)
                 for part in (widget.name, widget.text, widget.description) if part)
        return "\n".join(part for part, _ in itertools.groupby(parts))

    def focused(self):
        """The named widget that has the keyboard, or None."""
        return next((outer for widget in self.widgets()
                     if "focused" in widget.states and "active" in widget.lineage[-1].states
                     for outer in widget.lineage if outer.name), None)

    def legibility(self):
        """Of the largest canvas that is showing."""
        canvases = self.wait_until(
            lambda: [widget for widget in self.widgets() if widget.legibility], "a canvas")
        return max(canvases, key=lambda canvas: canvas.box.width * canvas.box.height).legibility

    def dump(self):
        return "\n".join(repr(widget) for widget in self.find_all())

    def wait_until(self, condition, what="a condition"):
        return wait_until(condition, lambda: f"{what}. Showing:\n{self.dump()}")

    def wait_for_text(self, text, within=None):
        """Waits for a part of the text, or for a compiled pattern, whose match it returns."""
        pattern = text if isinstance(text, re.Pattern) else re.compile(re.escape(text))
        return self.wait_until(lambda: pattern.search(self.text(within)), repr(text))

    def wait_until_gone(self, name, **narrowing):
        self.wait_until(lambda: not self.has(name, **narrowing), f"{name!r} to go")

    def screenshot(self, path=None):
        """Saves a PNG of the screen, if given a path, and returns it as a Pillow image."""
        from PIL import ImageGrab
        self.desktop.xdotool("mousemove", 0, 0)  # No tooltip and no highlight.
        self.widgets()
        image = ImageGrab.grab(xdisplay=self.desktop.env["DISPLAY"])
        if path:
            image.save(path, compress_level=1)
        return image

    def clipboard(self, kind="UTF8_STRING"):
        """The clipboard's bytes, as text or as a MIME type such as image/png."""
        return self.wait_until(lambda: self.desktop.run(
            "xclip", "-selection", "clipboard", "-out", "-target", kind, check=False,
            stderr=subprocess.DEVNULL), f"{kind} on the clipboard")

    def spoken_names(self):
        """The names that a screen reader gets over AT-SPI, hidden pages included on GTK 4.8."""
        call = self.desktop.accessibility_bus.call_blocking
        accessible = "org.a11y.atspi.Accessible"
        names, waiting = [], [("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")]
        while waiting:
            node = waiting.pop()
            names.append(str(call(*node, "org.freedesktop.DBus.Properties", "Get", "ss",
                                  (accessible, "Name"))))
            waiting += call(*node, accessible, "GetChildren", "", ())
        return names

    # The pointer

    def click(self, target, button=1, times=1, holding=None, **narrowing):
        """Waits until the target is enabled, scrolls to it if need be, and clicks its middle."""
        point = self.point(target, **narrowing)
        # However fast the machine, only `times` makes a double click.
        for place, when in self.clicks if button == 1 else ():
            if math.dist(place, point) < 10:
                time.sleep(max(0, when + DOUBLE_CLICK_SECONDS - time.monotonic()))
        self._click(point, button, times, holding)
        self.widgets()
        self.clicks = (*self.clicks[-20:], (point, time.monotonic()))

    def click_to_quit(self, target, **narrowing):
        self._click(self.point(target, **narrowing), 1, 1, None)
        self.wait_for_exit()

    def _click(self, point, button, times, holding):
        self.desktop.xdotool(*(("keydown", holding) if holding else ()), *self._move_to(point))
        click_at_once(self.desktop.env["DISPLAY"], button, times)
        if holding:
            self.desktop.xdotool("keyup", holding)

    def drag(self, *targets, steps=4, **narrowing):
        """Presses on the first target, passes through the others and lets go on the last."""
        points = [self.point(target, **narrowing) for target in targets]
        self._input(*self._move_to(points[0]), "mousedown", 1)
        for start, end in itertools.pairwise(points):
            for step in range(1, steps + 1):
                self._input(*self._move_to(a + (b - a) * step / steps for a, b in zip(start, end)))
        self._input("mouseup", 1)

    def scroll(self, target, notches, holding=None, **narrowing):
        """Turns the wheel over the target, downwards for a positive number."""
        self.click(target, 5 if notches > 0 else 4, abs(notches), holding, **narrowing)

    def point(self, target, **narrowing):
        if isinstance(target, tuple):
            return target
        if isinstance(target, Widget):
            return target.seen.centre
        return self.wait_until(lambda: self._reach(target, narrowing),
                               f"{target!r} {narrowing} to be enabled and in reach")

    def _reach(self, name, narrowing):
        widgets = self.widgets()
        widget = min(select(widgets, name, **narrowing), key=lambda one: one.rank, default=None)
        if not widget or "enabled" not in widget.states or not widget.box.width:
            return None
        if self._scroll_towards(widget) or not widget.seen.width:
            return None
        point = widget.seen.centre
        if self.options["animations"] and not any(
                (other.identity, other.box) == (widget.identity, widget.box)
                for other in self.widgets()):
            return None
        return point

    def _scroll_towards(self, widget):
        """Returns whether a scrolled window hid the widget."""
        pane = next((outer.seen for outer in widget.lineage[1:]
                     if outer.type == "GtkScrolledWindow" and outer.seen.height), None)
        if not pane or widget.seen.height >= min(widget.box.height, 16):
            return False
        distance = widget.box.centre[1] - pane.centre[1]
        notches = max(1, int(abs(distance) / pane.height ** (2 / 3)))  # GTK's step for a wheel.
        # At the very edge no spin button takes the wheel for itself.
        self.scroll((pane.x + 1, pane.centre[1]), notches if distance > 0 else -notches)
        return True

    def _move_to(self, point):
        return "mousemove", *(round(part * self.options["scale"]) for part in point)

    def _input(self, *words):
        self.desktop.xdotool(*words)
        self.widgets()

    # The keyboard

    def key(self, *keys):
        """Presses keys by their xdotool names: "Return", "ctrl+z", "shift+Tab"."""
        for key in keys:
            self._input("key", "--delay", 0, key)

    def type(self, text):
        self._type(text)
        self.widgets()

    def _type(self, text):
        # xdotool types other characters by changing the keyboard's map, which races with GTK.
        for plain, other in re.findall(r"([\0-~]+)|(.)", text):
            if other:
                self.desktop.xdotool("key", "--delay", 0, "ctrl+shift+u", *f"{ord(other):x}",
                                     "space")
            else:
                self.desktop.xdotool("type", "--delay", 0, "--", plain.replace("\n", "\r"))

    def fill(self, name, text, **narrowing):
        """Clicks a field and replaces its text. End the text with a newline to press Enter."""
        field = self.find(name, state="editable", **narrowing)
        _, y = self.point(name, state="editable", **narrowing)
        self.click((field.box.x + min(12, field.box.width / 2), y))  # Clear of its own buttons.
        self.key("ctrl+a")
        self.type(text or "\b")

    def choose(self, name, option, **narrowing):
        """Opens a menu or a drop-down list and clicks one of its options."""
        self.click(name, **narrowing)
        self.click(option, within=self.find(state="popover").type)

    def tab_to(self, name, key="Tab", limit=150):
        """Presses a key until the widget of that name has the keyboard."""
        self.find(name)
        visited = []
        while len(visited) < limit:
            visited.append(self.focused())
            if visited[-1] and select(visited[-1:], name):
                return
            self.desktop.xdotool("key", "--delay", 0, key)
        raise AssertionError(f"{key} never reached {name!r}, only {set(map(repr, visited))}")

    def travel_to(self, name):
        """Goes to an item of the focused picture with the arrow keys."""
        for _ in range(60):
            here = self.focused()
            if here.name == name:
                return
            goal = self.find(name, role="button").box.centre
            across, down = (to - at for to, at in zip(goal, here.box.centre))
            self.key(("Right" if across > 0 else "Left") if abs(across) > abs(down)
                     else "Down" if down > 0 else "Up")
        raise AssertionError(f"The arrow keys never reached {name}")

    def set_clipboard(self, text):
        with tempfile.NamedTemporaryFile(dir=self.desktop.folder, delete=False) as file:
            file.write(text.encode())
        self.desktop.start("xclip", "-quiet", "-selection", "clipboard", file.name)
        self.wait_until(lambda: self.clipboard() == text.encode(), "the clipboard")

    # File dialogs

    @property
    def dialog_folder(self):
        """Where a file dialog begins."""
        return self.home

    def choose_file(self, path):
        """Answers the Open or Save dialog that the last click or key asked for."""
        self.wait_until(self._dialog_button, "the file dialog")
        if not self.has(state="focused", within="GtkFileChooserEntry"):
            self.key("ctrl+l")
        # Typing would race with the dialog's completion of names.
        self.set_clipboard(str(path))
        self.key("ctrl+a", "ctrl+v")
        self.wait_for_text(str(path), within="GtkFileChooserWidget")
        self.accept_file(lambda button: self.key("Return"))

    def accept_file(self, press):
        """Accepts what the dialog holds. `press` is given the place of the button for that."""
        def has_closed():
            # It does nothing until the dialog has read the folder. Pressing it again too soon could
            # reach the window behind, as the dialog closes.
            nonlocal pressed_at
            button = self._dialog_button()
            if button and time.monotonic() > pressed_at + 3:
                press(button)
                pressed_at = time.monotonic()
            return not button

        pressed_at = 0
        self.wait_until(self._dialog_button, "the file dialog")
        self.wait_until(has_closed, "the file dialog to close")
        self.wait_for_window()

    def _dialog_button(self):
        """Where the button that accepts is, while a file dialog has the keyboard."""
        buttons = [one for one in self.widgets() if one.type == "GtkButton"
                   and one.lineage[-1].type == "GtkFileChooserDialog"
                   and "active" in one.lineage[-1].states and re.match("Save|Open|저장|열기", one.name)]
        return buttons[0].seen.centre if buttons else None


class WindowTest(unittest.TestCase):
    """`self.folder` is an empty folder for the test's files."""

    window_class = Window

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="yaksu-files-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def open(self, *files, **options):
        """Starts the program. After the test it must quit cleanly, with no warning in its log."""
        window = self.window_class(*files, **options)
        self.addCleanup(window.close)
        return window
