cli-help-convert-format = Жазылатын пішім [әдепкі: OUTPUT солай аяқталса, ogn не pgn, әйтпесе mancala]
cli-show-goes-on = Жазбадағы жалғасы: { $moves }.
