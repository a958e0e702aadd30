import shutil

import pytest

pytestmark = pytest.mark.slow

OFFLINE = "Retrying after connection broken by 'NewConnectionError'\nNo matching distribution found for hatchling"


def test_pip_runs_only_when_something_more_is_needed(machine):
    for command, installs in [("run", ["."]), ("run", []), ("bench", [".[dev]"]), ("bench", []), ("run", [])]:
        assert machine.bootstrap(command).returncode == 0
        assert machine.installs() == installs


def test_a_changed_project_is_installed_over_the_old_one(ready):
    (ready.venv / "mine").touch()
    with (ready.checkout / "pyproject.toml").open("a") as project:
        project.write("# changed\n")
    assert ready.bootstrap("setup").returncode == 0
    assert ready.installs() == ["."]
    assert (ready.venv / "mine").exists()


def test_a_moved_checkout_is_set_up_again_and_still_opens_offline(ready):
    ready.move()
    ready.fail("pip", OFFLINE)
    assert ready.bootstrap("run", "demo").returncode == 0
    assert ready.calls("tableside")[0]["file"] == str(ready.checkout / "console/__main__.py")
    ready.mend("pip")
    assert "has moved" in ready.bootstrap("setup").stderr
    assert ready.bootstrap("run", "demo").stderr == ""
    assert list(ready.checkout.glob(".venv*")) == [ready.venv]


DAMAGE = {
    "python gone": lambda venv: (venv / "bin/python").unlink(),
    "configuration gone": lambda venv: (venv / "pyvenv.cfg").unlink(),
    "package gone": lambda venv: shutil.rmtree(next(venv.glob("lib/*/site-packages/PySide6"))),
    "another version of python": lambda venv: next(venv.glob("lib/python*")).rename(venv / "lib/python3.9"),
    "stamp cut short": lambda venv: (venv / "tableside-stamp.json").write_text('{"check'),
    "stamp of another shape": lambda venv: (venv / "tableside-stamp.json").write_text("[1]"),
    "emptied": lambda venv: (shutil.rmtree(venv), venv.mkdir()),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_broken_environment_is_made_again(ready, damage):
    (ready.venv / "left-over").touch()
    DAMAGE[damage](ready.venv)
    assert ready.bootstrap("run", "demo").stdout == "tableside ran\n"
    assert ready.installs() == ["."]
    assert not (ready.venv / "left-over").exists()


def test_an_environment_made_by_hand_is_kept(machine):
    machine.checkout = machine.checkout.rename(machine.scratch / "plain")
    machine.bootstrap("setup")
    (machine.venv / "tableside-stamp.json").unlink()
    (machine.venv / "mine").touch()
    assert machine.bootstrap("setup").returncode == 0
    assert (machine.venv / "mine").exists()


@pytest.mark.parametrize("kind", ["folder", "file", "link"])
def test_what_is_not_an_environment_is_never_deleted(machine, kind):
    precious = machine.venv if kind == "file" else machine.venv / "pyvenv.cfg" if kind == "link" else machine.venv / "a"
    if kind == "link":
        machine.venv.symlink_to(machine.elsewhere)
    precious.parent.mkdir(exist_ok=True)
    precious.write_text("precious")
    done = machine.bootstrap("run")
    assert done.returncode == 1
    assert "is in the way" in done.stderr
    assert precious.read_text() == "precious"


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (OFFLINE, "needs the internet"),
        ("connection broken by 'SSLError(CERTIFICATE_VERIFY_FAILED)'", "date and time"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("No matching distribution found for PySide6-Essentials", "this Python or this system"),
        ("Something new", "Something new"),
    ],
)
def test_a_failed_install_names_its_cause_and_can_be_tried_again(machine, output, cause):
    machine.fail("pip", output)
    done = machine.bootstrap("run")
    assert (done.returncode, machine.calls("tableside")) == (1, [])
    assert cause in done.stderr
    machine.mend("pip")
    assert machine.bootstrap("run").stdout == "tableside ran\n"


def test_failing_to_add_the_developers_tools_spoils_nothing(ready):
    ready.fail("pip", OFFLINE)
    assert ready.bootstrap("test").returncode == 1
    assert ready.bootstrap("run").returncode == 0
    assert ready.installs() == []


def test_two_starts_at_once_install_once(machine):
    hold = machine.scratch / "hold-pip"
    hold.touch()
    try:
        first = machine.start("setup")
        assert "first time" in first.stderr.readline()
        second = machine.start("setup")
        assert "Waiting" in second.stderr.readline()
    finally:
        hold.unlink()
    for process in (first, second):
        process.communicate(timeout=60)
        assert process.returncode == 0
    assert machine.installs() == ["."]
