"""What a lead is worth in Yahtzee for two, turn by turn."""

from collections.abc import Iterator

import numpy as np

from lastmover.games.yahtzee.matches.styles import WIN
from lastmover.games.yahtzee.solve.turn.rules import BOXES
from lastmover.games.yahtzee.tables import long_solves
from lastmover.games.yahtzee.tables.measures import mean_by_games
from lastmover.results.schema import Row, integer, key, real, table

#: Fewer games than this do not say how much such games vary.
FEW = 30


@table(
    "yahtzee_leads",
    "How often a lead wins, in the 13-box games of yahtzee_matches in which both play to win. There is "
    "a row for each lead that occurred; for a sharper answer, average neighbouring leads with trials "
    "as the weight. Estimated by simulation, with the luck of the later throws subtracted.",
    key(integer("turns_played", "Turns that each of the two has had, from 0 to 12.")),
    key(integer("lead", "The first player's points less the second's, bonuses so far included.")),
    real(
        "share", "The first player's wins plus half the draws from there, whatever boxes are open."
    ),
    integer("trials", "Games that had this lead then."),
    real("low", "Lower end of the 95% interval. NULL for fewer than 30 games."),
    real("high", "Upper end of the 95% interval. NULL for fewer than 30 games."),
)
def leads() -> Iterator[Row]:
    record, _ = long_solves.match(BOXES, WIN, WIN)
    without_luck = 1 - record.without_luck()
    for turns in range(len(BOXES)):
        leads, results = record.leads[:, 2 * turns], without_luck[:, 2 * turns]
        for lead in np.unique(leads):
            here, low, high = results[leads == lead], None, None
            if len(here) >= FEW:
                _, low, high = np.clip(mean_by_games(here, np.arange(len(here))), 0, 1)
            share = np.clip(here.mean(), 0, 1)
            yield Row(
                turns_played=turns, lead=lead, share=share, trials=len(here), low=low, high=high
            )
