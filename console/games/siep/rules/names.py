"""The two children of the story under other names."""

import re
from collections.abc import Mapping

# An ending that is added to a whole name, as in German, Swedish and Finnish, is added to the new name too.
_ADDED = "s|n|a|an|on|na|lle|lla|lta|ssa|sta|ksi"
# Polish changes the name's own ending. We cannot decline the new name, so it stands in its plain form.
_DECLINED = {"Michela": "Michel[ięąo]", "Filippo": "Filipp(?:a|em|owi|ie)"}
_MENTION = re.compile(
    r"\b(?:(?P<whole>Filippo|Michela|FILIPPO|MICHELA)(?P<ending>{})?|{})\b".format(
        _ADDED, "|".join(f"(?P<{name}>{forms})" for name, forms in _DECLINED.items())
    )
)


def renamed(text: str, names: Mapping[str, str]) -> str:
    """`names` gives the name in use for "Filippo" and for "Michela"."""

    def rename(found: re.Match[str]) -> str:
        usual = found["whole"].title() if found["whole"] else str(found.lastgroup)
        if names[usual] == usual:
            return found[0]
        return names[usual].upper() if found[0].isupper() else names[usual] + (found["ending"] or "")

    return _MENTION.sub(rename, text)
