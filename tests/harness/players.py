"""Simulated players, for grading deals and tuning the Arcade run."""

import random
from collections.abc import Callable

from tripeaks.rules.position import DRAW, Move, Position

Player = Callable[[Position, random.Random], Move]


def aimless(position: Position, rng: random.Random) -> Move:
    """Plays any card that fits."""
    return rng.choice(position.fitting) if position.fitting else DRAW


def casual(position: Position, rng: random.Random) -> Move:
    """Overlooks one fitting card in twenty, and plays the one that turns up most."""
    noticed = [card for card in position.fitting if not position.stock or rng.random() >= 0.05]
    rng.shuffle(noticed)
    return max(noticed, key=lambda card: len(position.play(card).open_cards)) if noticed else DRAW


def wins(player: Player, position: Position, rng: random.Random) -> bool:
    while position.legal_moves:
        position = position.play(player(position, rng))
    return position.won
