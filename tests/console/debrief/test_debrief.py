import json
from random import Random

import pytest

from console.debrief.budget import budgets, moved_to, seconds_left, with_more_time
from console.debrief.feedback import add_feedback
from console.debrief.moments import best_moments, found_moments
from console.debrief.names import names_in
from console.debrief.path import following, guided_path, place
from console.debrief.summary import on_screen, summarise
from console.errors import Invalid
from console.game import STOP, TIME_UP
from console.games import FOLDERS, game_class
from console.scripts import ScriptTime, play, play_file
from console.session import Session
from console.session.debrief_record import RECORD, Debrief, Pick
from resources import resource


@pytest.fixture
def session():
    return play_file(resource("examples", "resilience-ridge.json")).session


def path_of(session, record):
    return guided_path(session.game, "school", record, [])


def wait(session, seconds):
    session.time.seconds += seconds
    session.tick()


def deliberations(session):
    return [moment for moment in found_moments(session, session.game) if moment.kind == "deliberation"]


def steady_game(pace, before_the_last):
    """A group that takes `pace` seconds over everything, and whatever `before_the_last` adds over its last move."""
    session = Session.new(game_class("resilience-ridge")({"map": False}), ScriptTime())
    session.enter("play")
    turn = [{"do": "roll", "die": 3}, {"do": "found"}]
    for action in [
        *turn,
        {"do": "choose", "option": "energy"},
        *turn,
        {"do": "choose", "option": "motivation"},
        turn[0],
    ]:
        wait(session, pace)
        session.act(action)
    before_the_last(session)
    session.act(turn[1])
    return session


def test_left_to_itself_the_console_keeps_five_moments_at_different_steps_in_order(session):
    moments = summarise(session, session.game).moments
    steps = [moment.step for moment in moments]
    assert len(set(steps)) == 5
    assert steps == sorted(steps)
    assert {"The lowest point", "A long deliberation", "A recovery"} <= {moment.title for moment in moments}


def test_a_deliberation_is_long_only_against_the_pace_of_its_own_group():
    (moment,) = deliberations(steady_game(10, lambda session: wait(session, 90)))
    assert (
        moment.saw
        == "I saw the group take 90 seconds over a decision in turn 3 (Move made). It usually took 10 seconds."
    )
    assert deliberations(steady_game(60, lambda session: wait(session, 90))) == []


def test_a_pause_is_no_deliberation():
    def pause(session):
        session.pause(True)
        wait(session, 600)
        session.pause(False)

    assert deliberations(steady_game(10, pause)) == []


def stalled_game(ending):
    session = steady_game(10, lambda _session: None)
    wait(session, 240)
    if ending:
        session.act(ending)
    return session


@pytest.mark.parametrize("ending", [TIME_UP, STOP, None])
def test_a_stall_that_play_never_came_out_of_is_a_moment(ending):
    session = stalled_game(ending)
    told = [moment.saw for moment in summarise(session, session.game).moments]
    assert "I saw play stand still for about 4 minutes in turn 3, and it went no further." in told


def test_a_stall_over_the_winning_move_is_kept_beside_the_ending(session):
    last = session.history.steps[-1].action
    session.undo()
    wait(session, 300)
    session.act(last)
    kept = best_moments(found_moments(session, session.game), session.history.steps)
    assert ("deliberation", session.history.steps[-1].number) in [(one.kind, one.step) for one in kept]


def test_a_game_too_short_for_a_pace_can_stall():
    actions = [{"do": "roll", "die": 3}]
    session = play({"game": "resilience-ridge", "setup": {"map": False}, "actions": actions}).session
    wait(session, 180)
    session.act({"do": "found"})
    (moment,) = deliberations(session)
    assert moment.saw == "I saw the group take about 3 minutes over a decision in turn 1 (Move made)."


def test_a_shallow_dip_is_no_lowest_point():
    session = steady_game(10, lambda _session: None)
    lowest = min(min(session.game.levels(step.state)) for step in session.history.steps)
    assert 4 < lowest < min(session.game.levels(session.history.steps[0].state))
    assert "lowest" not in [moment.kind for moment in found_moments(session, session.game)]


