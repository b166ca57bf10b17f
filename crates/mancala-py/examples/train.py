"""Trains a small network on exact labels, and plots its loss against perfect play. It needs matplotlib."""

import argparse
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

import mancala

Floats = NDArray[np.float32]

STONES = (8, 24)
MOST_TOLD_APART = 14
HIDDEN = 128
ROWS_A_STEP = 128
LEARNING_RATE = 0.2


def features(observations: NDArray[np.int16]) -> Floats:
    """Each pit's count, one-hot. The stores do not bear on which move wins most stones."""
    pits = np.delete(observations, [6, 13], axis=1).clip(max=MOST_TOLD_APART)
    return np.asarray(np.eye(MOST_TOLD_APART + 1, dtype=np.float32)[pits].reshape(len(pits), -1))


class Network:
    """One hidden layer, and a score for each action."""

    def __init__(self, inputs: int, actions: int, random: np.random.Generator) -> None:
        self.first = random.standard_normal((inputs, HIDDEN), np.float32) * 0.1
        self.second = random.standard_normal((HIDDEN, actions), np.float32) * 0.1

    def actions(self, inputs: Floats, masks: NDArray[np.bool_]) -> NDArray[np.intp]:
        scores = np.maximum(inputs @ self.first, 0) @ self.second
        return np.asarray(np.where(masks, scores, -np.inf).argmax(axis=1))

    def learn(self, inputs: Floats, values: Floats) -> None:
        """One step of gradient descent, towards preferring each move as much as its value deserves."""
        hidden = np.maximum(inputs @ self.first, 0)
        scores = np.where(np.isnan(values), np.nan, hidden @ self.second)
        error = (softmax(scores) - softmax(values)) * (LEARNING_RATE / len(inputs))
        self.first -= inputs.T @ (error @ self.second.T * (hidden > 0))
        self.second -= hidden.T @ error


def softmax(scores: Floats) -> Floats:
    weights: Floats = np.nan_to_num(np.exp(scores - np.nanmax(scores, axis=1, keepdims=True)))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def plot(losses: list[float], levels: dict[int, float], file: Path) -> None:
    figure = Figure(layout="constrained")
    axes = figure.subplots()
    axes.plot(losses, color="black", label="the network")
    for level, loss in levels.items():
        axes.axhline(loss, color=f"C{level}", linestyle="--", label=f"level {level}")
    axes.set(xlabel="passes over the labels", ylabel="stones lost a move, against perfect play", ylim=0)
    axes.legend()
    figure.savefig(file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=10_000)
    parser.add_argument("--passes", type=int, default=30)
    parser.add_argument("--plot", type=Path, default=Path("loss.png"))
    arguments = parser.parse_args()

    # One sample never has a position twice, so its last tenth is unseen.
    sample = mancala.labels("kalah", arguments.positions, STONES)
    seen = len(sample) * 9 // 10
    unseen = mancala.Labels(sample.games[seen:], sample.observations[seen:], sample.values[seen:])
    inputs, random = features(sample.observations), np.random.default_rng(1)
    network = Network(inputs.shape[1], sample.values.shape[1], random)

    def mark() -> float:
        return float(unseen.losses(network.actions(inputs[seen:], unseen.masks)).mean())

    def mark_of(level: int) -> float:
        return mancala.mean_loss(lambda game: mancala.choose(game, level, int(random.integers(2**32))), unseen)

    losses = [mark()]
    for number in range(1, arguments.passes + 1):
        for rows in np.array_split(random.permutation(seen), max(seen // ROWS_A_STEP, 1)):
            network.learn(inputs[rows], sample.values[rows])
        losses.append(mark())
        print(f"pass {number}: {losses[-1]:.2f} stones a move")
    levels = {level: mark_of(level) for level in (1, 2, 3, 4)}
    print(f"untrained: {losses[0]:.2f}", *(f"level {level}: {loss:.2f}" for level, loss in levels.items()), sep="\n")
    plot(losses, levels, arguments.plot)


if __name__ == "__main__":
    main()
