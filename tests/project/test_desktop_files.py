"""The desktop file, AppStream data, MIME type and Flatpak manifest, as they are installed."""

import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

from support.cli import HANGUL, CliTest
from support.paths import APP_ID, BUILD, SOURCE, private_environment

BUILT = BUILD / "data"
LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"


class DesktopFiles(CliTest):
    def tool(self, *command):
        return subprocess.run(command, env=private_environment(self.folder), text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    def test_the_desktop_file_is_valid_and_translated(self):
        path = BUILT / f"{APP_ID}.desktop"
        result = self.tool("desktop-file-validate", path)
        self.assertEqual((result.returncode, result.stdout), (0, ""))
        for key in ("GenericName", "Comment", "Keywords"):
            self.assertRegex(path.read_text(), rf"\n{key}\[ko\]=.*{HANGUL.pattern}")

    def test_the_appstream_data_is_valid(self):
        result = self.tool("appstreamcli", "validate", "--no-net", "--no-color",
                           BUILT / f"{APP_ID}.metainfo.xml")
        faults = set(re.findall(r"(?m)^[EW]: \S+ (\S+)", result.stdout))
        # The project has no home page to name.
        self.assertEqual(faults - {"url-homepage-missing"}, set(), result.stdout)
        self.assertTrue(result.returncode == 0 or faults, result.stdout)

    def test_the_appstream_data_is_translated_and_current(self):
        component = ElementTree.parse(BUILT / f"{APP_ID}.metainfo.xml")
        for tag in ("summary", "p", "li"):
            languages = [element.get(LANGUAGE) for element in component.iter(tag)]
            self.assertEqual(languages.count("ko"), languages.count(None), tag)
        self.assertEqual(component.find("releases/release").get("version"),
                         self.text("--version").split()[1])

    def test_a_lesson_is_known_by_its_name(self):
        mime = self.folder / ".local/share/mime"
        (mime / "packages").mkdir(parents=True)
        shutil.copy(BUILT / f"{APP_ID}.xml", mime / "packages")
        result = self.tool("update-mime-database", mime)
        self.assertEqual((result.returncode, result.stdout), (0, ""))
        info = self.tool("gio", "info", "--attributes=standard::content-type",
                         self.write("1반.yaksu", "{}"))
        self.assertIn("application/x-yaksu", info.stdout)
        self.assertRegex((mime / "application/x-yaksu.xml").read_text(), HANGUL)

    def test_the_flatpak_asks_for_no_network_and_no_files(self):
        manifest = json.loads((SOURCE / "flatpak" / f"{APP_ID}.json").read_text())
        self.assertCountEqual(manifest["finish-args"], [
            "--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--device=dri"])
