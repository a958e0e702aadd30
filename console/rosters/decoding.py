"""Which code page a list of names was saved in.

A general detector needs running text, and a class list may hold three accented letters. So each reading is judged by
how little of it could not stand in a name.
"""

import re
import unicodedata
from itertools import pairwise

from console.i18n import _
from console.storage.files import unicode_encoding

_SAMPLE_BYTES = 20_000

_ODD_IN_NAMES = [
    re.compile(pattern)
    for pattern in (
        r"[^\w\x00-\x7f\xa0’–—°]|[¹²³¼½¾µƒˆˇ]",
        r"[ªº][^\W\d_]",
        r"[A-Za-z][Ͱ-ӿ]|[Ͱ-ӿ][A-Za-z]",
        r"[À-ɏ]{3}",
        r"ñ(?![aeiouáéíóú])|Ñ(?![AEIOUÁÉÍÓÚaeiou])|[æÆ]\b|[œŒ](?![uU])|[ðþÐÞÿŸÝ]|ý\B|\b[èÈ]",
        r"[aeiou][ęą]|ń[aeiou]|[ĺŕĽľţŢ]",
        r"ς\w|σ\b|[άέήίόύώ]\w*[άέήίόύώ]|\b[Α-Ω][α-ω]{4,}\b|[ΐΰΪΫ]",
        r"\b[ЪЬЫъьы]|[ЂЃђѓЉљЊњЌќЋћЏџЅѕ]",
    )
]


def encodings() -> dict[str, str]:
    """Each with its title, the likeliest first."""
    return {
        "utf-8": _("Unicode (UTF-8)"),
        "cp1252": _("Western European (Windows)"),
        "cp1254": _("Turkish (Windows)"),
        "cp1250": _("Central European (Windows)"),
        "cp1253": _("Greek (Windows)"),
        "cp1251": _("Cyrillic (Windows)"),
        "iso8859-2": _("Central European (ISO)"),
        "iso8859-7": _("Greek (ISO)"),
        "mac-roman": _("Western European (Mac)"),
        "cp850": _("Western European (DOS)"),
        "cp852": _("Central European (DOS)"),
        "cp737": _("Greek (DOS)"),
        "cp1257": _("Baltic (Windows)"),
    }


def likely_encoding(data: bytes) -> str:
    unicode = unicode_encoding(data)
    if data.startswith(b"\xef\xbb\xbf"):
        return "utf-8"
    if unicode in ("utf-16", "utf-32"):
        return unicode
    # A stray zero byte looks like UTF-16 with no mark, but read that way the text has neither spaces nor lines.
    start = data[:_SAMPLE_BYTES]
    if unicode != "utf-8" and 2 * _gaps(start.decode(unicode, "replace")) >= _gaps(start.decode("latin-1")):
        return unicode
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        sample = data[max(0, error.start - 100) :][:_SAMPLE_BYTES]
        code_pages = [name for name in encodings() if name != "utf-8"]
        return min(code_pages, key=lambda name: _oddities(sample.decode(name, "replace")))
    return "utf-8"


def _gaps(text: str) -> int:
    return sum(map(text.count, " ,;\t\r\n"))


def _oddities(text: str) -> int:
    capitals_inside = sum(
        unicodedata.category(before) == "Ll" and letter.isupper() and not (before + letter).isascii()
        for before, letter in pairwise(text)
    )
    small_initials = sum(word[0].islower() and not word[0].isascii() for word in re.findall(r"\w{3,}", text))
    return capitals_inside + small_initials + sum(len(odd.findall(text)) for odd in _ODD_IN_NAMES)
