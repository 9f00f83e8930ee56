"""Advice for a target and for the win, through the exports and the command."""

import random

import pytest

from lastmover import yahtzee
from lastmover.games.yahtzee.solve import advice
from lastmover.games.yahtzee.solve.turn.card import Card
from lastmover.games.yahtzee.solve.turn.dice import ROLLS, WAYS
from lastmover.games.yahtzee.solve.turn.rules import BOXES, UPPER_BOXES
from lastmover.games.yahtzee.two_cards import read_position
from tests.games.yahtzee import slow

pytestmark = pytest.mark.usefixtures("results")


def duel(mine, theirs, lead):
    """Each card is its open boxes, its upper total and whether its Yahtzee box holds 50."""
    names = ["open_boxes", "upper", "yahtzee_scored"]
    names += ["their_open", "their_upper", "their_yahtzee_scored"]
    return dict(zip(names, (*mine, *theirs), strict=True), lead=lead)


def sheet(boxes, upper, fifty):
    return frozenset(boxes.split()), min(upper, 63), fifty


@pytest.mark.parametrize(
    ("mine", "theirs", "lead", "known"),
    [
        (("fives chance", 50, False), ("threes small_straight", 55, False), 5, 0.663867242571),
        (("large_straight yahtzee", 63, False), ("four_of_a_kind", 63, True), -15, 0.403484910138),
        (
            ("sixes three_of_a_kind full_house", 40, False),
            ("fours yahtzee chance", 52, False),
            -10,
            0.275606928884,
        ),
    ],
)
def test_shares_known_from_another_program(mine, theirs, lead, known):
    found = yahtzee.share(**duel(mine, theirs, lead))
    assert (found.share, found.method) == (pytest.approx(known, abs=1e-11), "exact")


@pytest.mark.parametrize(
    ("mine", "theirs", "lead"),
    [
        (("sixes", 45, False), ("", 70, True), -40),
        (("twos", 59, True), ("fives", 48, False), 12),
        (("ones yahtzee", 60, False), ("threes", 54, True), -3),
        (("fours full_house", 51, True), ("twos large_straight", 57, False), 4),
    ],
)
def test_shares_in_fractions(mine, theirs, lead):
    known = slow.alternating(sheet(*mine), sheet(*theirs), lead)
    assert 0 < known < 1
    assert yahtzee.share(**duel(mine, theirs, lead)).share == pytest.approx(known, abs=1e-13)


def test_every_box_is_ranked_by_its_share_in_fractions():
    mine, theirs, dice = ("fours full_house", 51, True), ("twos large_straight", 57, False), "44466"
    ends = slow.placements(sheet(*mine), (4, 4, 4, 6, 6), "forced")
    known = [1 - slow.alternating(sheet(*theirs), after, -4 - gain) for after, gain in ends]
    found = yahtzee.options_to_win(dice, rolls_left=0, **duel(mine, theirs, 4))
    assert [option.share for option in found] == pytest.approx(sorted(known)[::-1], abs=1e-13)


@pytest.mark.parametrize(
    ("boxes", "upper", "need", "known", "within"),
    [
        ("fives full_house chance", 48, 90, 0.357685693829, 1e-11),
        ("ones sixes four_of_a_kind small_straight yahtzee", 42, 130, 0.080993296842, 1e-11),
        ("all", 0, 250, 0.541861, 5e-7),
        ("all", 0, 0, 1, 0),
        ("all", 0, 1576, 0, 0),
        ("chance", 0, 5, 1, 0),
        ("chance", 0, 31, 0, 0),
        ("none", 0, 0, 1, 0),
        ("none", 0, 1, 0, 0),
    ],
)
def test_known_chances(boxes, upper, need, known, within):
    assert yahtzee.chance(need, open_boxes=boxes, upper=upper) == pytest.approx(known, abs=within)


def test_a_chance_in_fractions_with_the_bonus_and_a_joker():
    known = slow.chase(sheet("twos small_straight", 57, True), -75, 1)
    found = yahtzee.chance(75, open_boxes="twos small_straight", upper=57, yahtzee_scored=True)
    assert found == pytest.approx(known, rel=1e-12)


@pytest.mark.parametrize("need", [1, 90, 160, 700])
def test_the_kept_curves_agree_with_a_fresh_solve(monkeypatch, need):
    card = {"open_boxes": BOXES[3:9], "upper": 14, "yahtzee_scored": True}

    def chances():
        options = yahtzee.options_for_target("44456", need, **card)
        return {str(option): option.chance for option in options}

    fresh = chances()
    monkeypatch.setattr(advice, "SHORT_CHASE", 0)
    assert chances() == pytest.approx(fresh, rel=2e-7)


