"""Declares Pig."""

from lastmover.core.game import Command, Game, Widget

#: The games on an ordinary die that may be too big for a page to solve.
STORED = """
    SELECT players, sides, ending, target AS length, list(round(share, 6) ORDER BY seat) AS shares,
           ceil(1e6 * max(gain)) / 1e6 AS gain
    FROM pig_seats WHERE (players = 3 AND target > 50) OR (players = 4 AND target > 15)
    GROUP BY players, sides, ending, target ORDER BY players, sides, ending, target
"""

GAME = Game(
    id="pig",
    title="Pig",
    tables=[".tables"],
    claims=".claims",
    figures=[".figures"],
    widgets=[
        Widget("pig.play", "Play Pig", "web/play.js"),
        Widget("pig.race", "A race to 15", "web/race.js"),
        Widget("pig.sandbox", "Your rules", "web/sandbox/sandbox.js", {"stored": STORED}),
        Widget("pig.pairs", "One turn each", "web/pairs.js"),
        Widget("pig.qr_code", "One phone for each pair", "web/qr-code.js"),
        Widget("pig.class_tally", "The class's tally", "web/class-tally.js"),
    ],
    command=Command(".command", "each seat's share, and the head starts that make it fair"),
)
