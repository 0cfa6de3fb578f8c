"""The installed bundle. flatpak/test builds it, installs it and runs this file."""

import json
import os
import re
import subprocess
import zlib
from pathlib import Path

from classroom.hands import Keys, Pointer
from classroom.lessons import Day
from core.test_dropping import dropped
from main_job import CARDS, build_a_board, see_it_solved
from sandboxed import SandboxedWindow, WaylandWindow
from support.cli import CliTest
from support.paths import APP_ID
from support.window import WindowTest

KOREAN_DESKTOP = {"language": "", "env": {"LANG": "ko_KR.UTF-8"}}


class Bundle(CliTest):
    bundle = Path(os.environ["YAKSU_BUNDLE"])
    exports = Path(os.environ["FLATPAK_USER_DIR"]) / "exports/share"

    def test_it_is_under_2_mb(self):
        self.assertLess(self.bundle.stat().st_size, 2_000_000)

    def test_it_names_flathub_as_the_source_of_its_runtime(self):
        self.assertIn(b"flathub.flatpakrepo", self.bundle.read_bytes())

    def test_a_software_centre_finds_its_description_and_icon(self):
        contents = self.bundle.read_bytes()  # Its header holds them: gzipped XML, and PNG files.
        packed = contents[contents.index(b"\x1f\x8b", contents.index(b"appdata\0")):]
        description = zlib.decompressobj(wbits=31).decompress(packed).decode()
        self.assertIn("Games of divisors for the classroom", description)
        self.assertIn("약수", description)
        self.assertRegex(contents, rb"icon-128\x00+\x89PNG")

    def test_it_has_only_the_permissions_of_a_window(self):
        permissions = subprocess.check_output(["flatpak", "info", "--show-permissions", APP_ID])
        self.assertEqual(set(re.findall(r"([\w-]+);", permissions.decode())) - {"x11"},
                         {"ipc", "wayland", "fallback-x11", "dri"})

    def test_a_double_click_on_a_lesson_reaches_it(self):
        entry = (self.exports / f"applications/{APP_ID}.desktop").read_text()
        self.assertRegex(entry, r"Exec=.*--file-forwarding .*@@ %F @@")
        self.assertIn("application/x-yaksu:*.yaksu", (self.exports / "mime/globs2").read_text())


class CommandLine(CliTest):
    def setUp(self):
        super().setUp()
        self.share()

    def share(self, *options):
        self.command = ["flatpak", "run", *options, "--command=yaksu-cli", APP_ID]

    def start(self, *words, **options):
        runtime = {"XDG_RUNTIME_DIR": str(self.folder / "run"), "LANG": "en_US.UTF-8"}
        (self.folder / "run").mkdir(exist_ok=True)
        return super().start(*words, env=runtime, **options)

    def test_it_solves(self):
        self.assertEqual(self.json("solve", "1 2 4 8 5 25")["best"], 35)

    def test_it_refuses_to_write_what_would_vanish(self):
        for path in ("a.yaksu", self.folder / "a.yaksu", self.folder / "unseen/a.yaksu",
                     "/tmp/a.yaksu", "/var/tmp/a.yaksu", "/dev/shm/a.yaksu"):
            with self.subTest(path=path):
                self.refused("save", "1-12", "-o", path, naming="--filesystem=", status=1)
        self.refused("export", "board", "1-12", "-o", "a.pdf", naming="--filesystem=", status=1)

    def test_the_option_that_it_names_is_the_cure(self):
        path = self.folder / "1 반/a.yaksu"
        path.parent.mkdir()
        message = self.refused("save", "1-12", "-o", path, status=1)
        self.share("--filesystem=" + re.search("--filesystem='(.*)'", message)[1])
        self.run_cli("save", "1-12", "-o", path)
        self.assertEqual(json.loads(path.read_text())["format"], "yaksu")


class InstalledWindow(WindowTest):
    window_class = SandboxedWindow

    def test_a_board_is_solved_saved_and_opened_again(self):
        window = self.open(**KOREAN_DESKTOP)
        build_a_board(window)
        see_it_solved(window)

        path = self.folder / "1반"
        window.key("ctrl+s")
        window.choose_file(path)
        window.wait_until(path.exists, "the file")
        self.assertEqual(list(self.folder.iterdir()), [path])

        window.key("ctrl+n")
        window.find("카드 25")
        window.key("ctrl+o")
        window.choose_file(path)
        window.click("게임하기")
        for card in CARDS:
            window.find(f"카드 {card}")

        # The portal's grant must outlast the program, or Save would have to ask again.
        window.restart()
        before = path.read_text()
        window.click("게임하기")
        window.click("카드 7")
        window.click("고르기")
        window.key("ctrl+s")
        window.wait_until(lambda: path.read_text() != before, "the second save")
        self.assertEqual(list(self.folder.iterdir()), [path])

    def test_a_day_with_no_keyboard_in_korean_on_a_small_screen(self):
        Day(Pointer(self.open(language="ko", size=(1024, 600), env=KOREAN_DESKTOP["env"]))).give()

    def test_a_day_with_no_mouse_in_english_on_a_large_dark_screen(self):
        Day(Keys(self.open(size=(1920, 1080), dark=True,
                           settings={"present-light": "false"}))).give()

    def test_a_file_opened_from_outside_reaches_the_running_window(self):
        path = self.folder / "2반.txt"
        path.write_text("1 11 121")
        window = self.open(**KOREAN_DESKTOP)
        self.assertEqual(window.launch(path).wait(), 0)
        window.wait_for_text("121")

    def test_a_file_dropped_with_no_portal_transfer_is_offered_to_open(self):
        path = self.folder / "3반.txt"
        path.write_text("1 11 121")
        window = self.open(**KOREAN_DESKTOP)
        with dropped(window, re.compile("25"), path):
            window.wait_for_text("3반.txt")
        self.assertNotIn("--filesystem", window.text())
        window.click("열기…")
        window.choose_file(path)
        window.wait_for_text("121")

    def test_the_language_menu_starts_it_again_in_the_sandbox(self):
        window = self.open()
        window.choose("Main menu", re.compile("Language"))
        window.click("한국어")
        window.find("판 만들기")

    def test_it_opens_on_wayland(self):
        with WaylandWindow(**KOREAN_DESKTOP) as window:
            window.find("카드 25")
