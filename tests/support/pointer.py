"""Clicks whose press and release reach the X server together.

After a layout GTK asks the server for the pointer's buttons. If that falls between its reading a
press and a release that has already happened, it drops the click. xdotool sends the two one by one,
which on a busy machine leaves room for that.
"""

from ctypes import CDLL, c_ulong, c_void_p

X11, XTEST = CDLL("libX11.so.6"), CDLL("libXtst.so.6")
X11.XOpenDisplay.restype = c_void_p


def click_at_once(display_name, button, times):
    display = c_void_p(X11.XOpenDisplay(display_name.encode()))
    assert display, f"No display {display_name}"
    for pressed in (True, False) * times:
        XTEST.XTestFakeButtonEvent(display, button, pressed, c_ulong(0))
    X11.XCloseDisplay(display)  # This sends them, and waits until they are done.
