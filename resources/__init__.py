"""The one gateway to the files that ship with Tableside: packs, fonts, art and translations."""

from pathlib import Path


def resource(*parts: str) -> Path:
    return Path(__file__).parent.joinpath(*parts)
