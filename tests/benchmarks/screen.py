"""Where the benchmarks run."""

import os
import shutil
import sys
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
# A laptop's 1366 pixels, and a projector's 1280 beside them.
VIRTUAL_SCREEN = ("xvfb-run", "-a", "-s", "-screen 0 2646x768x24 -nolisten tcp")


def screen():
    """What to put before the command, and what to add to its environment."""
    if sys.platform == "linux" and shutil.which(VIRTUAL_SCREEN[0]):
        return VIRTUAL_SCREEN, {"QT_QPA_PLATFORM": "xcb"}
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        print("There is no screen and no Xvfb, so these figures leave out the cost of showing a picture.")
        return (), {"QT_QPA_PLATFORM": "offscreen"}
    return (), {}
