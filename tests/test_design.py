"""What the design forbids is caught by a check, and not left to care."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SLIPS = {
    "console/games/siep/game.py": ("def allows(", "def permits("),
    "console/games/siep/printing.py": ("def paper_set(", "def whole_set("),
    "console/games/ridge/plugin.py": ("def handout(", "def hand_out("),
    "console/games/ridge/rules/dispatch.py": ("moves.roll(", "moves.move("),
    "ui/games/ridge/mountain.py": ("view.pawn", "view.pwan"),
    "ui/shell/session_view.py": (".keep_draft()", ".keep_daft()"),
}
CHANGES_A_SESSION = {
    *(
        "act",
        "undo",
        "redo",
        "log",
        "enter",
        "pause",
        "extend",
        "settle_gap",
        "set_reminders",
        "set_props",
        "add_table",
    ),
    *("add_note", "edit_note", "delete_note", "restore_note", "set_details", "keep", "rename_in_story", "put"),
}


def nodes_in(*folders):
    for path in sorted(path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            yield path.relative_to(ROOT).as_posix(), node


@pytest.mark.slow
def test_a_slip_between_a_game_and_the_rest_fails_the_type_check(tmp_path):
    shadows = []
    for number, (name, (right, wrong)) in enumerate(SLIPS.items()):
        source = (ROOT / name).read_text(encoding="utf-8")
        assert right in source
        (slipped := tmp_path / f"{number}.py").write_text(source.replace(right, wrong, 1), encoding="utf-8")
        shadows += ["--shadow-file", name, str(slipped)]
    command = [sys.executable, "-m", "mypy", "--cache-dir", str(tmp_path / "cache"), *shadows]
    found = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    words = ('"permits"', '"paper_set"', '"hand_out"', 'to "move"', '"pwan"', '"keep_daft"')
    assert [one for one in words if one not in found] == []


def test_the_window_changes_a_session_only_through_commands():
    calls = [
        f"{name}: {ast.unparse(node)}"
        for name, node in nodes_in("ui")
        if isinstance(node, ast.Attribute) and node.attr in CHANGES_A_SESSION and name != "ui/selftest.py"
        if ast.unparse(node.value).endswith(("session", "session.clock", "session.journal"))
    ]
    assert calls == []


def test_no_shared_surface_asks_what_the_rules_await():
    surfaces = ("ui/blocks", "ui/play", "ui/audience", "ui/handover", "ui/pages", "ui/phones", "console/phones")
    asking = {name for name, node in nodes_in(*surfaces) if isinstance(node, ast.Attribute) and node.attr == "awaiting"}
    scripts = {path.name for path in (ROOT / "resources/phones").glob("*.js") if "awaiting" in path.read_text("utf-8")}
    assert asking | scripts == set()
