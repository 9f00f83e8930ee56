"""Declares the big wheel. Its widgets, but for the calculator, have three players and 20 values."""

from lastmover.core.game import Command, Game, Widget

SPINS = "SELECT seat, leaders, points, stop, again FROM showdown_spins {} ORDER BY ALL"

GAME = Game(
    id="showdown",
    title="The big wheel",
    tables=[".tables"],
    claims=".claims",
    figures=[".figures"],
    widgets=[
        Widget(
            "showdown.play",
            "Spin it, against best play",
            "web/studio/play.js",
            {"spins": SPINS.format("")},
        ),
        Widget(
            "showdown.choice",
            "Stop, or spin again?",
            "web/choice.js",
            {"spins": SPINS.format("WHERE seat = 1")},
        ),
        Widget("showdown.calculator", "Your own wheel", "web/calculator.js"),
    ],
    command=Command(".command", "each seat's share in the Showcase Showdown, and when to stop"),
)
