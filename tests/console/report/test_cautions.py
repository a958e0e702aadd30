import pytest
import typst

from console.cli import main
from console.groups import Group
from console.groups.files import save_group
from console.report import fonts
from console.report.cautions import cautions
from console.report.compose import compose
from console.report.names import SHARING, Sharing
from console.scripts import play
from console.session.debrief_record import RECORD, Debrief
from resources import resource


@pytest.fixture(autouse=True)
def only_our_fonts(monkeypatch):
    ours = typst.Fonts(False, False, [resource("fonts")])
    monkeypatch.setattr(fonts, "font_set", lambda _with_system: ours)
    fonts._is_drawn.cache_clear()
    yield
    fonts._is_drawn.cache_clear()


def hike_of(*players):
    return play({"game": "resilience-ridge", "setup": {"players": list(players)}, "actions": []}).session


def told(session, copy="participants", kind="pdf"):
    return cautions(compose([session], copy).document, [session], copy, kind)


@pytest.mark.parametrize(
    ("text", "scripts"),
    [
        ("Zoë, Δημήτρης, Олена, Nguyễn, Ștefan – “★”\u200d\ufe0f", []),
        ("प्रिया", ["Devanagari"]),
        ("王芳。 สมศักดิ์", ["Thai", "Chinese characters (Han)"]),
        ("ᱥᱟᱱ ਸਿੰਘ", ["Gurmukhi", "Ol Chiki"]),
        ("🥾", ["some symbols or emoji"]),
    ],
)
def test_each_script_without_a_font_is_named(text, scripts):
    assert fonts.missing_scripts(text) == scripts


def test_only_a_pdf_that_holds_the_name_is_warned_of():
    session = hike_of("प्रिया", "Bo", "Cy")
    (warning,) = told(session, "private")
    assert "no font for: Devanagari" in warning
    assert told(session) == told(session, "private", "html") == told(session, "private", "csv") == []


def test_the_command_line_says_what_the_report_lacks(tmp_path, capsys):
    session = hike_of("Van Nguyen", "Bo", "Cy")
    record = Debrief().with_question("reactions", "Why Van?").with_talk("own/1", asked=True)
    session.keep(RECORD, record.with_takeaway("keep", "धन्यवाद", shared=True))
    session.save_as(tmp_path / "hike.tableside")
    session.close()
    assert main(["report", str(tmp_path / "hike.tableside"), "-o", str(tmp_path / "hike.pdf")]) == 0
    said = capsys.readouterr().err
    assert "“Why Van?”" in said
    assert "Devanagari" in said


def test_every_question_that_was_talked_about_is_in_the_copy_or_listed(written):
    session = hike_of("Inês da Silva", "Will", "Cy")
    questions = ["Quem cuidou da energia?", "What will we do?", "Who was tired?", "Never used?"]
    record = Debrief()
    for question in questions:
        record = record.with_question("reactions", question)
    record = record.with_talk("own/1", asked=True).with_talk("own/2", asked=True).with_talk("own/3", answers="All")
    session.keep(RECORD, record)
    assert [one for one in questions if one in written(session, "html").text] == questions[:1]
    assert told(session) == [
        "This question is left out, because it names a player: “What will we do?”",
        "This question is left out, because it is not marked as asked: “Who was tired?”",
    ]
    assert told(session, "private") == []
    session.keep(SHARING, Sharing(ordinary_words=(questions[1],)))
    assert [one for one in questions if one in written(session, "html").text] == questions[:2]
    assert len(told(session)) == 1


def test_somebody_of_the_saved_group_who_was_away_is_a_name_too():
    session = hike_of("Ada", "Bo", "Cy")
    session.keep(RECORD, Debrief().with_question("reactions", "Why did Oluwaseun cry?").with_talk("own/1", asked=True))
    assert told(session) == []
    save_group(Group(name="7b", people=("Ada", "Bo", "Cy", "Oluwaseun")))
    assert told(session) == ["This question is left out, because it names a player: “Why did Oluwaseun cry?”"]
