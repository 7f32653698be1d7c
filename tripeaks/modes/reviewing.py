"""What `review` prints: the choices that the coach blames in a finished round."""

from argparse import Namespace
from collections.abc import Iterator, Sequence

from tripeaks.coach.review import Step, costly, review, verdict
from tripeaks.modes.commands import Output, UsageError
from tripeaks.rules.goals import Goal
from tripeaks.rules.position import IllegalMove, Position, parse_move, spell
from tripeaks.solver.steps import finish


def history_of(start: Position, moves: Sequence[str]) -> list[Position]:
    """Play moves that were typed, and return each position. They must end the round."""
    history = [start]
    for number, word in enumerate(moves, start=1):
        where = f"--moves: move {number}"
        try:
            move = parse_move(word)
        except ValueError:
            raise UsageError(f"{where}: {word[:20]!r} is neither a card nor `draw`") from None
        try:
            history.append(history[-1].play(move))
        except IllegalMove:
            raise UsageError(f"{where}: {move} cannot be played: {state_of(history[-1])}") from None
    if history[-1].legal_moves:
        count = history[-1].moves
        raise UsageError(f"--moves: the round goes on after move {count}: {state_of(history[-1])}")
    return history


def state_of(position: Position) -> str:
    if not position.legal_moves:
        return "the round is over"
    moves = " or ".join(map(str, position.legal_moves))
    return f"{position.top} is on the waste, which allows {moves}"


def reviewed(start: Position, args: Namespace, goals: Sequence[Goal] = ()) -> Iterator[Output]:
    """Yield each costly choice in the order of play, and without `--json` the verdict."""
    history = history_of(start, args.moves)
    steps = finish(review(history, goals))
    yield from map(described, costly(steps))
    if not args.json:
        yield Output({}, verdict(steps, won=history[-1].won))


def described(step: Step) -> Output:
    (played, better), number, reason = step.lines, step.position.moves + 1, step.reason.words
    report = {
        "move": number,
        "played": list(map(str, played)),
        "better": list(map(str, better)),
        "chances": [round(step.chosen, 4), round(step.best, 4)],
        "reason": reason,
    }
    lines = (
        f"{spell(played)} left {step.chosen:.0%}, and {spell(better)} would leave {step.best:.0%}"
    )
    return Output(report, f"Move {number}: {lines}\n  {reason}")
