cli-help-convert-format = Le format à écrire [par défaut : ogn ou pgn si OUTPUT finit ainsi, sinon mancala]
cli-show-goes-on = Le relevé continue avec { $moves }.
