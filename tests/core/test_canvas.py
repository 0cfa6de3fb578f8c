"""How large a picture opens, and which of its buttons show."""

from support.window import WindowTest


class Canvas(WindowTest):
    def test_zoom_buttons_show_only_while_the_picture_does_not_fit(self):
        window = self.open()
        window.click("Card 25")
        self.assertTrue(window.legibility().whole)
        self.assertFalse(window.has("Zoom in"))
        last, menu = window.find("Restart").box, window.find("Export the picture").box
        self.assertLess(menu.x - last.x - last.width, 20)
        window.key("plus")
        window.find("Zoom in")
        self.assertEqual(window.find("Restart").box, last)
        self.assertFalse(window.legibility().whole)
        window.click("Fit the picture")
        window.wait_until_gone("Zoom in")

    def test_presenting_opens_a_picture_large_enough_for_the_back_row(self):
        board = self.folder / "board.txt"
        board.write_text("1-60")
        window = self.open(board, size=(1366, 768))
        window.find("Export the picture")
        self.assertLess(window.legibility().minor, 16)
        window.key("F5")
        window.wait_until_gone("Export the picture")
        window.wait_until(lambda: window.legibility().reads_from_the_back_row, "large type")
