"""The two Yahtzee pages, in a browser that is slowed like a phone."""

import json
import random
import time

from lastmover.games.yahtzee import two_cards
from lastmover.games.yahtzee.solve.turn.rules import BOXES
from lastmover.runtime.paths import site_dir
from tests.benchmarks.measuring import Figure, run
from tests.browser.chromium import chromium, serving
from tests.browser.yahtzee import ADVISER, GAME, PHONE, PLAY, Table, opening, record
from tests.games.yahtzee.positions import any_table, cases
from tests.support import ROOT

WATCH = """
    window.worst = { advice: 0, tap: 0, task: 0 };
    addEventListener("click", ({ target, timeStamp }) => requestAnimationFrame(() => setTimeout(() => {
        const lastDie = target.closest(".keypad") && document.querySelector(".options .main");
        const kind = lastDie || target.textContent === "Hint" ? "advice" : "tap";
        worst[kind] = Math.max(worst[kind], performance.now() - timeStamp);
    })), true);
    new PerformanceObserver((tasks) => tasks.getEntries().forEach((task) => {
        const [fetched] = performance.getEntriesByName("first fetch");
        if (task.startTime > fetched?.startTime) worst.task = Math.max(worst.task, task.duration);
    })).observe({ type: "longtask" });
    addEventListener("rows", () => performance.mark("first fetch"), true);
"""
#: Games in storage while one more is kept: two years of weeks.
HISTORY = 100
SUMS = ["three_of_a_kind", "four_of_a_kind", "chance"]
#: A turn before the endings with the most different scores, so that a tap has to solve them.
LONGEST = [
    [opening("01", (["ones", *SUMS[1:]], 62, 170, 50), (["ones", *SUMS[::2]], 62, 170, 50))],
    [opening("01", (["ones", "sixes", "chance"], 44, 170, 50), (["ones", *SUMS[:2]], 60, 170, 50))],
    [
        opening(
            "01",
            (["sixes", *SUMS[1:], "large_straight"], 53, 130, 50),
            ([*SUMS[:2], "large_straight", "yahtzee"], 63, 78, 0),
        )
    ],
    [opening("0", (["ones", *SUMS], 62, 145, 50)), "target 400"],
    [opening("0", (["ones", "fives", "sixes", "chance"], 30, 170, 50)), "target 400"],
    ["players 0", "target 300"],
]


def summary(card):
    total = sorted(two_cards.possible_totals(card))[len(two_cards.possible_totals(card)) // 3]
    lower = total - card.upper - 35 * (card.upper >= 63)
    return card.open_boxes, card.upper, lower, 50 * card.yahtzee_scored


def positions():
    for position, _, _ in cases(len(BOXES), alone=False, seed=5):
        mine, theirs = summary(position.card), summary(position.opponent)
        yield [opening("10" if len(mine[0]) > len(theirs[0]) else "01", mine, theirs)]
    yield from LONGEST


class Thumb:
    """Playwright's search for a button runs in the page, so it is kept apart from the tap."""

    def press(self, control):
        page, box = control.page, control.bounding_box()
        page.wait_for_timeout(100)
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(250)


def slowed(browser, address):
    page = browser.new_context(viewport=PHONE, has_touch=True, service_workers="block").new_page()
    page.add_init_script(WATCH)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(address)
    return Table(page, Thumb())


def worst(table):
    table.page.wait_for_timeout(500)
    return table.page.evaluate("worst")


def advising(browser, home, games):
    table = slowed(browser, home + ADVISER)
    for entries in games:
        table.resume(*entries)
        for dice in ("13456", "22356", "34466"):
            if table.root.locator(".keypad").is_visible():
                table.enter(dice)
                table.press(table.root.locator(".offer").first)
        yield worst(table)


def playing(browser, home):
    table = slowed(browser, home + PLAY)
    table.resume("players 01", "seed 1")
    table.stop_the_clock()
    for _ in BOXES:
        table.press("Roll")
        table.press("Hint")
        table.press(table.root.locator(".offer").first)
        table.press("Score", exact=True)
        table.press("Skip")
    table.press("See the review")
    table.root.locator(".course").wait_for()
    yield worst(table)
    table.page.reload()
    table.root.locator(".course").wait_for()
    yield worst(table)


def tables_of_six():
    """Seeded tables of every length, and the last rounds that take longest."""
    generator = random.Random(6)
    for turns in range(1, len(BOXES) + 1, 2):
        cards, _ = any_table(generator, 6, turns)
        yield [opening("012345", *map(summary, cards))]
    for step in (0, 4):
        yield [opening("012345", *((["chance"], 63, 150 - step * n, 50) for n in range(6)))]


def game_of_six():
    """Every die is entered, and each turn takes the first box that the rules allow."""
    generator, entries = random.Random(6), ["players 012345"]
    for box in BOXES:
        for _ in range(6):
            for step in ("keep 00000", "keep 00000", f"score {box}"):
                dice = [*generator.sample(range(1, 7), 2), *generator.choices(range(1, 7), k=3)]
                entries += [*(f"dice {die}" for die in dice), step]
    return entries


def seconds_until(table, button, part):
    began = time.monotonic()
    table.button(button).click()
    table.root.locator(part).first.wait_for(timeout=120_000)
    return time.monotonic() - began


def keeping_six(browser, home):
    """The worst times of a round of scores alone, with a history behind it; and of the review."""
    table, entries = slowed(browser, home + ADVISER), game_of_six()
    old = record(*entries) | {"turn": 0}
    table.arrive_with({f"{GAME}{n}": json.dumps(old | {"id": f"{n}"}) for n in range(HISTORY)})
    table.arrive_with(
        {f"{GAME}resumed": json.dumps(record(*entries[:-96], way="scores") | {"changed": 2})}
    )
    table.ready()
    for _ in range(6):
        table.write(BOXES[-1], 17)
    taps = worst(table)
    return (
        taps,
        seconds_until(table, "See the review", ".course"),
        len(json.dumps(old, separators=",:")),
    )


def figures():
    run("make", cwd=ROOT)
    with chromium() as browser, serving(site_dir()) as home:
        advice, play = list(advising(browser, home, positions())), list(playing(browser, home))
        six = list(advising(browser, home, tables_of_six()))
        scores, review, letters = keeping_six(browser, home)
    size = sum(file.stat().st_size for file in site_dir().glob("assets/bulk/*"))
    yield Figure("Strategy data", size / 1e6, "MB", at_most=4)
    most = {kind: max(each[kind] for each in advice + play) for kind in play[0]}
    at_six = {kind: max(each[kind] for each in [*six, scores]) for kind in play[0]}
    yield Figure("From the fifth die, or Hint, to advice", most["advice"], "ms", at_most=200)
    yield Figure("Any other tap, to its first effect", most["tap"], "ms")
    yield Figure("Six players: from the fifth die to advice", at_six["advice"], "ms", at_most=200)
    yield Figure("Six players: any other tap", at_six["tap"], "ms")
    yield Figure("Longest freeze", max(most["task"], at_six["task"]), "ms", at_most=200)
    yield Figure("Six players: the review of a game with its dice", review, "s")
    yield Figure("Six players: a saved game with every die", letters / 1000, "kB")
