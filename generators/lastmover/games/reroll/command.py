"""`lastmover reroll`."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from lastmover.cli.answers import Answer, add_simulation_flags, percent, simulation_flags
from lastmover.games.reroll import advice
from lastmover.games.reroll.questions import Setup

HELP = """\
Players throw in order and see all earlier scores. The top score wins; a tie is shared equally.
A player who is indifferent keeps. Limits: 1,000 sides, 5 rethrows, 6 players.
"""


def add_arguments(parser: ArgumentParser) -> None:
    """Add this game's flags to `parser`."""
    parser.add_argument("--sides", default="100", metavar="N", help="default 100")
    parser.add_argument("--rethrows", default="1", metavar="N", help="for each player; default 1")
    parser.add_argument("--players", default="2", metavar="N", help="default 2")
    add_simulation_flags(parser)


def run(arguments: Namespace) -> Answer:
    """Answer the parsed `arguments`."""
    setup = Setup.read(arguments.sides, arguments.rethrows, arguments.players)
    simulation = simulation_flags(arguments)
    solution = setup.solution()
    answer = Answer(fields=asdict(setup))
    answer.record(share=solution.shares)
    answer.fields["strategy"] = [advice.rules(turns) for turns in solution.turns]
    answer.say(
        f"Best play: sides {setup.sides:,}, rethrows {setup.rethrows}, players {setup.players}"
    )
    for seat, (share, turns) in enumerate(zip(solution.shares, solution.turns, strict=True), 1):
        answer.say("", f"Seat {seat}: share {percent(share)}", *advice.in_words(turns))
    if simulation:
        answer.simulated("share of seat 1", setup.simulate_share(simulation))
    return answer
