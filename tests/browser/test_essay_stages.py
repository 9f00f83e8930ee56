"""Every stage of the essay: what it says is what it drew, and what the results hold."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.figures import MIDDLE, Stage, in_100, open_page

STANDING = '.person:not([data-pose="out"])'


@pytest.fixture
def stage(tab, bare):
    page = open_page(tab, bare)
    return lambda name: Stage(page, name)


def purse(stage):
    has, coins = re.search(
        r"(have|owe) (\d+)", stage.root.locator(".purse").text_content()
    ).groups()
    return int(coins) if has == "have" else -int(coins)


def paid(stage):
    if "No coins change hands" in stage.words:
        return 0
    way, coins = stage.says(r"You (win|lose) (\d+) coin")
    return coins if way == "win" else -coins


def race_by_hand(race, seat):
    race.press(seat)
    while "Luck?" not in race.words:
        race.press("Throw")


def test_quiz_night(stage):
    pub = stage("heads-or-tails-quiz-night")
    expect(pub.root).to_contain_text("we set how the coin lands")
    assert pub.says(r"(\d+) people") == [pub.count(STANDING)] == [45]
    while "wins £22.50. He" not in pub.words:
        before = pub.count(STANDING)
        pub.press("Heads|See who wins")
        assert pub.texts(".big") == [str(pub.count(STANDING))]
        assert pub.count(STANDING) <= (before + 1) // 2  # he is always on the smaller side
        if "still standing" in pub.words:
            side, left = pub.says(r"(H|T)\w+\. .*?(\d+) are still")
            assert pub.texts(".coin") == [side]
            assert left == pub.count(f'.person[data-pose="{side}"]')
            assert ("you sit down" in pub.words) == (pub.count(f"{STANDING}.first") == 0)
    assert pub.count(STANDING) == pub.count(f"{STANDING}.last") == 1
    pub.press("Play again")
    assert pub.count(STANDING) == 45


def test_the_hustle_and_its_replay(stage, query):
    ((reply, win),) = query(
        "SELECT reply, win FROM penney_replies WHERE sequence = 'HHT' AND p_heads = 0.5"
    )
    hustle = stage("penney-hustle")
    hustle.press("HHT")
    assert hustle.texts(".pattern") == ["HHT", reply]
    pattern, result = hustle.says(r"([HT]{3}) came up first. You (win|lose) 1 coin")
    assert hustle.texts(".tape")[0].endswith(pattern)
    assert pattern == {"win": "HHT", "lose": reply}[result]
    assert hustle.count(".pile.first .counter") == (result == "win")
    before = purse(hustle)
    assert before == {"win": 101, "lose": 99}[result]

    hustle.press("Run 100")
    piles = [hustle.count(f".pile.{seat} .counter") for seat in ("first", "last")]
    assert hustle.says(r"You (\d+), Blue (\d+).* wins (\d+) in 100") == [*piles, in_100(win)]
    assert sum(piles) == 100
    assert purse(hustle) - before == piles[0] - piles[1] == paid(hustle)

    replay = stage("penney-replay")
    assert replay.texts(".runner") == ["HHT", reply]
    while "already won" not in replay.words:
        replay.press("Next flip")
        matched = [replay.count(f".runner.{seat} .matched") for seat in ("first", "last")]
        if "already won" not in replay.words:
            assert replay.says(r"You have (\d).* Blue has (\d)") == matched
    assert (matched, replay.texts(".tape")[0][-3:]) == ([2, 3], reply)
    # The two flips that the patterns share stand in the same columns as the last two of the race.
    columns = [
        [round(x) for x, _ in replay.drawn(selector, MIDDLE)][-2:]
        for selector in (".tape .coin", ".runner.first .matched", ".runner.last .matched")
    ]
    assert columns == [columns[0]] * 3
    replay.press("Back")
    assert replay.count(".overlap") == 0


def test_the_duel(stage):
    duel = stage("reroll-duel")
    for hand, choice in enumerate(["Throw again", "Throw again", "Keep", "Keep", "Throw again"]):
        target, thrown = duel.says(r"(\d+)\D+(\d+)\. Keep it")
        assert ("We set this hand" in duel.words) == (hand < 2)
        assert duel.texts(".score") == [str(target), str(thrown)]
        duel.press(choice)
        score = int(duel.texts(".score")[1])
        assert choice != "Keep" or score == thrown
        duel.says(f"You win, {score} to" if score > target else f"{target} to {score}|draw")
        assert duel.count('.last[data-pose="cheer"]') == (score > target)
        assert ("chose right" in duel.words) == ((choice == "Keep") == (thrown > target))
        assert duel.says(r"(\d+) in 100") == [100 - target]
        duel.press("Next duel")


def test_no_hand_or_room_is_drawn_again_for_being_dull(stage):
    duel = stage("reroll-duel")
    for choice in ["Keep", "Next duel", "Keep"]:
        duel.press(choice)
    duel.page.evaluate("() => { Math.random = () => 0.999 }")
    duel.press("Next duel")
    duel.says("Orange ends on 100. You throw 100")
    duel.press("Keep")
    duel.says("A draw, on 100. You chose right")

    # This draw splits the first room evenly.
    duel.page.add_init_script("Math.random = () => 0.21")
    address = duel.page.url
    duel.page.goto(f"{address}?afresh")
    pub = stage("heads-or-tails-look")
    pub.says("We set this split.* 8 on heads, 1 on tails")
    pub.press("Join heads", "Flip")
    pub.press("whole night")
    pub.says("^22 on heads, 22 on tails")


def test_looking_round(stage, query):
    wins = dict(query("SELECT players - 1, win FROM heads_or_tails WHERE bias = 0.5"))
    pub = stage("heads-or-tails-look")
    for _ in range(4):
        heads, tails = pub.says(r"(\d+) on heads, (\d+) on tails")
        assert [pub.count(f'.extra[data-pose="{side}"]') for side in "HT"] == [heads, tails]
        pub.press("Join tails")
        if heads != tails and heads and tails:
            pub.says("smaller" if tails < heads else "bigger")
            (ratio,) = pub.says(r"([\d.]+) times")
            exact = wins[min(heads, tails)] / wins[max(heads, tails)]
            assert float(ratio) == pytest.approx(exact, abs=0.05)
        pub.press("Flip")
        survived = pub.texts(".coin") == ["T"]
        assert ("You sit down" in pub.words) != survived
        assert pub.count(STANDING) == (tails + 1 if survived else heads)
        pub.press("Next round|whole night")


@pytest.mark.parametrize(("seat", "names"), [("After you", "Blue You"), ("Me first", "You Blue")])
def test_the_race_and_its_changed_rule(stage, query, seat, names):
    shares = (
        "SELECT max(share) FROM pig_seats WHERE (players, sides, target, ending) = (2, 6, 15, ?)"
    )
    race = stage("pig-race")
    race_by_hand(race, seat)
    assert race.texts(".end.strong") == names.split()
    assert race.texts(".end.last") == ["Blue"]
    scores = dict(zip(names.split(), map(int, race.texts(".start.strong")), strict=True))
    assert purse(race) - 100 == paid(race) == (1 if scores["You"] >= 15 else -1)

    for presses, ending, better in [
        (["Run 100"], "first", "first"),
        (["Change one rule", seat], "finish", "last"),
    ]:
        before = purse(race)
        race.press(*presses)
        yours, blues = race.count(".counter.first"), race.count(".counter.last")
        assert (yours + blues, yours - blues) == (100, paid(race))
        assert purse(race) == before + paid(race)
        usual = in_100(query(shares, ending)[0][0])
        assert race.says(r"the (\w+) seat wins (\d+)") == [better, usual]
        expected = usual if (better == "first") == (seat == "Me first") else 100 - usual
        assert abs(yours - expected) < 15


def test_the_rematch_pays_for_the_seat_by_the_stored_odds(stage, query):
    rematch = stage("overview-rematch")
    for contest, seat, verdict, replies in [
        ("cricket", "Go first", "Not quite: go last", "No No No Yes"),
        ("penalties", "Go first", "No harm done: either", "No No No No"),
        ("deals.shops_quantity", "Go first", "Yes: go first", "No No Yes"),
        ("penney.heads_90", "Either", "Not quite: go first", "No Yes"),
        ("penney.heads_50", "Go last", "Yes: go last", "No No No Yes"),
    ]:
        assert rematch.texts(".reply") == [""] * 4
        before = purse(rematch)
        rematch.press(seat)
        rematch.says(verdict)
        assert " ".join(rematch.texts(".reply")).strip() == replies
        ((first, last),) = query(
            "SELECT first_share, last_share FROM seat_rule_results() WHERE contest = ?", contest
        )
        share = {"Go first": first, "Go last": last, "Either": min(first, last)}[seat]
        gain = 0 if contest == "penalties" else 2 * (2 * in_100(share) - 100)
        assert purse(rematch) - before == paid(rematch) == gain
        rematch.press("Next contest|Count")
    assert rematch.says(r"well in (\d) of 5.* now have (\d+)") == [3, purse(rematch)]


def test_one_purse_serves_every_stage_and_outlasts_a_reload(stage):
    race = stage("pig-race")
    race_by_hand(race, "After you")
    race.press("Run 100")
    hustle = stage("penney-hustle")
    hustle.press("HHH", "Run 100", "Run 100")
    left = purse(hustle)
    assert left == purse(race) == purse(stage("overview-rematch")) < 0
    hustle.page.reload()
    assert purse(stage("pig-race")) == left


def test_in_the_dark_anyone_can_win(stage):
    pub = stage("heads-or-tails-lights-out")
    assert pub.count(STANDING) == 45
    winners = set()
    for _ in range(4):
        pub.press("Lights out|Another night")
        (winner,) = pub.drawn(STANDING, MIDDLE)
        assert ("Somebody" in pub.words) == (pub.count(f"{STANDING}.last") == 0)
        winners.add(tuple(winner))
    assert len(winners) > 1


def test_a_reader_who_is_stuck_on_the_map_is_taken_to_a_win_and_paid_once(stage):
    town = stage("voting-bet")
    for _ in range(3):
        if "governs" not in town.words:
            town.press("Show me a swap", "Make that swap")
    town.says("Green governs.*You win 20 coins")
    town.press("Start again")
    town.page.reload()
    assert purse(stage("voting-bet")) == 120
