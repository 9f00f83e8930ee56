"""Declares the pub game."""

from lastmover.core.game import Command, Game, Widget

ROOMS = """
    SELECT bias, list(round(win, 9) ORDER BY players) AS wins FROM heads_or_tails
    WHERE players <= 200 GROUP BY bias ORDER BY bias
"""

#: McLoone's quiz night.
PUB = """
    SELECT players, round(expected_return / win, 2) AS prize FROM heads_or_tails
    WHERE players = 45 AND bias = 0.5
"""
#: Two pubs of random callers. You and a copycat go through the night as one player, and then toss up.
PUBS = """
    SELECT pub.players, copiers, pub.players / 2 AS prize, win / (1 + copiers) * prize AS blue,
           (1 - win) / (pub.players - 1 - copiers) * prize AS orange
    FROM (VALUES (45), (200)) AS pub(players), range(2) AS copying(copiers), heads_or_tails AS room
    WHERE room.players = pub.players - copiers AND bias = 0.5 ORDER BY copiers, pub.players
"""
CHANCES = "SELECT win FROM heads_or_tails WHERE players <= 45 AND bias = 0.5 ORDER BY players"

GAME = Game(
    id="heads_or_tails",
    title="The pub game",
    tables=[".tables.minority", ".tables.variants"],
    claims=".claims",
    figures=[".figures.minority", ".figures.variants", ".figures.essay"],
    widgets=[
        Widget("heads_or_tails.play", "Play it", "web/pub/play.js", {"rooms": ROOMS}),
        Widget("heads_or_tails.dials", "One pub, three dials", "web/pub/dials.js"),
        Widget(
            "heads_or_tails.experiment",
            "Run your own experiment",
            "web/experiment.js",
            {"rooms": ROOMS},
        ),
        Widget("heads_or_tails.calculator", "Your own pub", "web/calculator.js"),
        Widget("heads_or_tails.quiz_night", "Play along", "web/pub/quiz-night.js", {"pub": PUB}),
        Widget(
            "heads_or_tails.look",
            "Look round, then choose",
            "web/pub/look.js",
            {"pub": PUB, "chances": CHANCES},
        ),
        Widget(
            "heads_or_tails.lights_out", "Your quiz night", "web/pub/lights-out.js", {"pub": PUB}
        ),
        Widget("heads_or_tails.wallet", "Go every night", "web/wallet/wallet.js", {"pubs": PUBS}),
    ],
    command=Command(".command", "what you gain by calling last and joining the minority"),
)
