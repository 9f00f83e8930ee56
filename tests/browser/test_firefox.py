"""A reader's way through the site in a second browser."""

import re

import pytest
from selenium.webdriver import Keys

from tests.browser.essay import FONTS, MISFITS
from tests.browser.firefox import firefox
from tests.browser.test_essay import STAGES
from tests.browser.test_phone import CUT_OFF, UNFOLD
from tests.browser.test_yahtzee_play import scores_by_python
from tests.browser.widgets import REROLL_LAB
from tests.browser.yahtzee import OUT_OF_VIEW, PLAY

# For each fraction, whether its top stands above its bottom, as it does only if MathML is laid out.
STACKED = """() => [...document.querySelectorAll("mfrac")].map(({ children: [top, bottom] }) =>
    top.getBoundingClientRect().bottom <= bottom.getBoundingClientRect().top + 1)"""
IDLE = "[aria-disabled=true], [aria-pressed=true]"
BROKEN_IN_TWO = """() => [...document.querySelectorAll("math")]
    .filter((formula) => formula.getClientRects().length > 1).map((formula) => formula.textContent)"""
MATHS_FONT = """() => [...document.fonts].find((font) => font.family.includes("Math")).status"""


@pytest.fixture(scope="module")
def running():
    with firefox() as browser:
        yield browser


@pytest.fixture
def fox(running):
    running.errors.clear()
    yield running
    assert running.errors == []


def test_every_stage_of_the_essay_answers_and_fits(fox, served):
    fox.driver.get(served + "index.html")
    fox.run(f"() => {FONTS}")
    names = [stage.get_attribute("id") for stage in fox.all(".stage > .widget")]
    assert len(names) == STAGES
    for name in names:
        stage, say = fox.find(f"#{name}"), fox.find(f"#{name} .say")
        before = say.text
        control = fox.find(f"#{name} :is(button, input):not({IDLE})")
        if control.tag_name == "input":
            control.send_keys(Keys.END)
        else:
            control.click()
        fox.until(lambda say=say, before=before: say.text not in ("", before))
        assert fox.run(MISFITS, stage) == [], name
        assert not re.search("NaN|undefined", stage.text), name
    assert fox.run("() => document.documentElement.scrollWidth <= innerWidth")


def test_three_turns_of_yahtzee_outlast_a_reload(fox, served):
    def press(*place):
        fox.until(lambda: not fox.all(".settling"))
        fox.press(*place)

    def totals():
        return [int(total.text) for total in fox.all(".yahtzee .total b") if total.text]

    fox.driver.get(served + PLAY)
    press(".yahtzee", "Go first")
    fox.find(".yahtzee .chance")  # the strategy has arrived, so nothing is redrawn under a press
    for _ in range(3):
        press(".yahtzee", "Roll")
        press(".yahtzee", "Die 1")
        press(".yahtzee", "Roll")
        fox.until(lambda: not fox.all(".settling"))
        fox.find(".scorecard button:has(.offer)").click()
        press(".yahtzee .buttons", "Score")
        fox.find(".yahtzee button", "Roll")
    entries = fox.run("() => JSON.parse(localStorage['lastmover.yahtzee.play']).entries")
    assert sum(entry.startswith("score") for entry in entries) == 6
    assert totals() == scores_by_python(entries)
    fox.driver.refresh()
    fox.until(lambda: totals() == scores_by_python(entries))
    assert fox.run(OUT_OF_VIEW) == []


def test_after_back_an_experiment_runs_the_settings_shown(fox, served):
    lab = "#reroll-experiment"
    fox.driver.get(f"{served}{REROLL_LAB}?threshold=10&trials=10&seed=1")
    box = fox.find(f"{lab} label", "Rethrow up to").find_element("tag name", "input")
    box.send_keys(Keys.CONTROL, "a")
    box.send_keys("58")
    fox.find(".md-footer__link").click()
    fox.until(lambda: REROLL_LAB not in fox.driver.current_url)
    fox.driver.back()
    box = fox.find(f"{lab} label", "Rethrow up to").find_element("tag name", "input")
    assert box.get_property("value") == "58"
    fox.press(lab, "Lock in my guess")
    fox.press(lab, "100")
    fox.find(f"{lab} .say", "exact answer, 46.16%")


def test_a_query(fox, served):
    fox.driver.get(served + "console.html")
    box = fox.find("#overview-console textarea")
    box.clear()
    box.send_keys("SELECT win_exact, penney_wait('HTH') FROM penney_replies WHERE sequence = 'HHH'")
    box.send_keys(" AND p_heads = 0.5")
    fox.press("#overview-console", "Run")
    fox.find("#overview-console .say", "Rows 1 to 1 of 1")
    assert [cell.text for cell in fox.all("#overview-console td")] == ["7/8", "10.0"]


def test_the_formulas_are_laid_out_in_their_font_and_fit(fox, served, site, pages):
    fractions = []
    for name in pages:
        if "<math" in (site / name).read_text():
            fox.driver.get(served + name)
            fox.run(UNFOLD)
            assert (fox.run(CUT_OFF), fox.run(MATHS_FONT)) == ([], "loaded"), name
            assert fox.run(BROKEN_IN_TWO) == [], name
            fractions += fox.run(STACKED)
    assert len(fractions) > 10
    assert all(fractions)
