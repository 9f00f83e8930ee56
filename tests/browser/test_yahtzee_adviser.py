"""The score pad's table: keeping a game, advice, and mending."""

import re

import pytest
from playwright.sync_api import expect

from lastmover import yahtzee
from lastmover.games.yahtzee.solve.turn.rules import BOXES
from tests.browser.checks import access_faults
from tests.browser.hands import Finger, double_tap
from tests.browser.yahtzee import ADVISER, NAMES, PHONE, Table, opening

MINE = (["Fours", "4 of a kind", "Large straight", "Yahtzee"], "3+6+9+15+18", "95")
THEIRS = (["Ones", "Sixes", "Full house", "Yahtzee"], "45", "131")
ON_A_GRADIENT = """(table) => [...table.querySelectorAll("div")]
    .filter((part) => getComputedStyle(part).backgroundImage.includes("radial"))
    .map((part) => part.className)"""


@pytest.fixture
def table(widget):
    page = widget(ADVISER).page
    page.set_viewport_size(PHONE)
    return Table(page)


def fill_in(table, *cards):
    table.name(*NAMES[: len(cards)])
    table.root.get_by_label("Dice, with advice").check()
    table.press("Join one")
    for place, (boxes, upper, lower) in enumerate(cards):
        form = table.root.locator(".cards > fieldset").nth(place)
        for box in boxes:
            table.press(form.get_by_role("button", name=box, exact=True))
        table.hands.type(form.get_by_label("Upper"), upper)
        table.hands.type(form.get_by_label("Lower"), lower)


def options(table):
    texts = table.root.locator(".options button").all_text_contents()
    found = (re.match(r"(.*?) ([\d.]+)%", text.replace("\u00a0", " ")) for text in texts)
    return {match[1]: float(match[2]) for match in found}


def seats(table):
    return table.root.locator(".total span").all_text_contents()


def chances(table):
    table.ready()
    texts = table.root.locator(".chance p:not(.caption)").all_text_contents()
    return [int(re.search(r"(\d+)%", text)[1]) for text in texts]


def test_names_are_remembered_and_can_be_put_in_another_order(table):
    table.press("Start the game")
    expect(table.root.get_by_role("alert")).to_contain_text("at least one name")
    table.name("Ann", " ann")
    table.press("Start the game")
    expect(table.root.get_by_role("alert")).to_contain_text("Two players are called ann")
    table.name("Ann", "Ben", "Cat", "Dev")
    table.press("Move player 3 up")
    table.press("Leave out player 4")
    table.root.get_by_label("Show everyone's chance").uncheck()
    table.page.reload()
    table.press("Start the game")
    assert seats(table) == ["Ann", "Cat", "Ben"]
    table.write("sixes", 18)
    table.menu("Names and order")
    table.press("Rotate the order")
    table.name("Kat")
    table.page.reload()
    table.press("Done")
    assert (seats(table), table.totals()) == (["Kat", "Ben", "Ann"], [0, 0, 18])
    table.menu("New game")
    table.press("Start the game")
    assert (seats(table), table.totals()) == (["Kat", "Ben", "Ann"], [0, 0, 0])
    assert [game["chances"] for game in table.saved()] == [False, False]


@pytest.mark.parametrize(("players", "height"), [(1, 640), (2, 640), (3, 580), (6, 640)])
def test_every_card_and_pad_fits_a_phone(table, players, height):
    table.page.set_viewport_size(PHONE | {"height": height})
    names = [f"{name} Abercrombie-Hill" for name in NAMES]
    table.resume(f"players {'012345'[:players]}", way="scores", names=names)
    cells = table.root.locator(".cell").evaluate_all(
        "(all) => all.map((e) => e.getBoundingClientRect())"
    )
    assert len(cells) == players * len(BOXES)
    assert min(cell["width"] for cell in cells) >= 40
    assert min(cell["height"] for cell in cells) >= 28
    assert table.out_of_view() == []
    table.press(table.box("three_of_a_kind"))
    assert table.out_of_view() == []
    table.press("22", exact=True)
    table.menu("Dice, no advice")
    for keys in ("66123", "4563", "126"):
        table.page.keyboard.type(keys)
        assert table.out_of_view() == []
        if keys != "126":
            table.press(f"Die {1 if keys == '66123' else 2}")
    table.press(table.box("chance"))
    if players > 2:
        table.press("See all the cards")
    table.press(table.box("chance", 1 % players))
    expect(table.pad.locator(".throw")).to_have_count(3)
    assert table.out_of_view() == []


