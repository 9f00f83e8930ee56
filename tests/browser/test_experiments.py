import pytest
from playwright.sync_api import expect

from tests.browser.hands import Keyboard, Mouse
from tests.browser.widgets import (
    PENNEY_LAB,
    PUB_LAB,
    REROLL_LAB,
    address_of,
    button,
    said,
    values,
    wins,
)


@pytest.mark.parametrize(
    ("address", "hands"), [(PENNEY_LAB, Mouse()), (REROLL_LAB, Keyboard()), (PUB_LAB, Mouse())]
)
def test_guess_run_and_replay_from_the_link(widget, hands, address):
    lab = widget(address)
    expect(button(lab, "10,000")).to_be_hidden()
    hands.press(button(lab, "Lock in my guess"))
    hands.press(button(lab, "10,000"))
    hands.press(button(lab, "New seed"))
    wins(lab, 10_000)
    report = lab.locator(".say").text_content()
    expect(widget(address_of(lab.page)).locator(".say")).to_have_text(report)


@pytest.mark.parametrize(
    ("link", "exact", "tally"),
    [
        (f"{PENNEY_LAB}?sequence=TTH&opponent=THH", "66.67%", 6_625),
        (f"{REROLL_LAB}?threshold=58", "46.16%", 4_555),
        (f"{PUB_LAB}?players=100&bias=0.6", "2.90%", 307),
    ],
)
def test_released_links_replay_the_same_games(widget, link, exact, tally):
    lab = widget(f"{link}&guess=20&trials=10000&seed=2026")
    assert wins(lab, 10_000) == tally
    said(lab, f"exact answer, {exact}. You guessed 20%")


def test_a_long_run_lets_the_page_answer(widget):
    lab = widget(f"{PUB_LAB}?trials=10")
    wins(lab, 10)
    # The second press is a later task, so it can cut the run short only if the run yields.
    button(lab, "1,000,000").evaluate("""(million) => {
        window.heard = [];
        const say = million.closest(".widget").querySelector(".say");
        new MutationObserver(() => heard.push(say.textContent)).observe(say, { childList: true });
        million.click();
        setTimeout(() => million.previousElementSibling.click());
    }""")
    wins(lab, 10_000)
    assert not any("wins in 1,000,000" in text for text in lab.page.evaluate("heard"))


@pytest.mark.parametrize(
    ("link", "defaults"),
    [
        (f"{PENNEY_LAB}?sequence=HHH&opponent=HHH", ["THTH", "HTHH", "50"]),
        (f"{PENNEY_LAB}?sequence=<b>H</b>&trials=10", ["THTH", "HTHH", "50"]),
        (f"{REROLL_LAB}?threshold=7&trials=1e99", ["50", "50"]),
        (f"{PUB_LAB}?bias=0.123&seed=%ZZ", ["45", "0.5", "50"]),
        ("penney/replies.html?heads=2", ["HHHT", "HHTH", "1/2"]),
        ("teach.html?firstWins=-3", ["HHT", "", "THH", ""]),
        (
            "console.html?sql=%E0%A4",
            ["SELECT table_name, comment FROM duckdb_tables() ORDER BY 1"],
        ),
    ],
)
def test_a_malformed_link_gives_the_defaults_and_a_note(widget, link, defaults):
    broken = widget(link)
    expect(broken).to_contain_text("could not be read")
    assert values(broken) == defaults


def test_the_calculator(widget):
    calculator, hands = widget("penney/replies.html"), Keyboard()
    for label, text in (("Yours", "h h h"), ("Theirs", "HTH"), ("Chance of heads", "60%")):
        hands.type(calculator.get_by_label(label), text)
    said(calculator, "You win 15/31")
    expect(calculator.locator(".working li")).to_have_count(4)
    hands.press(button(calculator, "Copy link"))
    said(widget(address_of(calculator.page)), "You win 15/31")
    expect(calculator).not_to_contain_text("could not be read")
    hands.type(calculator.get_by_label("Yours"), "HXH")
    said(calculator, "each H or T")


def test_a_class_tally(widget):
    tally, hands = widget("teach.html"), Keyboard()
    hands.type(tally.get_by_label("First player's wins"), "50")
    hands.type(tally.get_by_label("Second player's wins"), "130")
    said(tally, r"3/4 \(75.0%\), or 135.0 wins.*ordinary luck")
    hands.type(tally.get_by_label("Second player's wins"), "50")
    said(tally, "very surprising")


def test_the_worksheet_prints_without_its_key(widget):
    page = widget("teach.html").page
    page.evaluate("window.print = () => {}")
    page.get_by_role("button", name="Print the worksheet").click()
    page.emulate_media(media="print")
    expect(page.locator("#worksheet-sheet")).to_be_visible()
    expect(page.locator("#key-sheet")).to_be_hidden()