def test_each_starred_note_is_a_moment_of_its_own_that_credits_nobody(session):
    skill = next(moment for moment in found_moments(session, session.game) if moment.kind == "skill")
    for number in list(session.notes):
        session.delete_note(number)
    again = Session.new(session.game, ScriptTime())
    again.enter("play")
    for step in session.history.steps[1:]:
        again.act(step.action)
        if step.number == skill.step:
            break
    notes = [again.add_note(text="Quiet", starred=True, player=seat) for seat in (0, 1)]
    summary = summarise(again, again.game)
    starred = [moment for moment in summary.moments if moment.private_source]
    assert [moment.private_source for moment in starred] == notes
    assert not names_in(" ".join(moment.saw for moment in starred), again.game.people)
    assert "Quiet" not in repr(summary.shareable())
    assert [one.weight for one in found_moments(again, again.game) if one.kind == "skill"] == [skill.weight]
    again.keep(RECORD, Debrief(moments=[Pick(kind="starred", step=starred[0].step)]))
    for note in notes:
        again.delete_note(note.number)
    assert summarise(again, again.game).moments[0].saw == starred[0].saw


def test_a_note_tagged_conflict_is_a_moment_and_its_tag_stays_private(session):
    note = session.add_note(tags=["conflict"])
    summary = summarise(session, session.game)
    assert note in [moment.private_source for moment in summary.moments]
    assert "conflict" not in repr(summary.shareable().moments).lower()


def test_a_note_on_the_groups_delay_is_told_as_the_wait_that_it_follows():
    session = steady_game(10, lambda session: wait(session, 90))
    note = session.add_note(tags=["delay"], starred=True)
    (moment,) = summarise(session, session.game).moments
    assert (moment.title, moment.private_source) == ("A long deliberation", note)


def test_a_stall_after_an_undo_counts_from_the_undo():
    def slip(session):
        wait(session, 600)
        session.act({"do": "found"})
        session.undo()
        wait(session, 180)

    (moment,) = deliberations(steady_game(10, slip))
    assert "about 3 minutes" in moment.saw


def test_time_spent_on_undone_steps_is_no_deliberation():
    def slip(session):
        wait(session, 90)
        session.act({"do": "found"})
        session.undo()

    assert deliberations(steady_game(10, slip)) == []


def test_the_activities_at_landmarks_are_no_deliberations(session):
    (moment,) = deliberations(session)
    step = next(step for step in session.history.steps if step.number == moment.step)
    assert step.facts[0].data["source"] == "fog"


def test_nothing_private_reaches_a_shared_copy_or_the_room(session):
    session.add_note(text="MARKER", starred=True)
    picks = [Pick(kind=moment.kind, step=moment.step) for moment in found_moments(session, session.game)]
    assert picks[-1].kind == "starred"
    record = Debrief(moments=picks).with_question("reactions", "MARKER unasked").with_question("reactions", "And ada?")
    record = record.with_takeaway("keep", "MARKER", shared=False).with_takeaway("keep", "Ask early", shared=True)
    for key in [*(pick.key for pick in picks), "reactions/first", "own/2"]:
        record = record.with_talk(key, asked=True, answers="MARKER", think="MARKER", wonder="MARKER")
    screens = []
    for pick in picks:
        session.keep(RECORD, record.changed(part="happened", card=pick.key))
        screens.append(on_screen(session))
    whole = summarise(session, session.game)
    shared = summarise(session, session.game.without_names()).shareable()
    assert "MARKER" in repr(whole.moments[-1].private_notes)
    assert [question.text for question in whole.own_questions] == ["MARKER unasked", "And ada?"]
    seen = ["" if "like to come back" in screen.saw else screen.saw for screen in screens]
    assert seen == [moment.saw for moment in shared.moments]
    assert [takeaway.text for takeaway in shared.takeaways] == ["Ask early"]
    assert "MARKER" not in repr((shared, screens))
    assert names_in(repr(whole), session.game.people)
    assert not names_in(repr((shared, screens)), session.game.people)


def test_a_kept_moment_outlasts_the_undo_of_its_step_and_returns_with_redo(session):
    pick = Pick(kind="ending", step=session.history.steps[-1].number)
    session.keep(RECORD, Debrief(moments=[pick]).with_talk(pick.key, answers="Relief, they said"))
    before = summarise(session, session.game).moments
    session.undo()
    (moment,) = summarise(session, session.game).moments
    assert (moment.step, moment.private_answers) == (session.history.steps[-1].number, "Relief, they said")
    assert "taken back" in moment.saw
    session.redo()
    assert summarise(session, session.game).moments == before


