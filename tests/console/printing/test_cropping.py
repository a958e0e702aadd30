from PySide6.QtGui import QImage

from console.games.ridge.art.drawing import CELL, canvas_size, mountain_svg
from console.printing.cropping import tile_pictures
from console.printing.model import Board
from console.printing.tiling import tiling
from console.report.typeset import svg_as_png


def test_each_page_looks_the_same_with_only_its_own_part_of_the_drawing():
    rows = [("..#C#E##." * 4)[shift % 5 :][:24] for shift in range(24)]
    board = Board(mountain_svg(rows), *canvas_size(rows), CELL)
    tiles = tiling(board, "a4")
    pictures, scale = list(tile_pictures(board, tiles)), 800 / tiles.width
    whole = QImage.fromData(svg_as_png(board.picture, 800))
    assert len(pictures) == tiles.across * tiles.down
    assert max(map(len, pictures)) < len(board.picture) * 0.6
    for number in (0, tiles.across + 1, len(pictures) - 1):
        row, column = divmod(number, tiles.across)
        left, top = column * (tiles.tile_width - tiles.overlap), row * (tiles.tile_height - tiles.overlap)
        page = [int(scale * length) for length in (left, top, tiles.tile_width, tiles.tile_height)]
        assert QImage.fromData(svg_as_png(pictures[number], 800)).copy(*page) == whole.copy(*page)
