"""A board as text and as a picture, with South below."""

from mancala._core import Game

CELL = 48


def _parts(game: Game) -> tuple[list[str], list[str], str, str]:
    """The top and bottom rows from the left, and then the left and right stores."""
    counts = ["X" if count < 0 else str(count) for count in game.observe("S")]
    south, north = counts[: game.pits + 1], counts[game.pits + 1 :]
    return north[-2::-1], south[:-1], north[-1], south[-1]


def text(game: Game) -> str:
    top, bottom, left, right = _parts(game)
    rows = ["    " + "".join(f"{count:>4}" for count in row) for row in (top, bottom)]
    return "\n".join([rows[0], f"{left:>4}{right:>{4 * game.pits + 4}}", rows[1], f"{game.rules}: {game.position}"])


def _hollow(column: int, row: int, rows: int, count: str, is_movers: bool) -> str:
    x, y, edge = column * CELL + 8, row * CELL + 8, "#ffcf4d" if is_movers else "none"
    return (
        f'<rect x="{x}" y="{y}" width="40" height="{rows * CELL - 8}" rx="20" fill="#4a2a10" stroke="{edge}"/>'
        f'<text x="{x + 20}" y="{y + rows * CELL // 2 + 2}" fill="#fff">{count}</text>'
    )


def svg(game: Game) -> str:
    top, bottom, left, right = _parts(game)
    hollows = [_hollow(0, 0, 2, left, False), _hollow(game.pits + 1, 0, 2, right, False)]
    for row, (side, counts) in enumerate([("N", top), ("S", bottom)]):
        hollows += [_hollow(column, row, 1, count, side == game.mover) for column, count in enumerate(counts, 1)]
    size = f'width="{(game.pits + 2) * CELL + 8}" height="{2 * CELL + 8}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img" font-family="sans-serif" font-size="17" '
        f'text-anchor="middle" stroke-width="2"><title>{game.rules}: {game.position}</title>'
        f'<rect {size} rx="24" fill="#b9793f"/>{"".join(hollows)}</svg>'
    )
