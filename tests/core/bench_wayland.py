"""Times panning on Wayland at each display scale: tests/run THIS-FILE.

Needs sway, wtype, grim and dbus-daemon, and a build on GTK 4.14 or later, as on Debian 13.
YAKSU_SCREENSHOTS names a folder for a picture at each scale.
"""

import contextlib
import os
import re
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from support.paths import private_environment, program

PRESSES = 48


class Session(contextlib.ExitStack):
    """The window on a large board, alone on a headless sway of 1920×1080."""

    def open(self, scale):
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.env = private_environment(self.folder) | {
            "XDG_RUNTIME_DIR": str(self.folder), "LANG": "en_US.UTF-8", "GTK_A11Y": "none",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/bus",
            "WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1",
            "GSK_RENDERER": "cairo", "GSETTINGS_BACKEND": "memory"}
        (self.folder / "config").write_text(
            f"output HEADLESS-1 resolution 1920x1080 scale {scale}\nxwayland disable\n")
        (self.folder / "board.txt").write_text("1-5000")
        self.start("dbus-daemon", "--session", "--address=" + self.env["DBUS_SESSION_BUS_ADDRESS"])
        self.start("sway", "-c", "config")
        self.wait_for(lambda: (self.folder / "wayland-1").exists())
        self.env["WAYLAND_DISPLAY"] = "wayland-1"
        self.start("wtype", "-s", "600000", "-k", "Shift_L")  # It gives the seat a keyboard.
        self.window = self.start(*program("yaksu"), "board.txt", WAYLAND_DEBUG="1")
        self.wait_for(self.frames)
        time.sleep(4)

    def start(self, *words, **env):
        log = self.enter_context(open(self.folder / f"{Path(words[0]).name}.log", "wb"))
        process = subprocess.Popen(words, env=self.env | env, cwd=self.folder, stdout=log,
                                   stderr=log, start_new_session=True)
        self.callback(process.wait)
        self.callback(os.killpg, process.pid, signal.SIGKILL)
        return process

    def wait_for(self, condition):
        for _ in range(300):
            if condition():
                return
            time.sleep(0.1)
        raise AssertionError("\n".join(log.read_text()[-800:] for log in self.folder.glob("*.log")))

    def run(self, *words):
        return subprocess.check_output(words, env=self.env)

    def frames(self):
        return len(re.findall(r"wl_surface[#@]\d+\.frame\(",
                              (self.folder / "yaksu.log").read_text(errors="replace")))

    def busy_milliseconds(self):
        pid = self.window.pid
        return int(Path(f"/proc/{pid}/task/{pid}/schedstat").read_text().split()[0]) / 1e6

    def pan(self, presses):
        """Each press comes before the picture counts as settled, as in a drag."""
        self.run("wtype", "-s", "200", "-M", "shift", *["-k", "Down", "-s", "60"] * presses)
        time.sleep(0.5)


class Bench(unittest.TestCase):
    def test_panning(self):
        for scale in 1, 1.25, 1.5, 2:
            with Session() as session:
                session.open(scale)
                before = session.run("grim", "-")
                session.pan(2)
                frames, busy = session.frames(), session.busy_milliseconds()
                session.pan(PRESSES)
                frames, busy = session.frames() - frames, session.busy_milliseconds() - busy
                after = session.run("grim", "-")
                if folder := os.environ.get("YAKSU_SCREENSHOTS"):
                    Path(folder, f"wayland-{scale:.0%}.png".replace("%", "")).write_bytes(after)
                self.assertNotEqual(before, after, "The keys did not reach the picture.")
                self.assertGreater(frames, PRESSES / 4, "The keys did not reach the picture.")
                print(f"# a panning frame at {scale:.0%}, processor time over {frames} frames:"
                      f" {busy / frames:.1f} ms (target 16)", flush=True)
