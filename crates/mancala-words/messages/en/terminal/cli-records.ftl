cli-help-convert-format = The format to write [default: ogn or pgn if OUTPUT ends so, else mancala]
# $moves are those that a file has from the position shown, the main one first.
cli-show-goes-on = The record goes on with { $moves }.
