import io
import re

from PIL import Image, ImageStat

from support.window import WindowTest


def brightness(image):
    return ImageStat.Stat(image.convert("L")).mean[0]


class Shell(WindowTest):
    def test_presenting_with_a_clicker_on_a_dark_desktop(self):
        window = self.open(dark=True)
        self.assertLess(brightness(window.screenshot()), 100)
        window.choose("Export the picture", "Copy Picture")
        window.wait_for_text("The picture is copied.")
        picture = Image.open(io.BytesIO(window.clipboard("image/png")))
        self.assertEqual(picture.convert("RGBA").getpixel((0, 0)), (255, 255, 255, 255))
        self.assertLessEqual(picture.width / picture.info["dpi"][0] * 2.54, 15.01)

        window.click("Card 25", times=2)
        window.click("Hint")
        window.wait_for_text("33")
        window.key("F5")
        window.wait_until(lambda: "33" not in window.text(), "the hint to go")
        window.wait_until(lambda: brightness(window.screenshot()) > 200, "light colours")
        window.key("Page_Up")
        window.find("Your total: 0")
        window.key("Page_Down")
        window.find("Your total: 25")
        for tab in "Orders", "Explain":
            window.click(tab)
            window.settled_widgets()
            self.assertNotIn("35", window.text())
        window.key("Page_Down")
        window.wait_for_text("35")
        window.choose("Main menu", "Next Class")
        window.find("Your total: 0")
        window.click("Explain")
        window.find("Reveal card 2")
        window.key("Escape", "ctrl+z")
        window.click("Play")
        window.find("Your total: 25")

    def test_the_keyboard_reaches_the_pages_and_leaves_presenting(self):
        window = self.open(activities=["tax", "nim"])
        window.key("F3")
        rules = window.find(re.compile("proper divisor is"))
        window.key("F3")
        window.wait_until_gone(rules.name)
        window.find(re.compile("^Card "), state="focused")
        window.tab_to("Page name")
        window.tab_to("Page 1: Tax Collector", key="shift+Tab")
        window.key("Down")
        window.find(re.compile("^Page 2: "), state="selected")
        window.key("F5")
        window.find(state="fullscreen")
        window.key("F2", "Escape")
        window.wait_until(lambda: not window.has(state="fullscreen"), "presenting to end")

    def test_rules_and_help_need_no_keyboard(self):
        window = self.open(language="ko", size=(1024, 600))
        window.click("규칙")
        window.wait_for_text("진약수는 자기 자신을 뺀 약수예요")
        window.click("규칙")
        window.wait_until_gone(re.compile("진약수는 자기 자신을 뺀"))
        self.assertIn("카드 25", window.spoken_names())
        window.choose("메뉴", "단축키")
        window.wait_for_text("Ctrl+S")
        window.key("Escape")
        window.wait_until_gone("그림 옮기기")
        window.choose("메뉴", "프로그램 정보")
        window.wait_for_text(re.compile(r"\d+\.\d+\.\d+"))

    def test_a_missing_korean_font_is_told_in_english(self):
        fonts = self.folder / "fonts.conf"
        fonts.write_text("<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir>"
                         f"<cachedir>{self.folder}</cachedir></fontconfig>")
        window = self.open(language="ko", env={"FONTCONFIG_FILE": str(fonts)})
        window.wait_for_text("fonts-noto-cjk")
