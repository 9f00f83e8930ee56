"""A folder or a port that cannot be used gets one line, with advice that can be followed."""

import shutil
import socket
import subprocess

import pytest

from lastmover.core.errors import InputError
from lastmover.pipeline import folder
from tests.support import ROOT, lacking


@pytest.mark.parametrize(
    ("name", "why"),
    [("why?", "has ? in it"), ("a\\b", "has \\ in it"), ("a:b", "Node"), ("caf\udce9", "UTF-8")],
)
def test_a_path_that_the_tools_cannot_use_is_refused(tmp_path, monkeypatch, name, why):
    monkeypatch.setenv("LASTMOVER_BUILD", str(tmp_path / name / "build"))
    with pytest.raises(InputError) as refusal:
        folder.check_path(with_node=True)
    assert why in str(refusal.value)


def test_a_build_checks_its_path_before_it_writes(tmp_path, monkeypatch, command):
    monkeypatch.setenv("LASTMOVER_BUILD", str(tmp_path / "why?"))
    assert "LASTMOVER_BUILD" in command.refusal("build", "--only", "benchmarks")
    assert list(tmp_path.iterdir()) == []


def test_the_advice_for_a_busy_port_works_under_make(command):
    make = shutil.which("make") or lacking("make")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "make serve PORT=0" in command.refusal("serve", "--port", busy.getsockname()[1])
    recipe = subprocess.check_output([make, "--dry-run", "serve", "PORT=0"], cwd=ROOT, text=True)
    assert "lastmover serve --port 0 " in recipe
