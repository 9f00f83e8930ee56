"""Declares the district election."""

from lastmover.core.game import Game

GAME = Game(
    id="voting",
    title="Elections",
    tables=[".tables"],
    claims=".claims",
    figures=[".figures"],
)
