"""Ways to work the window that each use one device alone. Names are given in English."""

import functools
import gettext
import re

from support.paths import BUILD

VALUE = re.compile(r"%(?:(\d)\$)?[sdu]")
PARTICLE = re.compile(r"\{[가-힣]+\}")


@functools.cache
def translations():
    """A pattern for each English message, with its Korean."""
    with open(BUILD / "po/ko/LC_MESSAGES/yaksu.mo", "rb") as file:
        catalogue = gettext.GNUTranslations(file)._catalog
    sources = ((key[0] if isinstance(key, tuple) else key).rpartition("\4")[2] for key in catalogue)
    return [(re.compile(r"([\d,./]+|[AB])".join(map(re.escape, VALUE.split(source)[::2]))), korean)
            for source, korean in zip(sources, catalogue.values())]


def in_korean(english):
    """A pattern for each Korean text that the English one may stand for."""
    texts = {english}
    for template, korean in translations():
        if match := template.fullmatch(english):
            rest = iter(match.groups())
            texts.add(VALUE.sub(lambda value: match[int(value[1])] if value[1] else next(rest),
                                korean))
    return "|".join("[가-힣]+".join(map(re.escape, PARTICLE.split(text))) for text in texts)


class Hand:
    def __init__(self, window):
        self.window = window

    def name(self, english):
        if isinstance(english, re.Pattern) or self.window.options["language"] == "en":
            return english
        return re.compile(f"^(?:{in_korean(english)})$")

    def see(self, english):
        return self.window.find(self.name(english))

    def choose(self, menu, *options):
        for name in menu, *options:
            self.press(name)


class Pointer(Hand):
    """A mouse or a finger, which never hovers."""

    def __init__(self, window):
        super().__init__(window)
        window.key = window.type = None

    def press(self, english, **narrowing):
        self.window.click(self.name(english), **narrowing)

    def enter(self, field, text):
        field = self.window.find(self.name(field), state="editable")
        self.window.click(next(icon for icon in self.window.find_all(self.name("Keypad"))
                               if icon.is_within(field.name)))
        for key in *text, "OK":
            self.press(key, role="button", within="YkKeypad")

    def show(self, tab):
        self.press(tab, role="tab")

    def add_page(self, number, activity):
        if not self.window.has(self.name("Remove the page")):
            self.press("Pages", role="button")
        self.choose("Add a page", activity)
        self.window.click(re.compile(rf"^(Page {number}|{number}쪽): "))

    def present(self):
        self.press("End presenting" if self.window.has(self.name("End presenting")) else "Present")

    def choose_above(self, chosen, wanted):
        self.press(wanted)

    def go_on(self):
        self.press("Go on")

    def dismiss(self):
        self.window.click(re.compile("^(Close|닫기)$"), role="button")

    def save(self):
        self.choose("Main menu", "Save")

    def accept_file(self):
        self.window.accept_file(self.window.click)

    def quit(self):
        self.window.click_to_quit(re.compile("^(Close|닫기)$"), role="button")


class Keys(Hand):
    def __init__(self, window):
        super().__init__(window)
        window.click = None

    def press(self, english, **narrowing):
        name = self.name(english)
        target = self.window.wait_until(
            lambda: "enabled" in (one := self.window.find(name, **narrowing)).states and one, name)
        if target.type == "YkAccessibleItem":
            self.tab_until(lambda here: here.type == "YkAccessibleItem"
                           and here.lineage[1].identity == target.lineage[1].identity, name)
            self.window.travel_to(target.name)
        else:
            in_menu = target.role.startswith("menu-item")
            self.tab_until(lambda here: any(outer.name == target.name and outer.role == target.role
                                            for outer in here.lineage),
                           name, "Down" if in_menu else "Tab")
        self.window.key("space")

    def tab_until(self, has_arrived, name, key="Tab"):
        visited = set()
        for _ in range(80):
            here = self.window.focused()
            if here and has_arrived(here):
                return
            visited.add(repr(here))
            self.window.key(key)
        raise AssertionError(f"{key} never reached {name!r}, only {visited}")

    def enter(self, field, text):
        name = self.window.find(self.name(field), state="editable").name
        self.tab_until(lambda here: here.name == name and "editable" in here.states, name)
        self.window.key("ctrl+a")
        self.window.type(text + "\n")

    def show(self, tab):
        tab = self.window.find(self.name(tab), role="tab")
        if tab.is_within("YkViewStack"):
            self.press(re.compile(f"^{re.escape(tab.name)}$"), role="tab")
        else:
            tabs = [one.name for one in self.window.find_all(role="tab", within="AdwHeaderBar")]
            self.window.key(f"alt+{tabs.index(tab.name) + 1}")

    def add_page(self, number, activity):
        self.choose("Add a page", activity)
        self.see(re.compile(rf"^(Page {number}|{number}쪽): "))

    def present(self):
        self.window.key("F5")

    def choose_above(self, chosen, wanted):
        """Of a group of radio buttons, Tab reaches only the chosen one."""
        self.tab_until(lambda here: chosen.search(here.name), chosen)
        self.window.key("Up")

    def go_on(self):
        self.window.key("Page_Down")

    def dismiss(self):
        self.window.key("Escape")

    def save(self):
        self.window.key("ctrl+s")

    def accept_file(self):
        self.window.accept_file(lambda button: self.window.key("Return"))

    def quit(self):
        self.window.quit()
