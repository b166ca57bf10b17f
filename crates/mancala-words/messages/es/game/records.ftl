bad-record-newer-format = su formato es «{ $text }», y esta versión solo lee «mancala 1» y «mancala 2»; quizá lo lea una versión más nueva
bad-record-only-read = esa notación solo se lee; las partidas se guardan como .mancala, .ogn o .pgn
bad-record-no-such-reason = la etiqueta { $tag } es «{ $text }», pero el motivo debe ser row, majority, no-move, repetition, resignation, timeout, agreement, stated o score
bad-record-too-deep = hay más niveles de variantes que el límite de { $most }
bad-record-not-a-mark = «{ $text }» no es un signo como !, ?! o $14
bad-record-in-variation = en la variante «{ $text }»: { $cause }
reader-unread-variation = { $cause }; se conserva como comentario

narration-over-by-agreement = Los jugadores acordaron el resultado.
narration-over-as-stated = El registro indica el resultado.
narration-draw-agreed = Es empate
name-by-agreement = acuerdo
name-by-stated = declaración
name-by-score = marcador

mark-good = Buena jugada
mark-mistake = Error
mark-brilliant = Jugada brillante
mark-blunder = Error grave
mark-interesting = Jugada interesante
mark-doubtful = Jugada dudosa

mark-even = Posición igualada
mark-unclear = Posición incierta
mark-slightly-better = { $side } está algo mejor
mark-better = { $side } está mejor
mark-winning = { $side } tiene posición ganadora

study-one-source = Indica solo uno: text, link o board.
study-no-such-game = No hay partida { $number }. El texto tiene { $games }, contando desde 0.
study-no-such-node = No hay jugada { $number } en este estudio.
study-link-too-long = Este estudio es demasiado grande para un enlace. Envíalo como archivo.
