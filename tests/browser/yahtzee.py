"""Working the two Yahtzee pages."""

import json

from playwright.sync_api import expect

from lastmover.games.yahtzee.solve.turn.rules import BOXES
from tests.browser.hands import Mouse

PLAY, ADVISER = "yahtzee/play.html", "yahtzee/adviser.html"
PHONE = {"width": 360, "height": 640}
NAMES = ["Ann", "Ben", "Cat", "Dev", "Eve", "Flo"]
GAME = "lastmover.yahtzee.game."
# Whatever must be seen together that is under the header or off the screen.
OUT_OF_VIEW = """() => {
    const top = Math.max(0, document.querySelector(".md-header").getBoundingClientRect().bottom);
    const parts = `.saving, .scoreboard, .total, .scorecard, .cell, .say, .tray, .keypad, .options,
        .buttons, .pad`;
    return [...document.querySelectorAll(`.yahtzee :is(${parts})`)].filter((part) => {
        const box = part.getBoundingClientRect();
        const spills = box.top < top - 1 || box.bottom > innerHeight + 1 || box.right > innerWidth;
        return box.height && (spills || part.scrollWidth > part.offsetWidth + 4);
    }).map((part) => part.className);
}"""
# Every saved game, with the one that was last changed first.
SAVED = f"""() => Object.keys(localStorage).filter((key) => key.startsWith("{GAME}"))
    .map((key) => JSON.parse(localStorage[key])).sort((a, b) => b.changed - a.changed)"""


def opening(order, *cards):
    """A joined game's first entry. A card is its open boxes, two totals and its Yahtzee box."""
    summaries = (
        "/".join(["".join(str(int(box in boxes)) for box in BOXES), *map(str, totals)])
        for boxes, *totals in cards
    )
    return " ".join(["players", order, *summaries])


def record(*entries, way="advice", names=None):
    """An unfinished game as it is saved. Its totals are put right when it next changes."""
    played = any(text.startswith("seed") for text in entries)
    names = (names or (["You", "Computer"] if played else NAMES))[: len(entries[0].split()[1])]
    about = {"version": 2, "id": "resumed", "began": 1, "changed": 1, "names": names, "way": way}
    return about | {"chances": True, "totals": [0] * len(names), "turn": 1, "entries": entries}


class Table:
    def __init__(self, page, hands=None):
        self.page, self.hands = page, hands or Mouse()
        self.root = page.locator(".yahtzee")
        self.say = page.locator(".yahtzee .say")
        self.pad = page.locator(".yahtzee .pad")

    def saved(self):
        return self.page.evaluate(SAVED)

    def entries(self):
        return self.saved()[0]["entries"]

    def arrive_with(self, stored):
        """Open the page afresh, with some more text in storage."""
        self.page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
        address = self.page.url.partition("#")[0]
        self.page.goto("about:blank")
        self.page.goto(address)

    def resume(self, *entries, **about):
        """Go on with a saved game."""
        self.arrive_with({f"{GAME}resumed": json.dumps(record(*entries, **about))})
        self.ready()

    def ready(self):
        expect(self.root.locator(".chance .caption")).to_be_visible(timeout=60_000)
        self.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")

    def button(self, name, exact=False):
        return self.root.get_by_role("button", name=name, exact=exact).first

    def box(self, box, seat=None):
        """A cell of the card: the mover's, or that of a seat from 0."""
        cells = self.root.locator(".scorecard .cell")
        if seat is None:
            return cells.and_(self.root.locator(".mover")).nth(BOXES.index(box))
        return cells.nth(BOXES.index(box) * len(self.totals()) + seat)

    def stop_the_clock(self):
        """Our turn then waits for Skip, and cannot end by itself just before that is pressed.

        The moment for which a button settles is cut short too, or a game would take a minute.
        """
        self.page.evaluate("""() => {
            const wait = setTimeout;
            window.setTimeout = (then, delay) => (delay > 500 ? 0 : wait(then, Math.min(delay, 20)));
        }""")

    def press(self, control, exact=False):
        """Press a control, or the button of that name."""
        self.hands.press(self.button(control, exact) if isinstance(control, str) else control)

    def name(self, *names):
        for seat, name in enumerate(names, 1):
            self.root.get_by_label(f"Player {seat}", exact=True).fill(name)

    def menu(self, choice):
        self.press("Menu")
        self.press(choice)

    def enter(self, dice):
        for face in dice:
            self.press(str(face), exact=True)

    def write(self, box, points, seat=None):
        self.press(self.box(box, seat))
        self.press(self.pad.get_by_role("button", name=str(points), exact=True))

    def dice(self):
        faces = "(dice) => dice.map((die) => Number(die.dataset.face))"
        return self.root.locator(".tray button").evaluate_all(faces)

    def totals(self):
        """In the order of play."""
        return [int(text) for text in self.root.locator(".total b").all_text_contents()]

    def out_of_view(self):
        return self.page.evaluate(OUT_OF_VIEW)
