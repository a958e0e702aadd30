import pytest

from console.debrief.budget import budgets, with_more_time
from console.debrief.path import following, guided_path, preceding
from console.games import game_class
from console.games.siep.rules.box import seating_minutes
from console.session import Session
from console.session.debrief_record import Debrief


def lesson(**setup):
    return Session.new(game_class("siep")(setup))


def minutes(session, record):
    parts = guided_path(session.game, "school", record, [])
    fitted = budgets(parts, record, session.clock)
    return {part.id.removeprefix("theme/"): round(fitted[part.id].allowed / 60, 1) for part in parts}


def test_in_fourteen_minutes_signs_bystanders_and_help_come_first_and_get_the_time():
    assert list(minutes(lesson(), Debrief()).items()) == [
        *[("scene", 1), ("reactions", 1), ("signs", 3), ("bystanders", 3), ("help", 3), ("envelope", 1)],
        *[("happened", 0), ("online", 0), ("our-class", 0), ("takeaways", 1), ("close", 1)],
    ]


def test_the_way_through_passes_by_what_has_no_time_until_time_is_added():
    session, record = lesson(), Debrief(part="theme/envelope")
    parts = guided_path(session.game, "school", record, [])
    assert following(parts, record)[0].id == "takeaways"
    assert preceding(parts, Debrief(part="takeaways"))[0].id == "theme/envelope"
    assert minutes(session, Debrief(part="happened"))["happened"] > 0
    assert min(minutes(session, with_more_time(Debrief(), session.clock, 5)).values()) >= 1


def test_a_double_lesson_keeps_the_whole_path():
    assert list(minutes(lesson(lesson=90), Debrief()))[:4] == ["scene", "reactions", "happened", "signs"]


@pytest.mark.parametrize(("pupils", "planned"), [(0, (7, 22)), (10, (9, 22)), (28, (13, 18)), (200, (15, 16))])
def test_a_lesson_fits_with_its_seating(pupils, planned):
    session = lesson(seating=seating_minutes(pupils))
    agenda = session.game.agenda
    assert (agenda.brief, agenda.play, agenda.debrief, agenda.total) == (*planned, 14, 45)
    assert not session.game.story(session.history.steps).house_rules
