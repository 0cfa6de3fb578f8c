"""Stands in for the desktop's session manager, and for the portal that newer GTK asks instead.

It writes the flags of each inhibition, and then "released", to the file named as its argument.
"""

import sys

import dbus
import dbus.service
from dbus.mainloop.glib import DBusGMainLoop
from gi.repository import GLib

MANAGER = "org.gnome.SessionManager"
PORTAL = "org.freedesktop.portal"
REQUEST = "/org/freedesktop/portal/desktop/request/only"


def note(event):
    with open(sys.argv[1], "a") as record:
        print(event, file=record)


class Manager(dbus.service.Object):
    @dbus.service.method(MANAGER, "ss", "o")
    def RegisterClient(self, application, startup):
        return "/org/gnome/SessionManager/Client1"

    @dbus.service.method(MANAGER, "o")
    def UnregisterClient(self, client):
        pass

    @dbus.service.method(MANAGER, "susu", "u")
    def Inhibit(self, application, window, reason, flags):
        note(int(flags))
        return 7

    @dbus.service.method(MANAGER, "u")
    def Uninhibit(self, cookie):
        note("released" if cookie == 7 else "unknown")


class Portal(dbus.service.Object):
    @dbus.service.method(dbus.PROPERTIES_IFACE, "ss", "v")
    def Get(self, interface, name):
        """Its one property is the version, and version 0 of an interface is never used."""
        return dbus.UInt32(3 if interface == f"{PORTAL}.Inhibit" else 0)

    @dbus.service.method(dbus.PROPERTIES_IFACE, "s", "a{sv}")
    def GetAll(self, interface):
        return {"version": self.Get(interface, "version")}

    @dbus.service.method(f"{PORTAL}.Inhibit", "sua{sv}", "o")
    def Inhibit(self, window, flags, options):
        note(int(flags))
        return REQUEST

    @dbus.service.method(f"{PORTAL}.Inhibit", "sa{sv}", "o")
    def CreateMonitor(self, window, options):
        return REQUEST


class Request(dbus.service.Object):
    @dbus.service.method(f"{PORTAL}.Request")
    def Close(self):
        note("released")


if __name__ == "__main__":
    bus = dbus.SessionBus(mainloop=DBusGMainLoop())
    objects = (Manager(bus, "/org/gnome/SessionManager"),
               Portal(bus, "/org/freedesktop/portal/desktop"), Request(bus, REQUEST))
    for name in f"{PORTAL}.Desktop", MANAGER:
        bus.request_name(name)
    GLib.MainLoop().run()
