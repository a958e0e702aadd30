"""Which code page a list of names was saved in."""

from console.i18n import _

_UNICODE = ("ascii", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")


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
        "cp1255": _("Hebrew (Windows)"),
        "cp1256": _("Arabic (Windows)"),
    }


def likely_encoding(data: bytes) -> str:
    import chardet

    allowed = [*encodings(), *_UNICODE]
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=allowed, compat_names=False)["encoding"]
    # The chooser has one entry for all that needs no code page.
    return "utf-8" if found is None or found in ("ascii", "utf-8-sig") else found
