"""Working stages, the essay's and the others, and reading what they have drawn."""

import re
import time

from playwright.sync_api import expect

from tests.browser.conftest import FIXED_DICE
from tests.browser.hands import Keyboard

PHONE = {"width": 360, "height": 640}
#: Seconds within which the browser takes two taps for one double tap.
DOUBLE_TAP = 0.45
# The pauses that are left for reading would add minutes to these tests. A longer one is a time limit.
HURRY = """{
    const wait = setTimeout;
    window.setTimeout = (then, ms) => wait(then, ms < 20_000 ? Math.min(ms, 5) : ms);
}"""
# Whatever would move the page, hide a control from its result, or cut words off.
MISFITS = """(stage) => {
    const box = stage.getBoundingClientRect();
    const bar = document.querySelector(".md-header").offsetHeight;
    const inside = (part, frame) => {
        const { left, right, top, bottom, width } = part.getBoundingClientRect();
        return !width || (left > frame.left - 1 && right < frame.right + 1 &&
                          top > frame.top - 1 && bottom < frame.bottom + 1);
    };
    const view = stage.querySelector(".view").getBoundingClientRect();
    return [
        ...(box.height > innerHeight - bar ? ["taller than the screen"] : []),
        ...[...stage.querySelectorAll("button, input, .say")].filter((part) => !inside(part, box)),
        ...[...stage.querySelectorAll("button")].filter((each) => each.scrollHeight > each.offsetHeight),
        ...[...stage.querySelectorAll(".scene text")].filter((text) => !inside(text, view)),
    ].map((part) => part.textContent ?? part);
}"""
FONTS = """Promise.all([...document.fonts].filter((font) => !font.family.includes("Math"))
    .map((font) => font.load())).then(() => null)"""
# A calculator lower down may still be working out its first answer, which changes the page's length.
PLACES = """(stage) => [
    (document.querySelector(".widget .fields") ? stage : document.documentElement).scrollHeight,
    ...[stage, stage.querySelector(".controls")]
        .map((part) => Math.round(part.getBoundingClientRect().top + scrollY)),
]"""


def open_essay(tab, home, address="index.html", **options):
    page = tab(home, **{"reduced_motion": "reduce", "has_touch": True} | options)
    page.set_viewport_size(PHONE)
    page.add_init_script(FIXED_DICE)
    page.add_init_script(HURRY)
    page.goto(home + address)
    return page


class Stage:
    """One stage. After every action it checks that the stage still fits, and that nothing moved."""

    #: When a button was last pressed, in any stage.
    pressed = 0

    def __init__(self, page, name, hands):
        self.page, self.root, self.hands = page, page.locator(f"#{name}"), hands
        page.evaluate(FONTS)
        # A stage that is off the screen is not laid out.
        self.root.scroll_into_view_if_needed()
        self.places = self.root.evaluate(PLACES)
        self.settle()

    def settle(self):
        live = self.root.locator("button:not([aria-disabled=true]):visible, input:visible")
        expect(live.first).to_be_visible()
        misfits, places = self.root.evaluate(MISFITS), self.root.evaluate(PLACES)
        assert not misfits, misfits
        assert places == self.places, (places, self.places)

    def button(self, name):
        switch = self.root.get_by_role("switch", name=name)
        return self.root.get_by_role("button", name=name).or_(switch)

    def press(self, name):
        if not isinstance(self.hands, Keyboard):
            time.sleep(max(0, self.pressed + DOUBLE_TAP - time.monotonic()))
        self.hands.press(self.button(name))
        Stage.pressed = time.monotonic()
        self.settle()

    def choose(self, name, columns):
        """Press a button in a grid, within which a keyboard moves by its arrows."""
        if isinstance(self.hands, Keyboard):
            cells = self.root.get_by_role("group").get_by_role("button")
            place = "(cell) => [...cell.parentNode.querySelectorAll('button')].indexOf(cell)"
            stop = cells.and_(self.root.locator("[tabindex='0']"))
            self.hands.reach(stop)
            here, there = (divmod(c.evaluate(place), columns) for c in (stop, self.button(name)))
            for keys, start, end in zip(
                [("Up", "Down"), ("Left", "Right")], here, there, strict=True
            ):
                for _ in range(abs(end - start)):
                    self.page.keyboard.press(f"Arrow{keys[end > start]}")
        self.press(name)

    def swipe(self, start, end):
        """Draw a finger from one point of the scene to another, in the scene's own units."""
        on_screen = """(scene, points) => points.map(([x, y]) =>
            new DOMPoint(x, y).matrixTransform(scene.getScreenCTM())).map(({ x, y }) => ({ x, y }))"""
        middle = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
        self._touch(self.root.locator("svg.scene").evaluate(on_screen, [start, middle, end]))
        self.settle()

    def slide(self, value, name=None):
        slider = self.root.get_by_role("slider", name=name)
        if isinstance(self.hands, Keyboard):
            self.hands.reach(slider)
            steps = value - int(slider.input_value())
            for _ in range(abs(steps)):
                self.page.keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")
        else:
            self._drag(slider, value)
        expect(slider).to_have_value(str(value))
        self.settle()

    def _drag(self, slider, value):
        slider.scroll_into_view_if_needed()
        box, thumb = slider.bounding_box(), 34
        least, most = (int(slider.get_attribute(end)) for end in ("min", "max"))

        def finger(at):
            x = box["x"] + thumb / 2 + (box["width"] - thumb) * (at - least) / (most - least)
            return {"x": x, "y": box["y"] + box["height"] / 2}

        start = int(slider.input_value())
        self._touch(map(finger, [start, least if start > (least + most) / 2 else most, value]))

    def _touch(self, path):
        first, *later = path
        session = self.page.context.new_cdp_session(self.page)
        moves = [("touchMove", [point]) for point in later]
        for kind, points in [("touchStart", [first]), *moves]:
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        # A finger that lifts while moving makes a fling, and the next tap would only stop that.
        time.sleep(0.12)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    @property
    def words(self):
        return self.root.locator(".say").text_content()

    def says(self, pattern):
        """What a pattern's groups find in the stage's words, with whole numbers as numbers."""
        match = re.search(pattern, self.words)
        assert match, self.words
        return [int(group) if group.isdigit() else group for group in match.groups()]

    def count(self, selector):
        return self.root.locator(f".scene {selector}:visible").count()

    def texts(self, selector):
        return self.root.locator(f".scene {selector}").all_text_contents()

    def drawn(self, selector, function):
        """What a JavaScript function gives for each of some parts of the scene."""
        return self.root.locator(f".scene {selector}").evaluate_all(f"(all) => all.map({function})")
