"""Everything in Tableside that needs no Qt.

The names in `__all__` load on first use, to keep the launch quick.
"""

import sys
from importlib import import_module
from typing import Any

from console.moved import Forwarder

__version__ = "0.1.0"
__all__ = ["BadFile", "__version__", "play_script"]

_HOMES = {"BadFile": "console.errors", "play_script": "console.scripts"}

sys.meta_path.append(Forwarder())


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(_HOMES[name]), name)
