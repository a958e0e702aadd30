"""Lists in the layouts that schools, meetings and mail programs produce."""

from dataclasses import replace
from random import Random

import pytest

from console.rosters.people import as_list, people, understand
from console.rosters.tables import text_table

FOUR = ["Ada Adams", "Bo Brown", "Cy Clark", "Di Dunn"]


def read(text):
    table = as_list(text_table(text))
    return people(table, understand(table))


def ticked(text):
    return [person.name for person in read(text) if not person.doubtful]


def unticked(text):
    return {person.name: person.why for person in read(text) if person.doubtful}


def by(key, text):
    found = {}
    for person in read(text):
        if not person.doubtful:
            found.setdefault(getattr(person, key), []).append(person.name)
    return found


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ada\nBo\nNomi\nCy\nDi", "Ada Bo Nomi Cy Di"),
        ("Ada\nNimi\nCy", "Ada Nimi Cy"),
        ("Ada\nBo\nChild", "Ada Bo Child"),
        ("Name\nAda\nNomi\nCy", "Ada Nomi Cy"),
        ("Nimi\nAino\nNomi", "Aino Nomi"),
        ("Ada, Nomi, Cy", "Ada Nomi Cy"),
        ("1;Ada;f\n2;Nomi;f\n3;Cy;m", "Ada Nomi Cy"),
        ("Name;Age\nAda;9\nNomi;8\nCy;9", "Ada Nomi Cy"),
    ],
)
def test_a_name_may_look_like_a_heading(text, names):
    assert ticked(text) == names.split()


def test_a_surname_may_look_like_a_heading():
    assert ticked("Ada,Adams\nGary,Player\nJo,Last") == ["Ada Adams", "Gary Player", "Jo Last"]


