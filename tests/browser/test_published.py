"""What an address adds to a site, and taking a chart or a citation away."""

import re
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.browser.chromium import serving

FIGURES = """
from lastmover.site.drawing import across, chart, lines, up

@chart("pears.count", "SELECT id, answer FROM pears")
def count(canvas):
    return lines(canvas, across("id", "Id"), up("answer", "Pears"))
"""
PAGE = """---
description: Pears & "plums".
preview: ["HTH", "<b>Pears</b>"]
---
# Pears & plums

[% call chart("pears.count", 'Pears < "plums" & `<script>`') %]
There are [= row("pears").answer =] of them.
[% endcall %]
"""


def test_with_an_address_everything_leads_back_to_the_site(tab, project, tmp_path):
    project.write("generators/lastmover/games/pears/figures.py", FIGURES)
    project.declare("pears", 'figures=[".figures"]')
    project.write("docs/fruit/pears.md", PAGE)
    (tmp_path / "host").mkdir()
    (tmp_path / "host/my fork").symlink_to(project.site)
    with serving(tmp_path / "host") as host:
        project.set_address(f"{host}my fork")
        project.build()
        home, page = f"{host}my%20fork/", tab()

        listed = [each.text for each in ElementTree.parse(project.site / "sitemap.xml").iter()]
        addresses = [home, f"{home}console.html", f"{home}fruit/pears.html", f"{home}sources.html"]
        assert [text for text in listed if text and text.strip()] == addresses
        for address in addresses:
            page.goto(address)
            expect(page.locator("link[rel=canonical]")).to_have_attribute("href", address)
            picture = page.locator("meta[property='og:image']").get_attribute("content")
            assert page.request.get(picture).body().startswith(b"\x89PNG")

        page.goto(f"{home}fruit/pears.html")
        chart = f"{home}fruit/pears.html#pears-count"
        picture = BeautifulSoup(
            (project.site / "charts/pears-count.svg").read_text(), "html.parser"
        )
        assert picture.a["href"] == picture.a.find_all("text")[-1].text == chart
        snippet = page.locator("textarea").input_value()
        page.goto(host)
        page.set_content(snippet)
        embedded = page.get_by_role(
            "link", name="Pears < “plums” & <script>. There are 22 of them."
        )
        expect(embedded).to_have_attribute("href", chart)
        expect(page.locator("img")).to_have_js_property("naturalWidth", 672)
        page.set_viewport_size({"width": 360, "height": 640})
        expect(page.locator("img")).to_have_js_property("naturalWidth", 360)

        # A host sends this page whatever the depth of the wrong address.
        page.route("**/nowhere", lambda route: route.fulfill(path=project.site / "404.html"))
        page.goto(f"{home}fruit/deeper/nowhere")
        expect(page.locator("h1")).to_have_text("There is no page here")
        page.get_by_role("link", name="Start with the essay").click()
        expect(page.locator("article")).to_contain_text("Apples: 11")

    project.set_address("")
    project.build()
    assert not (project.site / "404.html").exists()
    assert not list(project.site.glob("sitemap*"))
    text = (project.site / "fruit/pears.html").read_text()
    assert "canonical" not in text
    assert "src=&#34;pears-count.svg&#34;" in text


@pytest.mark.parametrize("allowed", [True, False])
def test_a_snippet_and_the_citation_can_be_copied(tab, served, query, allowed):
    page = tab(360, permissions=["clipboard-read", "clipboard-write"])
    if not allowed:
        page.add_init_script("navigator.clipboard.writeText = () => Promise.reject()")
    taken = "navigator.clipboard.readText()" if allowed else "getSelection().toString()"

    def copied(part):
        part.get_by_role("button", name="Copy").dblclick()
        expect(part.get_by_role("status")).to_contain_text("Copied" if allowed else "selected")
        return page.evaluate(taken)

    page.goto(served + "sources.html")
    ((year, release, citation),) = query("SELECT year, release, citation FROM about")
    assert copied(page.locator(".copyable").first).strip().startswith(citation)
    bibtex = copied(page.locator(".copyable").last)
    assert re.fullmatch(r"@misc\{\w+(,\n  \w+ += \{.*\})+\n\}\n?", bibtex)
    assert f"year   = {{{year}}}" in bibtex
    assert release in bibtex

    page.goto(served + "penney/index.html")
    chart = page.locator("#penney-matchups")
    chart.get_by_role("button", name="Save or embed").dblclick()
    expect(chart.locator("summary")).to_be_in_viewport()
    assert re.search(r'<img src="\S*penney-matchups.svg" alt="\w', copied(chart))
    with page.expect_download() as download:
        chart.get_by_role("link", name="Chart as PNG").click()
    assert download.value.suggested_filename == "penney-matchups.png"


def test_a_pictures_link_leads_to_its_chart_even_if_that_is_usually_hidden(tab, served, site):
    slug, place = "penney-trap", "index.html#penney-trap"
    assert place in (site / f"charts/{slug}.svg").read_text()
    page = tab(360)
    page.goto(served + place)
    expect(page.locator(f"#{slug}")).to_be_in_viewport()


def test_no_words_run_off_a_charts_picture(tab, site):
    page = tab()
    page.set_content("".join(file.read_text() for file in site.glob("*charts/*.svg")))
    cut_off = page.locator("body > svg > text, body > svg > a > text").evaluate_all(
        """(lines) => lines.map((line) => [line.textContent,
            line.ownerSVGElement.width.baseVal.value - line.getBBox().x - line.getBBox().width])"""
    )
    assert len(cut_off) > 200
    assert [words for words, room in cut_off if room < 0] == []
