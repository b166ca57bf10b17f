"""Positions with the exact value of every move, and a policy's loss on them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mancala import _core
from mancala._actions import action_of
from mancala._core import Game
from mancala._engine import SHARED, Engine

TRIES_A_LABEL = 10
"""With a limit on nodes, so many positions are tried for each one that is wanted."""


@dataclass(frozen=True, eq=False)
class Labels:
    """Positions, each with a row in every array."""

    games: list[Game]
    observations: NDArray[np.int16]
    """As `Game.observe` gives them."""
    values: NDArray[np.float32]
    """For each action, the mover's final lead in stones under best play; NaN where it is illegal."""

    def __len__(self) -> int:
        return len(self.games)

    @property
    def masks(self) -> NDArray[np.bool_]:
        """Which actions are legal."""
        return ~np.isnan(self.values)

    def losses(self, actions: ArrayLike) -> NDArray[np.float32]:
        """The stones that one action in each position gives away, against the best."""
        chosen = np.asarray(actions)
        if chosen.shape != (len(self),) or chosen.dtype.kind not in "iu":
            raise ValueError(f"expected {len(self)} whole numbers, one action for each position")
        is_chosen = (np.arange(self.values.shape[1]) == chosen[:, None]) & self.masks
        for index in np.flatnonzero(~is_chosen.any(axis=1))[:1]:
            raise ValueError(f"action {chosen[index]} is illegal in position {index}, {self.games[index].position}")
        losses: NDArray[np.float32] = np.nanmax(self.values, axis=1) - self.values[is_chosen]
        return losses


def labels(
    rules: str = "kalah",
    count: int = 100,
    stones: int | tuple[int, int] | None = None,
    seed: int = 1,
    *,
    nodes: int | None = None,
    engine: Engine = SHARED,
) -> Labels:
    """Different positions from random games, with every move's value proven.

    `stones` is how many lie in the pits, or the least and the most; fewer are quicker to prove. With `nodes`, a
    position that takes more is passed over. Without, one that cannot be proven is an error.
    """
    if count < 1:
        raise ValueError("count is at least 1")
    span = (stones, stones) if isinstance(stones, int) else stones or (0, sum(Game(rules).observe()))
    games, rows = [], []
    for game in _core.sample(rules, count * (TRIES_A_LABEL if nodes else 1), span, seed):
        moves = engine.solve(game, every_move=True, nodes=nodes).moves
        if all(known.exact for known in moves.values()):
            games.append(game)
            rows.append({action_of(game, move): known.estimate for move, known in moves.items()})
        elif not nodes:
            raise ValueError(f"{game.position} cannot be proven; ask for fewer stones, or give nodes to pass it over")
        if len(games) == count:
            break
    else:
        raise ValueError(f"only {len(games)} of {count} positions with {span[0]} to {span[1]} stones could be labelled")
    actions = range(Game(rules).actions)
    values = np.array([[row.get(action, np.nan) for action in actions] for row in rows], np.float32)
    return Labels(games, np.array([game.observe() for game in games], np.int16), values)


def mean_loss(policy: Callable[[Game], SupportsIndex | str], positions: Labels) -> float:
    """The stones a move that a policy gives away against perfect play. It gets a game, and returns its move."""
    actions = []
    for game in positions.games:
        played = game.copy()
        played.play(policy(game.copy()))
        actions.append(action_of(game, played.moves[-1]))
    return float(positions.losses(actions).mean(dtype=np.float64))
