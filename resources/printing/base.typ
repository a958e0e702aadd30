// The look that all printed matter shares. Strings from the data are shown, never evaluated.
#let data = json("/data.json")
#let words = data.words
#let imprint = data.imprint

#let ink = rgb("#1c272c")
#let muted = rgb("#4a565d")
#let accent = rgb("#0f6a70")
#let soft = rgb("#e9f4f3")
#let hairline = 0.4pt + luma(130)
#let dashed = (paint: black, thickness: 0.6pt, dash: "dashed")

// A word too long for its line may break anywhere.
#let said(string, longest: 22) = {
  let long-word = regex("\S{" + str(longest) + ",}")
  if string.contains(long-word) {
    show long-word: it => it.text.clusters().map(box).join()
    string
  } else { string }
}

#let dotted(..pieces) = pieces.pos().filter(piece => piece != "").join(" · ", default: "")

// `of` is the whole file's data or one seat's. Either has an imprint and words, and a seat has an owner.
#let whose(of) = dotted(of.imprint.group, of.at("owner", default: ""))

#let footer(of) = context {
  set text(size: 7.5pt, fill: muted)
  let number = of.words.page.replace("{page}", str(here().page())).replace("{pages}", str(counter(page).final().first()))
  grid(columns: (auto, 1fr, auto), gutter: 4mm, of.imprint.mark, align(center, strong(said(whose(of)))), number)
}

#let printed(body) = {
  set document(title: data.title, date: none)
  set text(font: "Inter", size: 10pt, fill: ink, features: (calt: 0), costs: (hyphenation: 400%))
  set text(lang: imprint.language.slice(0, 2), hyphenate: imprint.language != "en")
  set par(leading: 0.6em, spacing: 0.9em)
  set page(
    paper: if data.paper == "letter" { "us-letter" } else { "a4" },
    margin: (x: 14mm, top: 12mm, bottom: 15mm),
    footer: footer(data),
  )
  show heading.where(level: 1): set text(size: 26pt, hyphenate: false)
  show heading.where(level: 2): set text(size: 15pt, fill: accent)
  show heading.where(level: 2): set block(above: 18pt, below: 8pt)
  show heading.where(level: 3): set text(size: 11pt)
  show heading.where(level: 3): set block(above: 14pt, below: 7pt)
  body
}

// Greek drops its accents in capitals, which `upper` does not know.
#let capitals(body) = context if text.lang == "el" { body } else { upper(body) }
#let kicker(string, size: 9pt) = text(size: size, weight: "semibold", fill: muted, tracking: 0.06em, capitals(said(string)))
#let top-of-page(title, advice) = {
  heading(level: 2, said(title))
  block(above: 0pt, below: 4mm, text(size: 9pt, fill: muted, advice))
}
#let credit(of) = text(size: 8pt, fill: muted, said(of.imprint.credit))

// Short lines outside a block of equal cells, in line with each of its cuts.
#let cut-marks(across, down, width, height) = {
  let mark(x, y, angle) = place(top + left, dx: x, dy: y, line(length: 2.5mm, angle: angle, stroke: 0.6pt + black))
  for n in range(across + 1) {
    mark(n * width, -3.3mm, 90deg)
    mark(n * width, down * height + 0.8mm, 90deg)
  }
  for n in range(down + 1) {
    mark(-3.3mm, n * height, 0deg)
    mark(across * width + 0.8mm, n * height, 0deg)
  }
}
