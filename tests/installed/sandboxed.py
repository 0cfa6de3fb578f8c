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

    def _portal_has_keyboard(self):
        process = self.desktop.xdotool("getactivewindow", "getwindowpid", check=False,
                                       stderr=subprocess.DEVNULL)
        return os.path.realpath(f"/proc/{process}/exe").endswith("xdg-desktop-portal-gtk")

    def choose_file(self, path):
        """The dialog is another program's, so it is worked by its keys alone."""
        def has_closed():
            if self._portal_has_keyboard():
                self.desktop.xdotool("key", "ctrl+a", "ctrl+v", "sleep", 1, "key", "Return",
                                     "sleep", 1)
            return not self._portal_has_keyboard()

        self.set_clipboard(str(path))
        self.wait_until(self._portal_has_keyboard, "the portal's file dialog")
        self.desktop.xdotool("key", "ctrl+l")
        self.wait_until(has_closed, "the portal's file dialog to close")
        self.wait_for_window()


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
