import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from console.folders import home_folder
from resources import resource
from tests.ui.driving import RIDGE, click, press, settle


def own_pack(game, *changes):
    text = resource("packs", f"{game}.toml").read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    path = home_folder() / "packs" / "ours.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def choose_last_pack(page):
    QTest.keyClick(page.packs, Qt.Key.Key_End)
    settle()


def test_a_hike_with_another_pack_keeps_the_names(window):
    own_pack(RIDGE, ("landmarks_needed = 4", "landmarks_needed = 2"))
    click(window.home.new_buttons[RIDGE])
    page = window.page
    click(page.form.count.buttons["3"])
    QTest.keyClicks(page.form.names[2], "Cy")
    choose_last_pack(page)
    assert page.form.rules.numbers["landmarks_needed"].value() == 2
    press(window, "Continue to the brief")
    game = window.view.bridge.game
    assert (game.pack.landmarks_needed, game.setup.players, game.setup.landmarks_needed) == (2, ("", "", "Cy"), None)


def test_a_lesson_with_another_pack_keeps_every_answer(window):
    own_pack("siep", ('title = "Coach"', 'title = "Nurse"'))
    click(window.home.new_buttons["siep"])
    page, form = window.page, window.page.form
    click(form.teams.count.buttons["4"])
    click(form.cards.buttons["box"])
    click(form.lesson.buttons["90"])
    form.teams.rows[0].character.setCurrentText("Coach")
    form.teams.rows[1].pupils.setText("Filippo, Bo")
    form.teams.first.setCurrentIndex(3)
    form.timer.setCurrentText("60 s")
    form.care.story_names["Michela"].setText("Nora")
    before = form.setup()
    choose_last_pack(page)
    assert page.form.setup() == before
    assert page.form.care.warning.isVisible()
    press(window, "Continue to the brief")
    assert window.view.bridge.view.teams[0].name == "Team Nurse"


def test_a_broken_pack_is_explained_and_the_form_stays(window):
    own_pack(RIDGE, ("landmarks_needed = 4", "landmarks_neded = 4"))
    click(window.home.new_buttons[RIDGE])
    page, form = window.page, window.page.form
    choose_last_pack(page)
    assert "landmarks_neded" in page.problem.text()
    assert (page.form, page.packs.currentIndex()) == (form, 0)


def test_edited_and_removed_packs_are_taken_up(window):
    own_pack(RIDGE)
    click(window.home.new_buttons[RIDGE])
    page = window.page
    choose_last_pack(page)
    path = own_pack(RIDGE, ("landmarks_needed = 4", "landmarks_needed = 1"))
    page.refresh_packs()
    assert page.form.rules.numbers["landmarks_needed"].value() == 1
    path.unlink()
    page.refresh_packs()
    assert (page.form.rules.numbers["landmarks_needed"].value(), page.packs.currentIndex()) == (4, 0)


@pytest.mark.parametrize("game", [RIDGE, "siep"])
def test_the_page_asks_for_its_own_games_packs(window, game):
    click(window.home.new_buttons[game])
    page, wanted = window.page, []
    page.packs_wanted.connect(wanted.append)
    click(page.packs_button)
    assert wanted == [game]
