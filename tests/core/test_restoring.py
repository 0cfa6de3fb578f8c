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

    def test_closing_warns_once_when_the_work_cannot_be_kept(self):
        (self.folder / "yaksu").write_text("a file where the folder should be")
        window = self.open(env={"XDG_DATA_HOME": str(self.folder)})
        window.click("Card 25", times=2)
        window.wait_for_text("cannot be kept")
        window.key("ctrl+q")
        window.wait_for_text("would lose your work")
