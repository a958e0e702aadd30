"""Retention, anonymising and erasing, with real files."""

import shutil
from datetime import datetime, timedelta
from pathlib import Path

from console.games import game_class
from console.library import read_cover
from console.privacy import overdue
from console.scripts import ScriptTime
from console.session import Session

FROZEN = Path(__file__).parents[1] / "saves" / "1"


def test_a_session_is_dated_and_kept_from_its_day_of_play(tmp_path):
    now, path = datetime.now().astimezone(), tmp_path / "game.tableside"
    session = Session.new(game_class("resilience-ridge")({}), ScriptTime(now - timedelta(days=40)))
    session.save_as(path)
    session.close()
    assert overdue([path], 1, now) == [path]
    session = Session.open(path, ScriptTime(now - timedelta(days=2)))
    session.act({"do": "roll", "die": 3})
    session.close()
    assert read_cover(path).held.date() == (now - timedelta(days=2)).date()
    assert overdue([path], 1, now) == []


def test_an_old_cover_gets_its_day_of_play_from_the_first_action(tmp_path):
    path = Path(shutil.copy(FROZEN / "hike-finished.tableside", tmp_path))
    assert read_cover(path).began == Session.open(path, read_only=True).began.isoformat()
