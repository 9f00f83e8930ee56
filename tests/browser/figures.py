"""Opening a page's live figures, working them, and reading what they have drawn."""

import re
import time
from pathlib import Path

from tests.browser.conftest import FIXED_DICE

PHONE = {"width": 360, "height": 640}
READER = Path(__file__).with_name("reader.js").read_text()
FONTS = """Promise.all([...document.fonts].filter((font) => !font.family.includes("Math"))
    .map((font) => font.load())).then(() => null)"""
MIDDLE = """(part) => {
    const box = part.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
# Do something to a stage, and then read it.
AND_READ = """async (stage, given) => {
    %s;
    await reader.idle(stage);
    return [stage.querySelector(".say").textContent, reader.misfits(stage), reader.places(stage)];
}"""


def in_100(chance):
    return int(100 * chance + 0.5)


def open_page(tab, home, address="index.html", script="", **options):
    """On a phone, with reduced motion, fixed dice and short pauses. `script` runs first."""
    page = tab(**{"reduced_motion": "reduce"} | options)
    page.set_viewport_size(PHONE)
    page.add_init_script(FIXED_DICE + READER + script)
    page.goto(home + address)
    return page


class Stage:
    """One stage. After every action it checks that the stage still fits, and that nothing moved."""

    def __init__(self, page, name):
        self.page, self.root, self.places = page, page.locator(f"#{name}"), None
        self._do("await reader.open(stage)")

    def _do(self, script="", given=None):
        self.words, misfits, places = self.root.evaluate(AND_READ % script, given)
        self.places = self.places or places
        assert (misfits, places) == ([], self.places), self.words

    def button(self, name):
        return self.root.locator("button", has_text=name)

    def press(self, *patterns):
        for pattern in patterns:
            self._do("await reader.press(stage, given)", pattern)

    def enter(self, label, value):
        """Give a slider or a box a value."""
        self.root.get_by_label(label).last.fill(str(value))
        self._do()

    def swipe(self, start, end):
        """Drag a finger from one point of the scene to another, in the scene's own units."""
        on_screen = """(scene, points) => points.map(([x, y]) =>
            new DOMPoint(x, y).matrixTransform(scene.getScreenCTM())).map(({ x, y }) => ({ x, y }))"""
        middle = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
        first, *later = self.root.locator("svg.scene").evaluate(on_screen, [start, middle, end])
        session = self.page.context.new_cdp_session(self.page)
        for kind, point in [("touchStart", first), *(("touchMove", point) for point in later)]:
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        # A finger that lifts while moving makes a fling, and the next tap would only stop that.
        lifted = {"type": "touchEnd", "touchPoints": [], "timestamp": time.time() + 0.2}
        session.send("Input.dispatchTouchEvent", lifted)
        session.detach()
        self._do()

    def says(self, pattern):
        """What a pattern's groups find in the stage's words, with whole numbers as numbers."""
        match = re.search(pattern, self.words)
        assert match, self.words
        return [int(group) if group.isdigit() else group for group in match.groups()]

    def count(self, selector):
        return sum(
            self.drawn(selector, "(part) => part.checkVisibility() && !part.closest('.absent')")
        )

    def texts(self, selector):
        return self.drawn(selector, "(part) => part.textContent")

    def drawn(self, selector, function):
        """What a JavaScript function gives for each of some parts of the scene."""
        return self.root.locator(f".scene {selector}").evaluate_all(f"(all) => all.map({function})")
