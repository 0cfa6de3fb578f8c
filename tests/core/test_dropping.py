import contextlib
import os

from support.paths import BUILD, DATA
from support.window import WindowTest

SOURCE = (20, 20)


@contextlib.contextmanager
def dropped(window, target, *paths):
    """Drags files from another program, which must live until the window has asked for them."""
    x, y = window.point(target)
    source = window.desktop.start(BUILD / "tests/core/drag-source", *paths,
                                  env={"GSK_RENDERER": "cairo", "GTK_A11Y": "none"})
    window.desktop.xdotool("search", "--sync", "--onlyvisible", "--name", "^Files$")
    window.desktop.xdotool("mousemove", *SOURCE, "mousedown", 1)

    def has_begun():
        window.desktop.xdotool("mousemove", *SOURCE, "sleep", 0.05, "mousemove", x, y)
        return window.has(state="drop-active")

    window.wait_until(has_begun, "the drag to arrive")
    window.desktop.xdotool("mouseup", 1)
    yield
    assert not window.has(state="drop-active")
    source.terminate()
    window.wait_for_window()


class Dropping(WindowTest):
    def write(self, name, contents):
        (self.folder / name).write_bytes(contents)
        return self.folder / name

    def test_a_dropped_file_offers_both_its_readings(self):
        window = self.open()
        window.click("Build")
        window.click("Text")
        with dropped(window, "Cards as text", DATA / "files/two-columns.csv"):
            window.find("1, 5, 25, 125, 625", role="button")
        window.click("25, 1125, 5625", role="button")
        window.wait_for_text("3 cards, 6,775 in all")

    def test_files_are_dropped_on_the_window_and_on_the_text(self):
        lesson = (DATA / "version-1.yaksu").read_bytes()
        window = self.open()
        files = [self.write("cut.yaksu", lesson[:100]), self.write("empty.yaksu", b""),
                 self.write("1 반.csv", b"1\r\n3\r\n9\r\n")]
        with dropped(window, "Card 25", *files):
            window.find("Page 2: 1 반")
        window.wait_for_text("It is empty.")
        self.assertIn("It is cut short.", window.text())

        window.click("Build")
        window.click("Text")
        with dropped(window, "Cards as text", self.write("board.txt", b"1-7")):
            window.wait_for_text("7 cards, 28 in all")
        self.assertNotIn("board.txt", window.text())
        os.mkfifo(self.folder / "pipe")
        with dropped(window, "Cards as text", self.folder / "pipe"):
            window.wait_for_text("“pipe”")
        with dropped(window, "Cards as text", self.write("typo.txt", b"1 2S")):
            window.wait_for_text("“2S”")
        with dropped(window, "Page name", self.write("third.txt", b"1-4")):
            window.find("Page 3: third")
        window.click("Page 2: 1 반")
        window.click("Text")
        with dropped(window, "Cards as text", self.write("2반", lesson)):
            window.find("Your total: 35")
