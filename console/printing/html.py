"""One seat's handout as a page for a phone, which needs no other file, no script and no network."""

from console.i18n import _
from console.printing.model import Handout, Imprint
from console.printing.pdf import handout_title
from console.report.templating import render
from resources import resource


def write_handout(handout: Handout, imprint: Imprint) -> bytes:
    return render(
        "printing/handout.html.jinja",
        language=imprint.language,
        title=handout_title(handout, imprint),
        style=resource("printing", "handout.css").read_text(encoding="utf-8"),
        handout=handout,
        imprint=imprint,
        warning=_("This page is for you alone. Do not share your screen while it is open."),
        ticks_advice=_("Your ticks last only while this page stays open."),
        tick_name=_("{label}: {text}"),
    )
