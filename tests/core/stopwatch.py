"""Times the window from a real click or key to the changes on screen.

The screen is polled, so each figure is too high by up to one poll, a few milliseconds.
"""

import ctypes
import time

X11, XTEST = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")


class Image(ctypes.Structure):
    _fields_ = [("shape", ctypes.c_int * 4), ("data", ctypes.c_void_p)]


X11.XOpenDisplay.restype = ctypes.c_void_p
X11.XGetImage.restype = ctypes.POINTER(Image)


class Screen:
    def __init__(self, window):
        self.window = window
        self.left = round(window.find("Remove the page").box.x) + 60
        self.display = ctypes.c_void_p(X11.XOpenDisplay(window.desktop.env["DISPLAY"].encode()))

    def grab(self):
        """Every fourth row of the view, without the page list, whose scroll bar fades."""
        width, height = self.window.options["size"]
        width -= self.left
        image = X11.XGetImage(self.display, X11.XDefaultRootWindow(self.display), self.left, 60,
                              width, height - 60, ctypes.c_ulong(-1), 2)
        rows = [ctypes.string_at(image.contents.data + row * width * 4, width * 4)
                for row in range(0, height - 60, 4)]
        X11.XDestroyImage(image)
        return rows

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
        """Yields the milliseconds from `act` to each change, until the screen is quiet."""
        before, start = self.grab(), time.monotonic()
        last = start
        act()
        while time.monotonic() - last < quiet and time.monotonic() - start < 5:
            time.sleep(0.002)
            now = self.grab()
            if now != before:
                before, last = now, time.monotonic()
                yield 1000 * (last - start)

    def click(self, target, quiet=0.25, **narrowing):
        """Milliseconds until the screen has made its last change."""
        self.aim(target, **narrowing)
        return max(self.changes(self.press, quiet), default=0)

    def answer(self, act):
        """Milliseconds until the first change, or that the window then takes no input, if more."""
        self.window.vitals()
        first = next(self.changes(act, quiet=0.15), 0)
        time.sleep(0.15)
        return max(first, self.window.vitals().turn)

    def close(self):
        X11.XCloseDisplay(self.display)


def report(what, figure, unit, target):
    print(f"# {what:<52} {figure:7.1f} {unit:<3} (target {target})", flush=True)
