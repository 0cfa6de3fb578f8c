"""The window under real Korean input methods, ibus and fcitx5, in Hangul mode."""

import json
import re
import subprocess

from support.desktop import wait_until
from support.pdf import pdf_text
from support.window import Window, WindowTest

IBUS_SETTINGS = """[org/freedesktop/ibus/engine/hangul]
initial-input-mode='hangul'
"""
FCITX_FILES = {
    "profile": "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=hangul\n"
               "[Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=hangul\n"
               "[GroupOrder]\n0=Default\n",
    "config": "[Behavior]\nActiveByDefault=True\n",
}


class HangulWindow(Window):
    def launch(self, *files):
        if "IBUS_ADDRESS" not in self.desktop.env:
            self._start_ibus()
        return super().launch(*files)

    def _start_ibus(self):
        keyfile = self.desktop.folder / "home/.config/glib-2.0/settings/keyfile"
        keyfile.parent.mkdir(parents=True, exist_ok=True)
        keyfile.write_text(IBUS_SETTINGS)
        address = self.desktop.env["IBUS_ADDRESS"] = f"unix:path={self.desktop.folder}/ibus"
        self.desktop.start("ibus-daemon", f"--address={address}", "--panel=disable",
                           "--emoji-extension=disable", env={"GSETTINGS_BACKEND": "keyfile"})
        wait_until(lambda: any(self.desktop.folder.glob("home/.config/ibus/bus/*")), "ibus")
        wait_until(self._choose_hangul, "ibus-hangul")

    def chord(self, keys):
        """Holds the modifiers first, as a hand does, until ibus has answered to them."""
        *held, key = keys.split("+")
        if held:
            self.desktop.xdotool("keydown", *held)
        if set(held) - {"shift"}:  # Shift is part of typing, so it ends no syllable.
            self.wait_until(lambda: self.text().count("약") == self.text().count("수"))
        self.desktop.xdotool("key", key, *(["keyup", *held] if held else []))

    def _choose_hangul(self):
        self.desktop.run("ibus", "engine", "hangul", check=False, stderr=subprocess.DEVNULL)
        return self.desktop.run("ibus", "engine", check=False,
                                stderr=subprocess.DEVNULL) == b"hangul\n"

    def _environment(self):
        return super()._environment() | {"GTK_IM_MODULE": "ibus"}


class FcitxWindow(Window):
    has_fcitx = False

    def launch(self, *files):
        if not self.has_fcitx:
            folder = self.desktop.folder / "home/.config/fcitx5"
            folder.mkdir(parents=True)
            for name, text in FCITX_FILES.items():
                (folder / name).write_text(text)
            self.desktop.start("fcitx5", "--disable=all",
                               "--enable=keyboard,dbus,dbusfrontend,hangul")
            wait_until(lambda: self.desktop.session_bus.name_has_owner("org.fcitx.Fcitx5"),
                       "fcitx5")
            self.has_fcitx = True
        return super().launch(*files)

    def chord(self, keys):
        self.desktop.xdotool("key", keys)

    def _environment(self):
        return super()._environment() | {"GTK_IM_MODULE": "fcitx"}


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

    def begin_a_word(self, field="Page name"):
        """Adds 약 to the field, with 수 still being composed."""
        self.words += 1
        self.window.click(field)
        # The space is for ibus-hangul, which drops the first letter after the cursor has moved.
        self.window.key("space", *"dirtn")
        self.window.wait_until(lambda: self.window.find(field).text.count("약") == self.words)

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

    def test_a_crash_keeps_it(self):
        self.begin_a_word()
        self.window.wait_until(lambda: any("약수" in draft.read_text()
                                           for draft in self.window.state_folder.glob("*.yaksu")))
        self.window.kill()
        self.window.start()
        self.wait_for_whole_words(self.listed_name)

    def test_a_question_is_printed_whole(self):
        self.window.click("Sheets")
        self.begin_a_word("Question 1")
        self.window.click("Save as PDF…")
        self.window.accept_file(self.window.click)
        pdf, = self.window.wait_until(lambda: list(self.folder.glob("*.pdf")))
        self.assertIn("약수", pdf_text(pdf))
        self.wait_for_whole_words(lambda: self.window.find("Question 1").text)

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
            ("F11", {"state": "fullscreen"}, "Escape"),
            ("shift+F5", {"state": "fullscreen"}, "F5"),
            ("F3", {"name": re.compile("^Collect the largest")}, "F3"),
            ("ctrl+question", {"name": "Keyboard Shortcuts"}, "Escape"),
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

    def test_the_other_shortcuts_pass_a_field(self):
        window = self.window
        window.click("Duplicate the page")
        for keys, page in ("ctrl+Page_Up", 1), ("ctrl+Page_Down", 2):
            window.click("Page name")
            window.chord(keys)
            window.find(re.compile(f"^Page {page}: "), state="selected")
        window.click("Page name")
        for keys, pages in ("ctrl+z", 1), ("ctrl+y", 2), ("ctrl+z", 1), ("ctrl+shift+z", 2):
            window.chord(keys)
            window.wait_until(lambda: len(window.find_all(role="list-item")) == pages, keys)
        window.chord("F6")
        window.chord("F9")
        window.wait_until_gone("Page name")
        window.click("Card 4")
        window.wait_for_text("which cards will the collector take?")
        window.chord("F2")
        window.find("Page name", state="focused")

    def test_quitting_keeps_the_syllable(self):
        for keys in "ctrl+q", "ctrl+w":
            self.begin_a_word()
            self.window.chord(keys)
            self.window.wait_for_exit()
            self.window.start()
            self.wait_for_whole_words(self.listed_name)

    def test_keys_work_on_a_picture(self):
        window = self.window
        self.begin_a_word()
        window.click("Card 4")
        window.key("Right", "Return")
        window.wait_for_text("If you pick 5")
        width = window.focused().box.width
        for key, size in ("plus", 1.25), ("minus", 1), ("plus", 1.25), ("0", 1):
            window.key(key)
            window.wait_until(
                lambda: abs(window.focused().box.width / width - size) < 0.05, key)
        window.key("Return")
        window.find("Your total: 5")
        window.chord("F5")
        for key, total in ("Page_Up", 0), ("Page_Down", 5):
            window.key(key)
            window.find(f"Your total: {total}")


class SynchronousHangulInput(HangulInput):
    """ibus has a second way of passing keys, in which it is quicker to commit a syllable twice."""

    synchronous = "1"


class FcitxInput(HangulInput):
    """fcitx5 hands its syllable over only some time after the focus has left."""

    window_class = FcitxWindow
