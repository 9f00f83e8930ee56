"""The figures that `make bench` last measured, as rows, so that a page can query them."""

import json
from collections.abc import Iterator

from lastmover.results.parts import MEASUREMENTS
from lastmover.results.schema import Row


def measurements() -> Iterator[Row]:
    """The rows of the table `benchmarks`."""
    for topic, run in json.loads(MEASUREMENTS.read_text("utf-8")).items():
        for position, figure in enumerate(run["figures"], 1):
            yield Row(
                figure,
                topic=topic,
                position=position,
                machine=run["machine"],
                measured_on=run["date"],
            )
