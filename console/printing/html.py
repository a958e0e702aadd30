"""One seat's handout as a page for a phone, which needs no other file, no script and no network."""

from base64 import b64encode
from collections.abc import Iterator
from html import escape

from console.i18n import _
from console.printing.model import Card, Handout, Imprint, Mark, NoteSheet, Pile
from console.printing.pdf import handout_title
from resources import resource

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def write_handout(handout: Handout, imprint: Imprint) -> bytes:
    style = resource("printing", "handout.css").read_text(encoding="utf-8")
    lines = [
        "<!DOCTYPE html>",
        f'<html lang="{escape(imprint.language.replace("_", "-"))}"><head><meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"{_tag('title', handout_title(handout, imprint))}<style>{style}</style></head><body><header>",
        _tag("p", imprint.title, "kind"),
        _tag("h1", handout.owner),
        _tag("p", handout.part),
        _tag("p", _("This page is for you alone. Do not share your screen while it is open."), "warning"),
        "</header><main>",
        *(line for pile in handout.piles for line in _pile(pile)),
        *(_notes(handout.notes) if handout.notes else ()),
        _tag("h2", handout.rules.title),
        '<dl class="card">',
        *(_tag("dt", rule.lead) + _tag("dd", rule.text) for rule in handout.rules.paragraphs),
        "</dl></main><footer>",
        *(_tag("p", text) for text in (imprint.help, imprint.credit, imprint.mark)),
        "</footer></body></html>\n",
    ]
    return "\n".join(lines).encode()


def _tag(name: str, text: str, kind: str = "") -> str:
    opening = f'{name} class="{kind}"' if kind else name
    return f"<{opening}>{escape(text)}</{name}>" if text else ""


def _pile(pile: Pile) -> Iterator[str]:
    yield _tag("h2", pile.title) + _tag("p", pile.advice, "advice") + '<div class="pile">'
    whole, top = ("details", "summary") if pile.for_later else ("article", "div")
    for card in pile.cards:
        yield f'<{whole} class="card"><{top} class="top">{_picture(card)}'
        yield f"<hgroup>{_tag('p', card.kind, 'kind')}{_tag('h3', card.title)}</hgroup></{top}>"
        for passage in card.passages:
            words = _tag("strong", passage.text) if passage.strong else escape(passage.text)
            yield f"<p>{_tag('span', passage.lead, 'lead')}{words}</p>"
        yield f"</{whole}>"
    yield "</div>"


def _picture(card: Card) -> str:
    encoded = b64encode(card.picture.encode()).decode()
    return f'<img alt="" src="data:image/svg+xml;base64,{encoded}">' if encoded else ""


def _notes(notes: NoteSheet) -> Iterator[str]:
    yield _tag("h2", notes.title)
    yield _tag("p", notes.advice, "advice")
    yield _tag("p", _("Your ticks last only while this page stays open."), "advice")
    yield f'<table><thead><tr><th scope="col">{escape(notes.corner)}</th>'
    yield from (f'<th scope="col">{_tag("span", column)}</th>' for column in notes.columns)
    yield "</tr></thead>"
    for group in notes.groups:
        yield f'<tbody><tr><th scope="rowgroup" colspan="{len(notes.columns) + 1}">{escape(group.title)}</th></tr>'
        for row in group.rows:
            yield f'<tr><th scope="row">{escape(row.label)}</th>'
            yield from (_cell(row.label, *cell) for cell in zip(notes.columns, row.marks, strict=True))
            yield "</tr>"
        yield "</tbody>"
    yield "</table>"


def _cell(row: str, column: str, mark: Mark) -> str:
    if mark == "no":
        return "<td>×</td>"
    name = escape(_("{label}: {text}").format(label=column, text=row))
    return f'<td><label><input type="checkbox" aria-label="{name}"{" checked" if mark else ""}></label></td>'
