import os
import re
import shutil
import signal

from support.paths import DATA
from support.window import WindowTest


class Restoring(WindowTest):
    def test_a_game_outlives_a_crash_and_a_change_of_language(self):
        window = self.open()
        window.click("Card 25", times=2)
        window.wait_until(lambda: any("[25]" in draft.read_text()
                                      for draft in window.state_folder.glob("*.yaksu")))
        window.kill()
        window.start()
        window.find("Your total: 25")
        window.click("Card 8", times=2)
        window.choose("Main menu", "Language (언어)")
        window.click("한국어")
        window.find("나의 합: 33")
        window.restart()
        window.find("나의 합: 33")

    def test_a_huge_board_comes_back_after_quitting_mid_solve(self):
        board = self.folder / "huge.txt"
        board.write_text("1-5000")
        window = self.open(board)
        window.find("Card 100")
        window.click("Hint")
        window.find("Stop")
        window.restart()
        window.click("Card 7", times=2)
        window.wait_for_text("Choose a card")
        window.key("alt+1")
        window.wait_for_text("5,000 cards")

    def test_closing_asks_when_the_work_cannot_be_kept(self):
        (self.folder / "yaksu").write_text("a file where the folder should be")
        window = self.open(env={"XDG_DATA_HOME": str(self.folder)})
        window.click("Card 25", times=2)
        window.wait_for_text("cannot be kept")
        window.key("ctrl+q")
        window.wait_for_text("would lose your work")
        window.click("Cancel")
        window.wait_for_window()
        window.key("ctrl+q")
        window.click_to_quit("Close Anyway")

    def test_a_failing_save_stops_closing_and_logout_keeps_typing(self):
        window = self.open()
        path = self.folder / "a.yaksu"
        window.key("ctrl+s")
        window.choose_file(path)
        window.wait_for_text("Saved")
        saved = path.stat()
        path.unlink()
        path.mkdir()
        os.utime(path, ns=(saved.st_atime_ns, saved.st_mtime_ns))
        window.process.send_signal(signal.SIGSTOP)  # So that both keys come before the failure.
        window.desktop.xdotool("key", "--delay", 0, "ctrl+s", "ctrl+q")
        window.process.send_signal(signal.SIGCONT)
        window.find("The lesson was not saved")
        window.wait_for_text("A folder has that name.", within="AdwMessageDialog")
        window.click("Cancel")
        window.wait_for_window()

        window.fill("Page name", "Typed")
        window.process.terminate()
        window.wait_for_exit()
        window.start()
        window.find("Page 1: Typed")

    def test_all_that_release_1_0_1_kept_opens_whole(self):
        """That release wrote these files. Never edit them."""
        old, path = DATA / "home-1.0.1", self.folder / "lesson.yaksu"
        drafts = shutil.copytree(old / "drafts", self.folder / ".local/share/yaksu")
        places = {"language": "yaksu/language", "settings": "glib-2.0/settings/keyfile"}
        for name, place in places.items():
            (self.folder / ".config" / place).parent.mkdir(parents=True)
            shutil.copy(old / name, self.folder / ".config" / place)
        index = (drafts / "recent.ini").read_text()
        (drafts / "recent.ini").write_text(re.sub("file://.*", path.as_uri(), index))
        shutil.copy(DATA / "version-1.yaksu", path)
        os.utime(path, ns=(0, 1000 * int(re.search(r"stamp=(\d+)", index)[1])))

        window = self.open(home=self.folder)
        window.find("lesson.yaksu – Yaksu")
        window.find(re.compile("^2쪽: "), state="selected")
        self.assertEqual(len(window.find_all(re.compile(r"^\d쪽: "))), 9)
        window.click("메뉴")
        for name, is_on in ("수만 적힌 카드", True), ("밝은 색으로 발표", False):
            window.find(name)
            self.assertEqual(any("checked" in one.states and one.is_within(name)
                                 for one in window.widgets()), is_on, name)
        window.click("최근 수업")
        window.click(re.compile("^Never saved"))
        window.wait_for_text(re.compile(r"합: 25"))
        self.assertEqual(len(window.find_all(re.compile(r"^\d쪽: "))), 6)
