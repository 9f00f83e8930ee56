"""Each game's calculator, with a reader's own case typed into it."""

import pytest
from playwright.sync_api import expect

from tests.browser.widgets import address_of, says, values

#: The page, the widget, what is typed into each box, and what it should then say.
CASES = [
    ("penney/waits.html", "penney-streak", ["h h h h h", "1e2", "50%"], "100 flips is 81.01%"),
    ("penney/waits.html", "penney-streak", ["HHH or TTT", "10", "50/50"], "10 flips is 82.62%"),
    ("showdown.html", "showdown-calculator", ["d8", "1"], "5.281. Spin again on 3 or less"),
    ("reroll/seats.html", "reroll-calculator", ["d8", "1", "4", ""], "Take seat 4"),
    ("reroll/seats.html", "reroll-calculator", ["6", "2", "1", ""], "14/3 (4.667)"),
    ("showdown.html", "showdown-calculator", ["20", "2"], "Take seat 2: it wins 54.2%"),
    ("heads-or-tails/profit.html", "heads-or-tails-calculator", ["73", "0,5", "70"], "£1.41"),
    ("voting.html", "voting-calculator", ["3", "3"], "10.55% of the time"),
    ("voting.html", "voting-calculator", ["650", "Many"], "20.61% of the time"),
]


def calculator_on(widget, address, name):
    return widget(address).page.locator(f"#{name}")


@pytest.mark.parametrize(("address", "name", "typed", "answer"), CASES)
def test_a_case_is_answered_and_kept_by_a_link(widget, address, name, typed, answer):
    calculator = calculator_on(widget, address, name)
    for box, text in zip(calculator.locator("input").all(), typed, strict=True):
        box.fill(text)
    says(calculator, answer)
    says(calculator_on(widget, address_of(calculator.page), name), answer)
    assert values(calculator) == typed


@pytest.mark.parametrize(
    ("address", "name", "label", "text", "cause"),
    [
        ("penney/waits.html", "penney-streak", "Sequence", "<b>H", "made of H and T"),
        ("penney/waits.html", "penney-streak", "Flips", "100001", "1 to 100,000"),
        ("penney/waits.html", "penney-streak", "Chance of heads", "40/60", "write 40%"),
        ("reroll/seats.html", "reroll-calculator", "To beat", "7", "1 to 6"),
        ("showdown.html", "showdown-calculator", "Players", "7", "1 to 6"),
        ("heads-or-tails/profit.html", "heads-or-tails-calculator", "paid out", "1", "1% or 100%"),
        ("voting.html", "voting-calculator", "Voters", "70.000", "ambiguous"),
    ],
)
def test_a_fault_is_named_and_leaves_no_old_answer(widget, address, name, label, text, cause):
    calculator = calculator_on(widget, address, name)
    calculator.get_by_label(label).fill(text)
    says(calculator, cause)
    expect(calculator.locator("[aria-invalid=true]")).to_have_value(text)
    expect(calculator.locator(".working")).to_have_text("")


@pytest.mark.parametrize(
    ("address", "name", "typed"),
    [
        (
            "penney/replies.html?yours=HTH&heads=40/60",
            "penney-calculator",
            ["HTH", "HHTH", "40/60"],
        ),
        ("penney/waits.html?penney-streak.sequence=HH+T", "penney-streak", ["HH T", "100", "1/2"]),
    ],
)
def test_a_link_with_two_meanings_opens_whole_and_asks_which(widget, address, name, typed):
    calculator = calculator_on(widget, address, name)
    says(calculator, "could")
    assert values(calculator) == typed
