"""Declares Penney's game."""

from lastmover.core.game import Command, Game, Widget

RACES = """
    SELECT sequence, opponent, win, win_exact FROM penney_matchups
    WHERE p_heads = 0.5 AND length(sequence) = {0} AND length(opponent) = {0} AND sequence <> opponent
"""
REPLIES = """
    SELECT sequence, reply, win FROM penney_replies WHERE p_heads = 0.5 AND length = 3 ORDER BY 1
"""
STATES = "SELECT * EXCLUDE (win_exact) FROM penney_states WHERE length(sequence) = 3"
#: On a fair coin four openings tie. This takes the one that stays best as the coin begins to bend.
BENT = """
    SELECT round(100 * p_heads)::INT AS heads, sequence, reply, win FROM penney_openings
    WHERE length = 3 AND p_heads BETWEEN 0.5 AND 0.95 AND (p_heads > 0.5 OR sequence = 'THH')
    ORDER BY heads
"""

GAME = Game(
    id="penney",
    title="Penney's game",
    tables=[
        ".tables.waits",
        ".tables.races",
        ".tables.strategy",
        ".tables.variants",
        ".tables.laboratory",
        ".tables.macros",
    ],
    claims=".claims",
    figures=[
        ".figures.waits",
        ".figures.races",
        ".figures.diagrams",
        ".figures.examples",
        ".figures.strategy",
        ".figures.variants",
        ".figures.laboratory",
        ".figures.one_opening",
    ],
    widgets=[
        Widget(
            "penney.play",
            "Play it",
            "web/race/play.js",
            {"races": RACES.format(3), "replies": REPLIES, "states": STATES},
        ),
        Widget(
            "penney.experiment",
            "Run your own experiment",
            "web/experiment.js",
            {"races": f"{RACES.format(3)} UNION ALL {RACES.format(4)} ORDER BY ALL"},
        ),
        Widget("penney.slide", "Slide the copy", "web/overlap/slide.js"),
        Widget("penney.casino", "Run the casino", "web/overlap/casino.js"),
        Widget(
            "penney.replies",
            "Two teams, two endings",
            "web/overlap/replies.js",
            {"races": RACES.format(3)},
        ),
        Widget("penney.pour", "Pour a thousand races", "web/race/pour.js"),
        Widget("penney.calculator", "Calculate any race", "web/calculator.js"),
        Widget("penney.streak", "Your own sequence", "web/streak.js"),
        Widget(
            "penney.tally",
            "How surprising was our tally?",
            "web/tally.js",
            {"races": RACES.format(3)},
        ),
        Widget("penney.class_tally", "The class's tally", "web/class-tally.js"),
        Widget("penney.hustle", "Pick three flips", "web/essay/hustle.js", {"replies": REPLIES}),
        Widget("penney.replay", "Watch the replay", "web/essay/replay.js", {"replies": REPLIES}),
        Widget(
            "penney.swap",
            "Build your own reply",
            "web/picking/swap.js",
            {"replies": REPLIES, "races": RACES.format(3)},
        ),
        Widget("penney.bend", "Bend the coin", "web/picking/bend.js", {"openings": BENT}),
        Widget("penney.dare", "Dare a friend", "web/essay/dare.js"),
    ],
    command=Command(".command", "the wait for one sequence, or a race between several"),
)