def test_an_estimate_says_about_and_has_no_decimals(table):
    table.resume("players 01")
    table.enter("23345")
    expect(table.say).to_contain_text(re.compile(r"then about \d+%"))
    expect(table.root.locator(".options")).not_to_contain_text(".")
    expect(table.root.locator(".caption")).to_have_text("To win, about")


def test_everyones_chance_is_pythons_and_can_be_hidden(table):
    lowers = [100, 112, 104, 109]
    table.resume(opening("0123", *((["chance"], 63, lower, 0) for lower in lowers)), way="scores")
    cards = [{"open_boxes": "chance", "upper": 63, "total": 98 + lower} for lower in lowers]
    assert chances(table) == pytest.approx(
        [100 * s for s in yahtzee.table_shares(cards).shares], abs=1
    )
    expect(table.root.locator(".caption")).to_have_text("To win")
    table.menu("Hide everyone's chance")
    table.page.reload()
    table.write("chance", 20)
    expect(table.root).not_to_contain_text("%", use_inner_text=True)
    table.menu("Show everyone's chance")
    assert chances(table)[0] < 2


def test_without_advice_nothing_gives_the_best_play_away(table):
    table.resume("players 012", way="hidden")
    before = chances(table)
    table.enter("66665")
    assert table.root.locator(".tray [aria-pressed=true], .picked, .options .main").count() == 0
    expect(table.say).not_to_contain_text(re.compile("%|Keep "))
    table.press("Die 5")
    table.enter("1234")
    assert (table.dice(), chances(table)) == ([1, 2, 3, 4, 5], before)
    table.press(table.box("large_straight"))
    assert "hint" not in table.entries()
    table.enter("11234")
    table.menu("Dice, with advice")
    expect(table.say).to_contain_text("Ben's chance of winning")
    assert table.entries()[-1] == "hint"


def test_a_real_game_from_thirty_behind_with_four_turns_left(table):
    table.hands = Finger()
    fill_in(table, MINE, THEIRS)
    table.press("Go on from here")
    table.ready()
    assert table.totals() == [146, 176]

    table.enter("23345")
    best = yahtzee.options_to_win(
        "23345",
        open_boxes=MINE[0],
        upper=51,
        their_open=THEIRS[0],
        their_upper=45,
        lead=-30,
    )[0]
    assert best.keep == (2, 3, 4, 5)
    expect(table.say).to_contain_text("Keep 2 3 4 5.")
    assert options(table)["Keep 2 3 4 5"] == pytest.approx(100 * best.share, abs=0.05)
    expect(table.say).to_contain_text(re.compile(r"then \d+%"))
    assert table.out_of_view() == []
    # The contrast checker cannot judge words on a gradient, so only the dice may lie on the felt.
    assert table.root.evaluate(ON_A_GRADIENT) == ["felt"]
    table.press("Keep 2")
    table.enter("5")
    table.press("Undo")
    table.enter("6")
    table.press("Score 40 in large straight")
    table.write("sixes", 24)
    table.write("sixes", 18, seat=1)
    assert table.totals() == [186, 229]

    table.enter("44126")
    table.press("Die 5")
    table.press("Rethrow 2")
    assert table.dice() == [4, 4, 0, 0, 6]
    table.page.keyboard.type("44")
    table.press(table.box("fours"))
    expect(table.say).to_contain_text("Ann scored 16 in fours, plus the bonus of 35.")
    table.write("full_house", 0)

    table.enter("66666")
    table.press(table.box("yahtzee"))
    table.write("yahtzee", 0)
    table.enter("22222")
    expect(table.say).to_contain_text("a joker, worth 100 extra")
    assert table.out_of_view() == []
    table.press(table.box("four_of_a_kind"))
    table.write("ones", 3)
    expect(table.say).to_contain_text("Ann won, 397 to 232.")
    table.press("Undo")
    expect(table.say).to_contain_text("Put back: Ben's ones to empty.")


