from collections import Counter

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QFontInfo, QIcon, QRawFont
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QListWidget, QSpinBox, QWidget

from resources import resource
from ui.look.icons import app_icon, icon
from ui.look.theme import DARK, FONT_FAMILY, LIGHT, apply_theme, colours
from ui.widgets import button, column, icon_button, label

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)

GROUNDS = ("window", "surface", "raised")
INKS = ("text", "muted", "accent", "energy", "motivation", "danger", "warning", "success")
TONES = ("accent", "danger", "warning", "success")
TEXT_PAIRS = [
    *((ink, ground) for ink in INKS for ground in GROUNDS),
    *((ink, f"{tone}_soft") for tone in TONES for ink in ("text", "muted", tone)),
    ("on_accent", "accent"),
    ("on_accent", "accent_hover"),
]
SHAPE_PAIRS = [
    (ink, ground) for ink in ("outline", "pawn", "zone_red", "zone_grey", "zone_green") for ground in GROUNDS[:2]
]


@pytest.fixture(autouse=True)
def light(qapp):
    apply_theme(qapp, "light")
    yield
    apply_theme(qapp, "light")


def contrast(one, other):
    def luminance(colour):
        channels = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]]
        return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]

    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def main_colour(pixmap):
    image = pixmap.toImage()
    pixels = (image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height()))
    return Counter(pixel.name() for pixel in pixels if pixel.alpha() == 255).most_common(1)[0][0]


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
@pytest.mark.parametrize(("pairs", "least"), [(TEXT_PAIRS, 4.5), (SHAPE_PAIRS, 3)], ids=["text", "shapes"])
def test_contrast_meets_wcag_aa(theme, pairs, least):
    assert [pair for pair in pairs if contrast(*(getattr(theme, name) for name in pair)) < least] == []


def test_the_bundled_font_is_used_and_spells_european_and_vietnamese_names(qapp):
    assert QFontInfo(qapp.font()).family() == FONT_FAMILY
    files = list(resource("fonts").glob("*.otf"))
    assert len(files) == 4
    for file in files:
        font = QRawFont(str(file), 13, QFont.HintingPreference.PreferNoHinting)
        assert all(font.supportsCharacter(ord(letter)) for letter in "ŁżőșΕλένηҐїєễư−→")


def test_open_widgets_follow_a_change_of_theme_and_text_size(qapp, qtbot):
    page = QWidget()
    plain, heading = label("Turn 7"), label("Events", "heading")
    page.setLayout(column(plain, heading))
    qtbot.addWidget(page)
    page.show()
    assert [QFontInfo(each.font()).pixelSize() for each in (plain, heading)] == [13, 16]
    apply_theme(qapp, "dark", text_scale=1.5)
    qapp.processEvents()
    assert colours() is DARK
    assert page.grab().toImage().pixelColor(0, 0).name() == DARK.window
    assert plain.palette().windowText().color().name() == DARK.text
    assert [QFontInfo(each.font()).pixelSize() for each in (plain, heading)] == [20, 24]


def test_focus_shows_on_every_kind_of_control(qtbot):
    controls = [button("Roll", kind=kind) for kind in (None, "primary", "quiet", "danger", "chip", "big")]
    controls += [icon_button("undo", "Undo"), QCheckBox("Sound"), QComboBox(), QSpinBox(), QLineEdit(), QListWidget()]
    page, elsewhere = QWidget(), QLineEdit()
    page.setLayout(column(elsewhere, *controls))
    qtbot.addWidget(page)
    with qtbot.waitActive(page):
        page.show()
        page.activateWindow()
    for control in controls:
        edge = (1, control.height() // 2)
        before = page.grab(control.geometry()).toImage().pixelColor(*edge)
        control.setFocus()
        after = page.grab(control.geometry()).toImage().pixelColor(*edge)
        assert contrast(before, after) > 2, control


def test_every_icon_draws_in_the_text_colour():
    for file in resource("art", "icons").glob("*.svg"):
        assert main_colour(icon(file.stem).pixmap(48)) == LIGHT.text, file.stem
    assert main_colour(app_icon().pixmap(48)) == LIGHT.accent


def test_an_icon_already_made_follows_the_theme_unless_its_colour_is_fixed(qapp):
    named, fixed = icon("play", "energy"), icon("play", "#123456")
    assert main_colour(named.pixmap(24)) == LIGHT.energy
    apply_theme(qapp, "dark")
    assert main_colour(named.pixmap(24)) == DARK.energy
    assert main_colour(named.pixmap(24, QIcon.Mode.Disabled)) == DARK.disabled
    assert main_colour(fixed.pixmap(24)) == "#123456"


def test_an_icon_has_twice_the_pixels_on_a_dense_screen():
    assert icon("undo").pixmap(QSize(16, 16), 2.0).size() == QSize(32, 32)


def test_rows_do_not_overlap_in_a_list_that_was_filled_before_it_was_shown(qtbot):
    page, rows = QWidget(), QListWidget()
    rows.addItems(["Fog", "Gadget"])
    rows.setCurrentRow(1)
    page.setLayout(column(rows))
    qtbot.addWidget(page)
    page.show()
    assert not rows.visualItemRect(rows.item(0)).intersects(rows.visualItemRect(rows.item(1)))
