"""Which scripts would come out of a PDF as empty boxes, because no font on this computer draws them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from functools import lru_cache
from typing import Any

from console.i18n import _, listed, pgettext
from console.report.typeset import font_set

_UNUSUAL = re.compile("[^\x00-\u017f\u2010-\u2027€−★\ufe00-\ufe0f]")
_SCRIPT_IN_A_NAME = re.compile(r"(.+?) (?:LETTER|SYLLAB|VOWEL|CONSONANT|SIGN|SMALL|CAPITAL|CHARACTER|DIGIT|MARK)")
_SAME_SCRIPT = {"IDEOGRAPHIC": "CJK", "FULLWIDTH": "CJK", "KATAKANA": "HIRAGANA", "COMBINING": "LATIN"}
_SYMBOLS = ""


def unusual_signs(content: object) -> set[str]:
    """Those beyond everyday Latin, in every text within `content`. Finding them is quick, and loads no font."""
    signs = {sign for text in _texts(content) for sign in _UNUSUAL.findall(text)}
    return {sign for sign in signs if unicodedata.category(sign) not in ("Cf", "Cs", "Zs", "Zl", "Zp")}


def missing_scripts(content: object) -> list[str]:
    """Their names, in the current language. It may search the system's fonts, which takes time."""
    names = _script_names()
    by_script = defaultdict(list)
    for sign in sorted(unusual_signs(content)):
        by_script[_script_of(sign, names)].append(sign)
    missing = (script for script, signs in by_script.items() if not _is_drawn(" ".join(signs)))
    return [names.get(script) or script.title() for script in missing]


def font_warning(content: object, kind: str = "pdf") -> str:
    """Empty where all is well. `kind` is the format that is written."""
    if not (scripts := missing_scripts(content)):
        return ""
    text = (
        _(
            "This computer has no font for: {scripts}. A PDF shows empty boxes instead. "
            "To mend that, install such a font and start Tableside again."
        )
        if kind == "pdf"
        else _(
            "This computer has no font for: {scripts}. The preview shows empty boxes instead. "
            "The file keeps the text, for a reader who has such a font."
        )
    )
    return text.format(scripts=listed(scripts))


def _texts(content: object) -> Iterator[str]:
    if isinstance(content, str):
        yield content
    elif is_dataclass(content):
        yield from _texts(vars(content))
    elif isinstance(content, Mapping):
        yield from _texts(list(content.values()))
    elif isinstance(content, Sequence) and not isinstance(content, bytes):
        for part in content:
            yield from _texts(part)


def _script_of(sign: str, known: Mapping[str, str]) -> str:
    """Unicode begins the name of each letter with its script."""
    name = unicodedata.name(sign, "")
    first = re.split("[ -]", name.removeprefix("HALFWIDTH "))[0]
    if (script := _SAME_SCRIPT.get(first, first)) in known:
        return script
    found = _SCRIPT_IN_A_NAME.match(name)
    if unicodedata.category(sign)[0] not in "LM":
        return _SYMBOLS
    return found[1] if found else first


@lru_cache(maxsize=64)
def _is_drawn(signs: str) -> bool:
    """Typst is silent about a missing glyph, except in an archival PDF, where it refuses one."""
    import typst

    project: Any = {"main.typ": b'#text(font: "Inter", read("signs.txt"))', "signs.txt": signs.encode()}
    for with_system in (False, True):
        try:
            typst.compile(project, font_paths=font_set(with_system), format="pdf", pdf_standards=["a-2b"])
        except typst.TypstError:
            continue
        return True
    return False


def _script_names() -> dict[str, str]:
    """A rarer script goes by its name in Unicode."""
    return {
        "ARABIC": pgettext("writing system", "Arabic"),
        "ARMENIAN": pgettext("writing system", "Armenian"),
        "BENGALI": pgettext("writing system", "Bengali"),
        "CJK": pgettext("writing system", "Chinese characters (Han)"),
        "CYRILLIC": pgettext("writing system", "Cyrillic"),
        "DEVANAGARI": pgettext("writing system", "Devanagari"),
        "ETHIOPIC": pgettext("writing system", "Ethiopic"),
        "GEORGIAN": pgettext("writing system", "Georgian"),
        "GREEK": pgettext("writing system", "Greek"),
        "HANGUL": pgettext("writing system", "Korean (Hangul)"),
        "HEBREW": pgettext("writing system", "Hebrew"),
        "HIRAGANA": pgettext("writing system", "Japanese (Hiragana, Katakana)"),
        "LATIN": pgettext("writing system", "rare Latin letters"),
        "TAMIL": pgettext("writing system", "Tamil"),
        "THAI": pgettext("writing system", "Thai"),
        _SYMBOLS: pgettext("writing system", "some symbols or emoji"),
    }
