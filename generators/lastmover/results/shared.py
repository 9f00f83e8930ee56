"""The tables that belong to no one game."""

from lastmover.results.schema import Table, boolean, integer, key, rational, real, text

FORMAT_VERSION = 1

ABOUT = Table(
    "about",
    "Start here: what this file is, and the version of its format.",
    (
        key(integer("format_version", "Version of the file's layout. Later releases only add.")),
        text("release", "Version of the lastmover package that wrote the file."),
        text("description", "What the file holds and how to find your way in it."),
        text("start_with", "The tables to look at first, and what each is for."),
        text("citation", "How to cite this file, or the site that is drawn from it."),
        text("author", "The citation's author."),
        text("title", "The citation's title."),
        integer("year", "The citation's year: that of the release."),
    ),
)

#: Starts the name of each column of `simulations` that holds a parameter. A bare `sides` would make
#: any query that joins a game's table to this one, and names that column, ambiguous.
PARAMETER = "param_"

SIMULATIONS = Table(
    "simulations",
    "Estimates from playing each game by its rules, beside the solver's answer. "
    "About one interval in twenty should miss. Find a row, or join it to a game's table, by "
    f"experiment_id and the {PARAMETER} columns: experiment, series and label are wording for people.",
    (
        key(text("game", "The game that was played.")),
        key(text("experiment", "What was measured: the series, then the case.")),
        text("series", "A family of experiments that differ only in their case."),
        text("label", "The case within the series, such as a sequence or a threshold."),
        integer("trials", "Number of games played."),
        integer(
            "seed", "Random seed, derived from a name. Rows with one seed measure the same games."
        ),
        real("estimate", "The average over the games played, in the solver's units."),
        real("low", "Lower end of the 95% interval: Wilson's for a chance, normal for a mean."),
        real("high", "Upper end of the 95% interval."),
        rational("exact", "The solver's value for the same thing.", "the solver uses doubles"),
        text("experiment_id", "The game and what was measured, as a name that never changes."),
    ),
)

CLAIMS = Table(
    "claims",
    "What published sources say or ask, beside what the tables in this file answer.",
    (
        key(text("id", "Short label: A for Montgomery's article, B for McLoone's, C for others.")),
        text("game", "The game that the claim is about."),
        text("source", "Author and year of the source."),
        text("claim", "The statement or question, in our words."),
        text("published", "The figure or answer that the source gives."),
        text("ours", "Our figure or answer: the first column that the query returns."),
        text(
            "verdict",
            "The second column that the query returns. A statement is 'confirmed', 'refined' "
            "(right in outline) or 'corrected'; a question is 'answered' or 'open'.",
        ),
        text("query", "SQL on this file that returns ours and verdict."),
        text("page", "The page of the site that explains it."),
    ),
)

_NOT_EXACT = "method is not 'exact'"

LAST_MOVER_SHARES = Table(
    "last_mover_shares",
    "The site's central question: what is moving last worth? A row for each main version of each "
    "game that has turns. Try FROM last_mover_shares ORDER BY advantage DESC.",
    (
        key(text("game", "The id of the game, or of its family, as in provenance.")),
        key(text("variant", "The version of the game, in a few words.")),
        integer("players", "Number of players."),
        rational("share", "The last mover's mean share of the prize, from 0 to 1.", _NOT_EXACT),
        rational("advantage", "share times players: 1 is an even share.", _NOT_EXACT),
        text("title", "The game's name on the site."),
        text("rules", "The version, and how everyone plays."),
        text("method", "How share is known: 'exact', 'floating point' or 'estimate'."),
        text("variant_id", "The game and its version, as a name that never changes. Join on this."),
        rational("first_share", "The first mover's share, where it is known.", _NOT_EXACT),
        boolean("played", "True if people play it; false if it was made up to show something."),
    ),
)

RECORDS = Table(
    "records",
    "Who won in real contests, by the order of play: a row for each seat. Observed, not computed, "
    "so read confounds before crediting the seat. record_studies has what others found.",
    (
        key(text("contest", "The sport or game, as a name that never changes.")),
        key(integer("seat", "Place in the order of play, from 1.")),
        real(
            "wins", "Contests that the seat won; a draw is half a win. An estimate, unless counted."
        ),
        integer("contests", "Number of contests in the record. An estimate, unless counted."),
        real("share", "wins divided by contests."),
        real("low", "Lower end of Wilson's 95% interval for share, narrowed by any draws."),
        real("high", "Upper end of that interval. It allows for luck, and not for confounds."),
        text("source", "The address of the data."),
        integer("players", "Number of seats."),
        boolean("counted", "False if the source gives only shares, and we estimated contests."),
        text("title", "The contest's name on the site."),
        text("unit", "What its contests are called, such as 'legs'."),
        text("covers", "Which contests were counted."),
        text("credit", "Whose data it is."),
        text("version", "The commit, release or date of the source."),
        text("licence", "The terms on which the source offers its data."),
        text("confounds", "What, besides the order of play, could move the share."),
        text("game", "The id of the game whose generator stores it, as in provenance."),
    ),
)

HEADLINES = Table(
    "headlines",
    "The site's main numbers in one place, each copied from a game's table by its query. A build "
    "reports those that change.",
    (
        key(text("name", "What the number is.")),
        text("game", "The game that it belongs to."),
        real("value", "The number; a chance or a share runs from 0 to 1."),
        text("query", "SQL on this file that returns it."),
    ),
)

PROVENANCE = Table(
    "provenance",
    "Which code made each table. A shared table has a row for every generator that adds to it.",
    (
        key(text("table_name", "A table in this file.")),
        key(text("generator", "The game whose rows they are, or 'results' for the merge itself.")),
        text(
            "code_hash",
            "SHA-256 of the code that can change the rows, the same in every Python. A build can "
            "copy a game's rows from this file while that matches.",
        ),
        text(
            "commit",
            "Git commit when the generator last ran, with '-dirty' if there were uncommitted "
            "edits. NULL outside a git checkout, and for what the merge adds.",
        ),
        integer("row_count", "Number of rows that the generator wrote."),
        text("source_hash", "The same as code_hash."),
        text(
            "rows_hash",
            "SHA-256 of the rows as they were written, so that edited ones are not copied. NULL for "
            "claims and headlines.",
        ),
    ),
)

BENCHMARKS = Table(
    "benchmarks",
    "Speed and memory of the project's builds, commands and kernels, as last measured by "
    "make bench. Measured, not computed: they vary from machine to machine.",
    (
        key(text("topic", "The group of benchmarks.")),
        key(text("name", "What was measured.")),
        integer("position", "Order within the topic, from 1."),
        real("value", "The measurement, to three significant figures."),
        text("unit", "Unit of value and of its targets."),
        real("at_most", "The target, if it is an upper limit."),
        real("at_least", "The target, if it is a lower limit."),
        text("machine", "Processor, cores, system and Python version."),
        text("measured_on", "Date of the measurement, as year-month-day."),
    ),
)

SHARED = (ABOUT, SIMULATIONS, CLAIMS, LAST_MOVER_SHARES, RECORDS, HEADLINES, PROVENANCE, BENCHMARKS)
