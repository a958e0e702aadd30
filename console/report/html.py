"""A report as one web page that needs no other file, no script and no network."""

import re
from base64 import b64encode
from html import escape
from itertools import count

from console.report.document import Block, Bullets, Callout, Document, Entry, Figures, Heading, Picture, Table, Text
from resources import resource

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def write(document: Document) -> bytes:
    style = resource("report", "report.css").read_text(encoding="utf-8") + _page_rule(document)
    numbers = count()
    lines = [
        "<!DOCTYPE html>",
        f'<html lang="{escape(document.language.replace("_", "-"))}"><head><meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(document.title)}</title><style>{style}</style></head><body><main>",
    ]
    for part in document.parts:
        lines += ["<article>", _letterhead(document), _tag("p", part.kicker, "kicker"), _tag("h1", part.title)]
        lines.append(_tag("p", part.subtitle, "subtitle"))
        lines += [_block(block, next(numbers)) for block in part.blocks]
        lines.append("</article>")
    return "\n".join([*lines, "</main></body></html>\n"]).encode()


def _page_rule(document: Document) -> str:
    def quoted(text: str) -> str:
        return '"' + "".join(one if one.isalnum() or one == " " else f"\\{ord(one):06x} " for one in text) + '"'

    pieces = re.split(r"\{(pages?)\}", document.page_label)
    number = " ".join(f"counter({piece})" if index % 2 else quoted(piece) for index, piece in enumerate(pieces))
    look = "font: 8pt Inter, sans-serif; color: #55626a"
    return (
        f"@page {{ size: {document.paper}; margin: 16mm 18mm 20mm; "
        f"@bottom-left {{ content: {quoted(document.title)}; {look} }} @bottom-right {{ content: {number}; {look} }} }}"
    )


def _tag(name: str, text: str, kind: str = "") -> str:
    return f'<{name} class="{kind}">{escape(text)}</{name}>' if kind else f"<{name}>{escape(text)}</{name}>"


def _letterhead(document: Document) -> str:
    logo = ""
    if document.logo:
        source = f"data:image/png;base64,{b64encode(document.logo).decode()}"
        logo = f'<img src="{source}" alt="{escape(document.logo_description)}">'
    return f"<header>{logo}{_tag('strong', document.organisation)}{_tag('small', document.notice)}</header>"


def _block(block: Block, number: int) -> str:
    match block:
        case Heading():
            return _tag(f"h{block.level}", block.text)
        case Text():
            return _tag("p", block.text, "small" if block.small else "")
        case Bullets():
            return f"<ul>{''.join(_tag('li', item) for item in block.items)}</ul>"
        case Figures():
            items = "".join(f"<div>{_tag('dt', label)}{_tag('dd', value)}</div>" for label, value in block.items)
            return f"<dl>{items}</dl>"
        case Picture():
            return _picture(block, number)
        case Table():
            return _table(block)
        case Entry():
            return _entry(block)
        case Callout():
            return f"<aside>{_tag('h2', block.title)}{_tag('p', block.text)}</aside>"


def _picture(picture: Picture, number: int) -> str:
    # All the pictures on a page share one set of ids.
    svg = re.sub(r'( id="|href="#|url\(#)', rf"\1p{number}-", picture.svg[picture.svg.index("<svg") :])
    drawn = f'<div role="img" aria-label="{escape(picture.description)}">{svg}</div>'
    figure = f"<figure>{drawn}{_tag('figcaption', picture.caption)}</figure>"
    if not picture.beside:
        return figure
    return f'<div class="spread"><div>{"".join(_tag("p", text) for text in picture.beside)}</div>{figure}</div>'


def _table(table: Table) -> str:
    head = "".join(
        f'<th scope="col" style="width:{share:.1%}">{escape(column)}</th>'
        for column, share in zip(table.columns, table.shares, strict=True)
    )
    rows = "\n".join(
        f'<tr class="{row.style}">{"".join(_tag("td", cell) for cell in row.cells)}</tr>' for row in table.rows
    )
    # On a phone the table scrolls sideways, and a keyboard must be able to do that too.
    return f'<div class="table" tabindex="0"><table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table></div>'


def _entry(entry: Entry) -> str:
    lines = "".join(f"<p>{_tag('b', label) + ' ' if label else ''}{escape(text)}</p>" for label, text in entry.lines)
    title = f"<p>{_tag('strong', entry.title)} {_tag('small', entry.aside)}</p>"
    return f'<section class="entry">{_tag("span", entry.badge, "badge")}<div>{title}{lines}</div></section>'
