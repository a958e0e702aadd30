// The board over several pages, as console/printing/tiling.py has measured it.
#import "base.typ": *

#let page-map(of, side) = {
  let tiling = of.tiling
  let count = tiling.across * tiling.down
  let scale = side / calc.max(tiling.width, tiling.height)
  let (wide, tall) = (tiling.width * scale, tiling.height * scale)
  let size = calc.min(13pt, wide / tiling.across / 2.8)
  box(width: wide, height: tall, {
    place(image(of.kit.board.picture, width: wide, height: tall))
    grid(
      columns: (1fr,) * tiling.across, rows: (1fr,) * tiling.down, stroke: 1pt + black, align: center + horizon,
      ..range(count).map(n => box(fill: white, inset: size / 3, radius: 2pt, text(size: size, strong(str(n + 1))))),
    )
  })
}

#let where-am-i(tiling, part) = {
  let side = calc.min(5mm, 13mm / tiling.down, 40mm / tiling.across)
  grid(
    columns: (side,) * tiling.across, rows: (side,) * tiling.down, stroke: 0.5pt + black,
    fill: (column, row) => if row * tiling.across + column == part { ink },
  )
}

#let strip(of, length, part) = box(
  width: length, height: of.tiling.overlap * 1mm, fill: white.transparentize(35%), stroke: (top: dashed),
  align(center + horizon, box(fill: white, inset: 1mm, text(size: 7.5pt, of.joins.at(part)))),
)

#let board-pages(of) = for part in range(of.tiles.len()) {
  let tiling = of.tiling
  let (width, height, overlap) = (tiling.tile_width * 1mm, tiling.tile_height * 1mm, tiling.overlap * 1mm)
  let (row, column) = (calc.quo(part, tiling.across), calc.rem(part, tiling.across))
  pagebreak(weak: true)
  place(top + right, where-am-i(tiling, part))
  top-of-page(of.parts.at(part), of.words.cutting)
  place(top + center, dy: 19mm, box(width: width, height: height, {
    cut-marks(1, 1, width, height)
    box(width: width, height: height, clip: true, stroke: hairline, {
      place(top + left, dx: -column * (width - overlap), dy: -row * (height - overlap), box(
        width: tiling.width * 1mm, height: tiling.height * 1mm, image(of.tiles.at(part).picture, width: 100%, height: 100%),
      ))
      if column + 1 < tiling.across { place(top + right, rotate(-90deg, reflow: true, strip(of, height, part + 1))) }
      if row + 1 < tiling.down { place(bottom + left, strip(of, width, part + tiling.across)) }
    })
  }))
}
