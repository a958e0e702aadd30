"""QR codes, always dark on white: some cameras read no other kind."""

import segno


def qr_rows(text: str) -> list[list[bool]]:
    """With the quiet border that a scanner needs."""
    return [[bool(dot) for dot in row] for row in segno.make_qr(text, error="m").matrix_iter(border=4)]


def qr_svg_uri(text: str) -> str:
    return segno.make_qr(text, error="m").svg_data_uri(light="#fff", scale=6)