def test_the_puzzle_of_the_family_page(table, query):
    for lead, order, mine in [(3, "Cross out Yahtzee", 133), (-10, "Cross out ones", 120)]:
        boxes = ["ones", "yahtzee"]
        table.resume(opening("01", (boxes, 40, mine, 0), (boxes, 40, 130, 0)))
        table.root.get_by_label("Which throw").select_option(label="Last throw")
        table.enter("23466")
        shares = query("SELECT share FROM yahtzee_last_zero WHERE lead = ? ORDER BY 1 DESC", lead)
        expect(table.say).to_contain_text(order)
        assert next(iter(options(table).values())) == round(100 * shares[0][0], 1)
        differs = "For points Ann would cross out ones. But" in table.say.text_content()
        assert differs == (lead == 3)


def test_a_lone_player_sets_a_score_to_beat(table):
    table.resume(opening("0", (["three_of_a_kind"], 60, 140, 0)))
    table.enter("22266")
    expect(table.say).to_contain_text("on average")
    table.menu("Name and score to beat")
    table.hands.type(table.root.get_by_label("Score to beat"), "lots")
    table.press("Done")
    expect(table.root.get_by_role("alert")).to_contain_text("must be a whole number")
    table.hands.type(table.root.get_by_label("Score to beat"), "221")
    table.page.reload()
    table.press("Done")
    expect(table.say).to_contain_text("But with 22 needed")
    best = yahtzee.options_for_target("22266", 22, open_boxes="three_of_a_kind", upper=60)[0]
    assert next(iter(options(table).items())) == ("Keep 6 6", round(100 * best.chance, 1))
    table.press("Undo")
    expect(table.say).to_contain_text("on average")


def test_an_impossible_card_is_refused_and_a_joined_one_can_be_mended(table):
    fill_in(table, MINE, (THEIRS[0], "45", "161"))
    table.press("Go on from here")
    expect(table.root.get_by_role("alert")).to_contain_text("Ben's filled lower boxes cannot")
    table.root.get_by_label("Lower").last.fill("131")
    table.press("Go on from here")
    table.write("fours", 8)
    table.press(table.box("ones", seat=0))
    expect(table.root.get_by_label("Upper")).to_have_value("51")
    table.root.get_by_label("Lower").fill("96")
    table.press("Done")
    assert table.totals() == [155, 176]
    table.press("Undo")
    assert table.totals() == [154, 176]


def test_joining_asks_for_whatever_is_missing_and_outlasts_a_reload_and_back(table, bare):
    def refused(cause):
        table.page.reload()
        table.press("Go on from here")
        expect(table.root.get_by_role("alert")).to_contain_text(cause)

    table.name("Ann", "Ben")
    table.press("Join one")
    refused("First tap the boxes")
    mine, theirs = (table.root.locator(".cards > fieldset").nth(place) for place in (0, 1))
    for card in (mine, theirs):
        table.press(card.get_by_role("button", name="All empty"))
    table.press(theirs.get_by_role("button", name="Yahtzee"))
    refused("Ann's card has 13 empty, and Ben's has 12")
    table.press(mine.get_by_role("button", name="Sixes"))
    refused("Ann's upper total is missing")
    mine.get_by_label("Upper").fill("18")
    refused("Does it say 0 or 50?")
    theirs.get_by_role("radio", name="50").check()
    refused("Ben's lower total is missing")
    theirs.get_by_label("Lower").fill("50")
    table.page.goto(bare + "sources.html")
    table.page.go_back()
    table.press("Back")
    table.press("Join one")
    table.page.go_back()
    table.press("Join one")
    table.press("Go on from here")
    expect(table.say).to_contain_text("Ann's turn")
    assert table.totals() == [18, 50]


