// One SVG on a page ten inches wide, for formats that need it as pixels too.
#set page(width: 10in, height: auto, margin: 0pt, fill: white)
#set text(font: "Inter")
#image("/picture.svg", width: 100%)
