import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import mancala
from mancala import Game
from mancala.env import ComputerEnv, env

RULES = ["kalah", "avalanche", "mangala", "oware", "toguz", "bestemshe", "kalah,pits=4,stones=3,pie=on"]
PACKAGE = Path(__file__).parent.parent
LAST_MOVE = "0,0,0,0,0,1/0,0,0,0,2,3 22-20 S"


@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize("rules", RULES)
def test_the_environments_pass_their_libraries_own_checks(rules: str) -> None:
    api_test(env(rules), num_cycles=300)
    seed_test(lambda: env(rules), num_cycles=100)
    check_env(gymnasium.make("Mancala-v0", rules=rules, level=2).unwrapped)


def test_an_extra_move_keeps_the_agent_and_the_end_rewards_both() -> None:
    table = env()
    table.reset()
    table.step(2)
    assert table.agent_selection == "player_0"
    table.step(2)
    assert (table.rewards, table.infos["player_0"]) == ({"player_0": -1, "player_1": 1}, {"illegal_action": True})
    table = env(position="0,0,0,0,0,1/0,0,0,0,0,1 26-20 S")
    table.reset()
    table.step(5)
    assert (table.rewards, all(table.terminations.values())) == ({"player_0": 1, "player_1": -1}, True)


def test_the_computer_replies_until_it_is_the_agents_move() -> None:
    table = ComputerEnv(level=1, side="N")
    board, info = table.reset(seed=1)
    assert (table.game.mover, list(board)) == ("N", table.game.observe("N"))
    assert list(np.flatnonzero(info["action_mask"]) + 1) == table.game.legal
    table = ComputerEnv(side="S", position=LAST_MOVE)
    table.reset()
    assert table.step(np.int64(5))[1:3] == (-1, True)


@pytest.mark.parametrize("rules", [*RULES, "oware,stones=1"])
def test_a_batch_plays_as_single_games_do(rules: str) -> None:
    batch, games, ended = mancala.Batch(rules, 16, seed=1), [Game(rules) for _ in range(16)], 0
    for _ in range(300):
        actions = batch.random_actions()
        step = batch.step(actions)
        for index, game in enumerate(games):
            sign = 1 if game.mover == "S" else -1
            game.play("swap" if actions[index] == game.pits else actions[index] + 1)
            margin = sign * (game.result.south - game.result.north) if game.result else 0
            assert [part[index] for part in step] == [np.sign(margin), margin, game.result is not None]
            if game.result:
                games[index], ended = Game(rules), ended + 1
        assert batch.observations.tolist() == [game.observe() for game in games]
        assert batch.masks.sum(axis=1).tolist() == [len(game.legal) for game in games]
        assert batch.movers.tolist() == [game.mover == "N" for game in games]
    assert ended >= 16


@pytest.mark.parametrize("actions", [[0, 6], [0, -1], [0, 2**40], [0], [0.0, 1.0]])
def test_a_wrong_action_changes_no_game_of_a_batch(actions: list[float]) -> None:
    batch = mancala.Batch("kalah", 2)
    with pytest.raises(ValueError, match="action"):
        batch.step(actions)
    batch.step([2, 2])
    assert batch.observations.tolist() == [Game(moves=[3]).observe()] * 2


def test_the_example_learns_and_plots(tmp_path: Path) -> None:
    command = [sys.executable, str(PACKAGE / "examples/train.py"), "--positions", "2000", "--passes", "20"]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    trained, untrained = (float(re.findall(rf"{label}: ([\d.]+)", said)[0]) for label in ("pass 20", "untrained"))
    assert trained < untrained / 2
    assert (tmp_path / "loss.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("page", ["README.md", "../../docs/python.md"])
def test_the_manual_runs(page: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (PACKAGE / page).read_text(encoding="utf-8"), re.DOTALL)
    assert blocks
    exec("".join(blocks), {})
