"""The big wheel's page."""

from playwright.sync_api import expect

from tests.browser.figures import Stage, open_page
from tests.browser.widgets import said


def test_three_contests(tab, bare):
    wheel = Stage(open_page(tab, bare, "showdown.html"), "showdown-play")
    spins = [*[40, 55, 50, 10], *[70, 30, 50, 80], *[60, 60, 50, 55, 90, 20]]
    wheel.page.evaluate("(spins) => { Math.random = () => spins.shift() / 100 - 0.025 }", spins)
    wheel.says("We set this first spin. 65 leads")
    assert wheel.count(".sector.over") == 13
    wheel.press("Spin again")
    wheel.says("You went over. Third wins, with 60. Right call")
    wheel.says("stopping wins 16.3% of the time and spinning again 17.9%")
    assert wheel.texts(".podium .big") == ["105", "55", "60"]

    wheel.press("Go second", "Spin")
    wheel.says("30 is behind 70")
    expect(wheel.root.get_by_role("button")).to_have_text(["Spin again"])
    wheel.press("Spin again")
    wheel.says("You share the win, on 80.")

    wheel.press("Go third")
    wheel.says("Nobody is left to beat")
    assert wheel.count(".sector:is(.over, .good)") == 0
    wheel.press("Spin", "Spin again")
    wheel.says("Everyone went over. Wrong call.* 1 of 3")


def test_the_choice_turns_between_65_and_70(widget):
    choice = widget("showdown.html").page.locator("#showdown-choice")
    said(choice, r"^Spin again\..*16\.3%.*13 go over.*17\.9%")
    choice.get_by_role("slider").press("ArrowRight")
    said(choice, r"^Stop\..*21\.6%.*14 go over.*16\.8%")
    expect(choice.locator("rect.good")).to_have_count(6)
