"""Putting an earlier action right."""

from datetime import UTC, datetime
from random import Random

import pytest

from console.debrief.moments import OWN, kept_moments
from console.errors import Invalid, Refusal
from console.game import FACILITATOR
from console.phones.leading import tools
from console.plugins import game_class
from console.privacy.anonymous import anonymous_journal
from console.report import csv
from console.report.compose import compose
from console.scripts import ScriptTime, play
from console.session import Session
from console.session.debrief_record import Debrief
from console.session.time_limit import story_of
from console.session.timeline import timeline
from console.storage.library import read_cover

RIDGE = "resilience-ridge"
SETUP = {"players": ["Ada", "Bo", "Cy"], "map": False}


def turn(bar, at=0):
    return [{"do": "roll", "die": 3, "at": at}, {"do": "found", "at": at + 5}, {**drain(bar), "at": at + 10}]


def drain(bar):
    return {"do": "choose", "option": bar}


def amend(index, action):
    return {"do": "amend", "index": index, "with": action}


def played(*actions):
    return play({"game": RIDGE, "setup": SETUP, "actions": list(actions)})


def told(session):
    return [(item.at, item.turn, item.text) for item in timeline(session)], session.state


NOTE = {"do": "note", "text": "Bo hesitates"}
WRONG = [*turn("energy"), NOTE, *turn("energy", 60)]
RIGHT = [*turn("motivation"), NOTE, *turn("energy", 60)]
FIX = {**amend(2, drain("motivation")), "at": 200}


@pytest.mark.parametrize("ending", [[], [{"do": "stop", "at": 100}]])
def test_it_is_as_if_the_right_action_had_been_entered_and_one_undo_takes_it_back(ending):
    session = played(*WRONG, *ending, FIX).session
    assert told(session) == told(played(*RIGHT, *ending).session)
    assert session.undo_name == "the correction"
    assert "Undo: the correction" in [one.label for one in tools(session.position(), sharing=False)]
    session.do({"do": "undo"})
    assert told(session) == told(played(*WRONG, *ending).session)
    assert session.redo_name == "the correction"
    session.do({"do": "redo"})
    assert told(session) == told(played(*RIGHT, *ending).session)


def test_steps_keep_the_numbers_by_which_the_debrief_finds_them():
    numbers = [[step.number for step in played(*each).session.history.steps] for each in (WRONG, [*WRONG, FIX])]
    assert numbers[0] == numbers[1]


def test_the_report_and_the_chosen_moments_follow_the_correction():
    def said(session):
        moments = kept_moments(Debrief(moments=[{"kind": OWN, "step": 3}]), [], session.game, session.history.steps)
        return moments, story_of(session), csv.cells(compose([session], "private", "a4")[0])

    started = datetime(2026, 3, 2, 9, tzinfo=UTC)
    sessions = [Session.new(game_class(RIDGE)(SETUP), ScriptTime(started)) for _each in range(3)]
    for session, actions in zip(sessions, ([*WRONG, FIX], RIGHT, WRONG), strict=True):
        for action in actions:
            session.do({key: value for key, value in action.items() if key != "at"})
    assert said(sessions[0]) == said(sessions[1]) != said(sessions[2])


def test_a_later_action_that_no_longer_fits_is_named_and_nothing_changes():
    result = played(*WRONG, amend(1, {"do": "found", "signs": 1}))
    assert result.refused == len(WRONG)
    assert "action 2 would no longer fit" in result.reason
    assert [entry[:3] for entry in result.session.journal.entries] == [
        entry[:3] for entry in played(*WRONG).session.journal.entries
    ]
    assert told(result.session) == told(played(*WRONG).session)


def test_an_index_beyond_the_game_is_refused_and_what_is_no_game_action_is_invalid():
    assert played(*WRONG, amend(6, drain("energy"))).reason == "There is no action 6 to correct."
    with pytest.raises(Invalid, match="with"):
        played(*WRONG, amend(2, {"do": "undo"}))


def test_it_is_one_commit_that_opens_without_the_rules_also_when_anonymised(tmp_path, monkeypatch):
    session, path = played(*WRONG).session, tmp_path / "hike.tableside"
    session.save_as(path)
    commits, commit = [], session.journal.commit
    monkeypatch.setattr(session.journal, "commit", lambda: commits.append(commit()))
    session.do(amend(2, drain("motivation")))
    assert len(commits) == 1
    right, wrong = told(session), told(played(*WRONG).session)
    monkeypatch.delattr(type(session.game), "apply")
    opened = Session.open(path, read_only=True)
    assert told(opened) == right
    assert Session.from_journal(anonymous_journal(opened, read_cover(path))).state == session.state
    copy = opened.snapshot()
    copy.undo()
    assert told(copy) == wrong
    opened.close()
    session.close()


@pytest.mark.parametrize("game_id", [RIDGE, "siep"])
def test_any_mix_of_actions_corrections_undo_and_redo_matches_a_plain_stack(game_id):
    random, session = Random(4), Session.new(game_class(game_id)({}), ScriptTime())
    game, done, undone, corrected = session.game, [[]], [], 0
    for _round in range(150):
        steps, how = session.history.steps, random.choice(["act", "act", "act", "amend", "amend", "undo", "redo"])
        try:
            if how in ("undo", "redo"):
                session.do({"do": how})
                (undone if how == "undo" else done).append((done if how == "undo" else undone).pop())
            elif how == "act" and not game.is_over(session.state):
                action = session.act(game.random_action(session.state, random)).action
                done, undone = [*done, [*done[-1], action]], []
            elif how == "amend" and done[-1]:
                index = random.randrange(len(done[-1]))
                session.do(amend(index, game.random_action(steps[index].state, random)))
                actions = [*done[-1][:index], steps[index + 1].action, *done[-1][index + 1 :]]
                done, undone, corrected = [*done, actions], [], corrected + 1
        except Refusal:
            pass
        assert [step.action for step in session.history.steps[1:]] == done[-1]
    assert corrected > 3
    assert session.snapshot().view(FACILITATOR) == session.view(FACILITATOR)
