"""For each page of a board, the drawing without the shapes that lie on other pages."""

import re
from collections.abc import Iterator
from math import inf
from xml.etree import ElementTree

from console.printing.model import Board
from console.printing.tiling import Tiling

_Box = tuple[float, float, float, float]
_EVERYWHERE: _Box = (-inf, -inf, inf, inf)
_NUMBER = r"-?\d*\.?\d+"
_PLACED = re.compile(rf"translate\(({_NUMBER})[ ,]({_NUMBER})\)(?: ?scale\(({_NUMBER})(?:[ ,]({_NUMBER}))?\))?")
_LARGEST_ARTWORK = 200
"""How far from its origin any picture or letter of ours reaches, in its own units."""


def tile_pictures(board: Board, tiles: Tiling) -> Iterator[str]:
    """Row by row. Each keeps the whole board's size and coordinates."""
    drawing = ElementTree.fromstring(board.picture)
    for element in drawing.iter():
        element.tag = element.tag.rpartition("}")[2]
    drawing.set("xmlns", "http://www.w3.org/2000/svg")
    boxes = {element: _box(element) for element in drawing.iter()}
    # A square's margin takes in strokes and rounding.
    unit, margin = board.square / tiles.square, board.square
    for row in range(tiles.down):
        for column in range(tiles.across):
            left, top = column * (tiles.tile_width - tiles.overlap), row * (tiles.tile_height - tiles.overlap)
            right, bottom = left + tiles.tile_width, top + tiles.tile_height
            page = (left * unit - margin, top * unit - margin, right * unit + margin, bottom * unit + margin)
            yield ElementTree.tostring(_within(drawing, page, boxes), encoding="unicode")


def _within(group: ElementTree.Element, page: _Box, boxes: dict[ElementTree.Element, _Box]) -> ElementTree.Element:
    kept = ElementTree.Element(group.tag, group.attrib)
    for shape in group:
        left, top, right, bottom = boxes[shape]
        if shape.tag == "g" and "transform" not in shape.attrib:
            kept.append(_within(shape, page, boxes))
        elif left <= page[2] and right >= page[0] and top <= page[3] and bottom >= page[1]:
            kept.append(shape)
    return kept


def _box(shape: ElementTree.Element) -> _Box:
    """It may be too large, but never too small: a shape that is not understood goes on every page."""
    if "transform" in shape.attrib:
        return _placed_box(shape)
    try:
        match shape.tag:
            case "rect":
                x, y, width, height = (float(shape.get(name, 0)) for name in ("x", "y", "width", "height"))
                return x, y, x + width, y + height
            case "circle" | "ellipse":
                radius = max(float(shape.get(name, 0)) for name in ("r", "rx", "ry"))
                return _around(float(shape.get("cx", 0)), float(shape.get("cy", 0)), radius)
            case "polygon" | "polyline":
                numbers = _numbers(shape.get("points", ""))
                return min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2])
    except ValueError:
        pass
    return _EVERYWHERE


def _placed_box(shape: ElementTree.Element) -> _Box:
    placed = _PLACED.fullmatch(shape.attrib["transform"])
    if placed is None or shape.tag not in ("use", "path"):
        return _EVERYWHERE
    x, y, *scales = (float(number or 1) for number in placed.groups(placed[3] or "1"))
    reach = _LARGEST_ARTWORK if shape.tag == "use" else sum(map(abs, _numbers(shape.get("d", ""))))
    return _around(x, y, reach * max(map(abs, scales)))


def _around(x: float, y: float, reach: float) -> _Box:
    return x - reach, y - reach, x + reach, y + reach


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(_NUMBER, text)]
