import json
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest

from console.cli import main
from tests.console.rosters.test_reading import with_part, workbook

FILES = Path(__file__).with_name("files")


@pytest.fixture
def roster(capsys):
    def run(*words):
        status = main(["roster", *map(str, words)])
        printed = capsys.readouterr()
        assert status == (0 if printed.out else 2)
        return [tuple(one.values()) for one in json.loads(printed.out or "[]")], printed.err

    return run


THREE = {"": ["Zara Okafor", "Finn O'Neill", "Mei Tan"]}
EXPECTED = {
    "call-participants.csv": {"": ["Zara", "Finn", "Mei Tan"]},
    "call-report.csv": THREE,
    "course-participants.csv": {"North": ["Zara Okafor", "Mei Tan"], "South": ["Finn O'Neill"]},
    "first-names.txt": {"": ["Zara", "Finn", "Nomi", "Mei"]},
    "gradebook.csv": {"": ["Zara Okafor", "Finn O'Neill", "Hugo Reyes Jr."]},
    "hungarian.txt": {"": ["Szőke Dóra", "Fűrész Bálint", "Balogh Győző"]},
    "recipients.txt": THREE,
    "side-by-side.csv": THREE,
    "teams-in-columns.csv": {"Team 1": ["Zara", "Mei", "Ida"], "Team 2": ["Finn", "Hugo"]},
    "timetable-export.csv": {"": ["Ida Krause", "Tim Günther", "Pia Krause"]},
}


@pytest.mark.parametrize("name", EXPECTED)
def test_each_kind_of_file_gives_its_people(roster, name):
    teams = {}
    for person, team, ticked in roster(FILES / name)[0]:
        if ticked:
            teams.setdefault(team, []).append(person)
    assert teams == EXPECTED[name]


@pytest.mark.parametrize("name", ["class.xls", "class.ods"])
def test_other_workbooks_open_with_their_merged_teams(roster, name):
    listed, said = roster(FILES / name)
    assert listed == [
        ("Łucja Żak", "1", True),
        ("Ben Okoro", "1", True),
        ("Άννα Νίκου", "2", True),
        ("Cy Roy", "2", True),
    ]
    assert "hidden" not in said


def test_a_merged_team_counts_for_each_row_and_a_merged_name_once(roster, tmp_path):
    book = openpyxl.Workbook()
    cells = {
        "B3": "Team",
        "C3": "Name",
        "B4": "Owls",
        "C4": "Ada",
        "C6": "Bo",
        "B90": "Foxes",
        "C90": "Cy",
        "C91": "Di",
    }
    for place, text in (cells | {"XFD1048576": "stray"}).items():
        book.active[place] = text
    book.active.merge_cells("B4:B6")
    book.active.merge_cells("C4:C5")
    book.save(tmp_path / "a.xlsx")
    listed = [("Ada", "Owls", True), ("Bo", "Owls", True), ("Cy", "Foxes", True), ("Di", "", True)]
    assert roster(tmp_path / "a.xlsx") == (listed, "")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"<table:table-row>", b'<table:table-row table:number-rows-repeated="200000">'),
        (b"<table:table-cell ", b'<table:table-cell table:style-name="a" table:number-columns-repeated="900000" '),
        (b"Okoro", b'<text:s text:c="2000000000"/>'),
    ],
)
def test_an_ods_file_may_not_swell(roster, tmp_path, old, new):
    with ZipFile(FILES / "class.ods") as packed:
        content = packed.read("content.xml").replace(old, new, 3)
    (tmp_path / "a.ods").write_bytes(with_part((FILES / "class.ods").read_bytes(), "content.xml", content))
    assert "far more cells" in roster(tmp_path / "a.ods")[1]


def test_an_xls_file_may_not_swell(roster):
    assert "far more cells" in roster(FILES / "stray-cell.xls")[1]


def test_an_xls_file_may_not_swell_past_its_stated_corners(roster, tmp_path):
    data = bytearray((FILES / "class.xls").read_bytes())
    place = data.index(b"\xfd\x00\x0a\x00") + 4
    data[place : place + 4] = b"\xff\xff\xff\x00"
    (tmp_path / "a.xls").write_bytes(data)
    assert "far more cells" in roster(tmp_path / "a.xls")[1]


def test_the_command_names_the_other_sheets_and_reads_any(roster, tmp_path):
    (path := tmp_path / "year.xlsx").write_bytes(workbook(a=[["Name"], ["Ada"], ["Total: 1"]], b=[["Bo"], ["Cy"]]))
    listed, said = roster(path)
    assert listed == [("Ada", "", True), ("Total: 1", "", False)]
    assert "one of: a, b" in said
    assert roster(path, "--sheet", "b") == ([("Bo", "", True), ("Cy", "", True)], "")
    assert "“c” is not one of a, b" in roster(path, "--sheet", "c")[1]


def test_the_command_takes_an_encoding_and_says_what_is_unsure(roster, tmp_path):
    (path := tmp_path / "a.csv").write_bytes("Niccolò;Verdi\nAnna;Rossi".encode("cp1252"))
    listed, said = roster(path, "--encoding", "cp1252")
    assert listed == [("Niccolò Verdi", "", True), ("Anna Rossi", "", True)]
    assert "no headings" in said
    assert "no encoding “nonsense”" in roster(path, "--encoding", "nonsense")[1]
