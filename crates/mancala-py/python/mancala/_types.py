"""The plain values that the native module takes and gives."""

from typing import Literal, NamedTuple

Side = Literal["S", "N"]
Move = int | Literal["swap"]
"""A pit, counted from 1 in the mover's row, or the pie rule's swap."""


class Result(NamedTuple):
    """How a game ended: the final stores, the winner (None for a draw), and why."""

    south: int
    north: int
    winner: Side | None
    reason: str
