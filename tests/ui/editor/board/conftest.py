import pytest

from console.packs import shipped_pack
from tests.ui.driving import RIDGE
from tests.ui.editor.board.camera import chequered, photograph
from ui.editor.board import BoardEditor
from ui.editor.draft import Draft
from ui.shell.preferences import apply_preferences


@pytest.fixture
def open_editor(qtbot):
    def make(game=RIDGE, **changes):
        apply_preferences()
        editor = BoardEditor(Draft(shipped_pack(game) | changes))
        qtbot.addWidget(editor)
        editor.resize(1130, 620)
        editor.show()
        editor.activateWindow()
        qtbot.waitUntil(editor.isActiveWindow)
        editor.setFocus()
        return editor

    return make


@pytest.fixture(scope="session")
def phone_photo(qapp, tmp_path_factory):
    return photograph(chequered(9, 12), tmp_path_factory.mktemp("phone") / "IMG_0042.JPG")
