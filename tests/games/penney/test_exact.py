import math
from collections import Counter
from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lastmover import penney
from tests.support import agrees

words = st.text("HT", min_size=1, max_size=4)
BIASES = [F(1, 2), F(1, 3), F(3, 5)]
biases = st.sampled_from(BIASES)


def brute_force(sequences, p, flips=1500):
    """Follow every run of flips, remembering the last few. Returns (outcomes, lengths)."""
    memory = max(map(len, sequences))
    running, outcomes, lengths = {"": 1.0}, Counter(), Counter()
    for flip in range(1, flips + 1):
        before, running = running, Counter()
        for history, chance in before.items():
            for letter, odds in (("H", float(p)), ("T", float(1 - p))):
                now = (history + letter)[-memory:]
                done = [i for i, s in enumerate(sequences) if now.endswith(s)]
                if done:
                    outcomes[done[0] if len(done) == 1 else "draw"] += chance * odds
                    lengths[flip] += chance * odds
                else:
                    running[now] += chance * odds
        if running.total() < 1e-12:
            break
    return outcomes, lengths


@given(st.lists(words, min_size=2, max_size=4), biases)
def test_races_match_brute_force(sequences, p):
    race, (outcomes, lengths) = penney.race(*sequences, p_heads=p), brute_force(sequences, p)
    assert race.win == pytest.approx([outcomes[i] for i in range(len(sequences))], abs=1e-5)
    assert race.draw == pytest.approx(outcomes["draw"], abs=1e-5)
    assert race.mean_flips == pytest.approx(sum(n * c for n, c in lengths.items()), rel=1e-4)
    assert sum(race.win) + race.draw == 1


@pytest.mark.parametrize("p", BIASES)
@pytest.mark.parametrize("length", [1, 2, 3, 4])
def test_waits_match_brute_force(length, p):
    for sequence in penney.sequences(length):
        wait, lengths = penney.wait(sequence, p_heads=p), brute_force([sequence], p, 3000)[1]
        mean = sum(n * c for n, c in lengths.items())
        assert wait.mean == pytest.approx(mean)
        assert wait.variance == pytest.approx(sum((n - mean) ** 2 * c for n, c in lengths.items()))


@pytest.mark.parametrize(
    ("sequence", "p", "mean", "variance"),
    [
        ("THTTH", "1/2", 36, 996),
        ("THTTH", "1/3", F(279, 8), F(59481, 64)),
        ("HH", "1/2", 6, 22),
        ("HHH", 1, 3, 0),
        ("HT", 1, math.inf, math.inf),
    ],
)
def test_known_waits(sequence, p, mean, variance):
    wait = penney.wait(sequence, p_heads=p)
    assert (wait.mean, wait.variance) == (mean, variance)


@pytest.mark.parametrize(
    ("one", "other", "p", "win"),
    [
        ("THTH", "HTHH", "1/2", "9/14"),
        ("HHTH", "HTHH", "1/2", "3/5"),
        ("HHHH", "TTT", "1/2", "7/22"),
        ("TTHH", "HHH", "1/2", "7/12"),
        ("HTTHTHTH", "THTHTTH", "1/2", "57/176"),
        ("HHH", "HTH", "1/3", "3/11"),
        ("HHH", "HTH", "3/5", "15/31"),
        ("HHH", "HTH", "9/10", "90/109"),
    ],
)
def test_known_races(one, other, p, win):
    assert penney.race(one, other, p_heads=p).win == (F(win), 1 - F(win))


def test_the_length_of_a_game_and_three_players():
    assert penney.race("HHT", "HTT").mean_flips == F(16, 3)
    assert penney.race("THH", "HTH", "HHT").win == (F(5, 12), F(1, 3), F(1, 4))


def test_a_sequence_with_its_rival_inside_never_wins():
    assert penney.race("THHT", "HH").win == (0, 1)


def test_a_sequence_that_ends_in_its_rival_can_only_draw():
    race = penney.race("THH", "HH")
    assert (race.win, race.draw) == ((0, F(1, 4)), F(3, 4))


def test_the_same_sequence_twice_is_a_certain_draw():
    assert penney.race("HTH", "HTH").draw == 1


def test_a_mismatch_does_not_start_the_match_afresh():
    assert [penney.wait(s).mean for s in ("HTH", "HTT")] == [10, 8]
    assert penney.race("THH", "HHH").win[0] == F(7, 8)
    assert agrees(penney.simulate_wait("HHT", trials=100_000), 8)


def test_a_one_sided_coin(command):
    assert penney.race("HH", "HT", p_heads=1).win == (1, 0)
    assert "endless" in command.text("penney", "HT", "T", "--p-heads", 1)
    answer = command.json("penney", "HT", "--p-heads", 0)
    assert (answer["mean"], answer["mean_exact"]) == (None, "inf")


@given(st.lists(words, min_size=2, max_size=3), biases)
def test_the_simulator_agrees(sequences, p):
    found = penney.simulate_race(*sequences, p_heads=p, trials=20_000)
    assert agrees(found, penney.race(*sequences, p_heads=p).win[0])


@given(st.text("HT", min_size=1, max_size=6), st.sampled_from([F(1, 2), F(3, 5), F(1, 9), 0, 1]))
def test_best_replies_match_racing_every_reply(sequence, p):
    rivals = [reply for reply in penney.sequences(len(sequence)) if reply != sequence]
    wins = {reply: penney.race(reply, sequence, p_heads=p).win[0] for reply in rivals}
    best = penney.best_replies(sequence, p_heads=p)
    assert best.win == max(wins.values())
    assert list(best.sequences) == [reply for reply in rivals if wins[reply] == best.win]


def test_the_stored_upsets_of_the_fastest_tier(query):
    assert query("""
        SELECT m.sequence, opponent, win_exact FROM penney_matchups m
        JOIN penney_waits a USING (sequence, p_heads)
        JOIN penney_waits b ON b.sequence = opponent AND b.p_heads = m.p_heads
        WHERE m.p_heads = 0.5 AND a.mean = 16 AND b.mean = 18 AND win < loss ORDER BY ALL
    """) == [
        ("HHTT", "HTHH", "3/7"),
        ("HHTT", "THHT", "5/12"),
        ("HTTT", "THTT", "5/12"),
        ("THHH", "HTHH", "5/12"),
        ("TTHH", "HTTH", "5/12"),
        ("TTHH", "THTT", "3/7"),
    ]
