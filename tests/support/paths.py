"""Where the sources and the programs under test are."""

import os
import shlex
from pathlib import Path

APP_ID = "io.github.yaksu.Yaksu"
SOURCE = Path(__file__).resolve().parents[2]
DATA = SOURCE / "tests" / "data"
BUILD = Path(os.environ.get("YAKSU_BUILD", SOURCE / "build")).resolve()


def program(name):
    """The words that start `name`: the build tree's, unless YAKSU or YAKSU_CLI gives others."""
    return shlex.split(os.environ.get(name.upper().replace("-", "_"), "")) or [str(BUILD / name)]


def private_environment(home):
    """An environment that keeps the programs out of the developer's files and desktop."""
    kept = ("PATH", "LD_LIBRARY_PATH", "LOCPATH", "G_SLICE", "ASAN_OPTIONS", "LSAN_OPTIONS",
            "UBSAN_OPTIONS", "TSAN_OPTIONS", "FLATPAK_USER_DIR", "FLATPAK_SYSTEM_DIR")
    return {name: os.environ[name] for name in kept if name in os.environ} | {
        "HOME": str(home),
        "XDG_CONFIG_HOME": f"{home}/.config",
        "XDG_CACHE_HOME": f"{home}/.cache",
        "XDG_DATA_HOME": f"{home}/.local/share",
        "XDG_STATE_HOME": f"{home}/.local/state",
        "LANG": "C.UTF-8",
    }
