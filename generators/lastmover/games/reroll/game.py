"""Declares the dice duel. Its widgets have one rethrow on a die of 100 sides."""

from lastmover.core.game import Command, Game, Widget

TARGETS = """
    SELECT score, first_share, avg(first_share) OVER () AS first_rethrow_share, rethrow_share, keep_level
    FROM reroll_targets WHERE sides = 100 ORDER BY score
"""
FIRST = """
    SELECT threshold FROM reroll_seats WHERE sides = 100 AND rethrows = 1 AND players = 2 AND seat = 1
"""
WINS = "SELECT threshold, win FROM reroll_thresholds WHERE sides = 100 ORDER BY threshold"
ODDS = "SELECT sides, threshold FROM reroll_thresholds WHERE sides = 100 AND threshold = 50"

GAME = Game(
    id="reroll",
    title="The dice duel",
    tables=[".tables.duel", ".tables.family"],
    claims=".claims",
    figures=[".figures.duel", ".figures.family", ".figures.essay"],
    widgets=[
        Widget(
            "reroll.play",
            "Play it, against best play",
            "web/duel/play.js",
            {"targets": TARGETS, "first": FIRST},
        ),
        Widget("reroll.experiment", "Run your own experiment", "web/experiment.js", {"wins": WINS}),
        Widget("reroll.square", "The safe square", "web/square/square.js", {"targets": TARGETS}),
        Widget("reroll.calculator", "Your own table", "web/calculator.js"),
        Widget("reroll.duel", "Keep it, or throw again?", "web/duel/lesson.js", {"odds": ODDS}),
    ],
    command=Command(
        ".command", "each seat's share of the prize under best play, and how to play it"
    ),
)
