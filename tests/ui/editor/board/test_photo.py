from base64 import b64decode, b64encode
from random import Random

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColorSpace, QDropEvent, QImage

from console.errors import Invalid
from console.games import game_class
from console.packs import shipped_pack
from console.packs.files import read_pack_file, write_pack_file
from console.packs.photo import BYTE_LIMIT
from tests.ui.driving import RIDGE, answer_file_dialog, click, key, press, type_text
from tests.ui.editor.board.camera import (
    LEFT,
    NO_KEY,
    PLACE,
    chequered,
    colour_of,
    drag,
    drag_corners,
    jpeg_of,
    paint,
    with_exif,
)
from ui.editor.board.photos import encoded
from ui.panels.backdrop import decoded

pytestmark = pytest.mark.slow


def checked(jpeg):
    return game_class(RIDGE)({}, shipped_pack(RIDGE) | {"photo": {"jpeg": jpeg}}).pack.photo.jpeg


def line_up(editor, rows=9, columns=12):
    drag_corners(editor)
    for field, number in ((editor.lining_up.fields.rows, rows), (editor.lining_up.fields.columns, columns)):
        field.setFocus()
        field.selectAll()
        type_text(editor, str(number))
    # As on a Mac, where a button takes no focus: the number that was typed last must still count.
    editor.lining_up.use.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    press(editor, "Use this photo")


def assert_squares(editor, rows, columns, printed=colour_of):
    """Near each square's corners too, which a wrong perspective would miss."""
    image = decoded(editor.draft.data["photo"]["jpeg"])
    for r in range(rows):
        for c in range(columns):
            for part in (0.15, 0.85):
                seen = image.pixelColor(
                    int((c + part) * image.width() / columns), int((r + part) * image.height() / rows)
                )
                assert seen.getRgb() == pytest.approx(printed(r, c).getRgb(), abs=15), (r, c)


def test_a_slanted_phone_photo_on_its_side_is_straightened_and_painted_over(qtbot, open_editor, phone_photo):
    editor = open_editor()
    before = editor.draft.data
    answer_file_dialog(phone_photo)
    press(editor, "Load a photo…")
    editor.activateWindow()
    qtbot.waitUntil(editor.isActiveWindow)
    line_up(editor)
    assert_squares(editor, 9, 12)
    assert editor.draft.data["board"] == ["#" * 12] * 9
    stored = b64decode(checked(editor.draft.data["photo"]["jpeg"]))
    assert PLACE in phone_photo.read_bytes()
    assert PLACE not in stored
    paint(editor, (3, 1), (3, 4))
    shown = editor.canvas.viewport().grab().toImage()
    bare, blue, dark = (
        shown.pixelColor((editor.canvas.area_of(square).center() * editor.devicePixelRatioF()).toPoint())
        for square in ((6, 6), (3, 2), (3, 3))
    )
    assert bare.getRgb() == pytest.approx(colour_of(6, 6).getRgb(), abs=15)
    assert blue.red() > colour_of(3, 2).red() + 20
    assert blue.blue() > dark.blue() + 100
    editor.draft.undo()
    editor.draft.undo()
    assert (editor.draft.data, editor.canvas.photo) == (before, None)


def test_lining_up_again_keeps_the_painting_and_a_quarter_turn_keeps_the_corners(open_editor, phone_photo):
    editor = open_editor()
    editor.load_photo(phone_photo)
    line_up(editor)
    paint(editor, (0, 0))
    click(editor.background)
    press(editor, "Corners…")
    press(editor, "Rotate the photo")
    press(editor, "Use this photo")
    assert_squares(editor, 12, 9, lambda r, c: colour_of(8 - c, r))
    assert editor.draft.data["board"] == [".########", *["#" * 9] * 11]
    assert editor.draft.data["photo"]["background"] is False
    press(editor, "Remove the photo")
    assert "photo" not in editor.draft.data


