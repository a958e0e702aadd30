import shutil
from pathlib import Path

import pytest


@pytest.fixture
def builder(machine):
    shutil.copy(Path(__file__).with_name("stand_in.py"), machine.checkout / "installer/bundle/__main__.py")
    return machine


def test_a_build_has_an_environment_of_its_own_until_the_project_changes(builder):
    assert builder.bootstrap("build").returncode == 0
    assert builder.installs() == [".[build]"]
    assert [call["folder"] for call in builder.calls("tableside")] == [str(builder.checkout)]
    assert not builder.venv.exists()
    builder.fail("tableside")
    assert builder.bootstrap("build").returncode == 3
    assert builder.installs() == []
    with (builder.checkout / "pyproject.toml").open("a") as project:
        project.write("# changed\n")
    builder.bootstrap("build")
    assert builder.installs() == [".[build]"]


def test_a_failed_download_is_tried_again(builder):
    builder.fail("pip", "ConnectionError")
    assert "needs the internet" in builder.bootstrap("build").stderr
    builder.mend("pip")
    assert builder.bootstrap("build").returncode == 0
    assert builder.installs() == [".[build]"]


def test_nothing_is_built_without_the_libraries_that_it_must_carry(builder):
    builder.lack(xcb=["libxcb-cursor.so.0"])
    done = builder.bootstrap("build")
    assert (done.returncode, builder.calls("tableside")) == (1, [])
    assert "libxcb-cursor0" in done.stderr
