"""The question that opens a page keeps its answer until the reader has had a go."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import BLURRED
from tests.browser.figures import open_page
from tests.browser.hands import Finger, Keyboard
from tests.browser.widgets import address_of

WAITS = "penney/waits.html"


def is_blurred(page):
    return "blur" in page.locator(".ask + p").evaluate("(p) => getComputedStyle(p).filter")


@pytest.mark.parametrize(
    ("hands", "choice", "reply"),
    [(Finger(), "No difference", "Not quite. The answer: HTH."), (Keyboard(), "H T H", "Right.")],
)
def test_an_answer_is_marked_once_and_lifts_the_blur(tab, bare, hands, choice, reply):
    page = open_page(tab, bare, WAITS)
    ask = page.get_by_role("group", name="Your answer")
    assert is_blurred(page)
    height = ask.bounding_box()["height"]
    hands.press(ask.get_by_role("button", name=choice))
    ask.get_by_role("button").nth(1).dispatch_event("click")
    expect(ask.get_by_role("status")).to_contain_text(reply)
    assert (is_blurred(page), ask.bounding_box()["height"]) == (False, height)


@pytest.mark.parametrize(
    "move_on",
    [
        lambda page: page.mouse.wheel(0, 300),
        lambda page: page.locator(".ask + p").tap(),
        lambda page: page.goto(f"{page.url}#slide-it-over-itself"),
    ],
)
def test_nobody_has_to_answer(tab, bare, move_on):
    page = open_page(tab, bare, WAITS)
    move_on(page)
    expect(page.locator(".ask + p")).to_have_css("filter", "none")


def test_without_scripts_and_on_paper_the_page_reads_whole(tab, bare):
    plain, printed = tab(java_script_enabled=False), tab()
    printed.emulate_media(media="print")
    for page in (plain, printed):
        page.goto(bare + WAITS)
        expect(page.locator(".ask")).to_be_hidden()
        expect(page.locator("#penney-overlaps")).to_be_visible()
        assert not is_blurred(page)


@pytest.mark.parametrize(
    ("address", "referer"),
    [
        (f"{WAITS}#top", None),
        (WAITS, "https://www.google.co.uk/"),
        ("showdown.html#showdown-play", None),
        ("index.html#the-hustle", None),
        ("index.html?dare=1", None),
    ],
)
def test_nothing_is_hidden_from_one_who_came_for_it(tab, bare, address, referer):
    page = open_page(tab, bare, "blank.html")
    if referer:
        page.add_init_script(f"Object.defineProperty(document, 'referrer', {{value: '{referer}'}})")
    page.goto(bare + address)
    assert page.evaluate(BLURRED) == []


def test_an_answer_outlasts_a_reload_and_back_on_its_own_page_alone(tab, bare):
    page = open_page(tab, bare, "reroll/seats.html")
    page.locator(".ask button").first.tap()
    reply = page.locator(".ask .reply")
    page.reload()
    expect(reply).to_contain_text("Not quite")
    page.goto(bare + "reroll/thresholds.html")  # which offers the same choices
    expect(reply).to_contain_text("Pick one")
    page.go_back()
    expect(page.locator(".ask button").first).to_have_attribute("aria-pressed", "true")
    assert not is_blurred(page)


def test_an_answer_that_was_asked_for_outlasts_a_reload(tab, bare):
    page = open_page(tab, bare, WAITS)
    for button in page.locator(".stage .tell").all():
        button.press("Enter")
    page.reload()
    expect(page.locator(".stage .description:visible")).to_have_count(2)
    expect(page.locator(".veiled")).to_have_count(0)


@pytest.mark.parametrize("control", [".ask button", ".widget button"])
def test_the_letter_n_on_a_button_does_not_turn_the_page(tab, served, control):
    page = open_page(tab, served, WAITS)
    page.locator(control).first.press("n")
    page.wait_for_timeout(300)
    assert address_of(page) == served + WAITS
