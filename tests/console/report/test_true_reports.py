import pytest

from console.games import FOLDERS
from console.scripts import play


@pytest.mark.parametrize("copy", ["private", "participants", "funder"])
@pytest.mark.parametrize("game", FOLDERS)
def test_every_copy_tells_of_a_stop_and_an_extension(written, game, copy):
    first = {"do": "end-turn", "at": 100}
    session = play({"game": game, "actions": [first, {"do": "extend", "minutes": 5}, {"do": "stop"}]}).session
    for kind in ("html", "csv"):
        text = written(session, kind, copy).text
        assert "stopped early" in text.lower()
        assert f"limit was {session.game.agenda.play} minutes. It was extended by 5 minutes." in text
        assert not any(untrue in text for untrue in ("Time ran out", "Time is up", "The clock ended", "standard way"))


def test_a_lesson_gives_a_head_count_only_where_one_is_known(written):
    assert " players" not in written(play({"game": "siep"}).session, "html").text
    assert "28 players" in written(play({"game": "siep", "people": 28}).session, "html").text