@pytest.mark.parametrize(
    "text",
    [
        "No,Name,No,Name\n1,Ada Adams,3,Cy Clark\n2,Bo Brown,4,Di Dunn",
        "Day,No,Name,No,Name,Notes\nMon,1,Ada Adams,3,Cy Clark,late\nMon,2,Bo Brown,4,Di Dunn,",
        "Ada Adams <a@example.org> Bo Brown <b@example.org> Cy Clark <c@example.org> Di Dunn <d@example.org>",
        "| Name | Age |\n|---|---|\n| **Ada Adams** | 9 |\n| Bo Brown | 9 |\n| Cy Clark | 8 |\n| Di Dunn | 9 |",
        "Name;;Name;;Name\nAda Adams;;Cy Clark;;Di Dunn\nBo Brown;;;;",
        "Nr;Name;Vorname;Nr;Name;Vorname\n1;Adams;Ada;4;Dunn;Di\n2;Brown;Bo;5;;\n3;Clark;Cy;6;;",
        "Name,Signature,Name,Signature\nAda Adams,,Cy Clark,\nBo Brown,,Di Dunn,",
        "1,Ada Adams,4,Di Dunn\n2,Bo Brown,,\n3,Cy Clark,,",
        "Ada Adams\tCy Clark\nBo Brown\tDi Dunn",
        "Ada Adams, Bo Brown, Cy Clark\nDi Dunn",
        "name\tlongName\tforeName\nAdamsAda\tAdams\tAda\nBrownBo\tBrown\tBo\nClarkCy\tClark\tCy\nDunnDi\tDunn\tDi",
        "Name;Langname;Vorname\nAdaA;Adams;Ada\nBroB;Brown;Bo\nClaC;Clark;Cy\nDunD;Dunn;Di",
        "Name;Student\naadams1;Ada Adams\nbbrown2;Bo Brown\ncclark3;Cy Clark\nddunn4;Di Dunn",
        'Student,ID,Quiz\n,,Muted\n  Points Possible,,10\n"Adams, Ada",1,9\n"Brown, Bo",2,8\n"Clark, Cy",3,\n'
        '"Dunn, Di",4,7\n"Student, Test",9,',
        "Last name,First name,Mark\nAdams,Ada,9\nBrown,Bo,8\nClark,Cy,7\nDunn,Di,6\nClass average,,7.5",
        "Name;Note\nAda Adams;1\nBo Brown;2\nCy Clark;3\nDi Dunn;2\nDurchschnitt;2,0",
        "Meeting ID,Topic,User Email,Duration (Minutes)\n123,Workshop,h@example.org,60\n\n"
        "Name (Original Name),User Email,Join Time,Leave Time\nAda Adams (she/her),a@example.org,9:00,9:10\n"
        "Bo Brown (Host),,9:00,9:10\nAda Adams,a@example.org,9:11,9:40\nCy Clark,,9:02,9:40\nBo Brown,,9:12,9:40\n"
        "Otter.ai,,9:00,9:40\nDi Dunn,,9:05,9:40",
        "Full Name\tUser Action\tTimestamp\nAda Adams\tJoined\t9:00\nBo Brown (Guest)\tJoined\t9:01\n"
        "Ada Adams\tLeft\t9:02\nCy Clark\tJoined\t9:03\nDi Dunn\tJoined\t9:03",
        "1. Zusammenfassung\nBesprechungstitel\tKurs\n\n2. Teilnehmer\nName\tErster Beitritt\tRolle\n"
        "Adams, Ada\t9:00\tOrganisator\nBo Brown (Extern)\t9:00\tTeilnehmer\nCy Clark (Gast)\t9:00\tTeilnehmer\n"
        "Di Dunn\t9:00\tTeilnehmer\n\n3. Aktivitäten\n"
        "Zeit\tName\tDauer\tE-Mail\tRolle\n9:00\tCy Clark\t3\t\tTeilnehmer",
        "Adams, Ada <a@example.org>; Brown, Bo <b@example.org>; Cy Clark <c@example.org>; Di Dunn <d@example.org>;",
        '"Adams, Ada" <a@example.org>, Bo Brown <b@example.org>,\nCy Clark <c@example.org>, Di Dunn <d@example.org>',
        "To: Ada Adams <a@example.org>; x@example.org; 'Bo Brown' <b@example.org>\nCc: Cy Clark; Di Dunn",
        "Adams, Ada <a@example.org>\nBo Brown <b@example.org>\nClark, Cy <c@example.org>\nDi Dunn <d@example.org>",
        "Ada Adams (a@example.org)\nBo Brown b@example.org\nCy Clark - c@example.org\nDi Dunn",
        "Last Name,First Name,Essay\nDate,,Mar 3\nPoints,,20\nAdams,Ada,9\nBrown,Bo,8\nHill_PreviewUser,Jo,\n"
        "Clark,Cy,7\nDunn,Di,6",
        "Timestamp,What is your name?\n1/3/26 9:00,Ada Adams\n1/3/26 9:01,Bo Brown\n1/3/26 9:01,Cy Clark\n"
        "1/3/26 9:02,Di Dunn",
        "ID,Name,Your full name\n1,,Ada Adams\n2,,Bo Brown\n3,,Cy Clark\n4,,Di Dunn",
        "Attendee Report\nHost Details\nAttended,User Name (Original Name),Join Time\nYes,Ada Adams,9:00\n"
        "Attendee Details\nAttended,User Name (Original Name),First Name,Last Name,Join Time\n"
        "Yes,Bo Brown,Bo,Brown,9:00\nYes,Cy Clark,Cy,Clark,9:00\nYes,Di Dunn,Di,Dunn,9:00",
        "Adams, Ada (Ward 3) <a@example.org>; Bo Brown (HR) <b@example.org>; Cy Clark; Di Dunn",
        "Ada Adams, Bo Brown, Cy Clark and Di Dunn",
        "1. Ada Adams    3. Cy Clark\n2. Bo Brown    4. Di Dunn",
        "Class list\n☐ Ada Adams\n- [x] Bo Brown\nc) Cy Clark\nDi Dunn (iPhone)\n4 pupils",
        "Staff ID,Employee,Ward\n1,Ada Adams,ICU\n2,Bo Brown,Maternity\n3,Cy Clark,Surgery\n4,Di Dunn,ICU",
        "1,Ada Adams <a@example.org>,f\n2,Bo Brown <b@example.org>,m\n3,Cy Clark,m\n4,Di Dunn,f",
    ],
)
def test_each_layout_gives_its_people_once(text):
    assert ticked(text) == FOUR


