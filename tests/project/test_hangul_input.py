"""The window under a real Korean input method, ibus-hangul, in Hangul mode."""

import json
import re
import subprocess

from support.desktop import wait_until
from support.window import Window, WindowTest

IBUS_SETTINGS = """[org/freedesktop/ibus/engine/hangul]
initial-input-mode='hangul'
"""


class HangulWindow(Window):
    def launch(self, *files):
        keyfile = self.desktop.folder / "home/.config/glib-2.0/settings/keyfile"
        keyfile.parent.mkdir(parents=True, exist_ok=True)
        keyfile.write_text(IBUS_SETTINGS)
        address = self.desktop.env["IBUS_ADDRESS"] = f"unix:path={self.desktop.folder}/ibus"
        self.desktop.start("ibus-daemon", f"--address={address}", "--panel=disable",
                           "--emoji-extension=disable", env={"GSETTINGS_BACKEND": "keyfile"})
        wait_until(lambda: any(self.desktop.folder.glob("home/.config/ibus/bus/*")), "ibus")
        wait_until(self._choose_hangul, "ibus-hangul")
        return super().launch(*files)

    def chord(self, keys):
        """Holds the modifiers first, as a hand does, until ibus has answered to them."""
        *held, key = keys.split("+")
        if held:
            self.desktop.xdotool("keydown", *held)
            self.wait_until(lambda: self.text().count("약") == self.text().count("수"))
        self.desktop.xdotool("key", key, *(["keyup", *held] if held else []))

    def _choose_hangul(self):
        self.desktop.run("ibus", "engine", "hangul", check=False, stderr=subprocess.DEVNULL)
        return self.desktop.run("ibus", "engine", check=False,
                                stderr=subprocess.DEVNULL) == b"hangul\n"

    def _environment(self):
        return super()._environment() | {"GTK_IM_MODULE": "ibus"}


class HangulInput(WindowTest):
    window_class = HangulWindow
    synchronous = "0"

    def setUp(self):
        super().setUp()
        self.words = 0
        self.path = self.folder / "a.yaksu"
        page = {"activity": "tax", "name": "A", "setup": {"cards": "1-12"}, "moves": []}
        self.path.write_text(json.dumps({"format": "yaksu", "version": 1, "pages": [page]}))
        self.window = self.open(self.path, env={"IBUS_ENABLE_SYNC_MODE": self.synchronous})

    def begin_a_word(self):
        """Adds 약 to the page's name, with 수 still being composed."""
        self.words += 1
        self.window.click("Page name")
        # The space is for ibus-hangul, which drops the first letter after the cursor has moved.
        self.window.key("space", *"dirtn")
        self.window.wait_until(lambda: self.window.find("Page name").text.count("약") == self.words)

    def wait_for_whole_words(self, name):
        self.window.wait_until(lambda: name().count("약") == name().count("수") == self.words,
                               f"{self.words} whole words")

    def saved_name(self):
        return json.loads(self.path.read_text())["pages"][0]["name"]

    def listed_name(self):
        return self.window.find(re.compile("^Page 1: ")).name

    def test_saving_keeps_the_syllable_being_composed(self):
        self.begin_a_word()
        self.window.choose("Main menu", "Save")
        self.wait_for_whole_words(self.saved_name)
        self.begin_a_word()
        self.window.chord("ctrl+s")
        self.wait_for_whole_words(self.saved_name)

    def test_clicking_elsewhere_keeps_it(self):
        for place in ("Card 4", "Build", "Duplicate the page"):
            self.begin_a_word()
            self.window.click(place)
            self.wait_for_whole_words(self.listed_name)

    def test_shortcuts_pass_a_field_and_keep_it(self):
        window = self.window
        for keys, shown, back in [
            ("alt+1", {"name": "Clear"}, "alt+2"),
            ("F5", {"state": "fullscreen"}, "F5"),
            ("ctrl+o", {"name": "Cancel"}, "Cancel"),
            ("ctrl+shift+s", {"name": "Cancel"}, "Cancel"),
        ]:
            self.begin_a_word()
            window.chord(keys)
            window.find(**shown)
            (window.click if back == "Cancel" else window.chord)(back)
            window.wait_until(lambda: not window.has(**shown))
            window.wait_for_window()
            self.wait_for_whole_words(self.listed_name)
        self.begin_a_word()
        window.chord("ctrl+n")
        window.find("Card 25")


class SynchronousHangulInput(HangulInput):
    """ibus has a second way of passing keys, in which it is quicker to commit a syllable twice."""

    synchronous = "1"
