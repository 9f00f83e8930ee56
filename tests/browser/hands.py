"""Ways to work a page."""

import time

from playwright.sync_api import expect

# A grid of buttons is one stop for Tab, and the arrow keys move within it.
KEY_TOWARDS = """(element) => {
    const here = document.activeElement;
    if (element === here) return null;
    const back = element.compareDocumentPosition(here) === Node.DOCUMENT_POSITION_FOLLOWING;
    if (element.tabIndex < 0 && element.parentNode === here.parentNode) {
        return back ? "ArrowLeft" : "ArrowRight";
    }
    const stop = element.tabIndex < 0 && element.parentNode.querySelector("[tabindex='0']");
    const before = (stop || element).compareDocumentPosition(here) === Node.DOCUMENT_POSITION_FOLLOWING;
    return before ? "Shift+Tab" : "Tab";
}"""
ARRIVED = """async (taps) => {
    for (let frame = 0; lifts < taps && frame < 600; frame++) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
}"""


class Mouse:
    def press(self, control):
        control.click()

    def type(self, control, text):
        self.press(control)
        control.fill(text)


class Finger(Mouse):
    def press(self, control):
        # A click elsewhere keeps this from being the second half of a double tap.
        control.page.evaluate("document.documentElement.click()")
        control.tap()


def tap(page, x, y, times=1):
    """Tap one spot, whatever the first tap puts there, and wait until every tap has arrived."""
    page.evaluate("() => { window.lifts = 0; window.onpointerup = () => lifts++ }")
    touch, now = page.context.new_cdp_session(page), time.time()
    # The times are given, so that a busy machine cannot turn a double tap into two single ones.
    for step, points in enumerate([[{"x": x, "y": y}], []] * times):
        event = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
        touch.send("Input.dispatchTouchEvent", event | {"timestamp": now + 0.03 * step})
    touch.detach()
    page.evaluate(ARRIVED, times)


def double_tap(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    tap(control.page, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, times=2)


class Keyboard:
    """Reaches every control by its keys alone, from wherever the focus happens to be."""

    def reach(self, page, element):
        if page.evaluate("document.activeElement === document.body"):
            # The first stop on a page is a link that skips the navigation.
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.matches('.md-skip')"):
                page.keyboard.press("Enter")
        for _ in range(300):
            if not (key := element.evaluate(KEY_TOWARDS)):
                return
            page.keyboard.press(key)
        raise AssertionError(f"no key reaches {element}")

    def press(self, control):
        expect(control).to_be_enabled()
        self.reach(control.page, control.element_handle())
        control.page.keyboard.press("Enter")

    def type(self, control, text):
        self.reach(control.page, control.element_handle())
        control.page.keyboard.press("Control+A")
        control.page.keyboard.type(text)
