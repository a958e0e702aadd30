from gettext import NullTranslations

import pytest
from PySide6.QtCore import Qt

from console.timeline import timeline
from tests.ui.driving import key, settle, visible_text
from tests.ui.games.siep.lesson import HANDS, NAMES, choose, every_word, keys, offered, open_tab, sit_down
from tests.ui.inspection import Disguised, untranslated_words
from ui.coach.line import SETTING
from ui.settings import settings

ASK_LIBRARY_COUNSELLOR_LISTENING = "431"


def in_sight(table):
    return [card.id for card in table.lifted.cards.cards]


def test_the_holder_chooses_and_the_asker_sees_each_behind_their_own_cover(window):
    table = sit_down(window, quick=True)
    keys(table, ASK_LIBRARY_COUNSELLOR_LISTENING + "⏎1")
    assert in_sight(table) == []
    keys(table, "l")
    assert (table.lifted.title.text(), in_sight(table)) == ("For Foxes only", ["counsellor", "library"])
    assert table.veil.geometry().contains(
        window.view.pages["play"].timeline.mapTo(table.parent(), table.rect().topLeft())
    )
    keys(table, "2")
    assert in_sight(table) == []
    choose(table, "lift")
    assert (table.lifted.title.text(), in_sight(table)) == ("For Owls only", ["library"])
    keys(table, "⏎")
    assert (in_sight(table), table.bridge.view.team, table.veil.isVisible()) == ([], 1, False)
    assert offered(table, "pick-gym")


def test_two_deals_look_the_same_whenever_the_cover_is_down(window):
    # When the coach finishes thinking depends on the machine.
    settings().set(SETTING, False)
    swapped = {"library": "office", "office": "library"}
    other = {team: [swapped.get(card, card) for card in hand] for team, hand in HANDS.items()}
    seen = []
    for hands, card in ((HANDS, "2"), (other, "1")):
        window.go_home()
        table = sit_down(window, hands=hands, quick=True)
        seen.append([])
        for pressed in (ASK_LIBRARY_COUNSELLOR_LISTENING, "l⎋", "l" + card, "l⏎"):
            keys(table, pressed)
            seen[-1].append((every_word(window.view), table.grab().toImage()))
    for (words, picture), (other_words, other_picture) in zip(*seen, strict=True):
        assert words == other_words
        assert picture == other_picture


@pytest.mark.parametrize(
    "leave",
    [
        lambda table: keys(table, "⎋"),
        lambda table: keys(table, "n"),
        lambda table: table.bridge.act({"do": "end"}),
        lambda table: key(table.window(), "1", Qt.KeyboardModifier.ControlModifier),
    ],
    ids=["escape", "note", "action", "page"],
)
def test_a_hand_is_forgotten_as_soon_as_anything_else_happens(window, leave):
    table = sit_down(window, quick=True)
    open_tab(table, "Hands")
    choose(table, "hand-1", "lift")
    assert set(in_sight(table)) == set(HANDS["teacher"])
    assert "Library: In your hand" in "".join(every_word(table))
    leave(table)
    settle()
    assert "Library" not in "".join(every_word(table.lifted))
    assert (in_sight(table), table.lifted.sheet.view, table.lifted.isHidden()) == ([], None, True)


def test_a_peek_is_logged_when_the_cover_is_lifted_and_not_before(window):
    def peeks():
        return sum("looked in the envelope" in item.text for item in timeline(table.bridge.session))

    table = sit_down(window)
    open_tab(table, "Hands")
    choose(table, "peek", "uncover", "peek")
    assert peeks() == 0
    choose(table, "lift")
    assert (peeks(), in_sight(table)) == (1, ["head-teacher", "support-plan", "classroom"])


def test_a_team_that_deduces_wrongly_sees_the_envelope_alone(window):
    table = sit_down(window, quick=True)
    keys(table, "d11⏎")
    assert table.bridge.view.record == ()
    keys(table, "1⏎")
    assert "The deduction was wrong." in visible_text(table.now)
    keys(table, "l")
    assert (table.lifted.title.text(), in_sight(table)) == (
        "For Owls only",
        ["head-teacher", "support-plan", "classroom"],
    )


def test_what_is_under_the_cover_and_what_is_read_aloud_are_in_the_groups_language(window, monkeypatch):
    monkeypatch.setattr("console.i18n.catalogue", lambda code: Disguised() if code == "xx" else NullTranslations())
    table = sit_down(window, quick=True, language="xx")
    keys(table, ASK_LIBRARY_COUNSELLOR_LISTENING)
    assert offered(table, "lift").text() == "Lift the cover"
    keys(table, "l")
    assert untranslated_words(table.lifted, NAMES) == []
    window.view.show_page("brief")
    brief = window.view.pages["brief"]
    read = ""
    for part in range(len(brief.tabs)):
        brief.show_part(part)
        settle()
        read += visible_text(brief)
    assert "The console has dealt" in read
    assert not [word for word in ("bullying", "autumn", "This team begins", "Helpline", "Your goal") if word in read]
