"""Freezing Tableside with PyInstaller, and packing it for this system. `bootstrap.py build` runs it."""
