import pytest

from console.game import FACILITATOR, TIME_UP
from console.games.siep.rules.audit import doubts
from console.games.siep.rules.record import entries

ENVELOPE = {"do": "envelope", "character": "counsellor", "tool": "listening", "place": "courtyard"}


def asked(character, tool, place, shower):
    return [{"do": "suggest", "character": character, "tool": tool, "place": place}, {"do": "answer", "team": shower}]


def doubted(played, box_setup, *actions):
    session = played({**box_setup, "map": False}, *actions, TIME_UP, ENVELOPE)
    return session.game.view(session.state, FACILITATOR).doubts


def test_a_hint_is_never_wrong_and_true_answers_are_never_doubted(random_game):
    kinds = set()
    for seed in range(30):
        session = random_game(seed, length=10 + 2 * seed, quick=True)
        box = session.game.box
        for hint in session.game.hints(session.state):
            inside = hint.cards[0] in box.envelope
            held = hint.team is not None and bool(set(hint.cards) & set(box.hands[hint.team]))
            truth = {"in-envelope": inside, "not-in-envelope": not inside, "envelope-or-team": inside or held}
            assert truth.get(hint.kind, held), hint
            assert hint.reason.startswith(f"In row {hint.entries[0]} (")
            kinds.add(hint.kind)
        assert doubts(box, entries(box, session.state.record), box.envelope) == ()
    assert kinds == {"in-envelope", "not-in-envelope", "envelope-or-team", "held", "holds-one"}


def test_the_best_hint_comes_first_with_its_reason(box_setup, played):
    session = played(box_setup, *asked("coach", "helpline", "gym", None), *asked("coach", "trust-box", "office", None))
    best = session.game.hints(session.state)[0]
    assert (best.text, best.entries) == ("This card is in the envelope: Coach.", (1, 2))
    assert "In row 1 (Coach, Helpline and Gym), Team Teacher and Team Counsellor had none of the three." in best.reason


def test_answers_that_clash_give_no_hint_but_that(box_setup, played):
    session = played(box_setup, *asked("coach", "helpline", "gym", 2), *asked("coach", "helpline", "gym", 0))
    assert [(hint.kind, hint.entries) for hint in session.game.hints(session.state)] == [("contradiction", (1, 2))]


@pytest.mark.parametrize(
    ("actions", "rows"),
    [
        (asked("counsellor", "listening", "courtyard", 1), [(1,)]),
        ([{**ENVELOPE, "do": "deduce", "right": False}], [(1,)]),
        # Everybody denied holding the gym, which is not in the envelope.
        ([*asked("counsellor", "listening", "gym", None), *asked("coach", "helpline", "gym", None)], [(1, 2)]),
        # Two teams cannot both have shown the one gym card.
        ([*asked("counsellor", "listening", "gym", 1), *asked("counsellor", "listening", "gym", 2)], [(1, 2)]),
        # Nor can three teams share two cards, though any two of the answers fit.
        ([one for team in (1, 2, 0) for one in asked("counsellor", "helpline", "gym", team)], [(1, 2, 3)]),
        (asked("counsellor", "listening", "gym", None), []),
    ],
)
def test_answers_that_cannot_have_been_true_are_pointed_out(box_setup, played, actions, rows):
    assert [doubt.rows for doubt in doubted(played, box_setup, *actions)] == rows
