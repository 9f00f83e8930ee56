import re

import pytest
from playwright.sync_api import expect

from lastmover.games.yahtzee.solve.turn.rules import BOXES
from tests.browser.checks import access_faults
from tests.browser.conftest import USUAL
from tests.browser.hands import Finger, Keyboard, Mouse
from tests.browser.widgets import address_of
from tests.browser.yahtzee import PHONE, PLAY, Table
from tests.games.yahtzee import slow

LINK = "#game=1-second-2026-245-230-hzh"


@pytest.fixture
def table(widget):
    page = widget(PLAY).page
    page.set_viewport_size(PHONE)
    return Table(page)


def take_turn(table):
    """Keep the first die for one rethrow, and take the first box on offer."""
    table.press("Roll")
    first = table.dice()[0]
    table.press("Die 1")
    table.press("Roll")
    assert table.dice()[0] == first
    table.press(table.root.locator(".offer").first)
    assert table.out_of_view() == []
    table.press("Score", exact=True)


def test_a_whole_game_by_touch_and_by_keyboard_and_its_review(table, bare):
    table.stop_the_clock()
    table.press("Go second")
    table.ready()
    for turn in range(len(BOXES)):
        table.hands = [Keyboard, Finger, Mouse, Mouse][turn % 4]()
        table.press("Skip")
        take_turn(table)
    ours, mine = table.totals()
    assert [ours, mine] == scores_by_python(table.entries())
    expect(table.say).to_contain_text(f"Computer won, {ours} to {mine}.")

    table.press("See the review")
    expect(table.root.locator(".accounts")).to_be_visible(timeout=60_000)
    figures = table.root.locator(".accounts td:last-child").all_text_contents()
    *parts, end = (int(text.replace("−", "-")) for text in figures)
    assert sum(parts) == end == mine
    expect(table.root.locator(".review li")).to_contain_text(["Better: "] * 3)
    expect(table.root.locator(".course .slip")).to_have_count(3)
    assert access_faults(table.page, ".yahtzee") == []

    table.page.reload()
    expect(table.root).to_contain_text("How we played to win", timeout=60_000)

    table.press("History")
    expect(table.root.locator(".figures").first).to_contain_text(f"You0 of 1{mine}")
    table.press("Review")
    first_throws = [text for text in table.entries() if text.startswith("dice")]
    link = table.root.get_by_label("Link to these dice").input_value()
    table.page.goto(bare + "blank.html?forget")
    table.page.goto(link)
    expect(table.root).to_contain_text(
        f"went second with these dice, and scored {mine} to the computer's {ours}"
    )
    table.stop_the_clock()
    table.press("Play these dice")
    table.ready()
    table.press("Skip")
    assert table.entries()[3] == first_throws[0]


def scores_by_python(entries):
    """Each seat's total, from the dice and boxes of a saved game."""
    sheets, totals, dice, mover = [(frozenset(BOXES), 0, False)] * 2, [0, 0], [], 0
    for kind, _, detail in (text.partition(" ") for text in entries):
        if kind == "dice":
            faces = iter(map(int, detail))
            dice = [die or next(faces) for die in dice or [0] * 5]
        elif kind == "keep":
            dice = [die * int(held) for die, held in zip(dice, detail, strict=True)]
        elif kind == "score":
            placed = slow.placements(sheets[mover], tuple(sorted(dice)), "forced")
            ((sheets[mover], gain),) = (each for each in placed if detail not in each[0][0])
            totals[mover] += gain
            dice, mover = [], 1 - mover
    return totals


def test_alone_by_shortcuts_and_hints(widget):
    table = Table(widget(PLAY).page, Keyboard())
    table.hands.type(table.root.get_by_label("Score to beat"), "2.5")
    table.press("Play alone")
    expect(table.root.get_by_role("alert")).to_contain_text("must be a whole number")
    table.hands.type(table.root.get_by_label("Score to beat"), "200")
    table.press("Play alone")
    table.ready()
    keyboard = table.page.keyboard
    keyboard.press("n")
    keyboard.press("r")
    keyboard.press("3")
    expect(table.button("Die 3")).to_have_attribute("aria-pressed", "true")
    keyboard.press("h")
    expect(table.say).to_contain_text("Your chance of beating 200")
    advised = re.match(r"Keep (?:the )?([\d\s]+)\.", table.say.text_content())[1].split()
    held = table.root.locator('.tray [aria-pressed="true"]')
    assert sorted(held.evaluate_all("(dice) => dice.map((die) => die.dataset.face)")) == advised
    for key in ("b", "ArrowUp", "Enter", "Enter"):
        keyboard.press(key)
    expect(table.say).to_contain_text(re.compile(r"You scored \d+ in Chance"))


def test_our_turn_is_shown_step_by_step_and_a_late_tap_on_skip_does_nothing(table):
    table.resume("players 10", "seed 2026")
    skip = table.button("Skip").bounding_box()
    for step in ("We throw", "We keep", "We threw", "Your turn"):
        expect(table.say).to_contain_text(step, timeout=20_000)
    assert table.totals()[0] > 0
    saved = table.saved()
    table.page.touchscreen.tap(skip["x"] + skip["width"] / 2, skip["y"] + skip["height"] / 2)
    assert table.saved() == saved


@pytest.mark.parametrize(("motion", "rolling"), [("reduce", 0), ("no-preference", 5)])
def test_the_dice_roll_unless_motion_is_reduced(widget, motion, rolling):
    table = Table(widget(PLAY, reduced_motion=motion).page)
    table.press("Go first")
    count = """(roll) => {
        roll.click();
        return document.getAnimations().filter((each) => each.effect.target.matches(".cube")).length;
    }"""
    assert table.button("Roll").evaluate(count) == rolling


