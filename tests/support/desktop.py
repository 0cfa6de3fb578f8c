"""A private desktop: an X server with no screen, a window manager and a session bus."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import dbus

from support.paths import private_environment

# Long, since it only costs time when a test is about to fail.
PATIENCE = float(os.environ.get("YAKSU_PATIENCE", 60))

BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:path={folder}/bus</listen>
  <servicedir>{folder}/services</servicedir>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
  <limit name="max_replies_per_connection">100000</limit>
</busconfig>"""

# With no bindings, all input reaches the program. With every window in the corner, a window's
# coordinates are the screen's.
WINDOW_MANAGER_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard/><mouse/>
  <applications><application class="*">
    <decor>no</decor><focus>yes</focus><position force="yes"><x>0</x><y>0</y></position>
  </application></applications>
</openbox_config>"""

REGISTRY = "accessibility-services/org.a11y.atspi.Registry.service"
PORTALS = [f"services/org.{name}.service" for name in (
    "a11y.Bus", "freedesktop.Flatpak", "freedesktop.portal.Desktop", "freedesktop.portal.Documents",
    "freedesktop.portal.Flatpak", "freedesktop.impl.portal.PermissionStore",
    "freedesktop.impl.portal.desktop.gtk")]


def wait_until(condition, what, patience=None):
    """Polls until `condition()` is true, and returns its value. `what` may be a function."""
    deadline = time.monotonic() + (patience or PATIENCE)
    pause = 0.02
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Timed out waiting for {what() if callable(what) else what}")
        time.sleep(pause)
        pause = min(pause * 1.5, 1)
    return value


class Desktop:
    """Only the services that a test asks for can start on its bus."""

    def __init__(self, size, portals=False):
        self.folder = Path(tempfile.mkdtemp(prefix="yaksu-desktop-"))
        self.size = size
        self.processes = []
        self.buses = []
        self.env = {"XDG_RUNTIME_DIR": str(self.folder)}
        try:
            self._start_display(size)
            self._start_buses(portals)
            wait_until((self.folder / "managed").exists, "the window manager")
        except BaseException:
            self.close()
            raise

    def start(self, *words, env=None, **options):
        """Starts a program that ends with the desktop."""
        environment = private_environment(self.folder / "home") | self.env | (env or {})
        with open(self.folder / "log", "ab") as log:
            process = subprocess.Popen(words, env=environment, start_new_session=True,
                                       **({"stdout": log, "stderr": log, "cwd": self.folder}
                                          | options))
        self.processes.append(process)
        return process

    def run(self, *words, check=True, **options):
        return subprocess.run([str(word) for word in words], stdout=subprocess.PIPE, check=check,
                              env=private_environment(self.folder / "home") | self.env,
                              timeout=PATIENCE, **options).stdout

    def xdotool(self, *words, **options):
        return self.run("xdotool", *words, **options).decode().strip()

    def close(self):
        for bus in self.buses:
            bus.close()
        for process in reversed(self.processes):
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGTERM)
            process.wait()
        if (self.folder / "doc").is_mount():
            subprocess.run(["fusermount3", "-uzq", self.folder / "doc"], check=False)
        shutil.rmtree(self.folder, ignore_errors=True)

    def _start_and_listen(self, *words):
        with self.start(*words, stdout=subprocess.PIPE).stdout as said:
            line = said.readline().decode().strip()
        assert line, f"{words[0]} did not start:\n{(self.folder / 'log').read_text()}"
        return line

    def _start_server(self, size):
        """Returns the number of the display."""
        return self._start_and_listen(
            "Xvfb", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*size), "-dpi", "96",
            "-noreset", "-nolisten", "tcp", "-extension", "GLX",
            "-r")  # On a busy machine a key is held long enough to repeat.

    def _start_display(self, size):
        self.env["DISPLAY"] = ":" + self._start_server(size)
        config = self.folder / "openbox.xml"
        config.write_text(WINDOW_MANAGER_CONFIG)
        self.start("openbox", "--sm-disable", "--config-file", config,
                   "--startup", f"touch {self.folder}/managed")

    def _start_buses(self, portals):
        (self.folder / "services").mkdir()
        for service in PORTALS if portals else [REGISTRY]:
            shutil.copy(Path("/usr/share/dbus-1") / service, self.folder / "services")
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(folder=self.folder))
        address = self.env["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={self.folder}/bus"
        if portals:
            self.env |= {"XDG_CURRENT_DESKTOP": "GNOME", "GSETTINGS_BACKEND": "memory"}
        else:  # Outside a sandbox, the one bus can carry accessibility too.
            self.env["AT_SPI_BUS_ADDRESS"] = address
        self._start_and_listen("dbus-daemon", f"--config-file={config}", "--print-address")
        self.session_bus = self.accessibility_bus = self._connect(address)
        if portals:
            self.accessibility_bus = self._connect(self.session_bus.call_blocking(
                "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", "", ()))

    def _connect(self, address):
        self.buses.append(dbus.bus.BusConnection(address))
        return self.buses[-1]
