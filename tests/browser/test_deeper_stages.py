"""Every stage behind the essay: what it says is what it drew."""

import re
from fractions import Fraction
from itertools import product
from statistics import mean

import pytest
from playwright.sync_api import expect

from lastmover import penney
from lastmover.heads_or_tails import win_chance
from tests.browser.figures import Stage, open_page
from tests.browser.widgets import button, said, says

SIZE = "(part) => [part.getBBox().width, part.getBBox().height]"


@pytest.fixture
def stage(tab, bare):
    return lambda address, name: Stage(open_page(tab, bare, address), name)


def slide_along(stage, y, step, by_finger):
    """Move a copy one place: by dragging it, or with the button that a keyboard has for that."""
    if by_finger:
        stage.swipe([150, y], [150 + step, y])
    else:
        stage.press("Slide one place")


def test_penneys_game_from_both_seats(stage):
    game = stage("penney/index.html", "penney-play")
    for pick in ("HHH", "HTT"):
        game.press(pick)
        expect(game.root).to_contain_text("Pick again")
        winner, chance = game.says(r"(You|Blue) wins?\..*chance was (\S+)")
        reply, flips = penney.best_replies(pick), "".join(game.texts(".tape text"))
        assert flips.endswith(pick if winner == "You" else reply.sequences[0])
        assert not {pick, *reply.sequences} & {flips[i : i + 3] for i in range(len(flips) - 3)}
        assert game.drawn(".box.here", "(box) => box.dataset.state") == [flips[-3:]]
        assert chance == str(1 - reply.win)
    game.press("Swap seats")
    (opening,) = game.says("Orange picks ([HT]+)")
    (best,) = penney.best_replies(opening).sequences
    worse = next(each for each in penney.sequences(3) if each not in (opening, best))
    for pick, verdict in [(worse, "Better: "), (best, "That is the best reply")]:
        game.press(pick)
        expect(game.root).to_contain_text(verdict)


def test_a_race_is_counted_once_whether_it_is_hurried_or_reloaded(tab, bare):
    page = tab()
    page.goto(bare + "penney/index.html")
    game = page.locator("#penney-play")
    for races, cut_short in enumerate([page.reload, button(game, "Skip").click, page.reload], 1):
        button(game, "HHH").click()
        button(game, "HTT").dispatch_event("click")
        says(game, "where the race has got to")
        cut_short()
        assert sum(map(int, said(game, r"You (\d), Blue (\d).* was 1/8").groups())) == races


def test_the_dice_duel_from_both_seats(stage, query):
    duel = stage("reroll/index.html", "reroll-play")
    worth = dict(query("SELECT score, first_share FROM reroll_targets WHERE sides = 100"))
    for seat, choice in product(["Go first", "Go second"], ["Keep", "Rethrow"]):
        duel.press(seat)
        (thrown,), order = duel.says(r"You threw (\d+)"), 1 if seat == "Go first" else -1
        duel.press(choice)
        yours, ours = map(int, duel.texts(".score")[::order])
        assert duel.texts(".discarded")[::order][0] == ("" if choice == "Keep" else str(thrown))
        duel.says(f"your {yours} beats .*{ours}" if yours > ours else f"{ours} beats your {yours}")
        keep, rethrow = worth[thrown], mean(worth.values())
        if seat == "Go second":
            keep, rethrow = (thrown > ours) + (thrown == ours) / 2, (100.5 - ours) / 100
        cost = 100 * (max(keep, rethrow) - (keep if choice == "Keep" else rethrow))
        (said_cost,) = duel.says(r"cost (?:you |nothing)([\d.]*\d|)")
        assert float(said_cost or 0) == pytest.approx(cost, abs=0.051)


def test_the_quiz_to_its_end(widget, query):
    answers = query("""SELECT arg_max(choice, share), arg_max(choice, expected), max(open_boxes)
                       FROM yahtzee_positions WHERE position > 1 GROUP BY position ORDER BY position""")
    quiz = widget("yahtzee/risk.html")
    for number, (to_win, to_score, open_boxes) in enumerate(answers):
        assert to_win != to_score
        if "yahtzee" not in open_boxes:
            expect(quiz).to_contain_text("Both Yahtzee boxes hold zero")
        quiz.get_by_role("button", name=to_win if number else to_score, exact=True).click()
        said(quiz, "Right" if number else "Not quite")
        if number < len(answers) - 1:
            button(quiz, "Next position").click()
    said(quiz, f"You got {len(answers) - 1} of {len(answers)}")


