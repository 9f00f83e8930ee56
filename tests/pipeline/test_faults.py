"""Whatever goes wrong, the last good results and site survive, and the next build succeeds."""

import os
import resource
import signal
import time

import duckdb
import psutil
import pytest

from tests.pipeline.toy import HELPER, PEARS
from tests.support import heed_ctrl_c


def files(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def recovers(project, pears=33):
    project.build()
    assert f"Pears: {pears}." in project.prose()
    assert project.query("SELECT answer FROM pears") == [(pears,)]
    assert not list(project.root.rglob(".partial-*"))


def test_a_kill_in_the_middle_of_writing_at_each_step_in_turn(project):
    site = files(project.site)
    project.edit(PEARS, "22", "33")
    for step, folder, kill in [
        ("Generating pears", "parts", os.killpg),
        ("Merging results", "cache", os.killpg),
        # The step outlives its parent, and still holds the lock.
        ("Building the site", ".", os.kill),
    ]:
        build = project.start("build", start_new_session=True)
        next(line for line in build.stdout if line.startswith(step))
        place = project.root / "build" / folder
        while build.poll() is None and not list(place.glob(".partial-*")):
            time.sleep(0.001)
        kill(build.pid, signal.SIGKILL)
        assert build.wait() == -signal.SIGKILL
        assert project.query("SELECT answer FROM pears") == [(33 if "site" in step else 22,)]
        assert files(project.site) == site
    recovers(project)


#: A generator that starts a process out of Ctrl-C's reach, as a notebook does, and never ends.
ENDLESS = """
import itertools, subprocess, sys
def endless():
    subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"], start_new_session=True)
    print("Under way", flush=True)
    return any(itertools.repeat(0))
"""


@pytest.mark.parametrize(
    ("moment", "send", "number"),
    [
        ("Generating pears", os.killpg, signal.SIGINT),
        ("Under way", os.killpg, signal.SIGINT),
        ("Under way", os.kill, signal.SIGTERM),
    ],
)
def test_a_build_that_is_stopped_says_nothing_and_leaves_nothing(project, moment, send, number):
    site, results = files(project.site), project.results.read_bytes()
    project.add_game("pears", "endless()", ENDLESS)
    build = project.start("build", start_new_session=True, preexec_fn=heed_ctrl_c)
    next(line for line in build.stdout if line.startswith(moment))
    while not (children := psutil.Process(build.pid).children(recursive=True)):
        time.sleep(0.001)
    send(build.pid, number)
    assert build.wait(60) == 128 + number
    assert build.communicate(timeout=60)[0] == ""  # the pipe closes when no child is left
    assert not children[0].is_running()
    assert (files(project.site), project.results.read_bytes()) == (site, results)
    assert not list(project.root.rglob(".partial-*"))


def test_a_killed_step_leaves_no_worker_holding_the_lock(project):
    for name in ("one", "two"):
        project.write(f"docs/{name}.md", "[% for _ in range(10**12) %][% endfor %]")
    build = project.start("build")
    while len(family := psutil.Process(build.pid).children(recursive=True)) < 2:
        time.sleep(0.01)
    family[0].kill()
    assert "Building the site failed" in build.communicate(timeout=60)[0]


def test_a_generator_that_raises(project):
    site, results = files(project.site), project.results.read_bytes()
    project.edit(PEARS, "22)", "22)\n    yield Row(id=2, answer=1 // 0)")
    output = project.build(status=1)
    assert "ZeroDivisionError" in output
    assert "pears/tables.py" in output
    assert (files(project.site), project.results.read_bytes()) == (site, results)


def test_a_full_disk_at_each_step_in_turn(project):
    """A limit on the size of files makes writes fail part-way, as a full disk does."""

    def fails_in(step):
        site, results = files(project.site), project.results.read_bytes()
        output = project.build(
            status=1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000,) * 2)
        )
        assert all(words in output for words in (step, "File too large", "chaud/build/")), output
        assert "Traceback" not in output
        assert (files(project.site), project.results.read_bytes()) == (site, results)

    project.edit(PEARS, "22", "33")
    fails_in("Generating pears")
    project.build("--only", "pears")
    fails_in("Building the site")
    (project.root / "build/cache/results.duckdb").unlink()
    fails_in("Merging results")
    recovers(project)


@pytest.mark.parametrize(
    ("damage", "seals_too"),
    [
        (lambda data: data[: len(data) // 2], True),
        (lambda data: data[:-9] + bytes(b ^ 1 for b in data[-9:]), False),
    ],
)
def test_every_built_file_damaged_at_once(project, damage, seals_too):
    for name, data in files(project.root / "build").items():
        if seals_too or name.suffix != ".seal":
            (project.root / "build" / name).write_bytes(damage(data))
    recovers(project, 22)
    assert (project.site / "data/pears.csv").read_text() == "id,answer\n1,22\n"


def test_a_compiled_kernel_follows_its_helper_and_survives_damage(project):
    kernel = "from lastmover.core.helper import COUNT\nfrom lastmover.runtime.kernels import kernel"
    project.add_game("plums", "count()", f"{kernel}\n@kernel\ndef count():\n    return COUNT")
    project.build("--only", "plums")
    compiled = list((project.root / "build").rglob("*.nb[ci]"))
    assert compiled
    for file in [*compiled, project.root / "build/parts/plums.duckdb"]:
        file.write_bytes(file.read_bytes()[:40])
    project.build("--only", "plums")
    project.edit(HELPER, "11", "12")
    project.build("--only", "plums")
    assert project.query("SELECT answer FROM plums") == [(12,)]


def test_long_solves_get_one_line_and_outlive_a_failure_and_a_reworded_comment(project):
    solver = "generators/lastmover/games/plums/solve.py"
    project.write(solver, "def plums(bags):\n    return 7 * bags  # a guess\n")
    imports = "from lastmover.games.plums import solve\nfrom lastmover.runtime import solves"
    both = 'sum(solves.cached_solve(str(n), solve.plums, n, about="plums") for n in (1, 2))'

    def lines(answer, status=0):
        project.add_game("plums", answer, imports)
        return project.build("--only", "plums", status=status).count("This takes minutes")

    assert lines(f"{both} // 0", status=1) == 1
    project.edit(solver, "# a guess", "# weighed")
    assert lines(both) == 0
    project.edit(solver, "7", "8")
    project.write("build/cache/solves/lastmover.gone/old.pickle", "")
    assert lines(both) == 1
    assert project.query("SELECT answer FROM plums") == [(24,)]
    assert not (project.root / "build/cache/solves/lastmover.gone").exists()


def test_two_builds_at_once_on_one_core(project):
    project.edit(PEARS, "22", "33")
    options = {}
    if hasattr(os, "sched_setaffinity"):
        options["preexec_fn"] = lambda: os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    builds = [project.start("build", **options) for _ in range(2)]
    output = "".join(each.communicate()[0] for each in builds)
    assert [each.returncode for each in builds] == [0, 0]
    assert output.count("Generating pears ...") == 1
    assert "Pears: 33." in project.prose()


def test_a_build_while_a_reader_holds_the_database_open(project):
    with duckdb.connect(str(project.results)) as reader:
        project.edit(PEARS, "22", "33")
        project.build("--only", "pears")
        assert reader.execute("SELECT answer FROM pears").fetchall() == [(22,)]
    assert project.query("SELECT answer FROM pears") == [(33,)]
