"""Working the two Yahtzee pages."""

import json

from playwright.sync_api import expect

from lastmover.games.yahtzee.solve.turn.rules import BOXES
from tests.browser.hands import Mouse

PLAY, ADVISER = "yahtzee/play.html", "yahtzee/adviser.html"
PHONE = {"width": 360, "height": 640}
# Whatever must be seen together that is under the header or off the screen.
OUT_OF_VIEW = """() => {
    const top = document.querySelector(".md-header").getBoundingClientRect().bottom;
    const parts = `.saving, .scoreboard, .scorecard, .line, .say, .tray, .keypad, .options,
        .buttons, .points`;
    return [...document.querySelectorAll(`.yahtzee :is(${parts})`)].filter((part) => {
        const box = part.getBoundingClientRect();
        const spills = box.top < top - 1 || box.bottom > innerHeight || box.right > innerWidth;
        const tooWide = box.width > part.parentElement.offsetWidth + 1;
        return box.height && (spills || tooWide);
    }).map((part) => part.className);
}"""


def opening(seat, *cards):
    """A joined game's first entry. A card is its open boxes, two totals and its Yahtzee box."""
    summaries = (
        "/".join(["".join(str(int(box in boxes)) for box in BOXES), *map(str, totals)])
        for boxes, *totals in cards
    )
    return " ".join([seat, *summaries])


class Table:
    def __init__(self, page, hands=None):
        self.page, self.hands = page, hands or Mouse()
        self.root = page.locator(".yahtzee")
        self.say = page.locator(".yahtzee .say")

    @property
    def key(self):
        return f"lastmover.yahtzee.{'play' if 'play.html' in self.page.url else 'adviser'}"

    def stored(self):
        return self.page.evaluate("(key) => localStorage.getItem(key)", self.key)

    def entries(self):
        return json.loads(self.stored())["entries"]

    def store(self, text):
        """Replace the saved game, as another tab would."""
        self.page.evaluate(
            """([key, text]) => {
                localStorage.setItem(key, text);
                dispatchEvent(new Event("storage"));
            }""",
            [self.key, text],
        )

    def resume(self, *entries):
        """Go on with a saved game."""
        self.store(json.dumps({"version": 1, "entries": entries}))
        if (carry_on := self.button("Carry on")).count():
            carry_on.click()
        self.ready()

    def ready(self):
        expect(self.root.locator(".chance")).to_be_visible(timeout=60_000)

    def button(self, name, exact=False):
        return self.root.get_by_role("button", name=name, exact=exact).first

    def box(self, box):
        return self.root.locator(".scorecard button").nth(BOXES.index(box))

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

    def enter(self, dice):
        for face in dice:
            self.press(str(face), exact=True)

    def dice(self):
        faces = "(dice) => dice.map((die) => Number(die.dataset.face))"
        return self.root.locator(".tray button").evaluate_all(faces)

    def totals(self):
        return [int(text) for text in self.root.locator(".total b").all_text_contents() if text]

    def out_of_view(self):
        return self.page.evaluate(OUT_OF_VIEW)
