"""A reader's way through the site in Firefox, and in WebKit, which is Safari's engine."""

import re

import pytest
from bs4 import BeautifulSoup
from selenium.webdriver import ActionChains, Keys

from tests.browser.checks import CUT_OFF, UNFOLD
from tests.browser.chromium import serving
from tests.browser.figures import FONTS, READER
from tests.browser.other_browsers import Preparing, firefox, webkit
from tests.browser.test_essay import STAGES
from tests.browser.test_yahtzee_play import scores_by_python
from tests.browser.widgets import REROLL_LAB
from tests.browser.yahtzee import ADVISER, OUT_OF_VIEW, PLAY, SAVED

# For each fraction, whether its top stands above its bottom, as it does only if MathML is laid out.
STACKED = """() => [...document.querySelectorAll("mfrac")].map(({ children: [top, bottom] }) =>
    top.getBoundingClientRect().bottom <= bottom.getBoundingClientRect().top + 1)"""
IDLE = "[aria-disabled=true], [aria-pressed=true]"
BROKEN_IN_TWO = """() => [...document.querySelectorAll("math")]
    .filter((formula) => formula.getClientRects().length > 1).map((formula) => formula.textContent)"""
OUTERMOST_LABELS = """(scene) => {
    const left = (label) => label.getBoundingClientRect().left;
    const labels = [...scene.querySelectorAll("text")].filter((label) => label.textContent);
    labels.sort((one, other) => left(one) - left(other));
    return [labels[0], labels.at(-1)];
}"""
MATHS_FONT = """() => [...document.fonts].find((font) => font.family.includes("Math")).status"""


@pytest.fixture(scope="module")
def served(server_root):
    with serving(server_root, Preparing) as address:
        yield f"{address}some/where/"


@pytest.fixture(scope="module", params=[firefox, webkit])
def running(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as browser:
        yield browser


@pytest.fixture
def tab(running):
    yield running
    errors = running.run("() => sessionStorage.errors")
    running.run("() => sessionStorage.clear()")
    assert errors is None


def totals(tab):
    return [int(total.text) for total in tab.all(".yahtzee .total b") if total.text]


def test_every_stage_of_the_essay_answers_and_fits(tab, served):
    tab.driver.get(served + "index.html")
    tab.run(f"() => {FONTS}")
    tab.run(f"() => {READER}")
    names = [stage.get_attribute("id") for stage in tab.all(".stage > .widget")]
    assert len(names) == STAGES
    for name in names:
        stage, say = tab.find(f"#{name}"), tab.find(f"#{name} .say")
        before = say.text
        control = tab.find(f"#{name} :is(button, input):not({IDLE})")
        if control.tag_name == "input":
            control.send_keys(Keys.END)
        else:
            control.click()
        tab.until(lambda say=say, before=before: say.text not in ("", before))
        assert tab.run("(stage) => reader.misfits(stage)", stage) == [], name
        assert not re.search("NaN|undefined", stage.text), name
    assert tab.run("() => document.documentElement.scrollWidth <= innerWidth")


def test_three_turns_of_yahtzee_outlast_a_reload(tab, served):
    tab.driver.get(served + PLAY)
    tab.run(f"() => {READER}")
    tab.press(".yahtzee", "Go first")
    tab.find(".yahtzee .caption")  # the strategy has arrived, so nothing is redrawn under a press
    for _ in range(3):
        tab.press(".yahtzee", "Roll")
        tab.press(".yahtzee", "Die 1")
        tab.press(".yahtzee", "Roll")
        tab.find(".scorecard .offer").click()
        tab.press(".yahtzee .buttons", "Score")
        tab.find(".yahtzee button", "Roll")
    entries = tab.run(SAVED)[0]["entries"]
    assert sum(entry.startswith("score") for entry in entries) == 6
    assert totals(tab) == scores_by_python(entries)
    tab.driver.refresh()
    tab.until(lambda: totals(tab) == scores_by_python(entries))
    tab.run("(table) => table.scrollIntoView()", tab.find(".play-area"))
    assert tab.run(OUT_OF_VIEW) == []


def test_the_adviser_scores_a_turn(tab, served):
    tab.driver.get(served + ADVISER)
    tab.find(".names input").send_keys("Ann")
    tab.find(".ways label", "with advice").click()
    tab.press(".yahtzee", "Start the game")
    tab.find(".yahtzee .caption")
    for face in "23456":
        tab.press(".yahtzee .keypad", face)
    tab.press(".yahtzee .options", "large straight")
    tab.until(lambda: totals(tab) == [40])


def test_a_drag_moves_a_figure_and_selects_no_text(tab, served):
    tab.driver.get(served + "reroll/gamble.html")
    say, scene = tab.find(".stage .say"), tab.find(".scene.draggable")
    before = say.text
    labels = tab.run(OUTERMOST_LABELS, scene)
    drag = ActionChains(tab.driver, duration=50).click_and_hold(labels[0])
    drag.move_to_element(scene).move_to_element(labels[1]).release().perform()
    tab.until(lambda: say.text != before)
    assert tab.run("() => `${getSelection()}`") == ""


def test_after_back_an_experiment_runs_the_settings_shown(tab, served):
    lab = "#reroll-experiment"
    tab.driver.get(f"{served}{REROLL_LAB}?threshold=10&trials=10&seed=1")
    box = tab.find(f"{lab} label", "Rethrow up to").find_element("tag name", "input")
    box.clear()
    box.send_keys("58")
    tab.find(".md-footer__link").click()
    tab.until(lambda: REROLL_LAB not in tab.driver.current_url)
    tab.driver.back()
    box = tab.find(f"{lab} label", "Rethrow up to").find_element("tag name", "input")
    tab.until(lambda: box.get_property("value") == "58")
    tab.press(lab, "Lock in my guess")
    tab.press(lab, "100")
    tab.find(f"{lab} .say", "exact answer, 46.16%")


@pytest.mark.parametrize("home", ["served", "on_disk"])
def test_pig_is_solved_off_the_pages_thread(tab, served, on_disk, home):
    tab.driver.get({"served": served, "on_disk": on_disk}[home] + "pig.html")
    tab.find("#pig-sandbox .share", "53.1%")
    tab.press("#pig-sandbox", "Finish the round")
    tab.find("#pig-sandbox .share", "54.4%")


def test_a_query(tab, served):
    tab.driver.get(served + "console.html")
    box = tab.find("#overview-console textarea")
    box.clear()
    box.send_keys("SELECT win_exact, penney_wait('HTH') FROM penney_replies WHERE sequence = 'HHH'")
    box.send_keys(" AND p_heads = 0.5")
    tab.press("#overview-console", "Run")
    tab.find("#overview-console .say", "Rows 1 to 1 of 1")
    assert [cell.text for cell in tab.all("#overview-console td")] == ["7/8", "10.0"]


def test_the_formulas_are_laid_out_in_their_font_and_fit(tab, served, site, pages):
    """Whatever holds a formula, on any page, is gathered into one."""
    blocks = []
    for name in pages:
        if "<math" in (text := (site / name).read_text()):
            parts = BeautifulSoup(text, "html.parser").select("article > :has(math)")
            blocks += map(str, parts)
    tab.driver.get(served + "voting.html")
    tab.run("(html) => { document.querySelector('article').innerHTML = html }", "".join(blocks))
    tab.run(UNFOLD)
    assert (tab.run(CUT_OFF), tab.run(MATHS_FONT), tab.run(BROKEN_IN_TWO)) == ([], "loaded", [])
    fractions = tab.run(STACKED)
    assert len(fractions) > 10
    assert all(fractions)