def test_any_three_boxes_each_are_exact_and_the_estimate_is_near(monkeypatch):
    generator, positions = random.Random(3), []
    for _ in range(12):
        cards = []
        for count in (3, generator.choice([2, 3])):
            boxes = generator.sample(BOXES, count)
            par = sum(3 * face for face, box in enumerate(UPPER_BOXES, 1) if box not in boxes)
            cards.append((boxes, par, "yahtzee" not in boxes and generator.random() < 0.5))
        positions.append(duel(*cards, generator.randrange(-30, 10)))
    solved = [yahtzee.share(**position) for position in positions]
    monkeypatch.setattr(advice, "SOMETIMES", 0)
    estimated = [yahtzee.share(**position) for position in positions]
    for exact, estimate in zip(solved, estimated, strict=True):
        assert (exact.method, estimate.method) == ("exact", "estimate")
        assert estimate.share == pytest.approx(exact.share, abs=0.04)


def test_a_small_game_with_more_boxes_is_exact_too(query):
    boxes = "full_house,small_straight,large_straight,yahtzee,chance"
    ((second,),) = query(
        "SELECT second_share FROM yahtzee_duels WHERE open_boxes = ? AND play = 'alternating'",
        boxes,
    )
    found = yahtzee.share(open_boxes=boxes, their_open=boxes, lead=0)
    assert (found.share, found.method) == (pytest.approx(1 - second, abs=1e-13), "exact")


def test_the_share_is_the_average_of_the_best_options():
    position = duel((BOXES[4:], 30, False), (BOXES[:8], 0, True), -120)
    best = [yahtzee.options_to_win(roll, **position)[0].share for roll in ROLLS]
    assert yahtzee.share(**position).share == pytest.approx(WAYS @ best / 7776, abs=1e-7)


def test_where_nothing_is_at_stake_more_points_come_first():
    card = {"open_boxes": "sixes chance", "upper": 0}
    usual = [str(option) for option in yahtzee.options("12566", **card)]
    won = yahtzee.options_to_win("12566", their_open="ones", their_upper=0, lead=60, **card)
    lost = yahtzee.options_for_target("12566", 500, **card)
    assert [str(option) for option in won] == [str(option) for option in lost] == usual


@pytest.mark.parametrize(("lead", "share"), [(1, 1), (0, 0.5), (-1, 0)])
def test_a_finished_game(lead, share):
    assert yahtzee.share(open_boxes=[], their_open="none", lead=lead).share == share


AUNT = """yahtzee --open ones,yahtzee --upper 50 --their-open ones,yahtzee --their-upper 50
    --dice 23466 --rolls-left 0 --lead"""


def test_the_command_sets_the_play_to_win_beside_the_play_for_the_mean(command):
    text = command.text(*AUNT.split(), "+3")
    assert "To win:         score 0 in yahtzee (89.60%), which costs 0.195 points" in text
    assert (
        "For the mean:   score 0 in ones (62.80%), which cuts your share by 26.80 percentage"
        in text
    )
    assert "you are 3 ahead" in text
    assert "To win, and for the mean too: score 0 in ones" in command.text(*AUNT.split(), "-10")


def test_json_holds_the_question_and_ranked_options(command):
    found = command.json(*AUNT.split(), "\N{MINUS SIGN}1")
    assert (found["lead"], found["method"], found["share_exact"]) == (-1, "exact", None)
    assert found["open"] == found["their_open"] == ["ones", "yahtzee"]
    assert [(option["box"], round(option["share"], 4)) for option in found["options"]] == [
        ("yahtzee", 0.1711),
        ("ones", 0.0419),
    ]
    needy = command.json("yahtzee", "--open", "chance", "--need", "29", "--dice", "55556")
    chances = [option["chance"] for option in needy["options"]]
    assert chances == sorted(chances, reverse=True)
    assert chances[0] > chances[-1] == 0


def test_an_estimate_says_so_and_never_claims_certainty(command):
    words = ["yahtzee", "--open", "1s-4s,chance,3k,4k,fh", "--upper", "55", "--yahtzee-scored"]
    words += ["--their-open", "1s-6s,chance,3k", "--lead", "500"]
    assert command.json(*words)["method"] == "estimate"
    assert ">99%\nThis is an estimate" in command.text(*words)


def test_open_is_the_other_way_to_say_filled(command):
    by_filled = command.json("yahtzee", "--filled", "1s-6s,3k,4k,fh,ss,ls", "--dice", "11666")
    assert command.json("yahtzee", "--open", "Yahtzee,", "Chance", "--dice", "11666") == by_filled


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--open 3k,4k,fh --their-open fh --lead 0", "2 turns apart"),
        ("--open fh --their-open 3k,4k,fh --lead 0", "2 turns apart"),
        ("--open fh --their-open ss,ls --lead 0", "it is their turn"),
        ("--their-filled none --lead 5", "the nearest lead that they can give is 0"),
        ("--their-filled ones --their-upper 3 --lead 3", "can give is -3"),
        (
            "--filled fh --their-filled ls --lead 7",
            "can hold 0 or 25, and theirs (upper total 0) can",
        ),
        (
            "--filled ones,yahtzee --yahtzee-scored --upper 2 --their-filled ls,yahtzee --lead 152",
            "yours (upper total 2, yahtzee box 50) can hold 52,",
        ),
        ("--open fh --their-open fh --lead 400", "cannot give a lead of 400"),
        ("--open fh --their-open fh --lead 1.5", "the lead must be a whole number"),
        ("--open fh --their-open fh", "needs --lead"),
        ("--lead 0", "needs --their-open or --their-filled"),
        ("--their-upper 0", "needs --their-open or --their-filled"),
        (
            "--their-filled twos --their-upper 3 --lead -3",
            "on the opponent's card, the filled upper",
        ),
        ("--their-open all --their-yahtzee-scored --lead 0", "cannot hold 50 while it is open"),
        ("--their-open all --lead 0 --need 9", "--need plays for a target"),
        ("--their-open all --lead 0 --joker free", "forced joker only"),
        ("--need -1", "the points needed must be a whole number"),
        ("--open none --need 9 --dice 11666", "the card is full"),
        ("--open ones,aces", "listed as open twice"),
        ("--open ones --filled ones", "both open and filled"),
        ("--open ones --filled twos", "neither open nor filled"),
    ],
)
def test_what_cannot_arise_is_refused_with_its_cause(command, words, cause):
    assert cause in command.refusal("yahtzee", *words.split())


