"""Follow docs/project/add-a-game.md in a small project, and use all that it makes."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from lastmover.runtime.paths import MARK, PACKAGE, cache_dir
from tests.browser.widgets import said, says
from tests.pipeline.toy import Project
from tests.support import ROOT, lacking

CLOSING = """# All games

[% call chart("overview.advantages", "Side by side") %]Each game's bar.[% endcall %]
"""


def follow_the_guide(folder):
    project = Project.create(folder)
    guide = (ROOT / "docs/project/add-a-game.md").read_text()
    for name, text in re.findall(r'```\w+ title="(.*?)"\n(.*?)```', guide, re.S):
        project.write(name, text)
    (line,) = re.findall(r"```yaml\n(.*?)```", guide, re.S)
    settings = (project.root / "mkdocs.yml").read_text()
    project.write("mkdocs.yml", f"{settings}\nnav:\n  - index.md\n{line}")
    for name in ("package.json", "eslint.config.mjs", "tsconfig.json", "tsconfig.worker.json"):
        shutil.copy(ROOT / name, project.root)
    (project.root / "node_modules").symlink_to(ROOT / "node_modules")
    shutil.copytree(PACKAGE / "games/overview", project.package / "games/overview")
    project.write("docs/closing.md", CLOSING)
    project.write(f"build/{MARK}", "")
    shutil.copytree(cache_dir() / "npm", project.root / "build/cache/npm", symlinks=True)
    return project


def test_the_steps_of_add_a_game(tab, site, tmp_path):
    npm = shutil.which("npm") or lacking("npm")
    project = follow_the_guide(tmp_path / "l'été chaud")
    with_node = {"PATH": os.environ["PATH"]}
    project.build(env=with_node)

    assert project.query("SELECT win_exact FROM high_die WHERE sides = 6") == [("11/24",)]
    assert project.query("SELECT ours, verdict FROM claims") == [("11/24", "corrected")]
    played = "FROM simulations WHERE experiment_id = 'high_die.win' AND param_sides = 6"
    assert project.query(f"SELECT abs(estimate - exact) < 0.01 {played}") == [(True,)]
    answer = project.start("high-die", "--sides", "20", "--json").communicate()[0]
    assert json.loads(answer)["win_exact"] == "2/5"
    assert (project.site / "charts/high-die-wins.svg").exists()
    assert "High die|6 sides" in (project.site / "charts/overview-advantages.csv").read_text()

    page = tab(360)
    page.goto((project.site / "index.html").as_uri())
    page.locator(".md-footer").get_by_role("link", name="High die").click()
    expect(page.locator("article")).to_contain_text("11/24 (45.8%)")
    expect(page.locator('.narrow [data-tip^="sides: 6"]')).to_have_count(1)
    page.get_by_role("slider").fill("20")
    expect(page.locator(".say")).to_contain_text("Blue wins 40")
    expect(page.locator(".widget")).to_have_css("--lines", "2")
    page.get_by_role("button", name="Throw").click()
    said(page, r"You throw \d+")
    page.wait_for_timeout(500)  # or the next press would be taken for a double tap
    page.get_by_role("button", name="Rethrow").click()
    result = said(page, r"You (win|lose): your \d+ against \d+")[0]
    page.reload()
    says(page, result)

    settings = with_node | {"PYTHONPATH": str(project.package.parent)}
    for command in (
        [sys.executable, "-m", "pytest", "tests"],
        [Path(sys.executable).with_name("ruff"), "check", "generators/lastmover/games/high_die"],
        [npm, "test"],
        [npm, "run", "lint"],
    ):
        subprocess.run(command, cwd=project.root, env=settings, check=True)
