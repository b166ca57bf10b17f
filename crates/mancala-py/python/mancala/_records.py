"""Collections of games, and what was played in them."""

import warnings
from collections.abc import Iterable, Iterator
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from mancala import _core
from mancala._core import Game, Record
from mancala._types import Move, Side


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = (file for file in sorted(path.rglob("*")) if file.is_file())
    return [file for file in found if not any(part.startswith(".") for part in file.relative_to(path).parts)]


def read(path: str | PathLike[str], rules: str | None = None, *, strict: bool = False) -> Iterator[Record]:
    """The games of a file, or of a folder and those below it. `rules` serve for a game that names none.

    A bad game gives a warning with its place, and the rest are read; with `strict` it raises ValueError.
    """
    for file in _files(Path(path)):
        reader, has_games = _core.Reader(file.read_bytes(), rules), False
        for number, (record, fault) in enumerate(chain.from_iterable(iter(reader.more, [])), 1):
            if record:
                has_games = True
                yield record
            elif strict:
                raise ValueError(f"{file}, game {number}: {fault}")
            else:
                warnings.warn(f"{file}, game {number}: {fault}", stacklevel=2)
        if reader.has_unread_text and has_games:
            warnings.warn(f"{file}: some letters could not be read; save it as UTF-8", stacklevel=2)


class Continuation(NamedTuple):
    """A move's games, and how its player did. A game with no result is only among `games`."""

    move: Move
    games: int
    won: int
    drawn: int
    lost: int


class Openings:
    """The opening explorer. Duplicates count once, and so do transpositions."""

    def __init__(self, records: Iterable[Record]) -> None:
        self._index = _core.Openings()
        for record in records:
            self._index.add(record)

    def look_up(self, game: Game, player: str | None = None, side: Side | None = None) -> list[Continuation]:
        """The moves from a game's position, the commonest first; in one player's games, with the side they had."""
        if side and not player:
            raise ValueError("a side needs a player")
        return [Continuation(move, *counts) for move, counts in self._index.look_up(game, player, side)]
