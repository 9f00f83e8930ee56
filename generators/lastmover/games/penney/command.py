"""`lastmover penney`."""

import math
from argparse import ArgumentParser, Namespace

from lastmover.cli.answers import Answer, add_simulation_flags, amount, percent, simulation_flags
from lastmover.games.penney.questions import Contest

HELP = """\
  lastmover penney HTH                  its wait and its best reply
  lastmover penney THH HHH              who appears first
  lastmover penney HHH HTH --p-heads 60%
  lastmover penney ABRACADABRA --alphabet A-Z

hht, "H H T" and H,H,T are the same sequence. Limits: 1,000 letters a sequence; 256 sequences
and 4,000 letters a race; a search for the best reply covers up to 65,536 sequences, which is
length 16 on a biased coin. A fair coin needs no search.
"""

MOST_NAMED = 4  # of the replies that tie for best


def add_arguments(parser: ArgumentParser) -> None:
    """Add this game's flags to `parser`."""
    parser.add_argument("sequences", nargs="+", metavar="SEQUENCE", help="such as HHT")
    parser.add_argument("--p-heads", metavar="P", help="3/5, 0.6 or 60%%; default 1/2")
    parser.add_argument("--alphabet", help="in place of a coin: 1-6, A-Z, ACGT or A=1/4,B=3/4")
    parser.add_argument(
        "--distribution", metavar="N", help="the chance of ending on each flip to N, up to 1,000"
    )
    add_simulation_flags(parser)


def _short(sequence: str) -> str:
    return sequence if len(sequence) <= 30 else f"{sequence[:12]}...{sequence[-12:]}"


def _wait(answer: Answer, contest: Contest) -> None:
    wait = contest.wait()
    answer.record(mean=wait.mean, variance=wait.variance)
    answer.say(
        f"Waiting for {_short(contest.sequences[0])}",
        f"  mean      {amount(wait.mean)}",
        f"  variance  {amount(wait.variance)}",
    )
    if wait.mean == math.inf:
        answer.say("It can never appear: it needs a letter that has no chance.")
    replies = contest.best_replies()
    answer.fields["best_replies"] = replies and list(replies.sequences)
    answer.record(best_reply_win=None if replies is None else replies.win)
    if len(contest.alphabet) == 1:
        answer.say("With one letter there is no other sequence to reply with.")
    elif replies is None:
        answer.say("The best reply is left out: the search is limited to 65,536 sequences.")
    elif not replies.win:
        answer.say("No reply of the same length can win.")
    else:
        names = " or ".join(map(_short, replies.sequences[:MOST_NAMED]))
        if len(replies.sequences) > MOST_NAMED:
            names += f" (or {len(replies.sequences) - MOST_NAMED:,} more)"
        answer.say(f"Best reply: {names}, which wins {percent(replies.win)}")


def _race(answer: Answer, contest: Contest) -> None:
    sequences, race = contest.sequences, contest.race
    answer.record(win=race.win, draw=race.draw, mean_flips=race.mean_flips)
    outcomes = [(f"{_short(s)} wins", win) for s, win in zip(sequences, race.win, strict=True)]
    outcomes.append(("draw", race.draw))
    width = max(len(name) for name, _ in outcomes)
    answer.say(*(f"{name:{width}}  {percent(chance)}" for name, chance in outcomes))
    if race.mean_flips == math.inf:
        answer.say("The game is endless: none of these sequences can ever appear.")
    else:
        answer.say(f"Mean length of a game: {amount(race.mean_flips)} flips")


def _contest(arguments: Namespace) -> Contest:
    contest = Contest.read(arguments.sequences, arguments.p_heads, arguments.alphabet)
    # The shell splits an unquoted H H T in three, and nobody races H against H against T.
    single_flips = all(len(sequence) == 1 for sequence in contest.sequences)
    if arguments.alphabet is None and single_flips and len(contest.sequences) > 2:
        return Contest(["".join(contest.sequences)], contest.alphabet)
    return contest


def run(arguments: Namespace) -> Answer:
    """Answer the parsed `arguments`."""
    contest, simulation = _contest(arguments), simulation_flags(arguments)
    alone = len(contest.sequences) == 1
    answer = Answer(fields={"sequences": contest.sequences, "alphabet": "".join(contest.alphabet)})
    answer.record(chances=list(contest.alphabet.values()))
    answer.record(p_heads=contest.alphabet["H"] if arguments.alphabet is None else None)
    chances = None
    if arguments.distribution is not None:
        chances = contest.distribution(arguments.distribution)
    if alone:
        _wait(answer, contest)
    else:
        _race(answer, contest)
    if chances:
        answer.record(distribution=chances)
        answer.say("", "Flip  Chance of ending there")
        answer.say(*(f"{flip:4}  {percent(chance)}" for flip, chance in enumerate(chances, 1)))
    if simulation and alone:
        answer.simulated("mean wait", contest.simulate_wait(simulation), chance=False)
    elif simulation:
        first = _short(contest.sequences[0])
        answer.simulated(f"chance that {first} wins", contest.simulate_race(simulation))
    return answer
