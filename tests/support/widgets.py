"""What is on screen at one moment, as the probe describes it."""

import re
from collections import namedtuple

# GTK 4.8 and 4.22 give some widgets different roles.
SAME_ROLES = {"toggle-button": "button", "widget": "generic", "application": "window"}
PASSIVE_ROLES = {"label", "generic", "group", "img", "presentation", "none", "tab-panel", "window"}


class Box(namedtuple("Box", "x y width height")):
    @property
    def centre(self):
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x, y):
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


class Legibility(namedtuple("Legibility", "numeral sentence minor whole")):
    """A canvas's smallest type of each kind in pixels, inf for none, and whether all is in view."""

    @property
    def reads_from_the_back_row(self):
        """Of a window that is presenting at 1366×768."""
        return self.numeral >= 24 and self.sentence >= 20 and self.minor >= 16

    def __str__(self):
        return "numerals {} px, sentences {} px, minor {} px, ".format(*self) + (
            "whole" if self.whole else "in part")


def matches(pattern, text):
    """A string must be the whole text; a compiled pattern is searched for."""
    return pattern.search(text) if isinstance(pattern, re.Pattern) else pattern == text


class Widget:
    """`box` is the widget's place, and `seen` the part that no ancestor clips.

    `states` holds some of: enabled, focused, checked, selected, editable, ellipsized, popover,
    and for a window active and fullscreen.
    """

    def __init__(self, row, earlier):
        self.identity, parent = row[:2]
        self.type, role, self.name, self.description, self.text, states = map(str, row[2:8])
        self.role = SAME_ROLES.get(role, role)
        self.states = set(states.split())
        self.box, self.seen = (Box(*map(float, box)) for box in row[8:10])
        self.legibility = next((Legibility(*(round(float(size), 1) for size in sizes), bool(whole))
                                for *sizes, whole in row[10]), None)
        self.lineage = [self] + (earlier[parent].lineage if parent >= 0 else [])

    def __repr__(self):
        extras = [repr(part) for part in (self.text, self.description) if part not in self.name]
        states = sorted(self.states ^ {"enabled"})
        extras += [f"({self.legibility})"] if self.legibility else []
        return " ".join([self.role, repr(self.name), *extras, *states]).replace(
            " enabled", " disabled") + " at {:.0f},{:.0f} {:.0f}×{:.0f}".format(*self.box)

    def is_within(self, name):
        return any(matches(name, outer.name) or name == outer.type for outer in self.lineage[1:])

    @property
    def rank(self):
        """Of two widgets with one name, a user means the one in front that can be used."""
        return ("active" not in self.lineage[-1].states,
                not any("popover" in outer.states for outer in self.lineage),
                self.role in PASSIVE_ROLES, "enabled" not in self.states,
                "editable" not in self.states, not self.seen.width)


def read_widgets(rows):
    widgets = []
    for row in rows:
        widgets.append(Widget(row, widgets))
    return widgets


def select(widgets, name=None, role=None, within=None, state=None):
    """The widgets that fit, in reading order, without those that only repeat a parent's name."""
    found = [widget for widget in widgets
             if (matches(name, widget.name) if name is not None else
                 widget.name or role or state or widget.legibility)
             and role in (None, widget.role) and (not state or state in widget.states)
             and (not within or widget.is_within(within))]
    usable = {widget for widget in found if widget.role not in PASSIVE_ROLES}
    return [widget for widget in found
            if not any(outer in usable and outer.name == widget.name
                       and widget.rank[3:] >= outer.rank[3:] for outer in widget.lineage[1:])]
