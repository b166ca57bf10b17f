"""Six mancala games, with an exact solver to learn from and to measure against."""

from mancala._batch import Batch, Step
from mancala._core import VERSION, Game, Record, build_table, explain, set_language
from mancala._engine import Advice, Engine, Review, ReviewedMove, Solution, Value, advise, choose, review, solve
from mancala._labels import Labels, labels, mean_loss
from mancala._records import Continuation, Openings, read
from mancala._types import Move, Result, Side

__version__ = VERSION

__all__ = [
    "Advice",
    "Batch",
    "Continuation",
    "Engine",
    "Game",
    "Labels",
    "Move",
    "Openings",
    "Record",
    "Result",
    "Review",
    "ReviewedMove",
    "Side",
    "Solution",
    "Step",
    "Value",
    "advise",
    "build_table",
    "choose",
    "explain",
    "labels",
    "mean_loss",
    "read",
    "review",
    "set_language",
    "solve",
]
