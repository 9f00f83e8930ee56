import re

import pytest
from playwright.sync_api import expect

from lastmover import yahtzee
from lastmover.games.yahtzee.solve.turn.rules import BOXES
from tests.browser.checks import access_faults
from tests.browser.hands import Finger, Keyboard, double_tap
from tests.browser.yahtzee import ADVISER, PHONE, Table, opening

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
    table.press("Join a game")
    for place, (boxes, upper, lower) in enumerate(cards):
        form = table.root.locator(".cards > fieldset").nth(place)
        for box in boxes:
            table.press(form.get_by_role("button", name=box, exact=True))
        table.hands.type(form.get_by_label("Upper"), upper)
        table.hands.type(form.get_by_label("Lower"), lower)
    table.root.get_by_role("radio", name="Me").check()


def edit(table, player, **boxes):
    for box, held in boxes.items():
        card = table.root.locator(".cards > fieldset").nth(player)
        card.locator("select").nth(BOXES.index(box)).select_option(str(held))


def column(table, player):
    return table.root.locator(
        f".scorecard button .cell:nth-child({player + 2})"
    ).all_text_contents()


def write(table, box, points):
    table.press(table.box(box))
    assert table.out_of_view() == []
    table.press(str(points), exact=True)


def options(table):
    texts = table.root.locator(".options button").all_text_contents()
    found = (re.match(r"(.*?) ([\d.]+)%", text.replace("\u00a0", " ")) for text in texts)
    return {match[1]: float(match[2]) for match in found}


def test_an_estimate_says_about_and_has_no_decimals(table):
    table.resume("first")
    table.enter("23345")
    expect(table.say).to_contain_text(re.compile(r"then about \d+%"))
    expect(table.root.locator(".options")).not_to_contain_text(".")


def test_a_real_game_from_thirty_behind_with_four_turns_left(table):
    table.hands = Finger()
    fill_in(table, MINE, THEIRS)
    table.press("Start advising")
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
    write(table, "sixes", 24)
    table.press(table.box("sixes"))
    table.press("18", exact=True)
    assert table.totals() == [186, 229]

    table.enter("44126")
    table.press("Die 5")
    table.press("Rethrow 2")
    assert table.dice() == [4, 4, 0, 0, 6]
    table.hands = Keyboard()
    table.enter("44")
    table.press(table.box("fours"))
    expect(table.say).to_contain_text("You scored 16 in fours, plus the bonus of 35.")
    write(table, "full_house", 0)

    table.enter("66666")
    table.press(table.box("yahtzee"))
    write(table, "yahtzee", 0)
    table.enter("22222")
    expect(table.say).to_contain_text("a joker, worth 100 extra")
    assert table.out_of_view() == []
    table.press(table.box("four_of_a_kind"))
    write(table, "ones", 3)
    expect(table.say).to_contain_text("You win, 397 to 232!")
    table.press("Undo")
    expect(table.say).to_contain_text("Their turn")


def test_the_puzzle_of_the_family_page(table, query):
    for lead, order, mine in [(3, "Cross out Yahtzee", 133), (-10, "Cross out ones", 120)]:
        boxes = ["ones", "yahtzee"]
        table.resume(opening("first", (boxes, 40, mine, 0), (boxes, 40, 130, 0)))
        table.root.get_by_label("Which throw").select_option(label="Last throw")
        table.enter("23466")
        shares = query("SELECT share FROM yahtzee_last_zero WHERE lead = ? ORDER BY 1 DESC", lead)
        expect(table.say).to_contain_text(order)
        assert next(iter(options(table).values())) == round(100 * shares[0][0], 1)
        differs = "For points you would cross out ones. But" in table.say.text_content()
        assert differs == (lead == 3)


