import _thread
import signal
import threading
from pathlib import Path

import numpy as np
import pytest

import mancala
from mancala import Game

ENDING = "0,2,0,4,4,0/1,0,1,0,0,2 18-16 S"


def minimax(game: Game, side: mancala.Side | None) -> int:
    if game.result:
        return (game.result.south - game.result.north) * (1 if side == "S" else -1)
    values = [minimax(Game(game.rules, game.position, [move]), side) for move in game.legal]
    return max(values) if game.mover == side else min(values)


def test_the_first_player_wins_kalah_by_eight() -> None:
    solution = mancala.solve(Game("kalah"))
    assert (solution.value, solution.outcome, solution.best) == (8, "win", 3)


def test_what_is_not_proven_has_no_value() -> None:
    solution = mancala.solve(Game("oware"), nodes=2000)
    assert (solution.value, solution.exact, solution.outcome) == (None, False, None)
    assert solution.range[0] <= solution.estimate <= solution.range[1]


def test_the_coach_advises_and_reviews() -> None:
    advice = mancala.advise(Game("kalah", ENDING), time=None)
    assert (advice.hint[0], advice.moves[2].value) == ("Play 5.", -4)
    first = mancala.review(Game("kalah", ENDING, [2])).moves[0]
    assert (first.side, first.move, first.best, first.loss, first.exact) == ("S", 2, 5, 4, True)
    assert first.text


def test_a_level_is_repeatable_by_its_seed() -> None:
    def moves() -> list[mancala.Move]:
        return [mancala.choose(Game(), "beginner", seed) for seed in range(20)]

    assert moves() == moves()
    assert len(set(moves())) > 1
    with pytest.raises(ValueError, match="no level"):
        mancala.choose(Game(), 7)


def test_a_table_is_built_and_read(tmp_path: Path) -> None:
    assert mancala.build_table("kalah", 8, tmp_path).parent == tmp_path
    assert mancala.Engine(tables=tmp_path).solve(Game("kalah", ENDING)).value == 0


def test_a_search_without_end_lets_other_threads_run_and_stops_on_ctrl_c() -> None:
    # A shell's background job inherits an ignored Ctrl-C, and would search for ever.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        mancala.Engine(memory=32, threads=1).solve(Game("kalah,pits=10,stones=8"))


@pytest.mark.parametrize("rules", ["kalah", "mangala", "avalanche"])
def test_labels_are_what_plain_minimax_finds(rules: str) -> None:
    labels = mancala.labels(rules, 30, stones=(3, 5))
    assert len({game.position for game in labels.games}) == 30
    for game, values, observation in zip(labels.games, labels.values, labels.observations, strict=True):
        after = {move: minimax(Game(rules, game.position, [move]), game.mover) for move in game.legal}
        np.testing.assert_array_equal(values, [after.get(pit, np.nan) for pit in range(1, 7)])
        assert list(observation) == game.observe()


def test_only_perfect_play_loses_nothing() -> None:
    labels = mancala.labels("kalah", 50, stones=12)
    assert mancala.mean_loss(lambda game: mancala.choose(game, 6), labels) == 0
    first = np.nanmax(labels.values, axis=1) - labels.values[range(50), labels.masks.argmax(axis=1)]
    assert mancala.mean_loss(lambda game: game.legal[0], labels) == pytest.approx(first.mean())
    assert first.mean() > 0
    with pytest.raises(ValueError, match="illegal in position"):
        labels.losses(labels.masks.argmin(axis=1))


def test_labels_are_never_guessed() -> None:
    with pytest.raises(ValueError, match="only 0 of 2"):
        mancala.labels("oware", 2, stones=48, nodes=500)
