"""A settings file that is sound JSON, with nonsense under every key."""

import json
from datetime import datetime

import pytest

from console.games import FOLDERS
from console.privacy import overdue
from tests.robustness.kills import stored_session
from tests.ui.driving import settle
from ui.panels.saver import _folder
from ui.system.settings import KEYS, StoredSettings

pytestmark = pytest.mark.slow

NONSENSE = [
    None,
    True,
    -1,
    10**30,
    float("nan"),
    "no\0such\ud800" * 500,
    [None, 7, "a\0b", "\ud800", "x" * 5000, "", {}],
    [0, 0, 999_999, -999_999, 1],
    {"name": 7, "logo": "x", "organisation": "\ud800"},
]


@pytest.mark.parametrize("value", NONSENSE, ids=lambda value: ascii(value)[:12])
def test_every_page_opens_whatever_the_settings_hold(home, open_window, value):
    (home / "settings.json").write_text(json.dumps(dict.fromkeys(KEYS.values(), value)))
    paths = [stored_session(game) for game in FOLDERS]
    window = open_window()
    window.show_past()
    for game in FOLDERS:
        window.set_up(game)
        settle()
    window.open_session(paths[NONSENSE.index(value) % len(paths)])
    for action in window.view.sharing.projector.actions():
        action.trigger()
    window.view.share_button.click()
    window.view.commands("game")[1].trigger()
    for stage in ("brief", "play", "debrief", "report"):
        window.view.show_page(stage)
    assert _folder().is_dir()
    window.go_home()
    assert len(window.home.recent_buttons) == len(paths)
    assert window.close()


@pytest.mark.parametrize("months", [-1, True, 10**400], ids=["negative", "true", "huge"])
def test_nonsense_for_the_retention_period_makes_no_session_due_for_erasing(home, months):
    (home / "settings.json").write_text(json.dumps({"retention_months": months}))
    path, later = stored_session(next(iter(FOLDERS))), datetime(2999, 1, 1).astimezone()
    assert overdue([path], 1, later) == [path]
    assert not overdue([path], StoredSettings(home / "settings.json").retention_months, later)
