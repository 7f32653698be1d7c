"""Simulated players, for grading deals, sizing stocks, picking levels and timing Arcade."""

import random
from collections.abc import Callable

from tripeaks.rules.position import DRAW, Move, Position

Player = Callable[[Position, random.Random], Move]


def plain(position: Position, rng: random.Random) -> Move:
    """Plays any card that fits, or else a wild, or else draws."""
    return rng.choice(position.fitting) if position.fitting else position.legal_moves[0]


def casual(position: Position, rng: random.Random) -> Move:
    """Overlooks one fitting card in twenty, and plays the one that turns up most."""
    noticed = [card for card in position.fitting if not position.stock or rng.random() >= 0.05]
    rng.shuffle(noticed)
    return max(noticed, key=lambda card: len(position.play(card).open_cards)) if noticed else DRAW


def play_out(player: Player, position: Position, rng: random.Random) -> Position:
    while position.legal_moves:
        position = position.play(player(position, rng))
    return position


def wins(player: Player, position: Position, rng: random.Random) -> bool:
    return play_out(player, position, rng).won