def test_another_players_box_never_uses_the_turn(table):
    table.resume("players 01", "write 0 ones 3", "write 1 sixes 18", "dice 66612")
    table.press(table.box("sixes", seat=1))
    expect(table.pad).to_contain_text("Ben's sixes: 18")
    table.press("Close")
    table.press(table.box("chance", seat=1))
    expect(table.pad).to_contain_text("It is Ann's turn")
    table.page.reload()
    table.press("21", exact=True)
    assert (table.totals(), table.dice()) == ([3, 39], [6, 6, 6, 1, 2])
    table.press(table.box("twos", seat=1))
    table.press("No, Ann's twos")
    assert (table.totals(), table.dice()) == ([5, 39], [0] * 5)


def test_a_score_moves_to_a_box_that_cannot_hold_it_only_with_a_new_score(table):
    table.resume("players 012", "write 0 full_house 25", "write 1 fives 15", way="scores")
    table.press(table.box("full_house", seat=0))
    table.press("Move it")
    table.press(table.box("fives", seat=1))
    expect(table.pad.get_by_role("alert")).to_contain_text("No dice can score 15 in full house")
    table.press(table.box("small_straight", seat=0))
    table.page.reload()
    expect(table.pad).to_contain_text("What does it score in Ann's small straight?")
    table.press("30", exact=True)
    assert table.totals() == [30, 15, 0]
    table.press(table.box("small_straight", seat=0))
    table.press("Rub it out")
    expect(table.say).to_contain_text("30 is rubbed out. Ann's turn.")


def test_the_dice_in_hand_can_be_fixed_and_given_to_another_player(table):
    table.resume("players 012", "dice 55123", "keep 11000", "dice 555")
    table.press("Fix dice")
    table.pad.get_by_label("First throw, die 1").select_option("4")
    table.pad.get_by_label("Whose turn").select_option(label="Cat")
    table.press("Close")
    table.press(table.box("four_of_a_kind"))
    assert table.totals() == [0, 0, 24]
    expect(table.say).to_contain_text("Ann's turn")


def test_an_extra_yahtzee_takes_two_taps_and_is_asked_about_only_after_a_mend(table):
    table.resume("players 0", "write 0 yahtzee 50", "write 0 fours 20", way="scores")
    table.write("fours", 16)
    table.write("full_house", 25)
    assert table.totals() == [91]
    table.write("large_straight", "40, as an extra Yahtzee")
    expect(table.say).to_contain_text("40 in large straight, plus 100 for another Yahtzee")
    table.press(table.box("large_straight"))
    table.press("It was no extra Yahtzee")
    assert table.totals() == [131]
    table.press(table.box("chance"))
    assert table.out_of_view() == []
    # Only five fours can go here: any other five of a kind has its own box open.
    expect(table.pad.locator(".jokers button")).to_have_text(["20★"])
    table.press("30", exact=True)
    expect(table.pad).to_contain_text(re.compile("Only 6.6.6.6.6 makes 30.*must go in sixes"))
    table.press("19", exact=True)
    table.write("chance", 30)
    expect(table.pad).to_contain_text("must go in sixes")
    table.press("20", exact=True)
    table.page.reload()
    expect(table.pad).to_contain_text("Was Ann's 20 in Chance an extra Yahtzee?")
    table.press("Yes")
    assert table.totals() == [251]
    table.write("yahtzee", 0)
    expect(table.say).to_contain_text("That takes off 100 for extra Yahtzees.")


def test_back_and_forward_move_between_the_screens(table):
    table.name("Ann", "Ben")
    table.press("Start the game")
    table.write("sixes", 18)
    table.menu("History")
    table.page.go_back()
    table.write("ones", 2)
    table.page.go_back()
    expect(table.button("Carry on")).to_be_visible()
    table.page.go_forward()
    table.page.reload()
    assert table.totals() == [18, 2]


def test_undo_says_what_it_changed_and_redo_puts_it_back(table):
    table.resume(
        "players 01", "write 0 sixes 18", "write 1 ones 2", "correct 0 sixes 24", way="scores"
    )
    table.press("Undo")
    expect(table.say).to_contain_text("Put back: Ann's sixes to 18.")
    table.press("Undo")
    expect(table.say).to_contain_text("Put back: Ben's ones to empty.")
    table.page.reload()
    table.press("Redo")
    table.press("Redo")
    assert table.totals() == [24, 2]
    expect(table.button("Redo")).to_be_hidden()


