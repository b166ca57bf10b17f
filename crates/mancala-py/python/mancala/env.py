"""Environments for PettingZoo and Gymnasium.

An action is a pit from 0, and the pie rule's swap comes after the last. The only reward is at the end: 1 for a win
and -1 for a loss. An illegal action loses the game.
"""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from mancala._actions import mask_of, move_of
from mancala._core import Game
from mancala._engine import choose
from mancala._types import Side

try:
    import gymnasium
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("mancala.env needs: pip install gymnasium pettingzoo", name=error.name) from error

__all__ = ["ComputerEnv", "env", "raw_env"]

Board = NDArray[np.int16]
Observation = dict[str, NDArray[Any]]
RenderMode = Literal["ansi", "human"] | None

SIDES: dict[str, Side] = {"player_0": "S", "player_1": "N"}
AGENTS = {side: agent for agent, side in SIDES.items()}
METADATA = {"name": "mancala_v0", "render_modes": ["ansi", "human"], "render_fps": 1, "is_parallelizable": False}


def _start(rules: str, position: str | None, render_mode: RenderMode) -> Game:
    if render_mode not in (None, "ansi", "human"):
        raise ValueError(f'render_mode is "ansi" or "human", not {render_mode!r}')
    game = Game(rules, position)
    if game.result:
        raise ValueError(f"the game is already over at {game.position}")
    return game


def _board_space(game: Game) -> spaces.Space[Any]:
    stones = sum(max(count, 0) for count in game.observe())
    return spaces.Box(-1, stones, (len(game.observe()),), np.int16)


def _masked_space(game: Game) -> spaces.Space[Any]:
    return spaces.Dict(observation=_board_space(game), action_mask=spaces.Box(0, 1, (game.actions,), np.int8))


def _action_space(game: Game) -> spaces.Space[Any]:
    return spaces.Discrete(game.actions)


def _act(game: Game, action: Any) -> bool:
    """Plays an action if it is legal, and says whether it was."""
    move = move_of(game, int(action))
    if is_legal := move in game.legal:
        game.play(move)
    return is_legal


def _reward(game: Game, side: Side) -> float:
    winner = game.result and game.result.winner
    return 0.0 if not winner else 1.0 if winner == side else -1.0


def _render(game: Game, mode: str | None) -> str | None:
    if mode == "human":
        print(game)
    return str(game) if mode == "ansi" else None


class raw_env(AECEnv[str, Observation, int | None]):
    """Both players, of whom player_0 is South. After an extra move the same agent acts again."""

    metadata = METADATA

    def __init__(self, rules: str = "kalah", position: str | None = None, render_mode: RenderMode = None) -> None:
        self.game = self._start = _start(rules, position, render_mode)
        self.render_mode = render_mode
        self.possible_agents = list(SIDES)
        self.action_spaces = {agent: _action_space(self.game) for agent in SIDES}
        self.observation_spaces = {agent: _masked_space(self.game) for agent in SIDES}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Nothing here is random, so the seed changes nothing."""
        self.game = self._start.copy()
        self.agents = list(SIDES)
        self.agent_selection = AGENTS[self.game.mover or "S"]
        self.rewards = dict.fromkeys(SIDES, 0.0)
        self._cumulative_rewards = dict.fromkeys(SIDES, 0.0)
        self.terminations = dict.fromkeys(SIDES, False)
        self.truncations = dict.fromkeys(SIDES, False)
        self.infos = {agent: {} for agent in SIDES}

    def observe(self, agent: str) -> Observation:
        side = SIDES[agent]
        mask = mask_of(self.game) * (side == self.game.mover)
        return {"observation": np.array(self.game.observe(side), np.int16), "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if is_legal := _act(self.game, action):
            self.rewards = {each: _reward(self.game, side) for each, side in SIDES.items()}
        else:
            self.rewards = {each: -1.0 if each == agent else 1.0 for each in SIDES}
            self.infos[agent] = {"illegal_action": True}
        self.terminations = dict.fromkeys(SIDES, not is_legal or self.game.mover is None)
        self.agent_selection = AGENTS[self.game.mover or SIDES[agent]]
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return _render(self.game, self.render_mode)

    def close(self) -> None:
        """It holds nothing to give back."""


def env(
    rules: str = "kalah", position: str | None = None, render_mode: RenderMode = None
) -> AECEnv[str, Observation, int | None]:
    """PettingZoo's AEC interface, with an action mask."""
    return OrderEnforcingWrapper(raw_env(rules, position, render_mode))


class ComputerEnv(gymnasium.Env[Board, np.int64]):
    """One player against a level. It has either side at random, unless `side` says which."""

    metadata = METADATA

    def __init__(
        self,
        rules: str = "kalah",
        level: int | str = 3,
        side: Side | None = None,
        position: str | None = None,
        render_mode: RenderMode = None,
    ) -> None:
        self.game = self._start = _start(rules, position, render_mode)
        # A wrong level or side is told here, and not in the middle of a game.
        choose(self.game, level, 0, nodes=1)
        if side not in (None, "S", "N"):
            raise ValueError(f'side is "S", "N" or None, not {side!r}')
        self.level, self._fixed_side, self.render_mode = level, side, render_mode
        self.side: Side = side or "S"
        self.action_space = _action_space(self.game)
        self.observation_space = _board_space(self.game)

    def action_masks(self) -> NDArray[np.int8]:
        """Which actions are legal. Each `info` has it too, as "action_mask"."""
        return mask_of(self.game)

    def _after_replies(self) -> tuple[Board, dict[str, Any]]:
        while self.game.mover not in (self.side, None):
            self.game.play(choose(self.game, self.level, int(self.np_random.integers(2**63))))
        if self.render_mode == "human":
            self.render()
        return np.array(self.game.observe(self.side), np.int16), {"action_mask": self.action_masks()}

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Board, dict[str, Any]]:
        super().reset(seed=seed)
        self.game = self._start.copy()
        self.side = self._fixed_side or ("S" if self.np_random.integers(2) else "N")
        return self._after_replies()

    def step(self, action: np.int64) -> tuple[Board, float, bool, bool, dict[str, Any]]:
        # From a late position, the computer may have ended the game before the first step.
        is_legal = self.game.result is not None or _act(self.game, action)
        board, info = self._after_replies()
        if not is_legal:
            return board, -1.0, True, False, {**info, "illegal_action": True}
        return board, _reward(self.game, self.side), self.game.mover is None, False, info

    def render(self) -> Any:
        return _render(self.game, self.render_mode)


gymnasium.register("Mancala-v0", "mancala.env:ComputerEnv")
