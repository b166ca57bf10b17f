import copy
import pickle
import random
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pytest

import mancala
from mancala import Game, Record

RULES = ["kalah", "avalanche", "mangala", "oware", "toguz", "bestemshe", "kalah,pits=4,stones=3,pie=on"]


def test_a_move_is_played_and_taken_back() -> None:
    game = Game("kalah")
    game.play(np.int64(3))
    assert (game.position, game.legal) == ("4,4,0,5,5,5/4,4,4,4,4,4 1-0 S", [1, 2, 4, 5, 6])
    assert (game.mover, game.result, game.moves) == ("S", None, [3])
    assert game.observe("N") == [4, 4, 4, 4, 4, 4, 0, 4, 4, 0, 5, 5, 5, 1]
    assert game.undo()
    assert game == Game()


def test_a_game_begins_anywhere_and_ends_with_a_result() -> None:
    game = Game("kalah", position="0,0,0,0,0,1/0,0,0,0,2,3 22-20 S", moves=[6])
    assert (game.result, game.legal, game.mover) == ((23, 25, "N", "row"), [], None)
    assert Game("oware", moves="F f").moves == [6, 6]


@pytest.mark.parametrize(
    ("move", "error", "cause"),
    [
        (3, ValueError, "empty"),
        (0, ValueError, "no pit 0"),
        (7, ValueError, "no pit 7"),
        (-(10**30), ValueError, "no pit"),
        ("swap", ValueError, "pie"),
        (1.0, TypeError, "not float"),
    ],
)
def test_an_illegal_move_names_its_cause_and_changes_nothing(move: Any, error: type[Exception], cause: str) -> None:
    game = Game("kalah", moves=[3])
    with pytest.raises(error, match=cause):
        game.play(move)
    assert game.moves == [3]


def test_wrong_rules_and_positions_name_their_cause() -> None:
    with pytest.raises(ValueError, match="chess"):
        Game("chess")
    with pytest.raises(ValueError, match="pits"):
        Game("kalah", position="1,2/3,4")


@pytest.mark.parametrize("rules", RULES)
def test_games_copy_pickle_and_hash_at_every_stage(rules: str) -> None:
    game, choice = Game(rules), random.Random(1).choice
    while game.legal:
        before = game.copy()
        game.play(choice(game.legal))
        copies = [copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game)), eval(repr(game))]
        assert {game, before, *copies} == {game, before}
        assert before != game


def test_a_game_draws_itself() -> None:
    game = Game("kalah,pits=2", position="1,2/3,4 5-6 S")
    assert str(game).split()[:6] == ["4", "3", "6", "5", "1", "2"]
    texts = ElementTree.fromstring(game._repr_svg_()).findall("{*}text")
    assert [text.text for text in texts] == ["6", "5", "4", "3", "1", "2"]


def test_sentences_and_errors_follow_the_language() -> None:
    assert Game().tell(3)[0] == "South plays pit 3 (4 stones)."
    assert len(mancala.explain("oware")) > len(mancala.explain("oware")[0])
    mancala.set_language("fr")
    try:
        with pytest.raises(ValueError, match="vide"):
            Game(moves=[3, 3])
    finally:
        mancala.set_language("en")


def test_a_record_keeps_its_notes_and_a_result_off_the_board() -> None:
    record = Record('[Variant "Oware"]\n1. F f {a note} (1... e) 0-1', South="Ada")
    assert (record.tags["South"], record.game.moves) == ("Ada", [6, 6])
    assert "a note" in record.text("ogn")
    assert pickle.loads(pickle.dumps(record)) == record
    result = pickle.loads(pickle.dumps(record.game)).result
    assert result.winner == "N"


def test_a_folder_is_read_past_a_bad_game_and_explored(tmp_path: Path) -> None:
    games = '[South "Ada"]\n3 6 2 1-0\n\n[South "Ben"]\n3 3\n\n[South "Cy"]\n3 1 2 0-1\n'
    (tmp_path / "club.txt").write_text(games, encoding="utf-16")
    with pytest.warns(UserWarning, match="club.txt, game 2: line 5"):
        records = list(mancala.read(tmp_path))
    openings = mancala.Openings(records * 2)
    assert openings.look_up(Game()) == [(3, 2, 1, 0, 1)]
    assert openings.look_up(Game(), player="ada", side="S") == [(3, 1, 1, 0, 0)]
    with pytest.raises(ValueError, match="game 2"):
        list(mancala.read(tmp_path, strict=True))
    with pytest.raises(FileNotFoundError):
        list(mancala.read(tmp_path / "none"))
