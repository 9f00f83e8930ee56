"""Controls, result and address agree, however the reader arrives."""

import os
import re
import subprocess
from urllib.parse import parse_qs, urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from lastmover.site.scripts import vendor
from tests.browser.figures import Stage, open_page
from tests.browser.hands import double_tap
from tests.browser.widgets import (
    PENNEY_LAB,
    PUB_LAB,
    REROLL_LAB,
    address_of,
    button,
    said,
    values,
    wins,
)
from tests.node import PACKAGE

PUB = "heads-or-tails/index.html"


def pub_game(widget, **options):
    return widget(PUB, **options).page.locator("#heads-or-tails-play")


def change(widget, label, value):
    control = widget.get_by_label(label)
    if control.evaluate("(control) => control.tagName") == "SELECT":
        control.select_option(value)
    else:
        control.fill(value)


def leave_and_come_back(page):
    here = address_of(page)
    page.locator(".md-footer__link").first.click()
    page.wait_for_url(lambda url: url != here)
    page.go_back()


def reload(page):
    page.reload()


def follow_own_link(page):
    link = address_of(page)
    page.goto(urljoin(link, "/some/bare/blank.html"))
    page.goto(link)


@pytest.mark.parametrize(
    ("address", "changes", "result"),
    [
        (PUB_LAB, {"Players": "12", "Others call heads": "0.6"}, "in a room of 12"),
        ("penney/replies.html", {"Yours": "THH", "Theirs": "HHH"}, "You win 7/8"),
        ("teach.html", {"First player's wins": "5", "Second player's wins": "15"}, "your 20 games"),
        (PUB, {"Players": "2"}, re.compile(r"(1 on heads and 0|0 on heads and 1) on")),
    ],
)
def test_settings_are_in_the_address(widget, address, changes, result):
    shown = pub_game(widget) if address == PUB else widget(address)
    for label, value in changes.items():
        change(shown, label, value)
    settings = values(shown)
    follow_own_link(shown.page)
    expect(shown).to_contain_text(result)
    assert values(shown) == settings


def test_after_back_an_experiment_runs_the_settings_shown(widget):
    lab = widget(f"{REROLL_LAB}?threshold=10&trials=10&seed=1")
    change(lab, "Rethrow up to", "58")
    change(lab, "Your guess", "20")
    leave_and_come_back(lab.page)
    button(lab, "Lock in my guess").click()
    button(lab, "100").click()
    said(lab, "exact answer, 46.16%. You guessed 20%. A link replays this run, number 1.")


def test_a_page_kept_whole_by_the_browser_gets_its_controls_put_right(widget):
    calculator = widget("penney/replies.html?yours=THH")
    calculator.get_by_label("Yours").evaluate("""(control) => {
        control.value = "";
        dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    }""")
    assert values(calculator)[0] == "THH"


def test_a_box_outlasts_safaris_reset_however_late_after_back_it_comes(widget):
    calculator = widget("penney/replies.html?yours=THH")
    calculator.get_by_label("Yours").evaluate("""async (box) => {
        for (const name of ["pagehide", "pageshow"]) {
            dispatchEvent(new PageTransitionEvent(name, { persisted: true }));
        }
        await new Promise((later) => setTimeout(later));
        const form = document.createElement("form");
        box.replaceWith(form);
        form.append(box);
        form.reset();
        form.replaceWith(box);
    }""")
    assert values(calculator)[0] == "THH"


def test_back_within_the_page_keeps_the_settings_and_their_address(widget):
    calculator = widget("penney/replies.html?yours=TTT")
    page = calculator.page
    page.get_by_role("link", name="Skip to content").press("Enter")
    change(calculator, "Yours", "THH")
    page.go_back()
    expect(page).to_have_url(re.compile("yours=THH"))
    assert values(calculator)[0] == "THH"


def test_faulty_settings_stay_on_show_but_make_no_link(widget):
    calculator = widget("penney/replies.html")
    change(calculator, "Yours", "THH")
    button(calculator, "Copy link").click()
    expect(calculator).to_contain_text(re.compile("Copied|Copy it"))
    change(calculator, "Yours", "THX")
    expect(calculator).not_to_contain_text(re.compile("Copied|Copy it"))
    calculator.page.reload()
    said(calculator, "made of H and T")
    expect(button(calculator, "Copy link")).to_be_disabled()
    assert (values(calculator)[0], "yours=THH" in address_of(calculator.page)) == ("THX", True)


def test_a_dragged_slider_rewrites_the_address_only_a_few_times(widget):
    lab = widget(PENNEY_LAB)
    writes = lab.get_by_label("Your guess").evaluate("""(slider) => {
        let writes = 0;
        const replace = history.replaceState.bind(history);
        history.replaceState = (...given) => (writes++, replace(...given));
        for (let guess = 0; guess <= 99; guess++) {
            slider.value = guess;
            slider.dispatchEvent(new Event("input"));
        }
        return writes;
    }""")
    assert writes < 10
    expect(lab.page).to_have_url(re.compile("guess=99"))


