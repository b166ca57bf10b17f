cli-help-review-effort = Multiplica la búsqueda habitual por este número; el mismo esfuerzo da siempre el mismo repaso [por defecto: 1]
cli-help-review-clock = Dedica más o menos este tiempo a cada jugada, en vez de un esfuerzo fijo; los repasos pueden variar
cli-help-review-notes = Escribe también el registro en este archivo, con signos, comentarios, refutaciones y líneas mejores
cli-help-review-summary = Muestra solo la tabla de jugadores
cli-help-review-player = Repasa y resume solo las partidas de este jugador
cli-help-review-csv = Muestra solo la tabla de jugadores, como CSV para una hoja de cálculo
cli-review-bad-effort = debe ser un número de { $least } a { $most }, como 4
cli-review-no-such-player = ninguna de estas partidas tiene un jugador llamado { $name }; están { $players }{ $others ->
        [0] {""}
       *[other] , y { $others } más
    }
cli-review-stopped = se detuvo antes de tiempo, así que la tabla solo cuenta { $games ->
        [one] la única partida repasada
       *[other] las { $games } partidas repasadas
    } por completo
cli-review-result-proven = { $grade } (resultado demostrado)
cli-review-open-grades = { $estimates } de { $grades } calificaciones { $estimates ->
        [one] es una estimación
       *[other] son estimaciones
    }{ $decided ->
        [0] {""}
        [one] , pero en { $decided } caso el resultado está demostrado
       *[other] , pero en { $decided } casos el resultado está demostrado
    }. Un --effort mayor puede demostrar o cambiar lo estimado.
cli-review-all-proven = Todas las calificaciones están demostradas.
