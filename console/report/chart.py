"""A game's gauges over time, as SVG. Lines and zones are told apart without colour too."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from html import escape
from math import ceil
from typing import Any

from console.game import Game, Gauge
from console.game.history import Step
from console.i18n import _
from console.report.document import Picture

_WIDTH, _HEIGHT = 700, 250
_LEFT, _RIGHT, _TOP, _BOTTOM = 26, 688, 50, 212
_INK, _MUTED = "#1c272c", "#55626a"
_PENS = (("#23763a", "none"), ("#1d4fa0", "6 3"), ("#855400", "2 3"), ("#6b3fa0", "8 3 2 3"))
_BADGE = 9


def chart(game: Game[Any], steps: Sequence[Step], moments: Sequence[int], notes: Sequence[int] = ()) -> Picture | None:
    """`moments` and `notes` hold numbers of the journal. None where there is nothing to draw."""
    gauges = game.gauges
    if not gauges or len(steps) < 2:
        return None
    plot = _Plot(steps, max(gauge.top for gauge in gauges))
    levels = list(zip(*(game.levels(step.state) for step in steps), strict=True))
    shapes = [*_zones(plot, gauges[0]), *_axes(plot), *_marks(plot, moments, notes), *_lines(plot, gauges, levels)]
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{_HEIGHT}" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
        f'font-family="Inter, Arial, sans-serif" font-size="11">{"".join(shapes)}</svg>'
    )
    caption = [_("How the levels rose and fell through the game.")]
    caption += [_("Numbers mark the key moments.")] if moments else []
    caption += [_("Triangles mark your notes.")] if notes else []
    course = _("{gauge} began at {first}, was {lowest} at its lowest, and ended at {last}.")
    description = (
        course.format(gauge=gauge.label, first=line[0], lowest=min(line), last=line[-1])
        for gauge, line in zip(gauges, levels, strict=True)
    )
    return Picture(svg, " ".join(caption), " ".join(description))


class _Plot:
    def __init__(self, steps: Sequence[Step], top: int) -> None:
        self.top = top
        # A game from a script may have taken no time at all.
        self.timed = steps[-1].at >= 60
        self.places = [step.at / 60 if self.timed else index for index, step in enumerate(steps)]
        self.span = max(self.places)
        self._numbers = [step.number for step in steps]

    def x(self, place: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * place / self.span, 1)

    def x_of(self, number: int) -> float:
        return self.x(self.places[max(0, bisect_right(self._numbers, number) - 1)])

    def y(self, level: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * min(level, self.top) / self.top, 1)


def _text(x: float, y: float, words: object, anchor: str = "middle", fill: str = _MUTED, more: str = "") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{fill}" {more}>{escape(str(words))}</text>'


def _zones(plot: _Plot, gauge: Gauge) -> Iterator[str]:
    for low, high, fill in ((0, gauge.red_up_to + 0.5, "#f8e0dc"), (gauge.green_from - 0.5, gauge.top, "#e6f4e8")):
        size = f'width="{_RIGHT - _LEFT}" height="{plot.y(low) - plot.y(high):.1f}"'
        yield f'<rect x="{_LEFT}" y="{plot.y(high)}" {size} fill="{fill}"/>'
    yield _text(_LEFT + 5, _BOTTOM - 13, _("Red zone"), "start", more='font-size="10"')
    yield _text(_LEFT + 5, _TOP + 12, _("Green zone"), "start", more='font-size="10"')


def _axes(plot: _Plot) -> Iterator[str]:
    for level in range(0, plot.top + 1, ceil(plot.top / 5)):
        colour = "#cdd4d0" if level else _MUTED
        yield f'<path d="M{_LEFT} {plot.y(level)}H{_RIGHT}" stroke="{colour}" stroke-width="0.7"/>'
        yield _text(_LEFT - 7, plot.y(level) + 4, level, "end")
    gap = next(unit * 10**power for power in range(12) for unit in (1, 2, 5) if plot.span <= 12 * unit * 10**power)
    for place in range(0, int(plot.span) + 1, gap):
        yield f'<path d="M{plot.x(place)} {_BOTTOM}v4" stroke="{_MUTED}" stroke-width="0.7"/>'
        yield _text(plot.x(place), _BOTTOM + 17, place)
    yield _text((_LEFT + _RIGHT) / 2, _HEIGHT - 4, _("Minutes of play") if plot.timed else _("Actions taken"))


def _marks(plot: _Plot, moments: Sequence[int], notes: Sequence[int]) -> Iterator[str]:
    marks = sorted((plot.x_of(number), badge) for badge, number in enumerate(moments, 1))
    room = min(2 * _BADGE + 2, (_RIGHT - _LEFT) / max(1, len(marks)))
    at, y = 0.0, _TOP - 18
    for index, (x, badge) in enumerate(marks):
        # Badges step aside for each other, and their stems still lead to the true place.
        at = round(min(max(x, at + room), _RIGHT - room * (len(marks) - 1 - index)), 1)
        stem = f"M{at} {y + _BADGE}L{x} {_TOP}V{_BOTTOM}"
        yield f'<path d="{stem}" fill="none" stroke="{_MUTED}" stroke-width="0.7"/>'
        yield f'<circle cx="{at}" cy="{y}" r="{_BADGE}" fill="{_INK}"/>'
        yield _text(at, y + 4, badge, fill="#ffffff", more='font-weight="700"')
    for x in dict.fromkeys(map(plot.x_of, notes)):
        yield f'<path d="M{x} {_BOTTOM - 8}l4.5 8h-9Z" fill="#855400"/>'


def _lines(plot: _Plot, gauges: Sequence[Gauge], levels: Sequence[Sequence[int]]) -> Iterator[str]:
    key = _LEFT
    for index, (gauge, line) in enumerate(zip(gauges, levels, strict=True)):
        colour, dashes = _PENS[index % len(_PENS)]
        pen = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}" stroke-linejoin="round"'
        # Each line is nudged, so that equal levels do not hide each other.
        nudge = 2.4 * (index - (len(gauges) - 1) / 2)
        changes = "".join(
            f"H{plot.x(place)}V{plot.y(level) + nudge:.1f}"
            for place, before, level in zip(plot.places[1:], line, line[1:], strict=False)
            if level != before
        )
        yield f'<path d="M{_LEFT} {plot.y(line[0]) + nudge:.1f}{changes}H{_RIGHT}" {pen}/>'
        yield f'<path d="M{key} 9h24" {pen}/>'
        yield _text(key + 30, 13, gauge.label, "start", _INK, 'font-weight="600"')
        key += 52 + 7 * len(gauge.label)