def test_a_lone_player_sets_a_score_to_beat(table):
    table.resume(opening("alone", (["three_of_a_kind"], 60, 140, 0)))
    table.enter("22266")
    expect(table.say).to_contain_text("on average")
    table.hands.type(table.root.get_by_label("Score to beat"), "221")
    table.press("Set", exact=True)
    best = yahtzee.options_for_target("22266", 22, open_boxes="three_of_a_kind", upper=60)[0]
    assert next(iter(options(table).items())) == ("Keep 6 6", round(100 * best.chance, 1))
    expect(table.say).to_contain_text("But with 22 needed")
    table.hands.type(table.root.get_by_label("Score to beat"), "lots")
    table.press("Set", exact=True)
    expect(table.say).to_contain_text("must be a whole number")
    table.press("Undo")
    expect(table.root.get_by_label("Score to beat")).to_have_value("")


def test_an_impossible_card_is_refused_and_a_joined_one_can_be_mended(table):
    fill_in(table, MINE, (THEIRS[0], "45", "161"))
    table.press("Start advising")
    expect(table.root.get_by_role("alert")).to_contain_text("Their filled lower boxes cannot")
    table.root.get_by_label("Lower").last.fill("131")
    table.press("Start advising")
    table.enter("12345")
    table.press(table.box("ones"))
    expect(table.say).to_contain_text("you have already filled ones")
    table.page.keyboard.press("6")
    expect(table.say).to_contain_text("All five dice are in")
    for _ in range(6):
        table.press("Undo")
    expect(table.root.get_by_label("Upper").first).to_have_value("51")
    edit(table, 0, yahtzee=50)
    table.press("Done")
    expect(table.root.get_by_role("alert")).to_contain_text("Your total for lower ticks is missing")
    table.root.get_by_label("Lower").first.fill("95")
    table.press("Done")
    assert table.totals() == [196, 176]
    expect(table.say).to_contain_text("Their turn")
    table.press("Undo")
    assert table.totals() == [146, 176]


def test_joining_asks_for_whatever_is_missing_and_outlasts_a_reload_and_back(table, bare):
    def refused(cause):
        table.page.reload()
        table.press("Start advising")
        expect(table.root.get_by_role("alert")).to_contain_text(cause)

    table.press("Join a game")
    mine, theirs = (table.root.locator(".cards > fieldset").nth(place) for place in (0, 1))
    for card in (mine, theirs):
        table.press(card.get_by_role("button", name="All empty"))
    for card, box in [(mine, "Sixes"), (theirs, "Yahtzee")]:
        table.press(card.get_by_role("button", name=box))
    refused("Your upper total is missing")
    mine.get_by_label("Upper").fill("18")
    refused("Does it say 0 or 50?")
    theirs.get_by_role("radio", name="50").check()
    refused("Their lower total is missing")
    theirs.get_by_label("Lower").fill("50")
    refused("Who throws next?")
    table.root.get_by_role("radio", name="Them").check()
    table.page.goto(bare + "sources.html")
    table.page.go_back()
    table.press("Back")
    table.press("Join a game")
    table.press("Start advising")
    expect(table.say).to_contain_text("Their turn")
    assert table.totals() == [18, 50]


def test_a_lone_players_score_to_beat_outlasts_a_reload_on_the_way_in(table):
    table.root.get_by_label("Just me").check()
    table.root.get_by_label("Score to beat").fill("240")
    table.page.reload()
    expect(table.button("New game", exact=True)).to_be_visible()
    table.press("Join a game")
    table.press("All empty")
    table.page.reload()
    table.press("Start advising")
    table.enter("126")
    table.page.reload()
    expect(table.say).to_contain_text("1 2 6 so far")
    assert table.totals() == [0, 240]


