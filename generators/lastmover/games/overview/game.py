"""Declares what belongs to no one game."""

from lastmover.core.game import Game, Widget

REMATCH = """
    SELECT contest, [extra_turn, best_option, being_seen, useful_look] AS answers, better, first_share
    FROM seat_rule_results()
    WHERE contest IN ('penney.heads_50', 'penalties', 'penney.heads_90', 'cricket', 'deals.shops_quantity')
    ORDER BY contest
"""

GAME = Game(
    id="overview",
    title="The games side by side",
    tables=[".seat_rule"],
    figures=[".figures"],
    widgets=[
        Widget("overview.console", "SQL console", "web/console/console.js"),
        Widget("overview.rematch", "The rematch", "web/rematch/rematch.js", {"results": REMATCH}),
    ],
)