def test_after_a_pause_the_dice_that_are_still_marked_are_kept_again(table):
    table.resume("players 01", "dice 66623", "keep 11100", way="hidden")
    table.enter("31")
    table.page.evaluate(
        "() => { const now = performance.now(); performance.now = () => now + 3000 }"
    )
    table.enter("64")
    table.press(table.box("four_of_a_kind"))
    assert table.totals() == [28, 0]


def test_the_last_to_throw_is_told_what_it_takes(table):
    last = (["chance"], 63, 100, 0), (["chance"], 63, 95, 0)
    table.resume(opening("01", *last), "write 0 chance 20", way="scores")
    expect(table.say).to_contain_text("It takes 26 to win.")


def test_a_turn_by_keyboard_alone(table):
    table.resume("players 012", way="scores")
    for key in ("b", "ArrowDown", "ArrowRight", "ArrowLeft", "Enter", "Tab", "Tab", "Enter"):
        table.page.keyboard.press(key)
    expect(table.say).to_contain_text("Ann scored 2 in twos. Ben's turn.")
    table.page.keyboard.press("Backspace")
    assert table.totals() == [0, 0, 0]


def test_quick_taps_on_neighbouring_keys_all_count(table):
    table.resume("players 01")
    table.root.locator(
        ".keypad button"
    ).evaluate_all("""(keys) => [1, 2, 3, 4, 5].forEach((detail) =>
        keys[detail - 1].dispatchEvent(new MouseEvent("click", { bubbles: true, detail })))""")
    assert table.dice() == [1, 2, 3, 4, 5]


def test_entering_all_five_dice_after_a_rethrow_is_noticed(table):
    table.resume("players 01", "dice 55123", "keep 11000")
    keys = [table.button(face, exact=True).bounding_box() for face in "55346"]
    for key in keys:
        table.page.touchscreen.tap(key["x"] + 20, key["y"] + 20)
    expect(table.say).to_contain_text("only the rethrown ones are needed")
    assert table.totals() == [0, 0]


def test_a_double_tap_on_a_box_counts_once_and_a_wrong_die_is_taken_back(table):
    table.resume("players 012", "dice 1264")
    table.press("Die 3")
    table.page.keyboard.type("35")
    assert table.dice() == [1, 2, 3, 4, 5]
    double_tap(table.box("large_straight"))
    expect(table.say).to_contain_text("Ann scored 40 in large straight. Ben's turn.")
    expect(table.say).to_be_visible()
    table.menu("Scores only")
    double_tap(table.box("full_house"))
    double_tap(table.button("25", exact=True))
    expect(table.pad).to_have_count(0)
    assert table.totals() == [40, 25, 0]


def faults_in_both_themes(table):
    found = []
    for theme in ("default", "slate"):
        table.page.evaluate("(theme) => { document.body.dataset.mdColorScheme = theme }", theme)
        found += access_faults(table.page, ".yahtzee")
    return found


def test_every_screen_is_accessible_in_both_themes(table):
    assert faults_in_both_themes(table) == []
    fill_in(table, MINE, THEIRS, THEIRS)
    assert faults_in_both_themes(table) == []
    table.press("Go on from here")
    table.ready()
    table.enter("11466")
    assert faults_in_both_themes(table) == []
    table.press(table.box("fours"))
    table.menu("Scores only")
    assert faults_in_both_themes(table) == []
    table.press(table.box("fours", seat=0))
    assert faults_in_both_themes(table) == []


def test_the_longest_advice_leaves_the_buttons_in_view(table):
    mine = (["three_of_a_kind", "four_of_a_kind", "small_straight"], 63, 39, 0)
    table.resume(opening("10", mine, (["three_of_a_kind", "small_straight"], 62, 45, 0)))
    table.root.get_by_label("Which throw").select_option(label="Last throw")
    table.enter("55555")
    expect(table.say).to_contain_text(re.compile("But as the favourite.*now a joker"))
    assert not {"buttons", "keypad", "options", "say long"} & set(table.out_of_view())
