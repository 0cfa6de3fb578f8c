"""A window on a touch screen: Xorg with no real devices, and its driver for input in tests."""

import socket
import struct
import time

from support.desktop import Desktop, wait_until
from support.window import Window

CONFIG = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
  Option "AutoEnableDevices" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 16384
EndSection
Section "Monitor"
  Identifier "monitor"
  HorizSync 5-200
  VertRefresh 5-200
  Modeline "only" 60 {width} 2000 2100 2200 {height} 1100 1110 1120
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  Monitor "monitor"
  DefaultDepth 24
  SubSection "Display"
    Modes "only"
    Virtual {width} {height}
  EndSubSection
EndSection
Section "InputDevice"
  Identifier "glass"
  Driver "inputtest"
  Option "DeviceType" "Touch"
  Option "TouchCount" "4"
  Option "SocketPath" "{folder}/glass"
EndSection
Section "ServerLayout"
  Identifier "layout"
  Screen "screen"
  InputDevice "glass" "CorePointer"
EndSection
"""

# From xf86-input-inputtest-protocol.h and XI2.h.
VERSION, SYNC, TOUCH = 0, 1, 6
BEGIN, UPDATE, END = 18, 19, 20
TOUCH_EVENT = struct.Struct("=4I I8s4x 2d1008x")
AXIS = 0xFFFF


class TouchDesktop(Desktop):
    def _start_server(self, size):
        config = self.folder / "xorg.conf"
        config.write_text(CONFIG.format(width=size[0], height=size[1], folder=self.folder))
        (self.folder / "xorg.conf.d").mkdir()
        display = self._start_and_listen(
            "/usr/lib/xorg/Xorg", "-displayfd", "1", "-config", config, "-configdir",
            self.folder / "xorg.conf.d", "-logfile", self.folder / "xorg.log", "-dpi", "96",
            "-noreset", "-nolisten", "tcp", "-extension", "GLX")
        wait_until((self.folder / "glass").exists, "the touch screen")
        self.glass = socket.socket(socket.AF_UNIX)
        self.glass.connect(str(self.folder / "glass"))
        self.glass.sendall(struct.pack("=2I2H", 12, VERSION, 1, 1))
        self.glass.recv(12, socket.MSG_WAITALL)
        return display

    def touch(self, kind, *points):
        for finger, point in enumerate(points):
            place = (AXIS * part / side for part, side in zip(point, self.size))
            self.glass.sendall(TOUCH_EVENT.pack(TOUCH_EVENT.size, TOUCH, finger, kind, 0, b"\3",
                                                *place))
        self.glass.sendall(struct.pack("=2I", 8, SYNC))
        self.glass.recv(8, socket.MSG_WAITALL)


class TouchWindow(Window):
    desktop_class = TouchDesktop

    def _click(self, point, button, times, holding):
        assert (button, holding) == (1, None), "A finger has no buttons and no wheel."
        for _ in range(times):
            self.desktop.touch(BEGIN, point)
            self.desktop.touch(END, point)

    def stroke(self, *fingers, steps=8):
        """Moves each finger from its first point to its second, all at once."""
        self.desktop.touch(BEGIN, *(start for start, _ in fingers))
        for step in range(1, steps + 1):
            self.desktop.touch(UPDATE, *([a + (b - a) * step / steps for a, b in zip(*finger)]
                                         for finger in fingers))
            self.widgets()
        time.sleep(0.2)  # A finger that has come to rest flings nothing.
        self.desktop.touch(END, *(end for _, end in fingers))
        self.widgets()
