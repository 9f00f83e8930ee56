"""Every stage of the essay: what it says is what it drew, and what the results hold."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.figures import Stage, open_page

STANDING = '.person:not([data-pose="out"])'
MIDDLE = """(part) => {
    const box = part.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


@pytest.fixture
def stage(tab, bare):
    page = open_page(tab, bare)
    return lambda name: Stage(page, name)


def in_100(chance):
    return int(100 * chance + 0.5)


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
    winner, pattern = hustle.says(r"(You|Blue) wins?: ([HT]{3})")
    assert hustle.texts(".tape")[0].endswith(pattern)
    assert pattern == {"You": "HHT", "Blue": reply}[winner]
    assert hustle.count(".pile.first .counter") == (winner == "You")

    hustle.press("Run 100")
    piles = [hustle.count(f".pile.{seat} .counter") for seat in ("first", "last")]
    assert hustle.says(r"You (\d+), Blue (\d+).* wins (\d+) in 100") == [*piles, in_100(win)]
    assert sum(piles) == 100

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


def test_the_essays_own_link_to_the_hustle_carries_the_name_on_the_dare(tab, served):
    page = open_page(tab, served)
    page.get_by_label("Your name").fill("Zoë")
    page.locator("article a[href*='?dare=']").click()
    expect(page.locator("#penney-hustle")).to_contain_text("Zoë dares you")


def test_swapping_seats(stage, query):
    swap = stage("penney-swap")
    for coin, reply in [("3rd", "HHT"), ("1st", "THT"), ("2nd", "TTT"), ("3rd", "TTH")]:
        swap.press(coin)
        if reply == "THT":
            swap.says("tie")
            continue
        ((win,),) = query(
            "SELECT win FROM penney_matchups WHERE sequence = ? AND opponent = 'THT' AND p_heads = 0.5",
            reply,
        )
        assert swap.says(r"You win (\d+) races") == [swap.count(".counter.last")] == [in_100(win)]
        assert ("nothing does better" in swap.words) == (reply == "TTH")
    swap.press("New rival")
    assert swap.texts(".pattern") == ["HHT"]
    assert "nothing does better" not in swap.words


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
    stage("heads-or-tails-look").says("22 on heads, 22 on tails")


def test_a_hundred_duels(stage, query):
    ((mean, second_mean, second_wins),) = query(
        "SELECT mean, second_mean, loss FROM reroll_thresholds WHERE sides = 100 AND threshold = 50"
    )
    duels = stage("reroll-hundred")
    expect(duels.root).to_contain_text("We picked these duels")

    def read_off():
        """The average and the wins, from the heights of the dots alone."""
        theirs, yours = (
            [y for _, y in duels.drawn(f".counter.{seat}", MIDDLE)] for seat in ("first", "last")
        )
        (_, floor), _, (_, ceiling) = duels.drawn("text.end.quiet", MIDDLE)
        scores = [100 * (floor - y) / (floor - ceiling) for y in yours]
        return sum(scores) / 100, sum(a < b for a, b in zip(yours, theirs, strict=True))

    for play, average, wins in [
        ("Play to win", round(second_mean), in_100(second_wins)),
        ("Hide", round(mean), 50),
        ("for points", round(mean), 50),
    ]:
        duels.press(play)
        expect(duels.root.locator(".absent")).to_have_count(0)
        assert read_off() == (pytest.approx(average, abs=0.8), wins)
        assert duels.texts(".big") == [str(average), str(wins)]
        assert duels.count(".gained circle") == wins - 50
        duels.says(rf"\b{wins}\b")


def test_the_wheel(stage, query):
    ((stop, again),) = query(
        "SELECT stop, again FROM showdown_spins WHERE seat = 1 AND points = 60"
    )
    studio = stage("showdown-turns")

    def under_the_pointer():
        heights = [y for _, y in studio.drawn(".sector text", MIDDLE)]
        return int(studio.texts(".sector")[heights.index(min(heights))])

    studio.press("Go first")
    assert studio.says(r"We set this position. You have (\d+)") == [under_the_pointer()] == [60]
    assert studio.count(".sector.over") == 12
    studio.press("Spin again")
    assert studio.says(r"win (\d+) contests in 100. Spin again, and it is (\d+)") == [
        in_100(stop),
        in_100(again),
    ]
    totals = [int(total) for total in studio.texts(".podium .big")]
    assert studio.says(r"(?:with|on) (\d+)") == [max(total for total in totals if total <= 100)]

    studio.press("Go last")
    assert studio.says(r"You have (\d+).* has (\d+)") == [under_the_pointer(), 55]
    studio.press("Stop on 60")
    studio.says("You win, with 60")
    assert studio.texts(".podium .big") == ["125", "55", "60"]
    studio.press("Go last")
    assert "We set" not in studio.words


def test_the_lead_at_yahtzee(stage, query):
    table = stage("yahtzee-lead")
    assert table.texts(".option .start") == ["?"] * 4
    table.press("Keep 4 5 6")
    table.says("Better: keep 5 6")
    for lead, keep in [(-6, "5 6"), (-2, "4 5 6"), (0, "3 4 5 6"), (1, "1 3 4 5 6")]:
        table.enter("your score", lead)
        ((share,),) = query("SELECT max(share) FROM yahtzee_last_throw WHERE lead = ?", lead)
        (shelf,) = table.drawn(".shelf", "(shelf) => shelf.getBoundingClientRect().bottom")
        pips = table.drawn(".cube path", "(pips) => pips.getAttribute('d').split('M').length - 1")
        heights = [y for _, y in table.drawn(".cube", MIDDLE)]
        kept = [str(face) for face, y in zip(pips, heights, strict=True) if y < shelf]
        assert " ".join(kept) == keep
        table.says("Keep all" if len(kept) == 5 else f"Keep {keep}")
        assert float(table.texts(".best text")[1]) == pytest.approx(100 * share, abs=0.5)
        theirs, yours = map(int, table.texts(".big"))
        assert yours - theirs == lead


def test_bending_the_coin(stage, query):
    coin = stage("penney-bend")
    for heads, favourite in [(60, "Blue"), (79, "Blue"), (80, "Orange"), (95, "Orange")]:
        coin.enter("bend", heads)
        ((*patterns, win),) = query(
            "SELECT sequence, reply, win FROM penney_openings WHERE length = 3 AND p_heads = ?",
            heads / 100,
        )
        piles = {"Orange": coin.count(".counter.first"), "Blue": coin.count(".counter.last")}
        assert coin.says(r"(Orange|Blue) wins (\d+)") == [favourite, piles[favourite]]
        assert (piles["Orange"], coin.texts(".pattern")) == (in_100(win), patterns)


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
        pub.press("Next round|Another night")


def test_a_thousand_nights(stage, query):
    wallet = stage("heads-or-tails-wallet")
    halved = "SELECT players + 1 AS players, win / 2 AS win, bias FROM heads_or_tails"
    for pub, players, win in [
        ("1,000 nights", 45, "FROM heads_or_tails WHERE bias = 0.5"),
        ("Pub of 200", 200, "FROM heads_or_tails WHERE bias = 0.5"),
        ("copycat", 200, f"FROM ({halved}) WHERE bias = 0.5"),
        ("Pub of 45", 45, "FROM heads_or_tails WHERE bias = 0.5"),
        ("copycat", 45, "FROM heads_or_tails_copiers WHERE copiers = 1"),
    ]:
        wallet.press(pub)
        wallet.says(f"In a pub of {players} ")
        ((average,),) = query(
            f"SELECT 1000 * (win * players / 2 - 1) {win} AND players = {players}"
        )
        said_average, *_, said_end = (
            float(amount.replace(",", "")) * (1 if way == "up" else -1)
            for amount, way in re.findall(r"£([\d,.]+) (up|down)", wallet.words)
        )
        assert said_average == round(average)
        assert (said_end + 1000) % (players / 2) == 0  # a whole number of prizes

        marks = wallet.drawn(".faint", "(line) => line.getBBox().y")
        ((start, end),) = wallet.drawn(
            ".last .sums", "({ points }) => [points[0].y, [...points].at(-1).y]"
        )
        step = min(a - b for a, b in pairwise(marks))
        assert 250 * (start - end) / step == pytest.approx(said_end, abs=2)


def test_three_new_games(stage):
    quiz = stage("overview-questions")
    for seat, verdict, replies in [
        ("Go last", "Yes: go last", ["Yes", "Yes", "Yes"]),
        ("Go last", "Not quite: either", ["Yes", "No", "Yes"]),
        ("Go first", "Yes: go first", ["Yes", "Yes", "No"]),
    ]:
        assert quiz.texts(".reply") == [""] * 3
        quiz.press(seat)
        quiz.says(verdict)
        assert quiz.texts(".reply") == replies
        quiz.press("Next game|Start again")
