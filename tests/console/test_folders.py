"""The data folder on each system. The systems are imitated, with platformdirs' own class for each."""

import sys
from pathlib import Path

import pytest
from platformdirs import macos, unix, windows

from console import folders

SYSTEMS = {"win32": windows.Windows, "darwin": macos.MacOS, "linux": unix.Unix}


@pytest.mark.parametrize(
    ("system", "variables", "expected"),
    [
        ("win32", {}, "~/AppData/Local/Tableside"),
        ("win32", {"LOCALAPPDATA": "/roving"}, "/roving/Tableside"),
        ("win32", {"XDG_DATA_HOME": "/data"}, "~/AppData/Local/Tableside"),
        ("darwin", {}, "~/Library/Application Support/Tableside"),
        ("darwin", {"XDG_DATA_HOME": "/data"}, "~/Library/Application Support/Tableside"),
        ("linux", {}, "~/.local/share/Tableside"),
        ("linux", {"XDG_DATA_HOME": "", "LOCALAPPDATA": "/roving"}, "~/.local/share/Tableside"),
        ("linux", {"XDG_DATA_HOME": "/data"}, "/data/Tableside"),
        ("linux", {"XDG_DATA_HOME": "data"}, "data/Tableside"),
        *((system, {"TABLESIDE_HOME": "/stick"}, "/stick") for system in SYSTEMS),
    ],
)
def test_the_data_folder_is_where_it_always_was(system, variables, expected, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        for name in ("TABLESIDE_HOME", "LOCALAPPDATA", "XDG_DATA_HOME"):
            patch.delenv(name, raising=False)
        for name, value in {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path), **variables}.items():
            patch.setenv(name, value)
        patch.setattr(windows, "get_win_folder", {"CSIDL_LOCAL_APPDATA": str(tmp_path / "AppData" / "Local")}.get)
        patch.setattr(folders, "PlatformDirs", SYSTEMS[system])
        patch.setattr(sys, "platform", system)
        assert folders.home_folder() == Path(expected).expanduser()
