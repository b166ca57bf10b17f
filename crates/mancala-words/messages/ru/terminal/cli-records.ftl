cli-help-convert-format = Формат для записи [по умолчанию: ogn или pgn, если так кончается OUTPUT, иначе mancala]
cli-show-goes-on = Дальше в записи: { $moves }.