def test_numbered_surnames_are_one_person():
    assert ticked("Apellido 1;Apellido 2;Nombre\nGarcía;López;Ana\nRuiz;Gil;Leo") == [
        "Ana García López",
        "Leo Ruiz Gil",
    ]


def test_a_suffix_stays_behind_the_surname():
    assert ticked('Name\n"Vance, Jr., Marcus"\n"Leo Orr, III"') == ["Marcus Vance Jr.", "Leo Orr III"]
    assert ticked("Adams, Ada\nVance, Jr., Marcus\nBrown, Bo") == ["Ada Adams", "Marcus Vance Jr.", "Bo Brown"]


@pytest.mark.parametrize(
    ("text", "teams"),
    [
        ("Team 1,Team 2\nAda Adams,Cy Clark\nBo Brown,Di Dunn", ["Team 1", "Team 2"]),
        ("Our teams;;\n;Gruppe A;Gruppe B\n1;Ada Adams;Cy Clark\n2;Bo Brown;Di Dunn", ["Gruppe A", "Gruppe B"]),
        ("Owls\tFoxes\nAda Adams\tCy Clark\nBo Brown\tDi Dunn", ["Owls", "Foxes"]),
        ("Red:\nAda Adams\nBo Brown\n\nSky:\nCy Clark\nDi Dunn", ["Red", "Sky"]),
        ("Ada Adams - Red\nBo Brown - Red\nCy Clark (Blue)\nDi Dunn - Blue", ["Red", "Blue"]),
        ("Name,Table\nAda Adams,1\nBo Brown,1\nCy Clark,2\nDi Dunn,2", ["1", "2"]),
        ("Red,Blue\nAda Adams,Cy Clark\nBo Brown,Di Dunn", ["Red", "Blue"]),
        ("Table 1\nAda Adams\nBo Brown\n\nTable 2:\nCy Clark\nDi Dunn", ["Table 1", "Table 2"]),
        ("Team 1,Ada Adams,Bo Brown\nTeam 2,Cy Clark,Di Dunn", ["Team 1", "Team 2"]),
        ("Owls: Ada Adams, Bo Brown\nFoxes: Cy Clark, Di Dunn", ["Owls", "Foxes"]),
        ("Team,Member 1,Member 2\nOwls,Ada Adams,Bo Brown\nFoxes,Cy Clark,Di Dunn", ["Owls", "Foxes"]),
        ("Team,Name\nOwls,Ada Adams\n,Bo Brown\nFoxes,Cy Clark\n,Di Dunn", ["Owls", "Foxes"]),
        ("Name,Groups\nAda Adams,Red\nCy Clark,Blue\nBo Brown,Red\nDi Dunn,Blue", ["Red", "Blue"]),
        ("Name;Gruppen\nAda Adams;X\nBo Brown;X\nCy Clark;Keine Gruppe\nDi Dunn;-", ["X", ""]),
        ("Ada Adams,Red\nBo Brown,Red\nCy Clark,Blue\nDi Dunn,Blue", ["Red", "Blue"]),
        ("Name,Team,Name,Team\nAda Adams,A,Cy Clark,B\nBo Brown,A,Di Dunn,B", ["A", "B"]),
    ],
)
def test_each_layout_gives_its_teams(text, teams):
    assert by("team", text) == dict(zip(teams, (FOUR[:2], FOUR[2:]), strict=True))


def test_teams_of_first_names_may_be_uneven_and_stacked():
    text = "Team 1,Team 2\nAda,Bo\nCy,\nTeam 3,Team 4\nDi,Ed"
    assert by("team", text) == {"Team 1": ["Ada", "Cy"], "Team 2": ["Bo"], "Team 3": ["Di"], "Team 4": ["Ed"]}