def test_the_record_is_the_same_after_reopening_and_holds_no_sentence_of_ours(session, tmp_path):
    record = Debrief(moments=[Pick(kind="lowest", step=43)], helpline="116 123").with_talk(
        "reactions/first", asked=True
    )
    session.keep(RECORD, record)
    session.save_as(tmp_path / "one.tableside")
    session.close()
    reopened = Session.open(tmp_path / "one.tableside", read_only=True)
    assert summarise(reopened, reopened.game) == summarise(session, session.game)
    assert summarise(reopened, reopened.game).help.helpline == "116 123"
    assert "I saw" not in reopened.journal.records[RECORD]
    reopened.journal.close()


def test_feedback_shows_only_for_a_statement_that_five_answered(session):
    record = Debrief()
    for _person in range(4):
        record = add_feedback(record, {"worthwhile": "yes", "useful": "no"})
    session.keep(RECORD, record)
    assert summarise(session, session.game).feedback == ()
    session.keep(RECORD, add_feedback(record, {"worthwhile": "partly"}))
    (shown,) = summarise(session, session.game).feedback
    assert (shown.id, shown.counts) == ("worthwhile", (("Yes", 4), ("Partly", 1), ("No", 0)))


@pytest.mark.parametrize("answer", [{"worthwhile": "maybe"}, {"lunch": "yes"}])
def test_feedback_that_was_not_asked_for_is_refused(answer):
    with pytest.raises(Invalid, match="is not one of"):
        add_feedback(Debrief(), answer)


@pytest.mark.parametrize(
    ("text", "named"),
    [("ask ZOE first", ("Zoë Ng",)), ("Bo's idea", ("Bo",)), ("Be bold, both", ()), ("问小明吧", ("小明",))],
)
def test_names_are_found_as_people_type_them(text, named):
    assert names_in(text, ["Zoë Ng", "Bo", "小明"]) == named


def test_budgets_share_out_the_time_left_and_an_overrun_comes_off_later_parts(session):
    session.enter("debrief")
    record = Debrief()
    parts = path_of(session, record)
    first = budgets(parts, record, session.clock)
    assert sum(one.allowed for one in first.values()) == pytest.approx(30 * 60)
    wait(session, 60)
    assert budgets(parts, record, session.clock)["happened"] == pytest.approx(first["happened"])
    wait(session, 9 * 60)
    late = budgets(parts, record, session.clock)
    assert late["scene"] == pytest.approx((120, 600))
    assert sum(one.allowed for part, one in late.items() if part != "scene") == pytest.approx(20 * 60)
    record = moved_to(record, session.clock, parts, parts[2], parts[2].cards[0])
    assert sum(one.allowed for one in budgets(parts, record, session.clock).values()) == pytest.approx(20 * 60)


def test_a_late_session_shortens_the_debrief_and_added_minutes_count_from_now(session):
    wait(session, session.clock.session_left - 12 * 60)
    session.enter("debrief")
    assert seconds_left(session.clock, Debrief()) == pytest.approx(12 * 60)
    wait(session, 20 * 60)
    assert seconds_left(session.clock, with_more_time(Debrief(), session.clock, 5)) == pytest.approx(5 * 60)


def test_a_pack_with_no_themes_still_has_a_whole_path(session):
    game = type(session.game)({}, {**session.game.pack.model_dump(), "themes": []})
    record = Debrief()
    parts = guided_path(game, "care", record, [])
    walked = [place(parts, record)[0].purpose]
    while ahead := following(parts, record):
        record = record.changed(part=ahead[0].id, card=ahead[1].key)
        walked.append(ahead[0].purpose)
    assert list(dict.fromkeys(walked)) == ["scene", "reactions", "happened", "transfer", "takeaways", "close"]


@pytest.mark.parametrize("game_id", FOLDERS)
@pytest.mark.parametrize("seed", range(8))
def test_any_game_at_any_point_has_moments_that_can_be_told(game_id, seed):
    random = Random(seed)
    setup = json.loads(resource("examples", f"{game_id}.json").read_text(encoding="utf-8"))["setup"]
    session = play({"game": game_id, "setup": setup, "actions": []}).session
    for _step in range(seed * 25):
        if session.game.is_over(session.state):
            break
        wait(session, random.choice([5, 10, 15, 20, 200]))
        session.act(session.game.random_action(session.state, random))
    session.add_note(starred=True)
    steps = session.history.steps
    found, nameless = (found_moments(session, game) for game in (session.game, session.game.without_names()))
    assert 1 <= len(best_moments(found, steps)) <= 5
    assert [(one.kind, one.step, one.weight) for one in found] == [(one.kind, one.step, one.weight) for one in nameless]
    for moment in found:
        assert moment.saw.startswith("I saw")
        assert moment.step in {step.number for step in steps}
        assert 0 <= moment.weight <= 1
