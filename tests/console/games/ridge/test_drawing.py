import random
import subprocess
import sys

import pytest
import typst
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from console.games.ridge.art.drawing import CELL, MARGIN, canvas_size, mountain_svg, route_svg
from console.games.ridge.art.scenery import DAY, DUSK
from resources import resource

pytestmark = pytest.mark.usefixtures("qapp")

BOARD = ["###T###", "##5.4##", "#C.#E3#", "1..S..2"]
EVENTS = [
    *("fishing", "conversation", "stone-collector", "roundabout", "animal", "snowfall", "beehive", "great-weather"),
    *("shortcut", "dangerous-path", "twisted-ankle", "low-food", "argument", "fog", "gadget", "lost-phone", "berries"),
]
PICTURES = [
    *("camp", "sign", "summit", "start", "pawn", "cover", "event-other"),
    *(f"landmark-{number}" for number in range(1, 6)),
    *(f"character-{name}" for name in ("guide", "headmaster", "assistant", "young-teacher", "senior-teacher")),
    *(f"event-{name}" for name in EVENTS),
]


def drawn(svg):
    renderer = QSvgRenderer(svg.encode())
    assert renderer.isValid()
    image = QImage(renderer.defaultSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.magenta)
    with QPainter(image) as painter:
        renderer.render(painter, QRectF(image.rect()))
    return image


def middle(image, r, c):
    return image.copy(MARGIN + c * CELL + 12, MARGIN + r * CELL + 12, CELL - 24, CELL - 24)


def pixels(image):
    return bytes(image.constBits())


def changed_squares(**hike):
    before, after = drawn(mountain_svg(BOARD)), drawn(route_svg(BOARD, **{"trail": [], "pawn": None, **hike}))
    return {(r, c) for r in range(4) for c in range(7) if middle(before, r, c) != middle(after, r, c)}


@pytest.mark.parametrize("paints", [DAY, DUSK], ids=["light", "dark"])
@pytest.mark.parametrize(("height", "width"), [(1, 1), (1, 40), (40, 1), (2, 3), (15, 15), (40, 40)])
def test_on_a_board_of_any_size_exactly_the_open_squares_have_a_stone(height, width, paints):
    dice = random.Random(height * 100 + width)
    rows = ["".join(dice.choices("#.", k=width)) for _row in range(height)]
    image = drawn(mountain_svg(rows, dark=paints is DUSK))
    assert (image.width(), image.height()) == canvas_size(rows)

    def seen(r, c):
        return "." if middle(image, r, c).pixelColor(20, 20).name() == paints.square else "#"

    assert ["".join(seen(r, c) for c in range(width)) for r in range(height)] == rows


def test_every_mark_looks_different():
    image = drawn(mountain_svg(["#.SCE12345T"]))
    assert len({pixels(middle(image, 0, c)) for c in range(11)}) == 11


def test_another_process_draws_the_same_without_loading_qt_or_pydantic():
    code = (
        "import sys; from console.games.ridge.art.drawing import mountain_svg;"
        f"print(mountain_svg({BOARD}), end=''); assert not {{'PySide6', 'pydantic'}} & set(sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=resource().parent)
    assert (run.stderr, run.stdout) == ("", mountain_svg(BOARD))


@pytest.mark.parametrize(
    ("hike", "squares"),
    [
        ({}, set()),
        ({"trail": [[(3, 1), (3, 2)], [(3, 2)], [], [(3, 2), (2, 2), (1, 3)]]}, {(3, 1), (3, 2), (2, 2), (1, 3)}),
        ({"trail": [[(2, 2), (2, 4)]]}, {(2, 2), (2, 3), (2, 4)}),
        ({"pawn": (3, 4)}, {(3, 4)}),
        ({"used_camps": [(2, 1)]}, {(2, 1)}),
        ({"visited": [1, 5]}, {(3, 0), (1, 2)}),
        ({"skipped": 2}, {(3, 6)}),
        ({"skipped": [2]}, {(3, 6)}),
    ],
)
def test_a_route_marks_the_squares_it_is_about(hike, squares):
    assert changed_squares(**hike) == squares


def test_a_skipped_landmark_does_not_look_visited():
    visited, skipped = (drawn(route_svg(BOARD, trail=[], pawn=None, **{key: [2]})) for key in ("visited", "skipped"))
    assert visited != skipped


def test_typst_draws_what_qt_draws(tmp_path):
    svg = route_svg(BOARD, trail=[[(3, 3), (3, 2), (2, 2), (1, 2)]], pawn=(1, 2), used_camps=[(2, 1)], visited=[5])
    width, height = canvas_size(BOARD)
    (tmp_path / "route.svg").write_text(svg, encoding="utf-8")
    page = tmp_path / "page.typ"
    page.write_text(f'#set page(width: {width}pt, height: {height}pt, margin: 0pt)\n#image("route.svg", width: 100%)')
    printed, shown = QImage.fromData(typst.compile(str(page), format="png", ppi=72)), drawn(svg)
    samples = [(x, y) for x in range(0, width, 3) for y in range(0, height, 3)]
    unlike = [at for at in samples if abs(printed.pixelColor(*at).lightness() - shown.pixelColor(*at).lightness()) > 48]
    assert len(unlike) < len(samples) / 500


def test_every_picture_ships_and_is_its_own():
    sources = [resource("art", "ridge", f"{name}.svg").read_text(encoding="utf-8") for name in PICTURES]
    assert len({pixels(drawn(source)) for source in sources}) == len(PICTURES)
