"""What has been published about district voting, as a query on our table."""

from lastmover.results.ledger import MCLOONE, Claim

CLAIMS = [
    Claim(
        "B14",
        MCLOONE,
        "Voting by districts can elect a leader who has a minority of the votes.",
        "voting.html",
        published="it can happen",
        ours="""format('if voters flip coins, {} of the time in three districts of three, ' ||
            'and {:.1f}% in many large ones', upset_exact, 100 * many_large_districts)""",
        holds="upset > 0",
        rows="FROM voting WHERE districts = 3 AND voters = 3",
    )
]

HEADLINES = {
    "Elections: chance of a winner with fewer votes": (
        "SELECT max(many_large_districts) FROM voting"
    ),
}