def test_the_exports_need_the_opponents_card():
    with pytest.raises(ValueError, match="name the opponent's open boxes"):
        yahtzee.share(lead=0)


def test_the_last_turn_that_the_family_page_describes():
    best = yahtzee.options_to_win("22266", open_boxes="3k", their_open="none", lead=-21)[0]
    assert str(best) == "keep 6 6"


def test_every_position_of_games_full_of_jokers_is_accepted():
    generator = random.Random(5)
    for _ in range(25):
        sheets, uppers, scores = [slow.fresh(BOXES)] * 2, [0, 0], [0, 0]
        for half in range(26):
            me, them = half % 2, 1 - half % 2
            cards = [
                Card(frozenset(BOXES) - boxes, upper, fifty)
                for (boxes, _, fifty), upper in zip(sheets, uppers, strict=True)
            ]
            read_position(cards[me], cards[them], scores[me] - scores[them])
            dice = sorted(generator.choices(range(1, 7), k=5))
            dice = tuple(dice if generator.random() < 0.4 else [generator.randint(1, 6)] * 5)
            ends = sorted(
                slow.placements(sheets[me], dice, "forced"), key=lambda e: sorted(e[0][0])
            )
            after, gain = generator.choice([end for end in ends if end[0][2]] or ends)
            (box,) = sheets[me][0] - after[0]
            uppers[me] += slow.points(dice, box) * (box in UPPER_BOXES)
            sheets[me], scores[me] = after, scores[me] + gain
    assert max(scores) > 400


def test_a_lost_game_is_not_offered_a_play_to_win(command):
    words = "yahtzee --open chance --their-open none --lead -31 --dice 66655 --rolls-left 1"
    assert "Every choice leaves a share of 0%. For the mean: score 28" in command.text(
        *words.split()
    )


def test_an_upper_total_is_asked_for_wherever_it_can_matter(command):
    words = ["yahtzee", "--filled", "2s-6s,3k,4k,fh,ss,ls,yahtzee", "--dice", "11566"]
    assert "--upper N" in command.refusal(*words)
    assert command.json(*words, "--upper", 60)["options"][0]["keep"] == [1, 1]
    words = [
        "yahtzee",
        "--open",
        "fives,chance",
        "--upper",
        "50",
        "--their-open",
        "threes",
        "--lead",
        "-9",
    ]
    assert "--their-upper N" in command.refusal(*words)
    assert "84.97%" in command.text(*words, "--their-upper", 55)
    for card in ({"filled": "ones"}, {"filled": {"ones": 1}}, {"open_boxes": "sixes"}):
        with pytest.raises(ValueError, match="upper=N"):
            yahtzee.expected(**card)


def test_an_upper_total_that_cannot_matter_is_neither_asked_for_nor_assumed(command):
    # Only the upper section can make so large a lead.
    words = ["yahtzee", "--open", "chance", "--their-open", "chance", "--lead", 250]
    answer = command.json(*words)
    assert (answer["upper"], answer["their_upper"], answer["share"]) == (None, None, 1)
    assert "total 0" not in command.text(*words)


def test_a_target_out_of_reach_is_told_from_one_that_is_barely_in_it(command):
    assert "0%: it cannot be done" in command.text("yahtzee", "--need", 1576)
    assert "4.67e-17%" in command.text("yahtzee", "--need", 1575)


def test_a_target_under_another_joker_rule(command):
    words = ["yahtzee", "--open", "fh", "--need", 25, "--joker"]
    assert command.json(*words, "none")["chance"] == pytest.approx(0.36288, abs=5e-6)
    # With one box, whose score is fixed, to play for the target is to play for the mean.
    for joker in ("forced", "free", "none"):
        mean = yahtzee.expected(open_boxes="fh", joker=joker)
        assert yahtzee.chance(25, open_boxes="fh", joker=joker) == pytest.approx(mean / 25)


def test_only_the_forced_joker_reads_the_kept_curves(monkeypatch):
    monkeypatch.setattr(advice, "SHORT_CHASE", 0)
    assert yahtzee.chance(25, open_boxes="fh", joker="none") == pytest.approx(0.36288, abs=5e-6)
