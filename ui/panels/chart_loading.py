"""The chart's libraries are slow to load, so the table does not wait for them."""

import sys
from collections.abc import Iterator
from importlib import import_module

_CHART = "ui.panels.chart"


def chart_code() -> Iterator[object]:
    return map(import_module, ("numpy", _CHART))


def chart_is_loaded() -> bool:
    return _CHART in sys.modules