def test_sliding_a_sequence_over_itself(stage):
    strip = stage("penney/waits.html", "penney-slide")
    for change, sequence in [(None, "HTH"), ("flip 2", "HHH"), ("One flip more", "HHHH")]:
        if change:
            strip.press(change)
        assert "".join(strip.texts(".still text")) == sequence
        for slid in range(1, len(sequence)):
            slide_along(strip, 65, 38, by_finger=slid % 2)
            fits = sequence.startswith(sequence[slid:])
            assert strip.count(".copy.fits") == fits == ("That fit adds" in strip.words)
        added = sum(map(int, strip.texts(".tile .score")))
        assert strip.says(r"waits (\d+)") == [added] == [penney.wait(sequence).mean]


def test_the_casino(stage):
    casino = stage("penney/waits.html", "penney-casino")
    casino.press("HTT")
    flips = 0
    while "Closing time" not in casino.words:
        casino.press("^Flip")
        flips += 1
        expect(casino.root.locator(".takings text").last).to_have_text(f"£{flips}")
        assert casino.texts(".payout text")[-1] == f"£{casino.count('.chip')}"
    assert casino.says(r"collected £(\d+), and pays £(\d+)") == [flips, penney.wait("HTT").mean]
    casino.press("HHH")
    casino.press("Run 1,000")
    expect(casino.root).to_contain_text("every night")
    paid, took = casino.says(r"paid £(\d+) every night, and collected £(\S+) on")
    assert paid == casino.count(".chip") == penney.wait("HHH").mean
    assert casino.texts(".takings text")[-1] == f"£{took}"
    assert float(took) == pytest.approx(paid, abs=1.2)


def test_pouring_races(stage):
    tanks = stage("penney/upsets.html", "penney-pour")

    def level(state):
        return [int(each) for each in tanks.texts(f'.box[data-state="{state}"] .caption')]

    tanks.press("One flip")
    assert level("H") == level("T") == [500]
    tanks.press("Pour them all")
    expect(tanks.root).to_contain_text("Slow Blue wins")
    shared = [round(1000 * chance) for chance in penney.race("THTH", "HTHH").win]
    assert tanks.says(r"(\d+) to (\d+)") == level("THTH") + level("HTHH") == shared
    tanks.press("A coin each")
    tanks.press("Pour them all")
    expect(tanks.root).to_contain_text("Quick Orange wins")
    apart = penney.own_coins("HTHH", "THTH")
    exact = [round(1000 * apart.win), round(1000 * apart.loss)]
    assert tanks.says(r"(\d+) to (\d+)") == level("HTHH") + level("THTH") == exact


def test_two_teams_and_the_heatmap(stage):
    teams = stage("penney/replies.html", "penney-replies")
    for yours, theirs in [("HHT", "HTH"), ("HHH", "THH"), ("HHH", "TTT")]:
        if yours != "HHT":
            teams.press("Pick another race")
            teams.press(f"{yours} against {theirs}")
        assert "".join(teams.texts(".still text")) == yours + theirs
        for y in (75, 75, 185, 185):
            slide_along(teams, y, 27, by_finger=theirs == "HTH")
        held = [int(each.rpartition("£")[2]) for each in teams.texts(".sum")]
        wins, losses, chance = teams.says(r"(\d+) wins for every (\d+) losses.*or (\d+/\d+)")
        assert [wins, losses] == [held[3] - held[2], held[0] - held[1]]
        assert [wins, losses] == [teams.count(".counter.last"), teams.count(".counter.first")]
        edges = teams.drawn(".counter", "(each) => each.getBoundingClientRect().toJSON()")
        view = teams.root.locator(".view").bounding_box()
        assert view["x"] <= edges[0]["left"] < edges[-1]["right"] <= view["x"] + view["width"]
        assert Fraction(chance) == penney.race(yours, theirs).win[0]


def test_a_tapped_cell_of_the_chart_keeps_its_shade(tab, served):
    page = open_page(tab, served, "penney/index.html", color_scheme="dark")
    even = page.locator("#penney-matchups [data-tip^='HHH against TTT']:visible").last
    even.tap(force=True)
    expect(even).to_have_class(re.compile("picked"))
    shade = "(cell) => getComputedStyle(cell).opacity * getComputedStyle(cell).fillOpacity"
    assert even.evaluate(shade) < 0.05


def test_the_safe_square(stage, query):
    grid = stage("reroll/gamble.html", "reroll-square")
    worth = dict(query("SELECT score, first_share FROM reroll_targets WHERE sides = 100"))
    for score, advice in [(58, "throw again"), (59, "keep your 59"), (80, "keep your 80")]:
        grid.swipe([60, 120], [40 + 2.2 * (score - 0.5), 120])
        said, wins, verdict = grid.says(r"Your (\d+) wins ([\d.]+) .*: (.*)\.")
        assert (said, verdict) == (score, advice)
        ((safe, _), (whole, _)) = grid.drawn(".safe", SIZE) + grid.drawn(".beaten", SIZE)
        assert (safe / whole) ** 2 == pytest.approx(worth[score], abs=1e-4)
        assert float(wins) == pytest.approx(100 * worth[score], abs=0.5)
    grid.enter("your score", 10)
    grid.says("wins 1 game in 100")


