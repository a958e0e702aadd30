"""The landscape behind a board: a mountain cut to fit its open squares, with sky, meadow, forest, rock and snow."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from zlib import crc32

CELL = 64
MARGIN = 40

Point = tuple[float, float]

# Where each belt ends, as a share of the height from the top.
_SNOW_LINE, _TREE_LINE, _MEADOW_LINE = 0.22, 0.47, 0.76


@dataclass(frozen=True)
class Paints:
    name: str
    sky: str
    haze: str
    far: str
    cloud: str
    sun: str
    snow: str
    rock: str
    boulder: str
    boulder_light: str
    forest: str
    pine: str
    pine_light: str
    meadow: str
    bush: str
    flower: str
    trail_edge: str
    trail: str
    square: str
    lettering: str


DAY = Paints(
    name="day",
    sky="#b4dbf2",
    haze="#f1f6ec",
    far="#bfd5e3",
    cloud="#ffffff",
    sun="#fce29a",
    snow="#fafcfe",
    rock="#b0b8c4",
    boulder="#959faf",
    boulder_light="#c7ced7",
    forest="#93bf8e",
    pine="#5f9a73",
    pine_light="#72aa7f",
    meadow="#b2d492",
    bush="#8abb78",
    flower="#f6f7dc",
    trail_edge="#85683f",
    trail="#dcc394",
    square="#fdf6e3",
    lettering="#2c3d47",
)

DUSK = Paints(
    name="dusk",
    sky="#17233b",
    haze="#3b4763",
    far="#2a3752",
    cloud="#394763",
    sun="#e6e2c8",
    snow="#8394ae",
    rock="#4c586d",
    boulder="#3c475a",
    boulder_light="#5d6a80",
    forest="#2f5349",
    pine="#1f3f39",
    pine_light="#27493f",
    meadow="#3e614a",
    bush="#30523f",
    flower="#73926f",
    trail_edge="#231f19",
    trail="#a08b66",
    square="#ded3b8",
    lettering="#dfe7ec",
)


def canvas_size(rows: Sequence[str]) -> tuple[int, int]:
    return 2 * MARGIN + CELL * len(rows[0]), 2 * MARGIN + CELL * len(rows)


def centre(square: Sequence[int]) -> Point:
    return MARGIN + (square[1] + 0.5) * CELL, MARGIN + (square[0] + 0.5) * CELL


def points(corners: Iterable[Point]) -> str:
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in corners)


def use(name: str, x: float, y: float, scale: float = 1) -> str:
    return f'<use xlink:href="#ridge-{name}" transform="translate({x:.0f} {y:.0f}) scale({scale:.2f})"/>'


def _chance(*key: object) -> float:
    """From 0 to 1, and the same for the same key on every machine."""
    return crc32(repr(key).encode()) % 1009 / 1009


def _shape(corners: Iterable[Point], fill: str, opacity: float = 1) -> str:
    return f'<polygon points="{points(corners)}" fill="{fill}" fill-opacity="{opacity}"/>'


class Landscape:
    def __init__(self, rows: Sequence[str], paints: Paints) -> None:
        self._rows = rows
        self._paints = paints
        self._width, self._height = canvas_size(rows)
        self._left, self._right = self._slopes()

    def definitions(self) -> str:
        p = self._paints
        shapes = {
            "pine": f'<path d="M0-24 11-6H6L16 10H2v6h-4v-6h-14L-6-6h-5Z" fill="{p.pine}"/>'
            f'<path d="M0-24V10h-16L-6-6h-5Z" fill="{p.pine_light}"/>',
            "bush": f'<path d="M-2 8h4v8h-4ZM-8 8a9 9 0 0 1-3-17a11 11 0 0 1 22 0A9 9 0 0 1 8 8Z" fill="{p.bush}"/>',
            "boulder": f'<path d="M-18 11-13-5 0-12 13-4 19 11Z" fill="{p.boulder}"/>'
            f'<path d="M-18 11-13-5 0-12 2-1-5 11Z" fill="{p.boulder_light}"/>',
            "flowers": f'<path d="M-12 8l-3-8M-9 8V-3M-6 8l3-8" fill="none" stroke="{p.bush}" stroke-width="2"/>'
            f'<circle cx="9" cy="-6" r="3" fill="{p.flower}"/><circle cx="15" cy="5" r="2.5" fill="{p.flower}"/>',
            "cloud": '<path d="M-40 14a13 13 0 0 1 4-25a24 24 0 0 1 45-6a17 17 0 0 1 24 11a10 10 0 0 1 4 20Z" '
            f'fill="{p.cloud}"/>',
        }
        return (
            f'<linearGradient id="ridge-{p.name}-sky" x1="0" y1="0" x2="0" y2="1">'
            f'<stop offset="0" stop-color="{p.sky}"/><stop offset="0.55" stop-color="{p.haze}"/></linearGradient>'
        ) + "".join(f'<g id="ridge-{p.name}-{name}">{shape}</g>' for name, shape in shapes.items())

    def picture(self) -> str:
        return "".join((*self._sky(), *self._mountain(), *self._growth()))

    def _slopes(self) -> tuple[list[Point], list[Point]]:
        """Both outlines from the peak down. They only ever widen, and pass outside every open square."""
        spans = [(len(row) - len(row.lstrip("#")), len(row.rstrip("#"))) for row in self._rows]
        first, last = next((span for span in spans if span[1]), (0, len(self._rows[0])))
        left = right = MARGIN + (first + last) * CELL / 2
        lefts: list[Point] = [(left, MARGIN - 10)]
        rights = lefts.copy()
        for number, (first, last) in enumerate(spans):
            # Steep and gentle stretches take turns, which makes crags.
            left, right = left - (14, 40, 22)[number % 3], right + (22, 12, 42)[number % 3]
            if last:
                left = min(left, MARGIN + first * CELL - 8 - 22 * _chance("left", number))
                right = max(right, MARGIN + last * CELL + 8 + 22 * _chance("right", number))
            lefts.append((max(left, 0), MARGIN + number * CELL + 4))
            rights.append((min(right, self._width), MARGIN + number * CELL + 4))
        return [*lefts, (0, self._height)], [*rights, (self._width, self._height)]

    def _edges(self, y: float) -> tuple[float, float]:
        def across(slope: list[Point]) -> float:
            for (x0, y0), (x1, y1) in pairwise(slope):
                if y0 <= y <= y1:
                    return x0 + (x1 - x0) * (y - y0) / (y1 - y0)
            return slope[0][0]

        return across(self._left), across(self._right)

    def _sky(self) -> Iterator[str]:
        p, width, height = self._paints, self._width, self._height
        yield f'<rect width="{width}" height="{height}" fill="url(#ridge-{p.name}-sky)"/>'
        size = min(width, height) / 1000
        if self._is_sky(0.16 * width, 0.14 * height, 60 * size):
            yield f'<circle cx="{0.16 * width:.0f}" cy="{0.14 * height:.0f}" r="{44 * size:.0f}" fill="{p.sun}"/>'
        skyline = (0.36, 0.27, 0.33, 0.24, 0.34, 0.4, 0.4, 0.4, 0.33, 0.26, 0.32, 0.22, 0.31)
        ridge = [(width * step / (len(skyline) - 1), height * share) for step, share in enumerate(skyline)]
        yield _shape([*ridge, (width, height), (0, height)], p.far)
        for across, down, scale in ((0.21, 0.17, 1.1), (0.76, 0.1, 1.3), (0.89, 0.16, 0.9)):
            if self._is_sky(across * width, down * height, 50 * size):
                yield use(f"{p.name}-cloud", across * width, down * height, scale * size)

    def _is_sky(self, x: float, y: float, reach: float) -> bool:
        left, right = self._edges(y)
        return min(x, y) - reach > MARGIN and not left - reach < x < right + reach

    def _mountain(self) -> Iterator[str]:
        p = self._paints
        yield _shape([*self._left, *reversed(self._right)], p.meadow)
        for share, paint, ragged in ((_MEADOW_LINE, p.forest, 10), (_TREE_LINE, p.rock, 18), (_SNOW_LINE, p.snow, 30)):
            yield _shape(self._cap(share * self._height, ragged), paint)
        peak = self._left[0][0]
        spine = [(min(peak + step * 9 + step % 2 * 26, x), y) for step, (x, y) in enumerate(self._right)]
        yield _shape([*self._right, *reversed(spine)], "#1b2b55", 0.07)

    def _cap(self, y: float, ragged: float) -> list[Point]:
        """The mountain above a ragged line."""
        left, right = self._edges(y)
        teeth = max(round((right - left) / 44), 1)
        hem = [
            (left + (right - left) * step / teeth, y + step % 2 * ragged * (0.5 + _chance("hem", step)))
            for step in range(1, teeth)
        ]
        down = [corner for corner in self._left if corner[1] < y]
        up = [corner for corner in reversed(self._right) if corner[1] < y]
        return [*down, (left, y), *hem, (right, y), *up]

    def _growth(self) -> Iterator[str]:
        for r, row in enumerate(self._rows):
            for c, mark in enumerate(row):
                x, y = centre((r, c))
                left, right = self._edges(y - 8)
                if mark == "#" and left + 20 < x < right - 20:
                    nudge = 10 * _chance("nudge", r, c) - 5
                    for name, dx, dy, scale in _clump(y / self._height, _chance("kind", r, c)):
                        yield use(f"{self._paints.name}-{name}", x + dx + nudge, y + dy - nudge / 2, scale)


def _clump(depth: float, luck: float) -> list[tuple[str, float, float, float]]:
    """What stands on one blocked square, each with its offset and scale."""
    if depth < _SNOW_LINE:
        return [("boulder", 0, 4, 0.7 + luck / 2)]
    if depth < _TREE_LINE:
        if luck < 0.25 and depth > 0.35:
            return [("pine", 0, 4, 0.95)]
        if luck < 0.6:
            return [("boulder", 0, 2, 0.8 + luck)]
        return [("boulder", -5, -3, 1.15), ("boulder", 14, 14, 0.6)]
    if depth < _MEADOW_LINE:
        if luck < 0.35:
            return [("pine", 0, 5, 1.25)]
        side = 1 if luck < 0.7 else -1
        return [("pine", 11 * side, -3, 0.9), ("pine", -9 * side, 9, 1.05)]
    if luck < 0.25:
        return [("flowers", 0, 2, 1.1)]
    return [("bush", 0, 2, 1.15)] if luck < 0.7 else [("bush", 13, -8, 0.7), ("bush", -10, 9, 0.9)]
