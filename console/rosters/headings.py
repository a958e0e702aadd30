"""What a column's heading says, in English, German, Greek, Italian, Finnish, Spanish, Portuguese, Polish or Swedish."""

import re
from typing import Literal

from console.i18n import folded

Heading = Literal["first", "last", "whole", "name", "person", "team", "group"]
""""name" and "person" mean whatever the other headings leave: beside "Vorname", "Name" is the surname."""


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def _known(text: str) -> frozenset[str]:
    return frozenset("".join(_words(phrase)) for phrase in text.split(","))


_FIRST = _known(
    "first, first name, first names, forename, forenames, given name, given names, Vorname, Vornamen, Rufname,"
    "μικρό όνομα, etunimi, etunimet, kutsumanimi, nombre pila, nome próprio, primeiro nome, imię, imiona,"
    "pierwsze imię, förnamn, tilltalsnamn"
)
_LAST = _known(
    "last, last name, surname, family name, Nachname, Familienname, Zuname, επώνυμο, επίθετο, cognome, sukunimi,"
    "apellido, apellidos, primer apellido, segundo apellido, apellido 1, apellido 2, 1er apellido, 2º apellido,"
    "apelido, apelidos, sobrenome, último nome, nazwisko, efternamn"
)
_WHOLE = _known(
    "full name, display name, vollständiger Name, Vor Nachname, ονοματεπώνυμο, nominativo, nome completo, koko nimi,"
    "nombre completo, fullständigt namn, för efternamn, etu sukunimi"
)
_NAME = _known("name, names, Namen, όνομα, ονόματα, nome, nomi, nomes, nimi, nimet, nombre, nombres, namn")
_TEAM = _known(
    "team, team name, group, Gruppe, Mannschaft, ομάδα, squadra, gruppo, joukkue, ryhmä, tiimi, equipo, grupo, equipa,"
    "equipe, drużyna, zespół, grupa, lag, grupp"
)
_GROUP = _known(
    "class, class name, form, section, homeroom, tutor group, reg group, cohort, Klasse, Klasse Name, τμήμα, classe,"
    "luokka, clase, turma, klasa, oddział, klass"
)
_PERSON = _known(
    "pupil, pupils, student, students, participant, participants, player, players, learner, child, Schüler, Schülerin,"
    "Schülers, Schülername, SchülerInnen, Teilnehmer, Teilnehmende, μαθητής, μαθητή, μαθήτρια, μαθητές, alunno, alunna,"
    "alunni, studente, allievo, partecipante, oppilas, oppilaan, oppilaat, opiskelija, opiskelijan, osallistuja,"
    "alumno, alumna, alumnos, alumnado, estudiante, participante, aluno, aluna, alunos, estudante, uczeń, ucznia,"
    "uczniowie, uczestnik, elev, elevens, elever, elevnamn, deltagare"
)
_FILLING = _known(
    "s, of, the, and, legal, preferred, in, innen, des, der, und, του, και, e, dell, ja, a, y, de, del, do, i, och"
)

_KINDS: dict[Heading, frozenset[str]] = {
    "first": _FIRST,
    "last": _LAST,
    "whole": _WHOLE,
    "name": _NAME,
    "team": _TEAM,
    "group": _GROUP,
}


def heading_of(cell: str) -> Heading | None:
    """The whole cell must be understood, so that "Parent's name" and "Student ID" are no pupils."""
    words = [word for word in _words(cell) if word not in _FILLING]
    telling = [word for word in words if word not in _PERSON]
    if not telling:
        return "person" if words else None
    phrase = "".join(telling)
    for kind, phrases in _KINDS.items():
        if phrase in phrases:
            return kind
    halves = (("".join(telling[:cut]), "".join(telling[cut:])) for cut in range(1, min(4, len(telling))))
    parts = _FIRST | _LAST | _NAME
    return "whole" if any(one in parts and other in parts for one, other in halves) else None