def test_a_finished_card_can_be_edited_and_keeps_its_other_scores(table):
    scores = [3, 6, 9, 12, 15, 18, 22, 0, 25, 30, 0, 0, 21]
    turns = [f"enter {box} {points}" for box, points in zip(BOXES, scores, strict=True)]
    table.resume("first", *(turn for turn in turns for _ in "12"))
    table.press("Edit the cards")
    edit(table, 0, three_of_a_kind=0, four_of_a_kind=22)
    table.page.reload()
    edit(table, 1, ones=2)
    table.press("Done")
    expect(table.say).to_contain_text("You win, 196 to 160!")
    assert " ".join(column(table, 0)) == "3 6 9 12 15 18 0 22 25 30 0 0 21"


def test_a_tapped_score_is_the_one_that_changes_whoever_is_to_move(table):
    table.resume("first", "enter sixes 18", "enter sixes 18", "enter ones 3", "enter twos 4")
    for box, points in (("sixes", 24), ("twos", 8)):
        table.press(table.box(box).locator(".cell").last)
        if box == "twos":
            table.page.reload()
        expect(table.root).to_contain_text("Change their")
        table.press(str(points), exact=True)
    assert table.totals() == [21, 32]


def test_a_score_that_may_be_a_joker_is_asked_about(table):
    table.resume("alone", "enter yahtzee 50", "enter fours 20")
    write(table, "fours", 16)
    assert table.totals() == [66]
    write(table, "large_straight", 40)
    table.page.reload()
    table.ready()
    expect(table.root).to_contain_text("Was your 40 in large straight an extra Yahtzee?")
    assert table.out_of_view() == []
    table.press("Yes")
    expect(table.say).to_contain_text("40 in large straight, plus 100 for another Yahtzee")
    assert table.totals() == [206]


def test_quick_taps_on_neighbouring_keys_all_count(table):
    table.resume("first")
    table.root.locator(
        ".keypad button"
    ).evaluate_all("""(keys) => [1, 2, 3, 4, 5].forEach((detail) =>
        keys[detail - 1].dispatchEvent(new MouseEvent("click", { bubbles: true, detail })))""")
    assert table.dice() == [1, 2, 3, 4, 5]


def test_entering_all_five_dice_after_a_rethrow_is_noticed(table):
    table.resume("first", "dice 55123", "keep 11000")
    keys = [table.button(face, exact=True).bounding_box() for face in "55346"]
    for key in keys:
        table.page.touchscreen.tap(key["x"] + 20, key["y"] + 20)
    expect(table.say).to_contain_text("only the rethrown ones are needed")
    assert table.totals() == [0, 0]


def test_a_double_tap_on_a_box_scores_once_and_a_wrong_die_is_taken_back(table):
    table.resume("first", "dice 1264")
    table.press("Die 3")
    table.page.keyboard.type("35")
    assert table.dice() == [1, 2, 3, 4, 5]
    double_tap(table.box("large_straight"))
    expect(table.say).to_contain_text("You scored 40 in large straight. Their turn.")
    expect(table.say).to_be_visible()


def test_every_screen_is_accessible_in_both_themes(table):
    def faults():
        found = []
        for theme in ("default", "slate"):
            table.page.evaluate("(theme) => { document.body.dataset.mdColorScheme = theme }", theme)
            found += access_faults(table.page, ".yahtzee")
        return found

    fill_in(table, MINE, THEIRS)
    assert faults() == []
    table.press("Start advising")
    table.ready()
    table.press(table.box("fours"))
    assert faults() == []
    table.press("12", exact=True)
    table.enter("11366")
    assert faults() == []
    table.press("Edit the cards")
    assert faults() == []


def test_the_longest_advice_leaves_the_buttons_in_view(table):
    mine = (["three_of_a_kind", "four_of_a_kind", "small_straight"], 63, 39, 0)
    table.resume(opening("second", mine, (["three_of_a_kind", "small_straight"], 62, 45, 0)))
    table.root.get_by_label("Which throw").select_option(label="Last throw")
    table.enter("55555")
    expect(table.say).to_contain_text(re.compile("But as the favourite.*now a joker"))
    assert set(table.out_of_view()) <= {"scoreboard"}
