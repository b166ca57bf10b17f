"""The solver, the computer's levels and the coach."""

import json
import random
from dataclasses import dataclass
from os import PathLike
from typing import Any, Literal

from mancala import _core
from mancala._core import Game
from mancala._types import Move, Side


@dataclass(frozen=True)
class Value:
    """What is known of the mover's final store minus the opponent's, if both play best."""

    range: tuple[int, int]
    """The least and the most that it is proven to be."""
    estimate: int
    """The one number to show, within that range."""

    @property
    def exact(self) -> bool:
        return self.range[0] == self.range[1]

    @property
    def value(self) -> int | None:
        """The value if it is proven, and otherwise None."""
        return self.estimate if self.exact else None

    @property
    def outcome(self) -> Literal["win", "draw", "loss"] | None:
        """The mover's result, if that much is proven."""
        least, most = self.range
        return "win" if least > 0 else "loss" if most < 0 else "draw" if self.exact else None


@dataclass(frozen=True)
class Solution(Value):
    """A position's value; South's if the game is over."""

    best: Move | None
    line: list[Move]
    """The whole best turn."""
    moves: dict[Move, Value]
    """Every legal move. Little is known of the others unless `every_move` was asked for."""


@dataclass(frozen=True)
class Advice(Solution):
    """A solution in the coach's words."""

    hint: list[str]
    """What to play, why, and how the game stands."""
    reasons: dict[Move, list[str]]
    """What speaks for each move."""
    threats: list[str]
    """What the opponent could do if it were their move."""


@dataclass(frozen=True)
class ReviewedMove:
    side: Side
    move: Move
    best: Move
    grade: str
    loss: int
    """The stones that it cost."""
    exact: bool
    """Whether that is proven."""
    text: str
    """The coach's verdict; empty for a best move."""


@dataclass(frozen=True)
class Review:
    moves: list[ReviewedMove]
    accuracy: dict[Side, int | None]
    """From 0 to 100; None for a player who never had a choice."""


def _value(found: dict[str, Any]) -> tuple[tuple[int, int], int]:
    least, most = found.get("range", [found["value"]] * 2)
    return (least, most), found["value"]


def _solution(found: dict[str, Any]) -> Solution:
    moves = {move["pit"]: Value(*_value(move)) for move in found["moves"]}
    return Solution(*_value(found), found["best"], found["line"], moves)


class Engine:
    """A solver that keeps what it has proven, within `memory` MiB. Any number of threads may ask it at once.

    It uses every core unless `threads` says otherwise, and reads stored tables from `tables` or the data folder.
    Each call takes `time` in seconds, or `nodes`, which are searched on one thread.
    """

    def __init__(
        self, memory: int | None = None, threads: int | None = None, tables: str | PathLike[str] | None = None
    ) -> None:
        self._engine = _core.Engine(memory, threads, tables)

    def solve(
        self, game: Game, every_move: bool = False, *, time: float | None = None, nodes: int | None = None
    ) -> Solution:
        """Proves the value, however long it takes. Games that can repeat get two seconds unless there is a limit."""
        return _solution(json.loads(self._engine.solve(game, every_move, (time, nodes))))

    def advise(self, game: Game, *, time: float | None = 2, nodes: int | None = None) -> Advice:
        """Values and explains every move."""
        found = json.loads(self._engine.advise(game, (time, nodes)))
        reasons = {move["pit"]: [reason["text"] for reason in move["reasons"]] for move in found["moves"]}
        threats = [threat["text"] for threat in found["threats"]]
        return Advice(**vars(_solution(found)), hint=found["hint"], reasons=reasons, threats=threats)

    def review(self, game: Game, *, time: float | None = None, nodes: int | None = None) -> Review:
        """Grades every move that has been played. The limits are for each move."""
        found = json.loads(self._engine.review(game, (time, nodes)))
        fields = ["side", "pit", "best", "grade", "loss", "exact", "text"]
        moves = [ReviewedMove(*(move[field] for field in fields)) for move in found["moves"]]
        return Review(moves, {"S": found["accuracy"]["south"], "N": found["accuracy"]["north"]})

    def choose(
        self,
        game: Game,
        level: int | str = 6,
        seed: int | None = None,
        *,
        time: float | None = None,
        nodes: int | None = None,
    ) -> Move:
        """The move of a level from 1, "beginner", to 6, "perfect". A seed makes levels 1 to 5 repeatable."""
        return self._engine.choose(game, str(level), random.getrandbits(64) if seed is None else seed, (time, nodes))


SHARED = Engine()
"""It takes no memory until it is asked something."""
solve, advise, review, choose = SHARED.solve, SHARED.advise, SHARED.review, SHARED.choose