def test_our_turn_can_always_be_skipped(table):
    table.resume("players 01", "seed 1")
    table.root.get_by_label("Always skip").check()
    table.resume("players 10", "seed 2026")
    expect(table.root.get_by_label("Always skip")).to_be_checked()
    table.page.wait_for_function("document.querySelector('.tray [data-face]').dataset.face > 0")
    assert table.entries()[-1].startswith("score")


def test_two_quick_presses_throw_once_and_a_picked_box_outlasts_a_reload(table):
    table.resume("players 01", "seed 1")
    table.button("Roll").evaluate("(roll) => { roll.click(); roll.click(); }")
    expect(table.button("Roll")).to_have_text("Roll (2 left)")
    table.press(table.box("chance"))
    table.page.reload()
    table.press("Score", exact=True)
    assert "score chance" in table.entries()


def test_a_joker_is_explained_and_enforced(table):
    fifty = ["players 0", "seed 73201", "dice 66666", "score yahtzee"]
    table.resume(*fifty, "dice 24225", "keep 10110", "dice 22")
    expect(table.say).to_contain_text("now a joker")
    table.press(table.box("chance"))
    expect(table.say).to_contain_text("It must go in twos")
    expect(table.button("Score", exact=True)).to_be_disabled()
    expect(table.root.locator(".offer")).to_have_count(1)


def test_a_game_survives_a_reload_back_and_a_closed_tab(table, bare):
    table.press("Go first")
    table.press("Roll")
    table.press("Die 2")
    dice, page = table.dice(), table.page

    def is_as_it_was(table):
        expect(table.button("Die 2")).to_have_attribute("aria-pressed", "true")
        assert table.dice() == dice

    page.reload()
    is_as_it_was(table)
    page.goto(bare + "index.html")
    page.go_back()
    is_as_it_was(table)
    other = Table(page.context.new_page())
    other.page.goto(bare + PLAY)
    other.press("Die 4")
    expect(table.button("Die 4")).to_have_attribute("aria-pressed", "true")
    page.close()
    other.page.reload()
    is_as_it_was(other)
    other.page.goto(bare + "blank.html?forget")


@pytest.mark.parametrize("same_tab", [False, True])
def test_a_link_or_a_new_game_replaces_no_game(table, bare, same_tab):
    table.root.get_by_label("Your name").fill("Ann")
    table.press("Go first")
    table.press("Roll")
    (saved,) = table.saved()

    def follow():
        if not same_tab:
            table.page.goto(bare + "blank.html")
        table.page.goto(bare + PLAY + LINK)
        expect(table.root).to_contain_text("Ann and Computer, at turn 1")

    follow()
    table.press("Carry on")
    assert (table.saved(), "game=" in address_of(table.page)) == ([saved], False)
    follow()
    table.press("Play these dice")
    assert table.entries()[:2] == ["players 10", "seed 2026"]
    table.page.reload()
    table.press("New game")
    table.press("Play alone")
    assert [game["names"][0] for game in table.saved()] == ["Ann"] * 3
    assert table.saved()[-1] == saved


def test_a_damaged_link_gives_a_note(table, bare):
    table.page.goto(bare + PLAY + LINK[:-6])
    expect(table.root).to_contain_text("That link is damaged or cut short")
    expect(table.root).to_contain_text("Scandinavian Yatzy")
    table.press("Go first")
    table.ready()


@pytest.mark.parametrize("damage", ["cut short", "garbled", "a web page"])
def test_the_strategy_is_fetched_on_starting_and_tried_again(browser, bare, damage):
    with browser.new_context(viewport=PHONE, **USUAL) as context:
        table, asked = Table(context.new_page()), []

        def serve(route):
            asked.append(route.request.url)
            if len(asked) != 5:
                return route.continue_()
            text = route.fetch().text()
            bodies = {"cut short": text[:999], "garbled": text[:999] + text[1099:]}
            return route.fulfill(body=bodies.get(damage, "<html></html>"))

        context.route("**/assets/bulk/*", serve)
        table.page.goto(bare + PLAY)
        expect(table.button("Go second")).to_be_visible()
        assert asked == []
        table.stop_the_clock()
        table.press("Go second")
        expect(table.root).to_contain_text("did not arrive", timeout=60_000)
        assert 0.5 < table.root.locator("progress").evaluate("(bar) => bar.value") < 1
        table.press("Try again")
        table.ready()
        assert len(asked) == len(set(asked)) + 1
        context.set_offline(True)
        table.press("Skip")
        table.press("Roll")
        table.press("Hint")
        expect(table.say).to_contain_text("Your chance of winning")


def test_the_strategys_arrival_leaves_the_start_as_it_is(table):
    held = []
    table.page.route("**/assets/bulk/*", lambda route: held.append(route))
    table.press("Go first")
    table.press("New game")
    table.root.get_by_label("Score to beat").fill("300")
    table.page.unroute("**/assets/bulk/*")
    table.page.wait_for_function("!document.querySelector('script[src*=bulk]')")
    table.page.wait_for_timeout(1000)
    expect(table.root.get_by_label("Score to beat")).to_have_value("300")
    table.page.reload()
    expect(table.root.get_by_label("Score to beat")).to_have_value("300")
    table.press("Carry on")
    table.ready()
