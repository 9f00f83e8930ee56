"""The essay's rule for choosing a seat, each contest's answers to it, and how those turn out."""

from collections.abc import Iterator

from lastmover.results.schema import Column, Macro, Row, boolean, key, table, text

EXTRA_TURN = boolean("extra_turn", "True in a race that the starter can end a turn up. Go first.")
BEST_OPTION = boolean("best_option", "True if the starter can take an unbeatable option. Go first.")
BEING_SEEN = boolean("being_seen", "True if being seen forces the rival to give way. Go first.")
USEFUL_LOOK = boolean("useful_look", "True if seeing their move would change yours. Go last.")
#: In the order that they are asked, each with the seat to take on a yes.
QUESTIONS = {EXTRA_TURN: "first", BEST_OPTION: "first", BEING_SEEN: "first", USEFUL_LOOK: "last"}

#: Contests, the questions to which they answer yes, and why.
ANSWERS: tuple[tuple[tuple[str, ...], set[Column], str], ...] = (
    (
        ("pig.first", "darts"),
        {EXTRA_TURN, USEFUL_LOOK},
        "It ends the moment that someone finishes.",
    ),
    (
        ("chess",),
        {EXTRA_TURN, USEFUL_LOOK},
        "White is a move ahead, and checkmate allows no reply.",
    ),
    (
        ("noughts_and_crosses.perfect", "noughts_and_crosses.slips"),
        {EXTRA_TURN, BEST_OPTION, USEFUL_LOOK},
        "The starter gets five marks to four, and can take the middle.",
    ),
    (
        ("deals.haggling_3_rounds",),
        {BEING_SEEN, USEFUL_LOOK},
        "The opener also has the last word, so the other does best to accept.",
    ),
    (
        ("penney.heads_80", "penney.heads_90"),
        {BEST_OPTION, USEFUL_LOOK},
        "Three heads usually come at once, and only one player can have them.",
    ),
    (
        ("deals.shops_quantity",),
        {BEING_SEEN, USEFUL_LOOK},
        "Seeing a big batch, the second shop bakes less.",
    ),
    (
        ("deals.haggling_no_deadline",),
        {BEING_SEEN, USEFUL_LOOK},
        "Refusing costs something and gains no last word, so the other settles for less.",
    ),
    (
        ("deals.haggling_2_rounds",),
        {USEFUL_LOOK},
        "They have an offer each, and the second can refuse and have the last word.",
    ),
    (
        ("deals.shops_price",),
        {USEFUL_LOOK},
        "The second shop does not back off: it undercuts.",
    ),
    (
        ("penney.heads_50",),
        {USEFUL_LOOK},
        "No pattern is best, and each has a reply that beats it.",
    ),
    (
        ("heads_or_tails.pub",),
        {USEFUL_LOOK},
        "The last to call can join the smaller side.",
    ),
    (
        ("deals.bidding", "contestants_row"),
        {USEFUL_LOOK},
        "No bid is safe, since a later one can go just above it.",
    ),
    (
        (
            *("reroll.players_2", "reroll.players_6", "pig.finish", "pig.one_round"),
            *("yahtzee.real_game", "yahtzee.cards_in_turn", "yahtzee.lower_boxes"),
            *("showdown.television", "showdown", "cricket", "college_overtime"),
        ),
        {USEFUL_LOOK},
        "All have as many turns, and the score to beat tells the last what to risk.",
    ),
    (("reroll.blind",), set(), "The last player sees nothing."),
    (("reroll.no_rethrow",), set(), "The last player sees the score, and has no choice to make."),
    (("penalties",), set(), "Both get as many kicks, and try to score whatever has happened."),
)


@table(
    "seat_rule",
    "The site's rule for choosing a seat is four questions, of which the first yes decides. These are "
    "each contest's answers: model-labelled, knowing the results. FROM seat_rule_results() "
    "sets them beside those results.",
    key(text("contest", "A variant_id of last_mover_shares, or a contest of records.")),
    *QUESTIONS,
    text("seat", "What the rule says: 'first', 'last', or 'either' if no answer is yes."),
    text("reason", "Why the contest has these answers."),
)
def answers() -> Iterator[Row]:
    for contests, yeses, reason in ANSWERS:
        given = {question.name: question in yeses for question in QUESTIONS}
        seat = next((seat for question, seat in QUESTIONS.items() if question in yeses), "either")
        for contest in contests:
            yield Row(given, contest=contest, seat=seat, reason=reason)


RESULTS = Macro(
    "seat_rule_results",
    "",
    "Each row of seat_rule, with its title, variant, first_share and last_share. better is the seat "
    "that wins more: 'first', 'last', or 'either' for a tie or a record that luck could explain. "
    "verdict is 'right' if the rule agrees, 'close' if it names a seat where neither is known to "
    "be better, and otherwise 'wrong'. Example: SELECT * FROM seat_rule_results().",
    """TABLE
    SELECT *,
           CASE WHEN is_close THEN 'either' WHEN first_share > last_share THEN 'first'
                ELSE 'last' END AS better,
           CASE WHEN seat = better THEN 'right' WHEN is_close THEN 'close' ELSE 'wrong' END AS verdict
    FROM seat_rule JOIN (
        SELECT variant_id AS contest, title, variant, first_share, share AS last_share,
               first_share = share AS is_close
        FROM last_mover_shares
        UNION ALL
        SELECT a.contest, a.title, 'the record', a.share, z.share, a.low < z.high AND z.low < a.high
        FROM records a JOIN records z ON z.contest = a.contest AND a.seat = 1 AND z.seat = z.players
    ) USING (contest)
    """,
)
