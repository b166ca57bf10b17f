"""Moves as a learner has them: actions from 0, with the swap after the last pit."""

import numpy as np
from numpy.typing import NDArray

from mancala._core import Game
from mancala._types import Move


def action_of(game: Game, move: Move) -> int:
    return game.pits if move == "swap" else move - 1


def move_of(game: Game, action: int) -> Move:
    if not 0 <= action < game.actions:
        raise ValueError(f"there is no action {action}; actions count from 0 to {game.actions - 1}")
    return "swap" if action == game.pits else action + 1


def mask_of(game: Game) -> NDArray[np.int8]:
    mask = np.zeros(game.actions, np.int8)
    mask[[action_of(game, move) for move in game.legal]] = 1
    return mask
