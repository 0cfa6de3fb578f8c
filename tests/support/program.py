"""Starts and stops the window's program, on a private desktop and with a private home."""

import json
import re
import shutil
import tempfile
import uuid
from collections import namedtuple
from pathlib import Path

import dbus

from support.desktop import PATIENCE, Desktop, wait_until
from support.paths import APP_ID, BUILD, private_environment, program
from support.widgets import read_widgets

PROBE = BUILD / "tests/support/probe"
COMPLAINT = re.compile(r"^.*\b(WARNING|CRITICAL|ERROR)\b.*$", re.MULTILINE)
Vitals = namedtuple("Vitals", "turn heap")
EVERY_ACTIVITY = "tax", "nim", "primes", "probability", "ropes", "balance"

DEFAULTS = {
    "language": "en",  # The system's; the program's own menu overrides it.
    "dark": False,
    "high_contrast": False,
    "size": (1280, 760),
    "scale": 1,
    "font_size": 11,
    "animations": False,
    "settings": {},  # The program's settings in a new home, such as {"plain-cards": "true"}.
    "env": {},
    "command": None,  # The words that start the program.
    "portals": False,
}


class Program:
    desktop_class = Desktop

    def __init__(self, *files, home=None, activities=(), **options):
        """With `activities`, it opens on a lesson that has a new page of each of those ids."""
        self.scratch = Path(tempfile.mkdtemp(prefix="yaksu-test-"))
        self.home = Path(home or self.scratch)
        self.log = self.scratch / ".log"
        self.options = DEFAULTS
        self.desktop = self.process = None
        try:
            if activities:
                self._write_draft(activities)
            self.start(*files, **options)
        except BaseException:
            self._clear_away()
            raise

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        if kind:
            self._clear_away()
        else:
            self.close()

    @property
    def state_folder(self):
        return self.home / ".local/share/yaksu"

    @property
    def config_folder(self):
        return self.home / ".config"

    def start(self, *files, **options):
        """Starts the program again after quit() or kill(). Options not given stay as they were."""
        assert options.keys() <= DEFAULTS.keys(), f"Unknown options among {list(options)}"
        self.options = self.options | options
        screen = tuple(side * self.options["scale"] for side in self.options["size"])
        if self.desktop and self.desktop.size != screen:
            self.desktop.close()
            self.desktop = None
        self.desktop = self.desktop or self.desktop_class(screen, self.options["portals"])
        self._write_settings(resize="size" in options)
        self.process = self.launch(*files)
        self.wait_for_window()

    def launch(self, *files):
        """Runs the command once more, as a double click on a file does. Returns the process."""
        with open(self.log, "ab") as log:
            return self.desktop.start(*self._command(), *files, env=self._environment(),
                                      cwd=self.home, stdout=log, stderr=log)

    def wait_for_window(self):
        wait_until(lambda: any("active" in widget.states for widget in self.widgets()),
                   "the window")

    def widgets(self):
        """Every widget that is showing, once all input so far has been handled and drawn."""
        self.check_log()
        assert self.process.poll() is None, self._obituary()
        try:
            return read_widgets(self._ask_probe("Describe"))
        except dbus.DBusException:  # The program is starting, or starting again.
            return []

    def vitals(self):
        """The main loop's longest turn since the last call, in ms, and the heap's size in MB."""
        turn, heap = self._ask_probe("Vitals")
        return Vitals(float(turn), heap / 2 ** 20)

    def _ask_probe(self, method):
        return self.desktop.session_bus.call_blocking(
            APP_ID, "/probe", "io.github.yaksu.Probe", method, "", (), PATIENCE)

    def check_log(self):
        said = self.log.read_text(errors="replace")
        assert not COMPLAINT.search(said), f"The program complained:\n{said}"

    def wait_for_exit(self):
        assert self.process.wait(PATIENCE) == 0, self._obituary()
        self.process = None
        self.check_log()

    def quit(self):
        """Presses Ctrl+Q, after Escape if a menu or a dialog has the keyboard."""
        def has_ended():
            if self.process.poll() is None:
                self.desktop.xdotool("key", "ctrl+q", "Escape")
            return self.process.poll() is not None
        wait_until(has_ended, "the program to quit")
        self.wait_for_exit()

    def kill(self):
        """Ends the program as a crash would."""
        self.process.kill()
        self.process.wait()
        self.process = None
        wait_until(lambda: not self.desktop.session_bus.name_has_owner(APP_ID), "the bus")

    def restart(self, *files, **options):
        self.quit()
        self.start(*files, **options)

    def close(self):
        try:
            if self.process:
                self.widgets()
                self.quit()
        finally:
            self._clear_away()

    def _clear_away(self):
        if self.process:
            self.process.kill()
        if self.desktop:
            self.desktop.close()
        self.desktop = self.process = None
        shutil.rmtree(self.scratch, ignore_errors=True)

    def _obituary(self):
        return f"The program ended with {self.process.returncode}:\n{self.log.read_text()}"

    def _write_draft(self, activities):
        pages = [{"activity": one, "name": "", "setup": None, "moves": []} for one in activities]
        self.state_folder.mkdir(parents=True, exist_ok=True)
        (self.state_folder / f"{uuid.uuid4()}.yaksu").write_text(
            json.dumps({"format": "yaksu", "version": 2, "pages": pages}))

    def _write_settings(self, resize):
        gtk = self.config_folder / "gtk-4.0/settings.ini"
        gtk.parent.mkdir(parents=True, exist_ok=True)
        gtk.write_text("[Settings]\ngtk-cursor-blink=0\n"
                       f"gtk-font-name=Noto Sans CJK KR {self.options['font_size']}\n"
                       f"gtk-enable-animations={int(self.options['animations'])}\n")
        keyfile = self.config_folder / "glib-2.0/settings/keyfile"
        if resize or not keyfile.exists():
            keys = dict(zip(("window-width", "window-height"), self.options["size"]))
            keyfile.parent.mkdir(parents=True, exist_ok=True)
            with open(keyfile, "a") as file:  # Of two values for a key, the later counts.
                file.write(f"\n[{APP_ID.replace('.', '/')}]\n")
                file.writelines(f"{key}={value}\n"
                                for key, value in (keys | self.options["settings"]).items())

    def _command(self):
        return self.options["command"] or program("yaksu")

    def _environment(self):
        assert (PROBE / "libprobe.so").exists(), "Build tests/support/probe/libprobe.so first."
        return private_environment(self.home) | {
            "LANGUAGE": self.options["language"],
            "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if self.options["dark"] else "default",
            "ADW_DEBUG_HIGH_CONTRAST": str(int(self.options["high_contrast"])),
            "GDK_SCALE": str(self.options["scale"]),
            "GDK_BACKEND": "x11",
            "GSK_RENDERER": "cairo",
            # Loading Mesa takes a good part of each start. These are for GTK 4.8 and 4.22.
            "GDK_DEBUG": "gl-disable",
            "GDK_DISABLE": "gl,vulkan",
            "GTK_IM_MODULE": "gtk-im-context-simple",
            "GSETTINGS_BACKEND": "keyfile",
            "GSETTINGS_SCHEMA_DIR": str(PROBE),
            "GIO_EXTRA_MODULES": str(PROBE),
        } | self.options["env"]
