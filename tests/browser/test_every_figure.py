"""What the kit gives every live figure, checked on each that a game declares.

A figure is walked through twice, with the same luck. The first walk is from disk and by script, with
stray and late taps thrown in. The second is from a server, by finger, keyboard and mouse, with double
taps. They must agree at every step, although the second has a reload half-way and Back at the end.
"""

import re
from collections import defaultdict
from itertools import cycle
from pathlib import Path

import pytest

from lastmover.core.discovery import games
from tests.browser.figures import open_page
from tests.browser.hands import Keyboard, tap
from tests.support import ROOT

WANDER = Path(__file__).with_name("wander.js").read_text()
#: Steps before the reload, and after it.
STEPS = 3
#: Nothing is said until a query is run, which the console's own tests do; and a code has no controls.
SILENT = {"overview-console", "pig-qr-code"}
ALL_SHOWN = """async () => {
    const figures = [...document.querySelectorAll(".widget")];
    for (const figure of figures) await reader.idle(figure);
    return Object.fromEntries(figures.map((figure) => [figure.id, wander.shown(figure)]));
}"""


def figures_by_page():
    """Each declared figure, under the first page that places it, or under no name."""
    pages = {
        path.relative_to(ROOT / "docs").with_suffix(".html").as_posix(): path.read_text()
        for path in sorted((ROOT / "docs").rglob("*.md"))
        if path.parent.name != "project"
    }
    found = defaultdict(list)
    for widget in (widget for game in games().values() for widget in game.widgets):
        call = re.compile(rf'\[(?:= |% call )(?:widget|stage)\("{widget.id}"')
        address = next((name for name, text in pages.items() if call.search(text)), "")
        found[address].append(re.sub("[._]", "-", widget.id))
    return found


FIGURES = figures_by_page()


def spot(control, step):
    """Where a finger or the mouse should land: on a slider, at the end that it is sent to."""
    box = control.bounding_box()
    part = 0.5
    if step["kind"] == "range":
        part = 0.995 if step["value"] == control.get_attribute("max") else 0.005
    return box["x"] + part * box["width"], box["y"] + box["height"] / 2


def by_double_tap(page, control, step):
    # No pause ends between the taps, just as none would for a reader.
    page.evaluate("reader.freeze(true)")
    once = step["quick"] or step["kind"] not in ("button", "submit")
    tap(page, *spot(control, step), times=1 if once else 2)
    page.evaluate("reader.freeze(false)")


def by_mouse(page, control, step):
    page.mouse.click(*spot(control, step))


def by_keyboard(page, control, step):
    control.evaluate("""(control) => {
        const figure = control.closest(".widget");
        if (!figure.contains(document.activeElement)) Object.assign(figure, { tabIndex: -1 }).focus();
    }""")
    if step["kind"] == "radio":  # A group of them is one stop, and its arrow keys also choose.
        control.focus()
    Keyboard().reach(page, control)
    key = "Enter" if step["kind"] in ("button", "submit") else "Space"
    if step["kind"] == "range":
        key = "End" if step["value"] == control.get_attribute("max") else "Home"
    page.keyboard.press(key)


def take(page, figure, step, hand):
    """Take a step, and return what the figure then shows, and whether it has the focus."""
    control = figure.evaluate_handle("(figure, step) => wander.control(figure, step)", step)
    if step["kind"] == "select-one":
        control.select_option(step["value"])
    elif step["kind"] in ("text", "textarea"):
        control.fill(step["value"])
    else:
        hand(page, control, step)
    return figure.evaluate("""async (figure) => {
        await reader.idle(figure);
        return [wander.shown(figure), figure.contains(document.activeElement)];
    }""")


def open_figures(tab, home, address, **options):
    page = open_page(tab, home, address, script=WANDER, **options)
    return page, {name: page.locator(f".widget#{name}") for name in FIGURES[address]}


def walk_alone(figure):
    return figure.evaluate("(figure, steps) => wander.alone(figure, steps)", STEPS)


@pytest.mark.parametrize("address", FIGURES, ids=lambda address: "+".join(FIGURES[address]))
def test_the_figures_of_a_page(tab, bare, on_disk, address):
    assert address, f"no page places {FIGURES[address]}"
    # The console is the one figure that is different on disk.
    page, figures = open_figures(tab, bare if address == "console.html" else on_disk, address)
    halves = [{name: walk_alone(figure) for name, figure in figures.items()} for _ in range(2)]
    for name in figures:
        early, late = (half[name] for half in halves)
        assert [*early["faults"], *late["faults"], *early["moved"], *late["moved"]] == [], name
        assert early["told"] or late["told"] or name in SILENT, f"{name} says nothing"
    page.evaluate("localStorage.clear()")
    page.goto(bare + address)

    def leave_and_come_back():
        page.goto(bare + "blank.html")
        page.go_back()

    hands = [by_double_tap, by_keyboard, by_mouse]
    for walks, come_back in zip(halves, [page.reload, leave_and_come_back], strict=True):
        for name, figure in figures.items():
            figure.evaluate("(figure) => wander.begin(figure)")
            for step, hand in zip(walks[name]["steps"], cycle(hands)):
                where = f"{name}: {step['name']}, {hand.__name__}"
                shown, focused = take(page, figure, step, hand)
                assert shown == step["shown"], where
                assert focused or hand is not by_keyboard or step["kind"] == "select-one", where
        left = page.evaluate(ALL_SHOWN)
        come_back()
        assert page.evaluate(ALL_SHOWN) == left, come_back.__name__


def test_figures_do_move_unless_motion_is_reduced(tab, bare):
    _, figures = open_figures(tab, bare, "index.html", reduced_motion="no-preference")
    for name in ("reroll-duel", "pig-race"):
        assert walk_alone(figures[name])["moved"] + walk_alone(figures[name])["moved"], name
