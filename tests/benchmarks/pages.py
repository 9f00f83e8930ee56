"""The two Yahtzee pages, in a browser that is slowed like a phone."""

import json
import random
from pathlib import Path

from lastmover.games.yahtzee import two_cards
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.rules import BOXES
from lastmover.runtime.paths import site_dir
from lastmover.site.scripts import vendor
from tests.benchmarks.measuring import Figure, run
from tests.browser.chromium import chromium, serving
from tests.browser.yahtzee import ADVISER, PHONE, PLAY, Table, opening
from tests.games.yahtzee.positions import any_table, cases, table_in_script
from tests.support import ROOT

WATCH = """
    window.worst = { advice: 0, tap: 0, task: 0 };
    addEventListener("click", ({ target, timeStamp }) => requestAnimationFrame(() => setTimeout(() => {
        const lastDie = target.closest(".keypad") && document.querySelector(".options button");
        const kind = lastDie || target.textContent === "Hint" ? "advice" : "tap";
        worst[kind] = Math.max(worst[kind], performance.now() - timeStamp);
    })), true);
    new PerformanceObserver((tasks) => tasks.getEntries().forEach((task) => {
        const [fetched] = performance.getEntriesByName("first fetch");
        if (task.startTime > fetched?.startTime) worst.task = Math.max(worst.task, task.duration);
    })).observe({ type: "longtask" });
    addEventListener("rows", () => performance.mark("first fetch"), true);
"""
SUMS = ["three_of_a_kind", "four_of_a_kind", "chance"]
#: A turn before the endings with the most different scores, so that a tap has to solve them.
LONGEST = [
    [opening("first", (["ones", *SUMS[1:]], 62, 170, 50), (["ones", *SUMS[::2]], 62, 170, 50))],
    [
        opening(
            "first", (["ones", "sixes", "chance"], 44, 170, 50), (["ones", *SUMS[:2]], 60, 170, 50)
        )
    ],
    [
        opening(
            "first",
            (["sixes", *SUMS[1:], "large_straight"], 53, 130, 50),
            ([*SUMS[:2], "large_straight", "yahtzee"], 63, 78, 0),
        )
    ],
    [opening("alone", (["ones", *SUMS], 62, 145, 50)), "target 400"],
    [opening("alone", (["ones", "fives", "sixes", "chance"], 30, 170, 50)), "target 400"],
    ["alone", "target 300"],
]


def summary(card):
    total = sorted(two_cards.possible_totals(card))[len(two_cards.possible_totals(card)) // 3]
    lower = total - card.upper - 35 * (card.upper >= 63)
    return card.open_boxes, card.upper, lower, 50 * card.yahtzee_scored


def positions():
    for position, _, _ in cases(len(BOXES), alone=False, seed=5):
        mine, theirs = summary(position.card), summary(position.opponent)
        yield [opening("second" if len(mine[0]) > len(theirs[0]) else "first", mine, theirs)]
    yield from LONGEST


class Thumb:
    """Playwright's search for a button runs in the page, so it is kept apart from the tap."""

    def press(self, control):
        page, box = control.page, control.bounding_box()
        page.wait_for_timeout(100)
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(250)


def slowed(browser, address):
    page = browser.new_context(viewport=PHONE, has_touch=True).new_page()
    page.add_init_script(WATCH)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(address)
    return Table(page, Thumb())


def worst(table):
    table.page.wait_for_timeout(500)
    return table.page.evaluate("worst")


def advising(browser, home):
    table = slowed(browser, home + ADVISER)
    for entries in positions():
        table.resume(*entries)
        table.page.reload()
        table.ready()
        for dice in ("13456", "22356", "34466"):
            if table.root.locator(".keypad").is_visible():
                table.enter(dice)
                table.press(table.root.locator(".scorecard button:has(.offer)").first)
        yield worst(table)


def playing(browser, home):
    table = slowed(browser, home + PLAY)
    table.resume("first", "seed 1")
    table.stop_the_clock()
    for _ in BOXES:
        table.press("Roll")
        table.press("Hint")
        table.press(table.root.locator(".scorecard button:has(.offer)").first)
        table.press("Score", exact=True)
        table.press("Skip")
    table.press("See the review")
    yield worst(table)
    table.page.reload()
    table.root.locator(".review").wait_for()
    yield worst(table)


def tables_of_six():
    """Seeded tables of every length, and the last round that takes longest."""
    generator = random.Random(6)
    tables = [any_table(generator, 6, turns) for turns in range(1, len(BOXES) + 1)]
    last = Card(Card.with_open(["chance"]).filled, 63, yahtzee_scored=True)
    for cards, totals in [
        *tables,
        ([last] * 6, [250] * 6),
        ([last] * 6, [250, 246, 242, 238, 234, 230]),
    ]:
        yield table_in_script(cards, totals)


def advising_six(browser, home):
    """Each table in a fresh page, so that no script has warmed up."""
    entry = Path(__file__).with_name("six_players.js")
    script = run(vendor.packages() / ".bin/esbuild", entry, "--bundle", "--log-level=error").output
    for players in tables_of_six():
        page = slowed(browser, home + ADVISER).page
        page.route("**/six.js", lambda route: route.fulfill(body=script))
        page.add_script_tag(url=home + "assets/js/six.js")
        data = json.loads(page.locator("#yahtzee-adviser script[type$=json]").text_content())
        yield page.evaluate("(given) => timeAdvice(...given)", [data, players])
        page.context.close()


def figures():
    run("make", cwd=ROOT)
    with chromium() as browser, serving(site_dir()) as home:
        advice, play = list(advising(browser, home)), list(playing(browser, home))
        six = list(advising_six(browser, home))
    size = sum(file.stat().st_size for file in site_dir().glob("assets/bulk/*"))
    yield Figure("Strategy data", size / 1e6, "MB", at_most=4)
    most = {kind: max(each[kind] for each in advice + play) for kind in play[0]}
    yield Figure("From the fifth die, or Hint, to advice", most["advice"], "ms", at_most=200)
    rating, options = (max(each[part] for each in six) for part in ("rating", "advice"))
    yield Figure("Six players: rating a turn as it begins", rating, "ms", at_most=1000)
    yield Figure("Six players: from the fifth die to advice", options, "ms", at_most=200)
    yield Figure("Any other tap, to its first effect", most["tap"], "ms")
    yield Figure("Longest freeze", most["task"], "ms", at_most=200)
