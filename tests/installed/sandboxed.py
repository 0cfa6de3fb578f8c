"""The window of the installed Flatpak, with the desktop's real portals beside it."""

import shutil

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
        dialogs = self.desktop.xdotool("search", "--onlyvisible", "--class", "portal", check=False)
        return self.desktop.xdotool("getactivewindow", check=False) in dialogs.split()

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
