"""Stages behind the essay that show a stored chance: what each says is what the results hold."""

import re
from itertools import pairwise

import pytest

from tests.browser.figures import MIDDLE, Stage, in_100, open_page


@pytest.fixture
def stage(tab, bare):
    return lambda address, name: Stage(open_page(tab, bare, address), name)


def test_swapping_seats(stage, query):
    swap = stage("penney/index.html", "penney-swap")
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


def test_bending_the_coin(stage, query):
    coin = stage("penney/bias.html", "penney-bend")
    for heads, favourite in [(60, "Blue"), (79, "Blue"), (80, "Orange"), (95, "Orange")]:
        coin.enter("bend", heads)
        ((*patterns, win),) = query(
            "SELECT sequence, reply, win FROM penney_openings WHERE length = 3 AND p_heads = ?",
            heads / 100,
        )
        piles = {"Orange": coin.count(".counter.first"), "Blue": coin.count(".counter.last")}
        assert coin.says(r"(Orange|Blue) wins (\d+)") == [favourite, piles[favourite]]
        assert (piles["Orange"], coin.texts(".pattern")) == (in_100(win), patterns)


def test_the_lead_at_yahtzee(stage, query):
    table = stage("yahtzee/risk.html", "yahtzee-lead")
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


def test_a_thousand_nights(stage, query):
    wallet = stage("heads-or-tails/spoilers.html", "heads-or-tails-wallet")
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


def test_a_link_past_a_sliders_end_is_refused_in_words(tab, bare):
    page = open_page(tab, bare, "penney/bias.html?penney-bend.heads=200")
    assert "from 50 to 95" in page.locator("#penney-bend .note").inner_text()
