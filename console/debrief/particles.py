"""The words of a name that are everyday words too: titles, articles, and particles such as "da" or "van"."""

from collections.abc import Sequence
from enum import IntEnum

from console.debrief.spelling import bare


class Counts(IntEnum):
    """When one word of a name, standing alone in a text, names its owner."""

    NEVER = 0
    INSIDE_A_SENTENCE = 1
    """With a capital that the start of a sentence does not explain."""
    WITH_A_CAPITAL = 2
    ALWAYS = 3


def _words(*lines: str) -> frozenset[str]:
    return frozenset(bare(" ".join(lines)).text.split())


_TITLES = _words(
    "mr mrs ms mx dr miss prof jr the and of team",
    "herr frau sr sra srta dra sig mme mlle dhr mevr equipe equipo squadra gruppe grupo gruppo joukkue drużyna",
)
_PARTICLES = _words(
    "da das de do dos os as",  # Portuguese
    "del el la las los",  # Spanish
    "dal dall dalla dalle degli dei dell della delle dello di gli il li lo",  # Italian
    "des du et le les",  # French
    "am an auf aus das dem den der die im und vom von zu zum zur",  # German
    "aan en het in onder op over te ten ter uit van vande vanden vander ver voor",  # Dutch
    "af av och og til",  # Nordic
    "al ap ferch ní nic ua uí",  # Arabic, Welsh and Irish
)
_JOINERS = _words("abd abu bar bat ben bin bint binte binti ibn mac mc ould san santa st بن بنت ابن أبو آل عبد בן בת")
"""Between two names they only join them. Anywhere else they are names like any other."""
_ALSO_NAMES = _words("al an das del della des di do du le les li lo van")


def counts(words: Sequence[str], position: int) -> Counts:
    """`words` are those of one name, as typed."""
    word = words[position]
    plain, first, last = bare(word).text, position == 0, position == len(words) - 1
    if plain in _TITLES:
        return Counts.NEVER
    if plain in _JOINERS:
        return Counts.ALWAYS if first or last or word.istitle() else Counts.NEVER
    if plain not in _PARTICLES:
        return Counts.ALWAYS
    if word.islower() and not "".join(words).islower():
        return Counts.NEVER
    leads_a_surname = first and len(words) > 2 and words[1].islower() and words[1] in _PARTICLES
    # The accents of Lê, Đỗ or Văn show that it is no particle.
    if last or not word.isascii() or (first and plain in _ALSO_NAMES and not leads_a_surname):
        return Counts.WITH_A_CAPITAL
    return Counts.INSIDE_A_SENTENCE


def is_particle(word: str) -> bool:
    return bare(word).text in _PARTICLES | _JOINERS
