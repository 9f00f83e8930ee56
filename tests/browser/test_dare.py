"""The dare: its link, the match that it opens, and the result that goes back."""

import pytest
from playwright.sync_api import expect

from tests.browser.figures import Stage, open_page

CLIPBOARD = "navigator.clipboard.readText()"


def play_match(hustle, pattern):
    hustle.press(pattern)
    while "the match" not in hustle.words:
        expect(hustle.button("Send the result")).to_be_disabled()
        hustle.press("Next game")
    return [hustle.count(f".pile.{seat} .counter") for seat in ("first", "last")]


@pytest.mark.parametrize("name", ["", "<b>ë&#?=%**{a}"])
def test_a_dare_is_a_match_with_a_result_to_send_back(tab, served, name):
    page = open_page(tab, served)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_label("Your name").fill(f" {name} ")
    page.get_by_role("button", name="Copy the link").tap()
    expect(page.locator("#penney-dare")).to_contain_text("Copied")

    page.goto(page.evaluate(CLIPBOARD))
    expect(page.locator("#penney-hustle")).to_be_in_viewport(ratio=0.99)
    hustle = Stage(page, "penney-hustle")
    assert hustle.words.startswith(f"{name or 'A friend'} dares you.")
    wins, losses = play_match(hustle, "HHH")
    assert wins < losses == 3
    assert hustle.words.startswith(f"{name or 'Blue'} wins the match, 3–{wins}.")

    page.reload()
    hustle = Stage(page, "penney-hustle")
    hustle.press("Send the result")
    sent = f"lost {wins}–3: my HHH against your THH. {served}index.html"
    assert page.evaluate(CLIPBOARD).endswith(sent)
    hustle.press("Run 100")
    assert f", {name or 'Blue'} " in hustle.words


def test_a_released_link_opens_and_a_friend_can_win_and_share(tab, bare):
    script = """{ // With the first three draws, the friend's pattern wins.
        const [usual, lucky] = [Math.random, Array(3).fill(0.1)];
        Math.random = () => lucky.pop() ?? usual();
        navigator.share = async ({ text }) => (window.sent = text);
    }"""
    page = open_page(tab, bare, "index.html?dare=1&from=Sam#penney-hustle", script)
    hustle = Stage(page, "penney-hustle")
    hustle.says("Sam dares you")
    assert play_match(hustle, "HTH") == [3, 0]
    hustle.says("You win the match, 3–0")
    hustle.press("Send the result")
    assert "won 3–0: my HTH against your HHT" in page.evaluate("sent")


def test_the_essays_own_link_to_the_hustle_carries_the_name_on_the_dare(tab, served):
    page = open_page(tab, served)
    page.get_by_label("Your name").fill("Zoë")
    page.locator("article a[href*='?dare=']").click()
    expect(page.locator("#penney-hustle")).to_contain_text("Zoë dares you")


def test_a_bad_name_is_refused_in_words(tab, served):
    page = open_page(tab, served, f"index.html?dare=1&from={'x' * 15}")
    expect(page.locator("#penney-hustle .note")).to_contain_text("at most 14 characters")
    page.get_by_label("Your name").fill("x" * 15)
    expect(page.locator("#penney-dare")).to_contain_text("at most 14 characters")
    expect(page.get_by_role("button", name="Copy the link")).to_be_disabled()
