"""A headless Chromium, driven by plain WebDriver calls. Its clicks and keys are real input."""

import base64
import json
import os
import re
import shutil
import subprocess
import tempfile
import urllib.error
import urllib.request
from pathlib import Path

from support.paths import private_environment

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage"]
KEYS = {"Tab": "\ue004", "Enter": "\ue007", "Escape": "\ue00c", "Left": "\ue012", "Up": "\ue013",
        "Right": "\ue014", "Down": "\ue015"}


class Browser:
    def __init__(self, on_exit):
        """`on_exit` takes the functions that end it, as addClassCleanup does."""
        home = tempfile.TemporaryDirectory(prefix="yaksu-browser-", ignore_cleanup_errors=True)
        on_exit(home.cleanup)
        driver = subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True,
                                  env=private_environment(home.name))
        on_exit(driver.__exit__, None, None, None)
        on_exit(driver.terminate)
        port = next(found[1] for line in driver.stdout
                    if (found := re.search(r"successfully on port (\d+)", line)))
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        self.address = f"http://127.0.0.1:{port}/session"
        flags = FLAGS + [f"--user-data-dir={home.name}/profile"]
        flags += ["--no-sandbox"] if os.geteuid() == 0 else []
        self.address += "/" + self.call("", capabilities={"alwaysMatch": {
            "goog:chromeOptions": {"binary": shutil.which("chromium"), "args": flags},
            "goog:loggingPrefs": {"browser": "ALL", "performance": "ALL"}}})["sessionId"]
        on_exit(self.call, "", "DELETE")

    def call(self, path, method="POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        request = urllib.request.Request(self.address + path, data, method=method)
        try:
            with self.opener.open(request, timeout=120) as reply:
                return json.load(reply)["value"]
        except urllib.error.HTTPError as error:
            raise AssertionError(json.load(error)["value"]["message"]) from None

    def devtools(self, command, **parameters):
        return self.call("/goog/cdp/execute", cmd=command, params=parameters)

    def open(self, path, size=(360, 640), dark=False, scripts=True, motion=False):
        """A screen narrower than 1000 px is a phone’s or a tablet’s."""
        self.devtools("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                      deviceScaleFactor=1, mobile=size[0] < 1000)
        self.devtools("Emulation.setScriptExecutionDisabled", value=not scripts)
        self.devtools("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"},
            {"name": "prefers-reduced-motion", "value": "no-preference" if motion else "reduce"}])
        self.call("/url", url=Path(path).as_uri())

    def reload(self):
        self.call("/refresh")

    def run(self, script, *arguments):
        return self.call("/execute/sync", script=script, args=arguments)

    def texts(self, selector):
        """Of the elements that are showing."""
        return self.run("""return [...document.querySelectorAll(arguments[0])]
            .filter(one => one.checkVisibility({visibilityProperty: true}))
            .map(one => one.innerText)""", selector)

    def text(self, selector):
        return "\n".join(self.texts(selector))

    def place(self, selector):
        """The middle of an element, which is scrolled to if anything hides it."""
        return self.run("""const one = document.querySelector(arguments[0]);
            for (const block of ["nearest", "center"]) {
              one.scrollIntoView({block});
              const box = one.getBoundingClientRect();
              const x = box.x + box.width / 2, y = box.y + box.height / 2;
              if (one.contains(document.elementFromPoint(x, y))) return {x, y};
            }
            throw Error(arguments[0] + " is out of reach")""", selector)

    def click(self, selector):
        place = self.place(selector)
        for event in "mousePressed", "mouseReleased":
            self.devtools("Input.dispatchMouseEvent", type=event, button="left", clickCount=1,
                          **place)

    def tap(self, selector):
        place = {name: round(value) for name, value in self.place(selector).items()}
        self.call("/actions", actions=[{
            "type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"},
            "actions": [{"type": "pointerMove", "duration": 0, **place},
                        {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]}])

    def keys(self, *keys):
        """Each is a name from KEYS, or a character."""
        self.call("/actions", actions=[{"type": "key", "id": "keyboard", "actions": [
            {"type": event, "value": KEYS.get(key, key)}
            for key in keys for event in ("keyDown", "keyUp")]}])

    def clipboard(self):
        self.call("/permissions", descriptor={"name": "clipboard-read"}, state="granted")
        return self.run("return navigator.clipboard.readText()")

    def complaints(self):
        """What the console has said since the last call: errors, and requests that were refused."""
        return [entry["message"] for entry in self.call("/se/log", type="browser")]

    def requests(self):
        """The addresses that pages in files have asked for since the last call, their own too."""
        events = (json.loads(entry["message"])["message"]
                  for entry in self.call("/se/log", type="performance"))
        return {event["params"]["request"]["url"] for event in events
                if event["method"] == "Network.requestWillBeSent"
                and event["params"]["documentURL"].startswith("file:")}

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self.call("/screenshot", "GET")))
