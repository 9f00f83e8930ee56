"""`lastmover yahtzee`."""

from argparse import ArgumentParser, Namespace

from lastmover.cli.answers import Answer
from lastmover.core.errors import InputError
from lastmover.games.yahtzee.questions import Solo

HELP = """\
  lastmover yahtzee --dice 1,1,6,6,6 --rolls-left 2
  lastmover yahtzee --filled fours,yahtzee --upper 12 --yahtzee-scored --dice 44444 --rolls-left 0

Boxes: ones twos threes fours fives sixes three_of_a_kind four_of_a_kind full_house small_straight
large_straight yahtzee chance. Any position that can arise is allowed. The first use takes some
seconds, to compile and solve.
"""


def add_arguments(parser: ArgumentParser) -> None:
    """Add this game's flags to `parser`."""
    parser.add_argument("--filled", action="append", metavar="BOX,...", help="boxes already filled")
    parser.add_argument("--upper", default="0", metavar="N", help="total of the filled upper boxes")
    parser.add_argument("--yahtzee-scored", action="store_true", help="the yahtzee box holds 50")
    parser.add_argument(
        "--joker", default="forced", help="forced (the official rule), free or none"
    )
    parser.add_argument("--dice", nargs="+", help="your five dice, such as 1,1,6,6,6")
    parser.add_argument("--rolls-left", metavar="N", help="0, 1 or 2; default 2")


def run(arguments: Namespace) -> Answer:
    """Answer the parsed `arguments`."""
    filled = ",".join(arguments.filled or ())
    solo = Solo.read(filled, arguments.upper, arguments.yahtzee_scored, arguments.joker)
    options = []
    if arguments.dice:
        left = 2 if arguments.rolls_left is None else arguments.rolls_left
        options = solo.options(" ".join(arguments.dice), left)
    elif arguments.rolls_left is not None:
        raise InputError("--rolls-left needs --dice")
    expected = solo.expected()
    answer = Answer(fields={"joker": solo.card.joker.label})
    answer.record(expected=expected)
    answer.say(f"Points still to come, before this turn's first roll: {expected:.4f}")
    if options:
        answer.say("", f"{'With these dice':32}{'to come':>9}{'cost':>9}")
        answer.fields["options"] = []
    for option in options:
        cost = options[0].expected - option.expected
        answer.say(f"  {option!s:30}{option.expected:9.3f}{cost:z9.3f}")
        choice = (
            {"box": option.box, "points": option.points} if option.box else {"keep": option.keep}
        )
        answer.fields["options"].append(
            choice | {"expected": option.expected, "expected_exact": None}
        )
    return answer
