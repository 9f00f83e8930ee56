"""Declares the district election."""

from lastmover.core.game import Command, Game, Widget

GAME = Game(
    id="voting",
    title="Elections",
    tables=[".tables"],
    claims=".claims",
    figures=[".figures"],
    widgets=[
        Widget("voting.map", "Redraw the map", "web/map/map.js"),
        Widget("voting.bet", "Redraw the map", "web/map/map.js", {"bets": "SELECT 20 AS coins"}),
        Widget("voting.calculator", "Your own country", "web/calculator.js"),
    ],
    command=Command(".command", "how often the winner of most districts has fewer votes"),
)
