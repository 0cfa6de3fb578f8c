"""A plain `meson install` to a prefix, used once the sources and the build are gone."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from main_job import build_a_board, see_it_solved
from support.paths import APP_ID, SOURCE, private_environment
from support.window import WindowTest


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, f"{command}\n{result.stdout}{result.stderr}"
    return result.stdout


def fetch_sources(target):
    """The working tree, or what YAKSU_SOURCES names: a git URL or an archive of `meson dist`."""
    origin = os.environ.get("YAKSU_SOURCES")
    if not origin:
        shutil.copytree(SOURCE, target, ignore=lambda folder, names: (
            [".git", "build", "tests"] if Path(folder) == SOURCE else []))
    elif origin.endswith(".tar.xz"):
        target.mkdir()
        run("tar", "--extract", "--file", origin, "--strip-components=1", "--directory", target)
    else:
        run("git", "clone", origin, target)


class Prefix(WindowTest):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="yaksu-prefix-")
        cls.addClassCleanup(folder.cleanup)
        cls.prefix, sources = Path(folder.name) / "내 프로그램", Path(folder.name) / "sources"
        fetch_sources(sources)
        run("meson", "setup", "build", f"--prefix={cls.prefix}", "-Dtests=false",
            "-Doptimization=0", "-Dprecompile=true", cwd=sources)
        run("nice", "ninja", "-C", "build", "-j2", "install", cwd=sources)
        shutil.rmtree(sources)

    def test_the_window_finds_its_korean_and_its_settings(self):
        window = self.open(command=[self.prefix / "bin/yaksu"], language="ko", size=(1100, 700))
        self.assertEqual(window.find(state="active").box.width, 1100)
        build_a_board(window)
        see_it_solved(window)

    def test_the_command_line_finds_its_korean(self):
        said = run(self.prefix / "bin/yaksu-cli", "solve", "1 2 4 8 5 25", "--language=ko",
                   env=private_environment(self.folder))
        self.assertRegex(said, "최고 합.*35")

    def test_the_desktop_can_find_the_program(self):
        for name in (f"applications/{APP_ID}.desktop", f"metainfo/{APP_ID}.metainfo.xml",
                     f"icons/hicolor/scalable/apps/{APP_ID}.svg", "mime/application/x-yaksu.xml",
                     f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg"):
            self.assertTrue((self.prefix / "share" / name).is_file(), name)
