tui-lessons-title = Aprende { $game }
tui-lessons-finished = Hechas: { $finished } de { $count }
tui-lessons-rules = Las reglas, una por una.
tui-lessons-has-badge = ¡Tienes la insignia de { $badge }!
tui-lessons-earns-badge = Con «{ $chapter }» ganas la insignia de { $badge }.
tui-practice = Practica contar
tui-practice-help = Preguntas sin fin: ¿dónde caerá, y cuántas te llevarás?
tui-practice-answered = Respuestas: { $count }
tui-lesson-step = paso { $number } de { $count }
tui-lesson-how-many = ¿Cuántas? { $typed }

tui-puzzle-title = Reto: { $game }, { $difficulty }, { $theme }
tui-puzzle-any-theme = tema libre
tui-puzzle-solved = { $solved ->
    [one] { $solved } resuelto
   *[other] { $solved } resueltos
}
tui-puzzle-daily = Reto de hoy
tui-puzzle-streak = { $days ->
    [one] { $days } día de racha
   *[other] { $days } días seguidos
}
tui-puzzle-mistake = Reto: tu error en { $game }
tui-puzzle-mistakes = Reto: tus errores
tui-puzzle-due = { $count } para hoy
tui-puzzle-skipped = Los que te saltaste quedan para la próxima vez.
tui-puzzle-finding = Buscando un reto...
tui-puzzle-right = ¡Eso es! { $sentence }
tui-puzzle-hint = Pista: { $sentence }

tui-review = Repaso
tui-review-of-game = Repaso de la partida { $number }
tui-review-accuracies = Precisión: { $players }
tui-review-accuracy = { $is_exact ->
    [yes] { $name } { $percent }%
   *[no] { $name } aprox. { $percent }%
}
tui-review-progress = { $count ->
    [one] Repasando: { $done } de { $count } jugada
   *[other] Repasando: { $done } de { $count } jugadas
}
tui-review-move = Jugada { $number } de { $count }: { $nth_move } fue { $played }.
tui-review-turning-point = { $is_exact ->
    [yes] Este fue el momento clave.
   *[no] Este parece haber sido el momento clave.
}
tui-review-best-of-game = { $is_exact ->
    [yes] Esta fue la mejor jugada de la partida.
   *[no] Esta parece haber sido la mejor jugada de la partida.
}
tui-review-best = { $is_exact ->
    [yes] La mejor jugada.
   *[no] Parece la mejor (es una estimación).
}
tui-review-forced = Era la única jugada.
tui-review-after = Después: { $sentence }
tui-review-note-played = jugado
tui-review-note-move = jugó
tui-review-note-best = { $is_exact ->
    [yes] mejor
   *[no] mejor?
}

tui-retry-why-not = ¿Por qué no?
tui-retry-step = Paso { $number } de { $count }
tui-retry-again = Otro intento
tui-retry-playing-on = Sigue el juego
tui-retry-not-saved = Esta partida no se guarda
tui-retry-play-on = Sigue jugando desde aquí.
tui-retry-find = { $who ->
    [you] Busca tu mejor jugada.
   *[other] Busca la mejor jugada para { $who }.
}

tui-analysis-title = Análisis: { $game }
tui-analysis-proving = calculando...
tui-analysis-proven = todo exacto
tui-analysis-estimate = ~ es una estimación
tui-analysis-type-pit = Escribe las semillas del hoyo { $pit } de { $name }; con Espacio pasas al siguiente.
tui-analysis-type-store = Escribe las semillas del granero de { $name }; con Espacio pasas al siguiente.
tui-analysis-miscount = El tablero tiene { $found } de { $usual } semillas.
