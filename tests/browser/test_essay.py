"""The essay as a page: its first screen, its other forms, its links, and the switch for the working."""

import pytest
from playwright.sync_api import Locator, expect

from tests.browser.figures import FONTS, PHONE, Stage, open_page
from tests.browser.widgets import address_of

#: Not counting the sandbox. All but the last have a chart.
STAGES = 9
TOPS = (
    "() => [...document.querySelectorAll('h2')].map((h) => h.getBoundingClientRect().top + scrollY)"
)
WORDS = """() => {
    document.querySelectorAll(".picture, .source, .contents").forEach((part) => part.remove());
    return document.querySelector("article").innerText.split(/\\s+/).length;
}"""


def test_the_first_thing_to_do_is_on_the_first_screen(tab, served):
    page = open_page(tab, served)
    for size in (PHONE, {"width": 1280, "height": 720}):
        page.set_viewport_size(size)
        page.evaluate(FONTS)
        expect(page.get_by_role("button", name="Heads", exact=True)).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("heading", level=1)).to_be_in_viewport(ratio=1)
    expect(page.locator(".md-sidebar")).to_be_hidden()


def test_nothing_moves_when_the_scripts_arrive(tab, served):
    page = open_page(tab, served)
    page.evaluate(FONTS)
    live = page.evaluate(TOPS)
    page.route("**/assets/js/*.js", lambda route: route.fulfill(body=""))
    page.reload()
    page.evaluate(FONTS)
    expect(page.locator(".stage .idle")).to_have_count(STAGES)
    assert page.evaluate(TOPS) == pytest.approx(live, abs=1)


@pytest.mark.parametrize("form", ["no scripts", "paper"])
def test_it_reads_whole_with_charts_for_its_stages(tab, served, form):
    page = open_page(tab, served, **({} if form == "paper" else {"java_script_enabled": False}))
    page.emulate_media(media="print" if form == "paper" else "screen")
    expect(page.locator(".stage .picture:visible")).to_have_count(STAGES - 1)
    expect(page.locator(".widget:visible, article button:visible")).to_have_count(0)
    expect(page.locator(".stage:has(#overview-rematch) + .answer")).to_be_visible()
    expect(page.get_by_text("To level it, start the last player on")).to_be_visible()
    assert 1000 < page.evaluate(WORDS) <= 2000


def test_an_answer_is_blurred_until_the_reader_plays_or_moves_on(tab, served):
    page = open_page(tab, served)

    def answer_to(stage):
        return page.locator(f".stage:has(#{stage}) + .answer > p").first

    expect(answer_to("penney-hustle")).not_to_have_css("filter", "none")
    page.locator("#heads-or-tails-look").evaluate("(stage) => stage.scrollIntoView()")
    expect(answer_to("penney-hustle")).to_have_css("filter", "none")
    expect(answer_to("heads-or-tails-look")).not_to_have_css("filter", "none")
    Stage(page, "heads-or-tails-look").press("Join heads")
    expect(answer_to("heads-or-tails-look")).to_have_css("filter", "none")
    page.emulate_media(media="print")
    expect(answer_to("pig-race")).to_have_css("filter", "none")


def test_an_answer_that_was_earned_stays_on_show_and_the_address_stays_plain(tab, bare):
    page = open_page(tab, bare)
    answer = page.locator(".stage:has(#heads-or-tails-look) + .answer")
    expect(answer).to_contain_class("veiled")
    Stage(page, "heads-or-tails-look").press("Join heads")
    page.get_by_label("Seat 2's head start", exact=True).fill("4")
    expect(page.locator("#pig-sandbox + .answer")).not_to_contain_class("veiled")
    page.evaluate("scrollTo(0, 0)")
    page.reload()
    expect(answer).not_to_contain_class("veiled")
    expect(page.locator("#pig-sandbox")).to_contain_text("That is fair")
    assert address_of(page) == bare + "index.html"


def test_progress_follows_the_chapters(tab, served):
    page = open_page(tab, served)
    page.set_viewport_size({"width": 1280, "height": 800})
    page.get_by_role("link", name="5. After you").click()
    expect(page.locator(".chapters [aria-current=step]")).to_have_text("5")
    expect(page.locator(".chapters .reached")).to_have_count(5)


def test_a_finger_can_reach_a_chapter(tab, served):
    page = open_page(tab, served)
    links = page.locator(".chapters a")
    assert all(
        min(box["width"], box["height"]) >= 24 for box in map(Locator.bounding_box, links.all())
    )
    links.nth(3).tap()
    expect(page.locator("article > h2").nth(3)).to_be_in_viewport()


def test_the_foot_of_the_essay_leads_to_every_page(tab, served, pages):
    page = open_page(tab, served)
    links = page.locator(".contents a").evaluate_all(
        "(all) => all.map((a) => a.getAttribute('href'))"
    )
    assert sorted([*links, "index.html"]) == pages
    expect(page.locator(".contents a:visible")).to_have_count(0)
    for old in ("one-idea", "penney-play", "penney-best-replies", "dont-take-our-word-for-it"):
        page.goto(f"{served}index.html#{old}")
        expect(page.locator(f"#{old}")).to_be_in_viewport()


def test_the_working_waits_behind_one_switch_that_is_remembered(tab, served):
    page = open_page(tab, served)
    switch, folds = (
        page.get_by_role("switch", name="Show the working"),
        page.locator(".source:visible"),
    )
    expect(folds).to_have_count(0)
    page.locator(".value:visible").first.tap()
    expect(page.locator(".check")).to_have_count(0)

    switch.tap()
    expect(page.locator(".stage .source:visible")).to_have_count(STAGES - 1)
    page.locator(".value:visible").first.tap()
    expect(page.locator(".check")).to_contain_text("FROM heads_or_tails")

    page.goto(served + "reroll/index.html")
    expect(switch).to_be_checked()
    expect(folds.first).to_be_visible()
    switch.tap()
    page.go_back()
    expect(switch).not_to_be_checked()
    expect(folds).to_have_count(0)

    page.goto(served + "claims.html")
    expect(switch).to_have_count(0)
    expect(folds.first).to_be_visible()
