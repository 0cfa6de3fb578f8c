"""Times the window from a real click or key to its painting, which the X server reports.

With YAKSU_CLOCK=cpu, `Screen.answer` gives the main thread's processor time, which a busy machine
changes little.
"""

import ctypes
import os
import select
import struct
import time
from pathlib import Path

X11, XTEST, DAMAGE = map(ctypes.CDLL, ("libX11.so.6", "libXtst.so.6", "libXdamage.so.1"))
X11.XOpenDisplay.restype = ctypes.c_void_p
AREA_OF_DAMAGE = struct.Struct("64x2h2H")  # In an XDamageNotifyEvent.
HEADER = 60
BY_PROCESSOR = os.environ.get("YAKSU_CLOCK") == "cpu"


class Screen:
    """Watches the view alone: a tab lights up at once, and the page list's scroll bar fades."""

    def __init__(self, window):
        self.window = window
        self.left = next(one.box.x for one in window.widgets() if one.type == "YkViewStack") + 20
        self.display = ctypes.c_void_p(X11.XOpenDisplay(window.desktop.env["DISPLAY"].encode()))
        unused = ctypes.byref(ctypes.c_int())
        DAMAGE.XDamageQueryExtension(self.display, unused, unused)
        DAMAGE.XDamageCreate(self.display, X11.XDefaultRootWindow(self.display), 0)

    def was_painted(self):
        """Since the last call."""
        event, painted = ctypes.create_string_buffer(192), False
        while X11.XPending(self.display):
            X11.XNextEvent(self.display, event)
            x, y, width, height = AREA_OF_DAMAGE.unpack_from(event)
            painted |= x + width > self.left and y + height > HEADER
        return painted

    def press(self):
        for down in 1, 0:
            XTEST.XTestFakeButtonEvent(self.display, 1, down, 0)
        X11.XFlush(self.display)

    def strike(self, *keys):
        """Holds the keys down in turn, by their X names, and lets them go."""
        codes = [X11.XKeysymToKeycode(self.display, X11.XStringToKeysym(key.encode())) & 255
                 for key in keys]
        for code, down in [(code, 1) for code in codes] + [(code, 0) for code in codes[::-1]]:
            XTEST.XTestFakeKeyEvent(self.display, code, down, 0)
        X11.XFlush(self.display)

    def aim(self, target, **narrowing):
        point = self.window.point(target, **narrowing)
        self.window.desktop.xdotool("mousemove", *map(round, point))
        self.window.widgets()

    def changes(self, act, quiet):
        """Yields the milliseconds from `act` to each painting, until the screen is quiet."""
        X11.XSync(self.display, True)
        last = start = time.monotonic()
        act()
        while time.monotonic() - last < quiet and time.monotonic() - start < 5:
            select.select([X11.XConnectionNumber(self.display)], [], [], 0.01)
            if self.was_painted():
                last = time.monotonic()
                yield 1000 * (last - start)

    def click(self, target, quiet=0.25, **narrowing):
        """Milliseconds until the screen has made its last change."""
        self.aim(target, **narrowing)
        return max(self.changes(self.press, quiet), default=0)

    def answer(self, act):
        """Milliseconds until the first change, or that the window then takes no input, if more."""
        self.window.vitals()
        before = self.processor_time()
        first = next(self.changes(act, quiet=0.4 if BY_PROCESSOR else 0.15), 0)
        time.sleep(0.1)
        turn = self.window.vitals().turn
        return self.processor_time() - before if BY_PROCESSOR else max(first, turn)

    def processor_time(self):
        return int(Path(f"/proc/{self.window.process.pid}/schedstat").read_text().split()[0]) / 1e6

    def close(self):
        X11.XCloseDisplay(self.display)


def report(what, figure, unit, target):
    print(f"# {what:<52} {figure:7.1f} {unit:<3} (target {target})", flush=True)
