"""The site says which browsers it needs, and tells an older one so."""

import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.yahtzee import PLAY
from tests.support import ROOT, lacking

NEEDS = "Chrome 111, Edge 111, Firefox 121 or Safari 16.4"
WITHOUT = (
    "{ const has = CSS.supports; CSS.supports = (...what) => !/%s/.test(what) && has(...what) }"
)


@pytest.mark.parametrize(
    "ageing",
    ["delete window.DecompressionStream", WITHOUT % ":has", WITHOUT % "color-mix"],
    ids=["Safari 16.3", "Firefox 120", "Chrome 110"],
)
def test_an_old_browser_is_told_and_gets_the_pages_as_they_are_without_scripts(tab, served, ageing):
    page = tab(360)
    page.add_init_script(ageing)
    for name in (PLAY, "console.html", "index.html"):
        page.goto(served + name)
        expect(page.locator(".upgrade")).to_be_in_viewport()
        expect(page.locator(".upgrade")).to_contain_text(NEEDS)
        expect(page.locator(".widget button")).to_have_count(0)
    expect(page.locator(".stage .picture:visible")).to_have_count(
        page.locator(".stage .chart").count()
    )


def test_a_recent_browser_finds_the_list_at_the_foot_and_no_warning(tab, served):
    page = tab()
    page.goto(served + PLAY)
    expect(page.locator(".upgrade")).to_be_hidden()
    expect(page.locator(".contents")).to_contain_text(NEEDS)


def test_the_script_that_tells_them_is_es5(site):
    parser = ROOT / "node_modules/.bin/acorn"
    if not (shutil.which("node") and parser.exists()):
        lacking("acorn")
    scripts = re.findall(r"<script>(.*?)</script>", (site / "index.html").read_text(), re.DOTALL)
    (script,) = (script for script in scripts if "old-browser" in script)
    subprocess.run([parser, "--ecma5", "--silent"], input=script, text=True, check=True)
