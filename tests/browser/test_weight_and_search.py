"""Weight and search."""

import gzip
import re
from functools import cache
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

SEARCH_INDEX_LOADED = (
    """() => performance.getEntries().some((e) => e.name.includes("search_index"))"""
)
FOUND_FIRST = {
    **dict.fromkeys(["Penney's game", "Penney’s game", "Penny", "non-transitive"], "penney/index"),
    **dict.fromkeys(["Conway", "Conway's", "Conway’s", "best reply"], "penney/replies"),
    **dict.fromkeys(["Yahtzee", "yatzee", "joker"], "yahtzee/index"),
    "opponent": "yahtzee/play",
    **dict.fromkeys(["adviser", "advisor"], "yahtzee/adviser"),
    "heads or tails": "heads-or-tails/index",
    "dice duel": "reroll/index",
    "SQL": "console",
    **dict.fromkeys(["lesson plan", "worksheet"], "teach"),
    **dict.fromkeys(["cite", "citation", "license", "download chart"], "sources"),
    "electoral college": "voting",
}


def test_no_page_moves_more_than_600_kb_before_the_reader_acts(tab, served, site, pages):
    @cache
    def weight(url):
        return len(gzip.compress((site / urlsplit(url.removeprefix(served)).path).read_bytes(), 6))

    for name in pages:
        # Each page needs a fresh context, or a font that an earlier one cached is counted too.
        page, urls = tab(served, 360), set()
        page.context.on("request", lambda request, urls=urls: urls.add(request.url))
        page.goto(served + name)
        page.wait_for_function(SEARCH_INDEX_LOADED)
        page.evaluate("document.fonts.ready")
        assert 50_000 < sum(weight(url) for url in urls if url.startswith(served)) <= 600_000, name
        page.close()


@pytest.mark.parametrize("from_disk", [False, True])
def test_search(tab, served_with_search, site, from_disk):
    home = f"{site.as_uri()}/" if from_disk else served_with_search
    page = tab(home)
    page.goto(home + "index.html")
    box = page.get_by_role("dialog", name="Search").get_by_role("textbox")
    box.click()
    expect(page.locator(".md-search-result__meta")).to_contain_text("Type to start", timeout=30_000)
    for words, target in FOUND_FIRST.items():
        box.press("Control+A")
        box.press("Delete")
        expect(page.locator(".md-search-result a")).to_have_count(0)
        page.keyboard.insert_text(words)
        box.press("End")  # the theme searches when a key is let go
        first = page.locator(".md-search-result a").first
        expect(first, words).to_have_attribute("href", re.compile(f"{target}.html"))
