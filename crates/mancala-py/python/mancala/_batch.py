"""Thousands of games in step, as NumPy arrays."""

import random
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mancala import _core
from mancala._core import Game


class Step(NamedTuple):
    """What one action in each game came to, for the player who took it. All is 0 unless the game ended."""

    rewards: NDArray[np.int8]
    """1 for a win and -1 for a loss."""
    margins: NDArray[np.int16]
    """The final lead in stones."""
    ended: NDArray[np.bool_]


class Batch:
    """`size` games from one start. A game that ends begins again at once. Each step makes new arrays."""

    observations: NDArray[np.int16]
    """A row for each game, as `Game.observe` gives it."""
    masks: NDArray[np.bool_]
    """Which actions are legal."""
    movers: NDArray[np.int8]
    """0 for South and 1 for North. After an extra move it is the same as before."""

    def __init__(
        self, rules: str = "kalah", size: int = 1024, seed: int | None = None, position: str | None = None
    ) -> None:
        self._size = size
        self._games = _core.Batch(Game(rules, position), size, random.getrandbits(64) if seed is None else seed)
        self._look()

    def __len__(self) -> int:
        return self._size

    def _look(self) -> None:
        observations, masks, movers = self._games.state()
        self.observations = np.frombuffer(observations, np.int16).reshape(self._size, -1)
        self.masks = np.frombuffer(masks, np.bool_).reshape(self._size, -1)
        self.movers = np.frombuffer(movers, np.int8)

    def step(self, actions: ArrayLike) -> Step:
        """Takes an action, from 0, in each game. If one is illegal, no game changes."""
        chosen = np.asarray(actions)
        if chosen.shape != (self._size,) or chosen.dtype.kind not in "iu":
            raise ValueError(f"expected {self._size} whole numbers, one action for each game")
        rewards, margins, ended = self._games.step(chosen.astype(np.int64, copy=False).tobytes())
        self._look()
        return Step(np.frombuffer(rewards, np.int8), np.frombuffer(margins, np.int16), np.frombuffer(ended, np.bool_))

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, all equally likely. They follow from the seed."""
        return np.frombuffer(self._games.random_actions(), np.int64)