def test_corners_move_by_keys_and_crossed_ones_are_refused(open_editor, phone_photo):
    editor, dropped = open_editor(), QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(phone_photo)])
    editor.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, LEFT, NO_KEY))
    photo = editor.lining_up.photo
    before = [photo.placing().map(corner) for corner in photo.corners]
    key(editor, "3")
    key(editor, Qt.Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    assert photo.placing().map(photo.corners[2]) == before[2] - QPointF(10, 0)
    drag(photo, [before[0], before[2] + QPointF(20, 20)])
    assert editor.lining_up.crossed.isVisible()
    key(editor, Qt.Key.Key_Return)
    key(editor, Qt.Key.Key_Escape)
    assert editor.painting.isVisible()
    assert not editor.draft.done


def claiming(side):
    jpeg = jpeg_of(chequered(1, 1))
    at = jpeg.index(b"\xff\xc0") + 5
    return jpeg[:at] + side.to_bytes(2) * 2 + jpeg[at + 4 :]


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (lambda file: file.write(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"), "This is a HEIC photo"),
        (lambda file: file.write(b"%PDF-1.7"), "This is a PDF"),
        (lambda file: file.write(b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), "not a picture"),
        (lambda file: None, "empty"),
        (lambda file: file.write(b"BM" + bytes(60)), "picture"),
        (lambda file: file.truncate(61_000_000), "60 MB"),
        (lambda file: file.write(claiming(20_000)), "210 megapixels"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(open_editor, tmp_path, contents, cause):
    editor, path = open_editor(), tmp_path / "board.jpg"
    with path.open("wb") as file:
        contents(file)
    editor.load_photo(path)
    assert editor.banner.text().startswith("board.jpg: ")
    assert cause in editor.banner.text()
    assert editor.painting.isVisible()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (with_exif, "more than a picture"),
        (lambda jpeg: jpeg + b"PK\x03\x04", "damaged"),
        (lambda jpeg: jpeg[:-40], "damaged"),
        (lambda jpeg: b"<svg/>", "not a JPEG"),
        (lambda jpeg: claiming(2049), "2048 by 2048"),
        (lambda jpeg: jpeg + bytes(BYTE_LIMIT), "600 kB"),
    ],
)
def test_a_pack_takes_only_a_bare_jpeg(qapp, spoil, cause):
    with pytest.raises(Invalid, match=cause):
        checked(b64encode(spoil(jpeg_of(chequered(2, 2)))).decode())


def test_the_grainiest_photo_fits_a_pack_even_with_its_line_wrapped(qapp):
    grain = Random(1).randbytes(1500 * 1500 * 3)
    text = encoded(QImage(grain, 1500, 1500, QImage.Format.Format_RGB888))
    assert checked(f"{text[:70]}\r\n{text[70:]}\r\n") == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_photo_travels_in_a_pack_file_even_by_way_of_notepad(qapp, tmp_path, encoding):
    path, photo = tmp_path / "mine.toml", {"background": True, "jpeg": encoded(chequered(9, 12))}
    write_pack_file(path, shipped_pack(RIDGE) | {"photo": photo})
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert read_pack_file(path)["photo"] == photo


@pytest.mark.parametrize(
    ("kind", "pixels"),
    [
        ("jpeg", "RGB32"),
        ("jpeg", "Grayscale8"),
        ("jpeg", "CMYK8888"),
        ("png", "RGBA64"),
        ("png", "Indexed8"),
        ("webp", "ARGB32"),
        ("tiff", "RGB32"),
        ("bmp", "RGB32"),
    ],
)
def test_any_kind_of_picture_under_any_name_becomes_a_bare_jpeg(open_editor, tmp_path, kind, pixels):
    image, path = chequered(3, 3), tmp_path / "plansza żółta.HEIC"
    image.setText("Description", PLACE.decode())
    if pixels == "RGB32":
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.DisplayP3))
    image = image.convertToFormat(getattr(QImage.Format, f"Format_{pixels}"))
    assert image.save(str(path), kind)
    editor = open_editor()
    editor.load_photo(path)
    press(editor, "Use this photo")
    stored = decoded(checked(editor.draft.data["photo"]["jpeg"]))
    assert stored.pixelColor(750, 750).getRgb() == pytest.approx(image.pixelColor(90, 90).getRgb(), abs=15)
