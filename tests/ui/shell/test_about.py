from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QLabel

from console import __version__
from console.examples import example_session
from tests.ui.driving import click
from ui.app import FileOpener
from ui.shell.about import AboutBox
from ui.shell.licences import components


def test_about_credits_both_games_and_shows_each_licence(window):
    about = AboutBox(window)
    about.show()
    said = " ".join(one.text() for one in about.findChildren(QLabel) if one.isVisible())
    for expected in (__version__, "Simply4emotions", "CC BY-NC 4.0", "SIEP 2.0", "unofficial"):
        assert expected in said
    click(about.turn_button)
    page, texts = about.licences, {}
    assert page.isVisible()
    for index in range(page.names.count()):
        page.names.setCurrentRow(index)
        texts[page.names.currentItem().text().split()[0]] = page.text.toPlainText()
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts["Qt,"]
    assert "Open Font License" in texts["Inter"]
    assert "Apache License" in texts["typst"]
    click(about.turn_button)
    assert not page.isVisible()


def test_every_library_that_runs_has_its_text_and_no_tool_is_listed():
    found = {one.name.lower(): one for one in components()}
    assert {"python", "numpy", "pydantic_core", "jinja2", "markupsafe", "platformdirs"} <= set(found)
    assert not {"pytest", "mypy", "tableside"} & set(found)
    assert [name for name, one in found.items() if not (one.text and one.terms)] == []


def test_a_file_from_the_finder_opens_once(window, qapp, tmp_path):
    stored, session = tmp_path / "Zoë.tableside", example_session("siep")
    session.save_as(stored)
    session.close()
    opener = FileOpener(window)
    qapp.installEventFilter(opener)
    for other in (QUrl.fromLocalFile(__file__), QUrl("mailto:someone")):
        qapp.sendEvent(qapp, QFileOpenEvent(other))
    assert window.view is None
    qapp.sendEvent(qapp, QFileOpenEvent(str(stored)))
    view = window.view
    assert view.session.journal.path == stored
    window.open_session = None  # Opening it again would be refused as a second writer.
    qapp.sendEvent(qapp, QFileOpenEvent(str(stored)))
    qapp.removeEventFilter(opener)
    assert window.view is view
