import openpyxl
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.driving import RIDGE, answer_file_dialog, click, press, settle
from ui.panels.roster.dialog import RosterDialog


def open_roster(window, game):
    window.set_up(game)
    settle()
    press(window, "Paste or import names…")
    return window.findChild(RosterDialog)


def shown(dialog):
    return [item.text(0) for item in dialog.items()]


def test_a_school_export_is_dealt_into_teams_without_who_is_away(window, tmp_path):
    pupils = [(f"Żak{letter}", f"Michał{letter}") for letter in "abcdefghijklm"]
    text = "Klasa 7b;\r\nNazwisko;Imię\r\n" + "".join(f"{last};{first}\r\n" for last, first in pupils)
    (tmp_path / "7b.csv").write_bytes(text.encode("cp1250"))
    dialog = open_roster(window, "siep")
    answer_file_dialog(tmp_path / "7b.csv")
    click(dialog.source.open_button)
    assert shown(dialog) == [f"{first} {last}" for last, first in pupils]
    dialog.items()[0].setCheckState(0, Qt.CheckState.Unchecked)
    click(dialog.count.buttons["4"])
    promised = {item.text(0): item.text(1) for item in dialog.items()[1:]}
    click(dialog.use_button)
    teams = [team["members"] for team in window.page.form.setup()["teams"]]
    assert list(map(len, teams)) == [3, 3, 3, 3]
    assert {name: f"Team {n}" for n, team in enumerate(teams, 1) for name in team} == promised


def test_columns_can_be_corrected_and_seats_take_three_to_five(window):
    dialog = open_roster(window, RIDGE)
    assert not dialog.use_button.isEnabled()
    dialog.source.pasted.setPlainText("Lee\tAda\nChen\tBo\nRoy\tCy\nFox\tDi & co\nOrr\tEd\nPoe\tFlo")
    for box, title in zip(dialog.source.roles, ("Last name", "First name"), strict=True):
        box.setCurrentText(title)
    assert dialog.summary.text() == "6 of 6 names are ticked."
    assert [item.text(1) for item in dialog.items()] == ["Table 1"] * 3 + ["Table 2"] * 3
    press(dialog, "Untick all")
    for item in dialog.items()[:4]:
        item.setCheckState(0, Qt.CheckState.Checked)
    click(dialog.use_button)
    assert window.page.form.setup()["players"] == ["Ada Lee", "Bo Chen", "Cy Roy", "Di & co Fox"]


def test_a_sheet_is_chosen_and_its_own_teams_are_kept(window, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Exported on Monday"])
    for title, rows in {"7a": ["Ada Owls", "Bo Owls"], "7b": ["Cy Owls", "Di Foxes", "Ed Owls"]}.items():
        sheet = book.create_sheet(title)
        for row in ["Name Team", *rows]:
            sheet.append(row.split())
    book.save(tmp_path / "year.xlsx")
    dialog = open_roster(window, "siep")
    dialog.source.open_file(tmp_path / "year.xlsx")
    assert shown(dialog) == ["Ada", "Bo"]
    dialog.source.sheet.setCurrentText("7b")
    click(dialog.use_button)
    assert [team["members"] for team in window.page.form.setup()["teams"]] == [["Cy", "Ed"], ["Di"]]


def test_letters_can_be_read_another_way_and_a_bad_file_loses_nothing(window, tmp_path):
    (tmp_path / "a.csv").write_bytes("Jānis\nLīga".encode("cp1257"))
    (tmp_path / "b.csv").write_bytes(b"")
    dialog = open_roster(window, "siep")
    dialog.source.open_file(tmp_path / "a.csv")
    dialog.source.encoding.setCurrentText("Baltic (Windows)")
    dialog.source.open_file(tmp_path / "b.csv")
    assert dialog.source.problem.text() == "b.csv: The file is empty."
    assert shown(dialog) == ["Jānis", "Līga"]
    press(dialog, "Cancel")
    assert window.page.form.teams.people() == []


def test_a_row_that_is_not_taken_says_why_and_can_be_ticked(window):
    dialog = open_roster(window, RIDGE)
    dialog.source.pasted.setPlainText("Ada\nBo\nR2\nCy")
    robot = dialog.items()[2]
    assert (robot.checkState(0), robot.text(1)) == (Qt.CheckState.Unchecked, "Does not look like a name")
    robot.setCheckState(0, Qt.CheckState.Checked)
    assert robot.text(1) == "Seat 3"


def test_one_of_two_namesakes_is_away_and_stays_so_while_the_list_grows(window):
    dialog = open_roster(window, RIDGE)
    dialog.source.pasted.setPlainText("Ada\nBo\nAda")
    dialog.items()[0].setCheckState(0, Qt.CheckState.Unchecked)
    dialog.source.pasted.appendPlainText("Cy")
    click(dialog.use_button)
    assert window.page.form.setup()["players"] == ["Bo", "Ada (2)", "Cy"]


def test_one_class_is_picked_from_a_year(window):
    dialog = open_roster(window, "siep")
    dialog.source.pasted.setPlainText("Name,Class\nAda,7a\nBo,7a\nAda,7b\nCy,7b\nDi,")
    assert shown(dialog) == ["Ada (1)", "Bo", "Ada (2)", "Cy", "Di"]
    QTest.keyClick(dialog.classes, Qt.Key.Key_End)
    assert shown(dialog) == ["Ada", "Cy", "Di"]


def test_an_ambiguous_layout_says_why_and_its_first_row_can_name_the_teams(window):
    dialog = open_roster(window, "siep")
    dialog.source.pasted.setPlainText("Sun,Moon\nAda,Bo\nCy,Di")
    assert dialog.source.doubts.isVisible()
    assert "no headings" in dialog.source.doubts.text()
    QTest.keyClick(dialog.source.headed, Qt.Key.Key_Space)
    for box in dialog.source.roles:
        box.setCurrentText("Whole name")
    assert dialog.source.doubts.isHidden()
    click(dialog.use_button)
    assert [team["members"] for team in window.page.form.setup()["teams"]] == [["Ada", "Cy"], ["Bo", "Di"]]