def test_a_change_just_before_leaving_is_not_lost(widget):
    tally = widget("teach.html")
    for come_back, last in ((reload, 40), (leave_and_come_back, 50)):
        # With no timers, the later changes are still waiting for their turn in the address.
        tally.get_by_label("First player's wins").evaluate(
            """(box, last) => {
                window.setTimeout = () => {};
                for (let wins = 0; wins <= last; wins++) {
                    box.value = wins;
                    box.dispatchEvent(new Event("input"));
                }
            }""",
            last,
        )
        come_back(tally.page)
        assert values(tally)[1] == str(last)
        assert f"firstWins={last}" in address_of(tally.page)


def test_a_change_while_a_reload_is_on_its_way_is_not_lost(widget):
    tally = widget("teach.html")
    change(tally, "First player's wins", "3")
    with tally.page.expect_event("load"):
        tally.get_by_label("First player's wins").evaluate("""(box) => {
            location.reload();
            box.value = 7;
            box.dispatchEvent(new Event("input"));
        }""")
    assert values(tally)[1] == "7"
    assert "firstWins=7" in address_of(tally.page)


def test_a_tally_outlasts_the_link_that_was_copied_before_it(widget):
    tally = widget("teach.html?firstWins=5&secondWins=15")
    button(tally, "Copy link").click()
    change(tally, "Second player's wins", "25")
    tally.page.reload()
    said(tally, "your 30 games")


def test_a_change_cancels_the_game_in_play(widget):
    game = pub_game(widget, reduced_motion="no-preference")
    button(game, "Heads").click()
    change(game, "Players", "3")
    # Longer than the coin is in the air.
    game.page.wait_for_timeout(900)
    assert game.locator(".say").text_content().startswith("You are Blue")
    expect(game.locator(".person:not([data-pose=out])")).to_have_count(3)


def test_a_faulty_room_is_kept_as_typed_and_shows_no_game(widget):
    game = pub_game(widget)
    game.get_by_label("Players").press_sequentially("x")
    typed = values(game)[0]
    expect(game.locator(".person.extra")).to_have_count(0)
    game.page.reload()
    said(game, "players must be a whole number")
    assert values(game)[0] == typed
    assert "x" in typed


@pytest.mark.parametrize("counted", [True, False], ids=["by the browser", "as on an iPhone"])
def test_a_double_tap_or_a_held_key_is_one_press(widget, counted):
    quiz = widget("yahtzee/risk.html")
    button(quiz, "keep").press("Enter")
    if counted:
        button(quiz, "Next position").dblclick()
    else:
        quiz.page.evaluate("Object.defineProperty(UIEvent.prototype, 'detail', { value: 1 }) && 0")
        double_tap(button(quiz, "Next position"))
    expect(quiz).to_contain_text("2 of ")
    said(quiz, "What gives you the best chance")
    button(quiz, "keep").focus()
    for _ in range(2):
        quiz.page.keyboard.down("Enter")
    quiz.page.keyboard.up("Enter")
    said(quiz, "To win")


@pytest.mark.parametrize(
    "mishap",
    [
        "history.replaceState = () => { throw new DOMException('', 'SecurityError') }",
        "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error('off') } })",
        "history.replaceState({ widgets: { 'reroll-play progress': { journal: '#9 x' } } }, '')",
        "history.replaceState('another script was here', '')",
    ],
    ids=["history refused", "storage off", "damaged", "foreign"],
)
def test_a_game_can_be_played_when_nothing_can_be_remembered(tab, bare, mishap):
    duel = Stage(open_page(tab, bare, "reroll/index.html", script=mishap), "reroll-play")
    duel.press("Go first", "Keep")
    duel.says("So far: .* of 1,")


def test_widgets_on_one_page_keep_their_own_parts_of_the_address(widget):
    esbuild = vendor.packages() / ".bin/esbuild"
    entry = """
        import { mount } from "./site/web/widget.js";
        import lab from "./games/heads_or_tails/web/experiment.js";
        import pub from "./games/heads_or_tails/web/pub/play.js";
        const first = document.querySelector("#heads-or-tails-experiment");
        for (const id of ["pub", "second"]) first.after(Object.assign(first.cloneNode(true), { id }));
        mount(first.id, lab);
        mount("second", lab);
        mount("pub", pub);
    """
    bundle = subprocess.run(
        [esbuild, "--bundle", "--format=iife", "--loader:.css=empty"],
        input=entry.encode(),
        cwd=PACKAGE,
        env=os.environ | {"NODE_PATH": str(vendor.packages())},
        capture_output=True,
        check=True,
    )
    page = widget("blank.html").page
    page.route(
        "**/assets/js/*profit*.js",
        lambda route: route.fulfill(body=bundle.stdout, content_type="text/javascript"),
    )
    first = widget(f"{PUB_LAB}?players=12&trials=10&seed=1")
    tally = wins(first, 10)
    change(page.locator("#second"), "Players", "20")
    change(page.locator("#pub"), "Players", "30")
    query = parse_qs(urlsplit(address_of(page)).query)
    assert [query[f"{prefix}players"] for prefix in ("", "second.", "pub.")] == [
        ["12"],
        ["20"],
        ["30"],
    ]
    follow_own_link(page)
    three = [first, page.locator("#second"), page.locator("#pub")]
    assert [values(shown)[0] for shown in three] == ["12", "20", "30"]
    assert wins(first, 10) == tally
