"""A chart that stands in for the stage in which the reader builds a reply."""

import altair as alt

from lastmover.site.drawing import (
    LAST,
    MUTED,
    Canvas,
    Layer,
    across,
    bars,
    chart,
    colours,
    down,
    stack,
    upright,
)


@chart(
    "penney.replies_to_one",
    """
    SELECT sequence AS reply, 100 * win AS races_in_100 FROM penney_matchups
    WHERE p_heads = 0.5 AND opponent = 'THT' AND length(sequence) = 3 AND sequence <> opponent
    ORDER BY win DESC, reply
""",
    tip="{reply} wins {races_in_100:number} races in 100",
)
def replies_to_one(canvas: Canvas) -> Layer:
    x = across("races_in_100", "Races in 100 that the reply wins", (0, 80))
    replies = canvas.distinct("reply")
    looks = colours("reply", dict.fromkeys(replies, MUTED) | {replies[0]: LAST})
    counts = alt.Text("races_in_100:Q", format=".0f")
    drawn = bars(canvas, x, down("reply", order=replies), looks, counts)
    return stack(upright(50, "half"), drawn).properties(height=alt.Step(24))
