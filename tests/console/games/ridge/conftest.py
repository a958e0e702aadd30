import pytest

from console.errors import Refusal
from console.games.ridge.game import Ridge
from console.session import Session

SHORT_FORMS = {
    "roll": "die",
    "draw": "card",
    "choose": "option",
    "score": "points",
    "skill": "card",
    "skip": "landmark",
}


def spoken(words):
    """ "roll 3", "move R R UL" or "pick 4 6" as the action that stands in a script."""
    do, *rest = words.split()
    values = [int(word) if word.isdigit() else word for word in rest]
    if do == "move":
        return {"do": do, "path": values}
    keys = ("steps", "direction") if do == "pick" else (SHORT_FORMS.get(do, "card"),)
    return {"do": do, **dict(zip(keys, values, strict=False))}


class Table:
    def __init__(self, *board, **setup):
        self.session = Session.new(Ridge({"board": board or None, **setup}))

    def play(self, *actions):
        for some in actions:
            for action in map(spoken, some.split(",")) if isinstance(some, str) else [some]:
                self.session.act(action)
        return self

    def refuses(self, action, because):
        with pytest.raises(Refusal, match=because) as refused:
            self.play(action)
        return refused.value

    @property
    def state(self):
        return self.session.state

    def shows(self, **expected):
        summary = self.session.game.summary(self.state)
        assert {key: summary[key] for key in expected} == expected
        return self


@pytest.fixture
def table():
    return Table