def test_the_pub_game_to_a_win_and_a_loss(stage):
    pub, endings = stage("heads-or-tails/index.html", "heads-or-tails-play"), set()
    pub.enter("Players", 4)
    assert pub.count(".person") == 4
    while len(endings) < 2:
        if "Which side" in pub.words:
            heads, tails = pub.says(r"(\d+) on heads and (\d+) on tails")
            assert [pub.count(f'.person[data-pose="{side}"]') for side in "HT"] == [heads, tails]
            pub.press("Heads" if heads < tails else "Tails")
            continue
        expect(pub.button("Heads")).to_have_attribute("aria-disabled", "true")
        ending, chance = pub.says(r"(You win|You sit down).*? was (\S+)%")
        worth = 50 * win_chance(players=min(heads, tails) + 1)
        assert float(chance) == pytest.approx(worth, abs=0.051)
        endings.add(ending)
        pub.press("New game")


def test_one_pub_with_three_dials(stage):
    pub = stage("heads-or-tails/profit.html", "heads-or-tails-dials")
    dials = {"players": 45, "like heads": 50, "paid out": 50}
    for name, value, verdict in [
        ("players", 67, "a loss"),
        ("players", 68, "a profit"),
        ("paid out", 40, "a loss"),
        ("like heads", 60, "a profit"),
    ]:
        pub.enter(name, value)
        dials[name] = value
        players, heads, payout = dials.values()
        exact = win_chance(players=players, bias=Fraction(heads, 100)) * players * payout / 100
        amount, said = pub.says(r"makes it £([\d.]+): (.*?)\.")
        assert (said, float(amount) > 1) == (verdict, exact > 1)
        steps = [float(each) for each in pub.texts(".worth")]
        assert steps[0] == payout / 100
        assert [steps[-1], float(amount)] == pytest.approx([exact, exact], abs=0.005)
        crowds = pub.drawn(".crowd", "(path) => path.getAttribute('d').split('M').length - 1")
        assert [int(each.split()[0]) for each in pub.texts(".halo")] == crowds
        assert sum(crowds) == players - 1


def test_a_turn_of_yahtzee_backwards(stage, query):
    turn = stage("yahtzee/index.html", "yahtzee-backwards")
    totals = []
    for rule in (max, mean, max, mean):
        turn.press("Step back")
        totals += map(float, turn.texts(".total"))
        lines = [float(each) for each in turn.texts(".figure")]
        assert totals[-1] == pytest.approx(rule(lines), abs=0.1)
        assert ("average" if rule is mean else "best") in "".join(turn.texts("text"))
    assert totals[1] == totals[2] < totals[3]
    turn.press("Step back")
    ((worth,),) = query("""SELECT expected FROM yahtzee_states
        WHERE open_boxes = 'large_straight,chance' AND upper = 0 AND NOT yahtzee_scored""")
    assert turn.says(r"worth ([\d.]+) points") == turn.texts(".total") == [f"{worth:.1f}"]
    turn.press("Forward")
    assert turn.texts(".total") == [str(totals[3])]


def test_redrawing_the_map(stage):
    town = stage("voting.html", "voting-map")

    def swap(*voters):
        for voter in voters:
            town.press(f"Voter {voter},")

    def green_votes():
        return [town.root.locator(f'button.green[data-district="{d}"]').count() for d in "ABC"]

    assert green_votes() == [2, 2, 2]
    swap(6, 2)
    assert "in pieces" in town.words
    town.press("Start again")
    swap(6, 5)
    assert "Green has one district" in town.words
    swap(7, 15)
    assert town.says(r"Green governs, with (\d+) votes to (\d+)") == [sum(green_votes()), 9]
    assert green_votes() == [3, 0, 3]
    assert town.root.locator(".returns b").all_text_contents()[0] == "Green 3–2"
    expect(town.button("Show me a swap")).to_be_disabled()
    town.press("Start again")
    swap(7, 15)
    before = town.root.locator(".town").text_content()
    town.press("Show me a swap")
    assert town.root.locator(".town").text_content() == before
    expect(town.root.locator(".hinted")).to_have_count(2)
    swap(*town.says(r"voters (\d+) and (\d+)"))
    assert "Green governs" in town.words
