cli-help-convert-format = El formato que se escribe [por defecto: ogn o pgn si OUTPUT termina así; si no, mancala]
cli-show-goes-on = El registro sigue con { $moves }.
