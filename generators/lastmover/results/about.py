"""What the results file says of itself. `CITATION.cff` repeats the citation, and a test compares them."""

from importlib.metadata import version

from lastmover.results.schema import Row
from lastmover.results.shared import FORMAT_VERSION

AUTHOR = "The Last Mover project"
TITLE = "Last Mover: why moving last wins games that look fair"
YEAR = 2027

DESCRIPTION = (
    "Every result behind Last Mover, a site on why moving last wins games that look fair. "
    "List the tables with SELECT table_name, comment FROM duckdb_tables(); the columns with "
    "SELECT table_name, column_name, comment FROM duckdb_columns() WHERE NOT internal; and the "
    "macros with SELECT function_name, comment FROM duckdb_functions() WHERE NOT internal. "
    "Chances run from 0 to 1. A column x_exact holds x as an exact fraction, in text."
)
START_WITH = (
    "last_mover_shares: what moving last is worth in each game. headlines: the main numbers, each "
    "with the query that finds it in a game's own tables. claims: published figures beside ours. "
    "simulations: the games as played, beside the solved answers."
)


def about() -> Row:
    """The one row of the table `about`."""
    release = version("lastmover")
    return Row(
        format_version=FORMAT_VERSION,
        release=release,
        description=DESCRIPTION,
        start_with=START_WITH,
        citation=f"{AUTHOR} ({YEAR}). {TITLE}. Release {release}.",
        author=AUTHOR,
        title=TITLE,
        year=YEAR,
    )
