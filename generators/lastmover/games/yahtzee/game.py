"""Declares Yahtzee."""

from lastmover.core.game import Bulk, Command, Game, Widget

#: Positions in which the play for the score is not the play for the win.
QUIZ = """
    SELECT open_boxes, dice, rolls_left, lead,
           list({choice: choice, expected: expected, share: share} ORDER BY choice) AS options
    FROM (FROM yahtzee_positions WHERE position > 1
          WINDOW here AS (PARTITION BY position)
          QUALIFY expected = max(expected) OVER here
               OR row_number() OVER (here ORDER BY share DESC, choice) <= 3)
    GROUP BY position, open_boxes, dice, rolls_left, lead ORDER BY position
"""

#: The last throw at each lead: the plays that throw none of the dice again, or the lowest few.
LAST_THROW = """
    SELECT lead, dice, thrown, share FROM yahtzee_last_throw, range(4) AS lowest(thrown)
    WHERE CASE thrown WHEN 0 THEN choice LIKE 'score %' ELSE choice = 'keep ' || dice[2 * thrown + 1:] END
    ORDER BY lead, thrown
"""

#: A turn with two boxes open, and what each card is worth on the way to the end.
WORKED_TURN = {
    "options": """
        FROM yahtzee_worked_turn WINDOW here AS (PARTITION BY dice, rolls_left)
        QUALIFY dice = '2 3 4 5 5' OR expected = max(expected) OVER here ORDER BY ALL
    """,
    "cards": """
        SELECT open_boxes, expected FROM yahtzee_states WHERE upper = 0 AND NOT yahtzee_scored
        AND open_boxes IN ('large_straight', 'chance', 'large_straight,chance') ORDER BY ALL
    """,
}

#: What `web/model/strategy.js` reads. A card has a bit for each open box, and one for a Yahtzee of 50.
STRATEGY = Bulk(
    "yahtzee",
    """
    WITH cards AS (
        SELECT open_boxes, coalesce(sum(1 << position - 1), 0) AS bits
        FROM (SELECT DISTINCT open_boxes FROM yahtzee_quantiles) LEFT JOIN yahtzee_boxes
          ON joker = 'forced' AND list_contains(string_split(open_boxes, ','), box)
        GROUP BY open_boxes)
    SELECT (bits + (yahtzee_scored::INT << 13))::INT AS card, upper,
           round(50 * expected)::INT AS fiftieths, points
    FROM yahtzee_quantiles JOIN yahtzee_states USING (open_boxes, upper, yahtzee_scored)
    JOIN cards USING (open_boxes) ORDER BY card, upper
    """,
)
LEVELS = {"levels": "SELECT chance, weight FROM yahtzee_quantile_levels ORDER BY level"}
MEDIAN = {"perfect": "SELECT median FROM yahtzee_solo WHERE joker = 'forced'"}

GAME = Game(
    id="yahtzee",
    title="Yahtzee",
    tables=[
        ".tables.solo",
        ".tables.sizes",
        # Its passes need a gigabyte, so they come before the curves are read, which need another.
        ".tables.duels",
        ".tables.targets",
        ".tables.real_game",
        ".tables.tactics",
        ".tables.leads",
        ".tables.seats",
        ".tables.more_rivals",
        ".tables.quantiles",
        ".tables.last_throw",
        ".tables.worked_turn",
    ],
    claims=".claims",
    figures=[
        ".figures.solo",
        ".figures.examples",
        ".figures.duels",
        ".figures.real_game",
        ".figures.seats",
        ".figures.last_throw",
    ],
    widgets=[
        Widget("yahtzee.quiz", "Quiz: play to win", "web/quiz.js", {"questions": QUIZ}),
        Widget("yahtzee.play", "Play Yahtzee", "web/play/play.js", LEVELS | MEDIAN, STRATEGY),
        Widget("yahtzee.adviser", "Yahtzee score pad", "web/adviser/adviser.js", LEVELS, STRATEGY),
        Widget("yahtzee.backwards", "One turn, backwards", "web/solo/backwards.js", WORKED_TURN),
        Widget("yahtzee.lead", "The last throw", "web/last-throw/lead.js", {"plays": LAST_THROW}),
    ],
    command=Command(
        ".command",
        "every option for your dice, ranked for the best mean, for a target or for the win",
    ),
    slow=True,
)
