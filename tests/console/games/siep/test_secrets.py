import json
from random import Random

import pytest

from console.cli import main
from console.errors import Refusal
from console.game import AUDIENCE, FACILITATOR, seat
from console.games.siep.game import Siep
from console.games.siep.rules.transaction import asked, showable
from console.session import Session
from console.session.timeline import timeline

pytestmark = pytest.mark.slow


def twin_of(session, viewer, random):
    """The same public game with another deal and other cards shown, as far as the viewer cannot know them."""
    box, steps = session.game.box, session.history.steps[1:]
    heard = [fact for step in steps for fact in step.facts if fact.visible_to(viewer)]
    setup = box.setup.model_dump(mode="json")
    actions = [step.action for step in steps]
    for _attempt in range(25):
        other = json.loads(json.dumps(setup))
        hands = [team["hand"] for number, team in enumerate(other["teams"]) if number != viewer.seat]
        source, target = random.choice(hands), random.choice(hands)
        if not source:
            continue
        card = source.pop(random.randrange(len(source)))
        if random.random() < 0.4:
            kind = next(number for number, kind in enumerate(box.kinds) if card in kind)
            card, other["envelope"][kind] = other["envelope"][kind], card
        target.append(card)
        game, replayed, facts = Siep(other), [], []
        state = game.start()
        try:
            for action in actions:
                if state.awaiting == "show" and viewer.seat not in (state.team, asked(game.box, state)):
                    action = {"do": "show", "card": random.choice(showable(game.box, state))}
                state, told = game.apply(state, game.read_action(action))
                replayed.append(action)
                facts += [fact for fact in told if fact.visible_to(viewer)]
        except Refusal:
            continue
        if public_events(facts) == public_events(heard) and state.record == session.state.record:
            setup, actions = other, replayed
    return {"game": "siep", "setup": setup, "actions": actions}


def public_events(facts):
    """Only what the rules say is known decides who is a twin, so that a leak in any other fact is caught."""
    return [(fact.kind, fact.data["cards"]) for fact in facts if fact.kind in ("looked", "opened")]


@pytest.mark.parametrize("seed", range(12))
def test_games_that_differ_only_in_secrets_look_the_same(random_game, tmp_path, capsys, seed):
    session = random_game(seed, length=11 + seed, quick=seed % 3 == 0)
    script = {
        "game": "siep",
        "setup": session.game.setup.model_dump(mode="json"),
        "actions": [step.action for step in session.history.steps[1:]],
    }
    for viewer in (AUDIENCE, FACILITATOR, seat(0), seat(1)):
        twin = twin_of(session, viewer, Random(seed))
        assert twin != script
        first, second = Session.new(Siep(script["setup"])), Session.new(Siep(twin["setup"]))
        for one, other in zip(script["actions"], twin["actions"], strict=True):
            first.act(one)
            second.act(other)
            assert json.dumps(first.view(viewer)) == json.dumps(second.view(viewer))
            assert json.dumps(first.scene(viewer).as_data()) == json.dumps(second.scene(viewer).as_data())
        assert first.game.hints(first.state) == second.game.hints(second.state)
        if viewer != FACILITATOR:
            paths = [tmp_path / "one.json", tmp_path / "two.json"]
            for path, content in zip(paths, (script, twin), strict=True):
                path.write_text(json.dumps({**content, "actions": [*content["actions"], {"do": "undo"}]}))
            assert main(["play", *map(str, paths), "--view", str(viewer)]) == 0
            one, other = capsys.readouterr().out.splitlines()
            assert one == other
        if not first.clock.game_over:
            # The envelope is still face down when time is up.
            for one in (first, second):
                one.do({"do": "time-up"})
            assert json.dumps(first.scene(viewer).as_data()) == json.dumps(second.scene(viewer).as_data())


def test_a_shown_card_is_on_the_askers_sheet_and_no_other(setup, played):
    suggest = {"do": "suggest", "character": "parent", "tool": "listening", "place": "library"}
    session = played({**setup, "quick": True}, suggest)
    options = session.game.prompt(session.state, seat(2)).options
    assert [option.action["card"] for option in options] == ["parent", "library"]
    session.act(options[1].action)
    sheets = [session.game.view(session.state, seat(team)).seat.sheet for team in range(3)]
    lines = [next(line for line in sheet if line.card == "library") for sheet in sheets]
    assert [(line.mark, line.shown_by, line.shown_to) for line in lines] == [
        ("shown", 2, ()),
        ("", None, ()),
        ("held", None, (0,)),
    ]


def test_only_the_team_that_deduced_sees_the_envelope(setup, played):
    session = played(
        {**setup, "quick": True}, {"do": "deduce", "character": "coach", "tool": "helpline", "place": "gym"}
    )
    seen = [session.view(viewer)["table"]["envelope"] for viewer in (seat(0), seat(1), FACILITATOR)]
    assert seen == [setup["envelope"], None, None]


def test_a_peek_is_logged_for_the_facilitator_without_its_cards(setup, played):
    session = played(setup)
    fact, cards = session.game.peeking(), session.game.box.envelope
    session.log(fact)
    assert list(cards) == setup["envelope"]
    assert [item.text for item in timeline(session)] == ["The facilitator looked in the envelope"]
    assert timeline(session, AUDIENCE) == []
