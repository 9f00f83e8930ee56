"""One visit to each page, with all that every page must pass."""

import gzip
from functools import cache
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from lastmover.runtime.paths import PROJECT
from lastmover.runtime.sources import PAGES, visible_files
from tests.browser import checks
from tests.browser.figures import FONTS, PHONE, READER

NAMES = [
    file.relative_to(PROJECT / "docs").with_suffix(".html").as_posix()
    for file in visible_files(PROJECT / "docs")
    if file.suffix in PAGES
]
#: Their tables are wide by nature, and show a shadow where they scroll.
MANUAL = ("data.html", "project/", "notebooks/")
#: What the other theme and width can add to a page's faults of access.
RULES_OF_APPEARANCE = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]
WIDE = {"width": 1280, "height": 800}
THEMES = {"light": "default", "dark": "slate"}
SEARCH_INDEX_LOADED = """performance.getEntries().some((e) => e.name.includes("search_index"))"""
# Each stage whose answer shows before "Just show me the answer" is pressed, or not after it.
UNTOLD = """() => [...document.querySelectorAll(".stage:has(.tell)")].filter((stage) => {
    const shows = () => stage.querySelector(".description").checkVisibility();
    const before = shows();
    stage.querySelector(".tell").click();
    return before || !shows();
}).map((stage) => stage.querySelector(".widget").id)"""


@cache
def compressed_size(file):
    return len(gzip.compress(file.read_bytes(), 6))


def hides_little_and_asks_on_the_first_screen(page):
    blurred = page.evaluate(checks.BLURRED)
    assert bool(blurred) == bool(page.locator(".ask, article > .answer").count())
    assert all(tag == "P" and height < 320 for tag, height in blurred), blurred
    for choices in page.locator(".ask .choices").all():
        box = choices.bounding_box()
        assert box["y"] + box["height"] <= PHONE["height"]
    assert page.evaluate(UNTOLD) == []


def every_stage_fits(page, size):
    for stage in page.locator(".stage > .widget").all():
        page.set_viewport_size(size)
        stage.scroll_into_view_if_needed()
        expect(stage.locator(".view")).to_be_visible()
        assert stage.evaluate("(stage) => reader.misfits(stage)") == [], size


def fits_with_legible_charts(page):
    assert page.evaluate(checks.OVERFLOW) <= 0
    for chart, pictures, smallest, spill in page.evaluate(checks.CHARTS):
        assert (pictures, smallest >= 10, spill <= 0) == (1, True, True), chart


@pytest.mark.parametrize("name", NAMES)
def test_a_page(tab, site, served, name):
    # Half of the pages are light on a phone and dark when wide, and half the other way about.
    scheme, other = sorted(THEMES, reverse=NAMES.index(name) % 2)
    page = tab(color_scheme=scheme, reduced_motion="reduce")
    page.set_viewport_size(PHONE)
    page.add_init_script(READER)
    page.goto(served + name)
    page.wait_for_function(SEARCH_INDEX_LOADED)
    page.evaluate("document.fonts.ready.then(() => null)")
    urls = page.evaluate("performance.getEntries().map((entry) => entry.name)")
    if not page.locator("math:visible").count():  # A tab that has the font lists it on every page.
        urls = [url for url in urls if "math" not in url]
    files = (site / urlsplit(url.removeprefix(served)).path for url in set(urls) if served in url)
    assert 50_000 < sum(map(compressed_size, files)) <= 600_000
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", THEMES[scheme])
    expect(page.locator(".widget .idle")).to_have_count(0)
    hides_little_and_asks_on_the_first_screen(page)

    page.evaluate(FONTS)
    for size in ({"width": 640, "height": 360}, WIDE):
        every_stage_fits(page, size)
    page.evaluate(checks.UNFOLD)
    for size in (WIDE, PHONE):
        page.set_viewport_size(size)
        fits_with_legible_charts(page)
    layout = [checks.COLLISIONS, checks.STRUCK_OUT, checks.BREAKABLE]
    layout += [] if name.startswith(MANUAL) else [checks.CUT_OFF]
    assert [fault for check in layout for fault in page.evaluate(check)] == []

    page.evaluate(checks.UNFOLD_AND_PLAY)
    # All that surrounds the article comes from two templates, so a few pages are enough for that.
    part = "html" if name in ("using.html", "teach.html", "voting.html") else "article"
    if part == "article":
        page.evaluate(checks.EMPTY_SURROUNDINGS)
    assert checks.access_faults(page, part) == []
    page.set_viewport_size(WIDE)
    page.evaluate("(theme) => { document.body.dataset.mdColorScheme = theme }", THEMES[other])
    assert checks.access_faults(page, part, RULES_OF_APPEARANCE) == []
