// For each seat: a cover with the rules, then its notes and its cards.
#import "base.typ": *
#import "cards.typ": pile-pages
#import "sheets.typ": note-sheet, rule-sheet
#show: printed

#for (number, seat) in data.seats.enumerate() {
  // An odd page is the front of a sheet, so no two seats ever share one.
  if number > 0 and data.both_sides {
    set page(footer: none)
    pagebreak(to: "odd")
  }
  let imprint = seat.imprint
  set page(footer: footer(seat))
  set text(lang: imprint.language.slice(0, 2), hyphenate: imprint.language != "en")
  v(6mm)
  kicker(imprint.title)
  heading(level: 1, said(seat.owner))
  if imprint.group != "" { par(text(size: 13pt, weight: "semibold", fill: accent, said(imprint.group))) }
  par(text(size: 13pt, said(seat.part)))
  if seat.warning != "" { block(width: 100%, above: 6mm, inset: 4mm, radius: 2mm, fill: soft, strong(seat.warning)) }
  v(3mm)
  rule-sheet(seat.rules)
  v(1fr)
  par(text(size: 9.5pt, said(imprint.help)))
  block(above: 4mm, credit(seat))
  if seat.notes != none { note-sheet(seat.notes) }
  for pile in seat.piles { pile-pages(pile, seat, to-cut: data.to_cut) }
}
