"""The window of the installed Flatpak, with the desktop's real portals beside it."""

import os
import shutil
import subprocess

from support.desktop import wait_until
from support.paths import APP_ID
from support.program import PROBE
from support.window import Window


class SandboxedWindow(Window):
    def __init__(self, *files, **options):
        super().__init__(*files, portals=True, **options)

    @property
    def own_folder(self):
        return self.home / ".var/app" / APP_ID

    @property
    def dialog_folder(self):
        return self.desktop.folder

    @property
    def config_folder(self):
        return self.own_folder / "config"

    def _command(self):
        # The sandbox sees this folder anyway, so the probe needs no added permission.
        probe = self.own_folder / "probe"
        if not probe.exists():
            probe.mkdir(parents=True)
            shutil.copy(PROBE / "libprobe.so", probe)
        # The portal names files by the desktop's runtime folder. A real desktop's is /run/user/UID,
        # as in the sandbox; ours is elsewhere and needs a link.
        link = 'mkdir -p "$0" && ln -sfn "$XDG_RUNTIME_DIR/doc" "$0/doc" && exec yaksu "$@"'
        return ["flatpak", "run", f"--env=GIO_EXTRA_MODULES={probe}", "--file-forwarding",
                "--command=sh", APP_ID, "-c", link, self.desktop.folder]

    def launch(self, *files):
        """Passes files as the exported desktop file does."""
        return super().launch("@@", *files, "@@")

    def _dialog_button(self):
        """The dialog is the portal's. The button is in its lower right corner."""
        words = self.desktop.xdotool("getactivewindow", "getwindowpid", "getwindowgeometry",
                                     "--shell", check=False, stderr=subprocess.DEVNULL).split()
        if len(words) < 6 or not os.path.realpath(f"/proc/{words[0]}/exe").endswith("portal-gtk"):
            return None
        size = dict(word.split("=") for word in words[1:])
        return int(size["WIDTH"]) - 45, int(size["HEIGHT"]) - 24

    def choose_file(self, path):
        self.set_clipboard(str(path))
        self.wait_until(self._dialog_button, "the portal's file dialog")
        self.desktop.xdotool("key", "ctrl+l")
        self.accept_file(lambda button: self.desktop.xdotool(
            "key", "ctrl+a", "ctrl+v", "sleep", 1, "key", "Return"))


class WaylandWindow(SandboxedWindow):
    """Under headless weston, which has no pointer or keyboard, so it can only be looked at."""

    def launch(self, *files):
        self.desktop.start("weston", "--backend=headless-backend.so", "--use-pixman",
                           "--socket=wayland-0", "--width=1366", "--height=768", "--no-config")
        wait_until((self.desktop.folder / "wayland-0").exists, "weston")
        return super().launch(*files)

    def _environment(self):
        return super()._environment() | {"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": "wayland-0"}

    def wait_for_window(self):
        wait_until(self.widgets, "the window")

    def quit(self):
        self.desktop.session_bus.call_blocking(
            APP_ID, f"/{APP_ID.replace('.', '/')}/window/1", "org.gtk.Actions", "Activate",
            "sava{sv}", ("quit", [], {}))
        self.wait_for_exit()
