"""What has been published about Yahtzee, as queries on our tables."""

from lastmover.results.ledger import MCLOONE, Claim

CLAIMS = [
    Claim(
        "B1",
        MCLOONE,
        "Solo Yahtzee has been solved for the best mean score.",
        "yahtzee/index.html",
        published="254.59, from some 11 billion outcomes",
        ours="""format('{:.4f} with the free joker and {:.4f} with the forced one. We count {:,} ' ||
            'states between turns instead, and value the sets of dice within each.',
            max(expected) FILTER (joker = 'free'), max(expected) FILTER (joker = 'forced'), max(states))""",
        holds="bool_and(abs(expected - 254.59) < 0.005)",
        rows="FROM yahtzee_solo WHERE joker <> 'none'",
    ),
    Claim(
        "B7",
        MCLOONE,
        "Yahtzee for two has too many states for brute force.",
        "yahtzee/out-of-reach.html",
        published="over 2⁴⁸",
        ours="""format('With alternating turns, 2^{:.1f} between turns and 2^{:.1f} counting the dice. ' ||
            'With whole cards in turn it can be solved: the second player gets {:.2f}%.',
            log2(sum(positions)), log2(3 * 252 * sum(positions)),
            100 * (SELECT second_share FROM yahtzee_duels WHERE turns = 13))""",
        holds="3 * 252 * sum(positions) > 2 ** 48",
        rows="FROM yahtzee_rounds",
    ),
    Claim(
        "C5",
        "Verhoeff 1999",
        "The best mean in solo Yahtzee, under what we call the free joker rule.",
        "yahtzee/index.html",
        published="254.5896",
        ours="format('{:.7f}', expected)",
        holds="abs(expected - 254.5896) < 0.00005",
        rows="FROM yahtzee_solo WHERE joker = 'free'",
    ),
]

HEADLINES = {
    "Yahtzee: best solo mean": ("SELECT expected FROM yahtzee_solo WHERE joker = 'forced'"),
    "Yahtzee: second player's share with cards in turn": (
        "SELECT second_share FROM yahtzee_duels WHERE turns = 13"
    ),
}
