from base64 import b64decode
from random import Random

import pytest
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from console.games import game_class
from console.i18n import _
from console.packs import library
from console.packs.files import read_pack_file
from console.packs.pictures import drawn
from console.session import Session
from tests.ui.driving import RIDGE, TestTime, answer_file_dialog, click, press, settle, visible_text
from ui.editor.form import PackForm
from ui.editor.picture_files import read_picture

pytestmark = pytest.mark.slow

PINK = "#ff00aa"


def edit(window, game_id=RIDGE):
    window.show_packs()
    click(window.page.games.buttons[game_id])
    press(window.page, "Edit a copy")
    return window.page.editor


def field(editor, *path, tab):
    editor.tabs.setCurrentIndex([one.title for one in editor.sections].index(tab))
    settle()
    form = editor.section if isinstance(editor.section, PackForm) else editor.section.findChild(PackForm)
    return form.inputs[path]


def choose(button, file):
    answer_file_dialog(file)
    click(button)


def saved(editor):
    assert editor.keeper.save()
    assert not editor.draft.problems
    return read_pack_file(editor.keeper.entry.path)


def shows_pink(widget):
    image = widget.grab().toImage()
    return any(
        image.pixel(x, y) == QColor(PINK).rgb() for x in range(0, image.width(), 5) for y in range(0, image.height(), 5)
    )


def begin(window, pack, stage, **setup):
    session = Session.new(game_class(pack["game"])(setup, pack), TestTime())
    session.enter(stage)
    window.go_home()
    window.show_session(session)
    settle()


@pytest.fixture
def photo(tmp_path):
    image = QImage(1600, 1200, QImage.Format.Format_RGB32)
    image.fill(PINK)
    image.setText("Author", "Ada Lovelace")
    image.save(str(path := tmp_path / "staff.png"))
    return path


def test_words_and_pictures_from_the_editor_reach_a_session_and_leave_with_it(window, photo):
    editor = edit(window)
    QTest.keyClicks(field(editor, "words", "hike", "one", tab="Retelling"), "expedition")
    for subject in ("pawn", "cover"):
        choose(field(editor, "pictures", subject, tab="Retelling"), photo)
    pack = saved(editor)
    assert pack["format"] == 2
    assert b"Lovelace" not in b64decode(pack["pictures"]["pawn"])
    begin(window, pack, "brief")
    click(next(one for one in window.view.pages["brief"].tabs if "Story" in one.text()))
    assert shows_pink(window)
    begin(window, pack, "play")
    assert shows_pink(window)
    assert window.view.bridge.scene.latest.title == "The expedition begins"
    begin(window, library.load_shipped(RIDGE), "play")
    assert not shows_pink(window)
    assert _("The hike begins") == "The hike begins"


@pytest.mark.parametrize(("game_id", "tab", "kind"), [(RIDGE, "Events", "event"), ("siep", "Tools", "card")])
def test_a_cards_picture_is_shown_and_goes_with_the_card(window, photo, game_id, tab, kind):
    editor, deck = edit(window, game_id), tab.lower()
    choose(field(editor, deck, 0, "own-picture", tab=tab), photo)
    assert list(saved(editor)["pictures"]) == [f"{kind}-{editor.draft.data[deck][0]['id']}"]
    assert shows_pink(editor.section.preview)
    editor.draft.set((deck, 0), None, "remove")
    assert saved(editor)["format"] == 1


def test_a_file_that_is_no_picture_is_named_and_changes_nothing(window, tmp_path):
    (file := tmp_path / "notes.png").write_text("Not a picture.")
    editor = edit(window)
    choose(field(editor, "pictures", "camp", tab="Retelling"), file)
    assert "notes.png: This is not a picture" in visible_text(editor)
    assert not editor.draft.done


def test_a_renamed_character_is_renamed_in_the_texts_in_one_step(window):
    editor = edit(window)
    before, title = editor.draft.data, field(editor, "characters", 0, "title", tab="Characters")
    title.selectAll()
    QTest.keyClicks(title, "Porter")
    assert "The Porter tells three stories." in str(saved(editor))
    assert "Mountain Guide" not in str(saved(editor))
    editor.draft.undo()
    assert editor.draft.data == before


@pytest.mark.parametrize("kind", [QImage.Format.Format_RGB32, QImage.Format.Format_ARGB32])
@pytest.mark.parametrize("subject", ["cover", "pawn"])
def test_the_busiest_picture_is_made_to_fit(qapp, tmp_path, kind, subject):
    QImage(Random(1).randbytes(600 * 400 * 4), 600, 400, kind).save(str(path := tmp_path / "noise.png"))
    picture = drawn(read_picture(path, subject))
    assert picture.width / picture.height == pytest.approx(1.5, abs=0.05)
