"""One cell as a person's name: without what programs add to it, and the first name first."""

import re

from console.i18n import _
from console.rosters.headings import known, words_of

LONGEST_NAME = 100

ADDRESS = r"[^\s@<>()\[\],;]+@[^\s@<>()\[\],;]+"
SUFFIX = r"(?:[JS]n?r|II|III|IV|Ph\.?D|MD|RN|[BM]Sc|MBA|Esq)\.?"

_NUMBERING = re.compile(r"^(\d{1,3}[.):]?\s+|\d{1,3}[.)]|[a-z]\)\s*|[-–•*·☐☑☒✓✔]\s*(\[[ xX]\]\s*)?)")
_ADDRESS_BEHIND = re.compile(rf"(\s*[<(\[]\s*|[\s,;:–-]+)(mailto:)?{ADDRESS}\s*[>)\]]?[,;]?$")
_BRACKETS = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]")
_TAGS = known(
    "external, unverified, guest, host, co-host, me, you, host me, organizer, organiser, presenter, optional, extern,"
    "Gast, nicht überprüft, nicht verifiziert, Organisator, εξωτερικός, επισκέπτης, μη επαληθευμένος, esterno, ospite,"
    "non verificato, ulkoinen, vieras, vahvistamaton, externo, invitado, no comprobado, sin verificar, convidado,"
    "não verificado, zewnętrzny, gość, niezweryfikowany, gäst, overifierad, iPhone, iPad, phone, mobile"
)
_NOBODY = known(
    "points possible, possible points, max points, maximum points, max score, out of, due date, weight, test student,"
    "student test, total, totals, grand total, sum, count, average, averages, class average, overall average,"
    "group average, mean, median, minimum, maximum, standard deviation, Summe, Gesamt, Anzahl, Durchschnitt,"
    "Mittelwert, Mögliche Punkte, Testteilnehmer, σύνολο, μέσος όρος, totale, media, punti possibili, yhteensä,"
    "keskiarvo, promedio, puntos posibles, estudiante de prueba, pontos possíveis, razem, średnia, totalt, summa,"
    "medelvärde, date, points, category, class list, name list, register, attendance, attendance list, sign-in sheet,"
    "Klassenliste, Namensliste, Teilnehmerliste, Anwesenheitsliste"
)
_MACHINE = re.compile(r"note ?taker|_previewuser|meeting notes|\w\.ai\b", re.IGNORECASE)


def bare(cell: str) -> str:
    """Without numbering, an address, pronouns or a meeting's tag such as "(Guest)"."""
    text = _NUMBERING.sub("", cell.replace("**", ""))
    if "@" in text:
        # An address book puts the department in brackets behind the name.
        text = _BRACKETS.sub("", _ADDRESS_BEHIND.sub("", text)).strip("<> ") or text
    text = _BRACKETS.sub(lambda found: "" if _is_tag(found[1]) else found[0], text).strip() or text
    return text[1:-1].strip() if re.fullmatch(r"([\"']).+\1", text) else text


def _is_tag(text: str) -> bool:
    return "".join(words_of(text)) in _TAGS or bool(re.fullmatch(r"[^\W\d]{1,6}( ?/ ?[^\W\d]{1,7}){1,2}", text))


def first_name_first(name: str) -> str:
    """Both "Vance, Jr., Marcus" and "Marcus Vance, Jr." are Marcus Vance Jr."""
    head, *rest = [part.strip() for part in name.split(",")]
    suffixes = [part for part in rest if re.fullmatch(SUFFIX, part)]
    return " ".join([*(part for part in rest if part not in suffixes), head, *suffixes])


def could_be_a_name(text: str) -> bool:
    return len(text) <= LONGEST_NAME and any(map(str.isalpha, text)) and not re.search(r"[\d@:=/#*<>]", text)


def objection(name: str) -> str:
    """Why this is probably nobody's name, or nothing."""
    if re.fullmatch(ADDRESS, name):
        return _("Only an address")
    if not could_be_a_name(name) or "".join(words_of(name)) in _NOBODY or _MACHINE.search(name):
        return _("Does not look like a name")
    return ""