@pytest.mark.parametrize(
    ("text", "classes"),
    [
        ("Name,Class,Team\nAda Adams,7a,X\nBo Brown,7a,Y\nCy Clark,7b,X\nDi Dunn,7b,Y", ["7a", "7b"]),
        ("Nombre;Grupo;Equipo\nAda Adams;A;X\nBo Brown;A;Y\nCy Clark;B;X\nDi Dunn;B;Y", ["A", "B"]),
        ("Name,Year,Class\nAda Adams,7,A\nBo Brown,7,A\nCy Clark,8,A\nDi Dunn,8,A", ["7 A", "8 A"]),
        ("Nom;Prénom;Classe\nAdams;Ada;5A\nBrown;Bo;5A\nClark;Cy;5B\nDunn;Di;5B", ["5A", "5B"]),
        ("Фамилия;Имя;Класс\nAdams;Ada;7А\nBrown;Bo;7А\nClark;Cy;7Б\nDunn;Di;7Б", ["7А", "7Б"]),
        ("Ada Adams 7a\nBo Brown 7a\nCy Clark 7b\nDi Dunn 7b", ["7a", "7b"]),
        ("7a,7b\nAda Adams,Cy Clark\nBo Brown,Di Dunn", ["7a", "7b"]),
        ("Ada;Adams;7a\nBo;Brown;7a\nCy;Clark;7b\nDi;Dunn;7b", ["7a", "7b"]),
        (
            "Klasse 7a\nName;Vorname\nAdams;Ada\nBrown;Bo\nKlasse 7b\nName;Vorname\nClark;Cy\nDunn;Di",
            ["Klasse 7a", "Klasse 7b"],
        ),
    ],
)
def test_each_layout_gives_its_classes(text, classes):
    assert by("group", text) == dict(zip(classes, (FOUR[:2], FOUR[2:]), strict=True))


def test_a_row_that_is_not_taken_is_listed_with_the_reason():
    text = "Ms Hill,\nName,Email\nAda,a@example.org\n,b@example.org\nAda,a@example.org\nAda,c@example.org\nTotal,3"
    assert ticked(text) == ["Ada", "Ada"]
    assert unticked(text) == {
        "b@example.org": "No name in this row",
        "Ada": "Listed already",
        "Total": "Does not look like a name",
        "Ms Hill": "Above the headings",
    }
    assert unticked("Nomi\nAda\nBo") == {"Nomi": "Taken for a heading"}


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Nomi\nAda\nBo", "“Nomi” was taken for a heading"),
        ("Ada,Bo\nCy,Di", "columns 1 and 2 were taken as first and last name"),
        ("Name,Name\nAda,Bo\nCy,Di", "side by side"),
        ("No,Name,Phone,Name\n1,Ada Adams,5,Jo Adams", "More than one column is headed “Name”"),
        ("Ada Adams,Jo Adams\nBo Brown,Al Brown", "Column 2 may hold names too"),
        ("Team,Name\nX,Ada\n,Bo\nY,Cy\n,Di", "Column 1 has gaps"),
        ("Name,Team\nAda,X\nBrown, Bo,Y\nCy,X", "The row “Brown, Bo, Y” has more cells"),
        ("Sun,Moon\nAda Adams,Cy Clark\nBo Brown,Di Dunn", "“Sun, Moon” were taken for the teams’ names"),
    ],
)
def test_an_ambiguous_layout_says_why(text, doubt):
    (said,) = understand(text_table(text)).doubts
    assert doubt in said


@pytest.mark.parametrize("text", ["Ada\nBo", "Name,Team\nAda,X\nBo,\nCy,Y", "Adams, Ada\nBrown, Bo"])
def test_a_plain_layout_raises_no_doubt(text):
    assert understand(text_table(text)).doubts == ()


def test_any_choice_of_columns_can_be_read():
    random = Random(2)
    cells = ["Ada", "Bo Li", "Nomi", "Name", "Vorname", "Team", "Team 1", "Team 2", "7b", "Red", "Student", "", "", "1"]
    for _round in range(1500):
        width = random.randrange(1, 5)
        table = text_table("\n".join(";".join(random.choices(cells, k=width)) for _row in range(random.randrange(7))))
        reading = understand(table)
        roles = tuple(random.choices(["ignore", "whole", "first", "last", "team", "group"], k=len(reading.roles)))
        for person in people(table, reading) + people(table, replace(reading, roles=roles)):
            assert person.name
            assert person.doubtful == bool(person.why)
