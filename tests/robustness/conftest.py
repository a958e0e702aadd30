from tests.ui.conftest import open_window, playing, window

__all__ = ["open_window", "playing", "window"]
