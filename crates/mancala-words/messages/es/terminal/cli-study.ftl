cli-chart-in-words =
    { $is_proven ->
        [yes] El valor
       *[no] El valor estimado
    } para { $who ->
        [you] ti
       *[other] { $who }
    }, jugada a jugada: { $values }.
cli-chart-above = sobre la línea: { $meaning }
cli-chart-below = bajo la línea: { $meaning }

cli-seconds = { $seconds } s
cli-searching = buscando
cli-preparing-table = preparando la tabla de finales de { $stones } semillas
cli-value-range = { $lower } a { $upper }
cli-search-so-far = buscando: { $millions } millones de posiciones, { $mib } MiB, valor { $value }
cli-search-by-move = por jugada, { $values }

cli-value-exact = exacto
cli-value-bound = límite
cli-value-estimate = estimado
cli-move-best = mejor
cli-move-best-found = mejor hallada
cli-best-turn =
    { $is_proven ->
        [yes] Mejor turno para { $side }: { $turn }.
       *[no] Mejor turno hallado para { $side }: { $turn }.
    }
cli-verdict =
    { $is_estimate ->
        [yes] { $verdict } (es una estimación).
       *[no] { $verdict }.
    }
cli-move-pit = Hoyo { $pit }
cli-move-swap = Cambio
cli-values-explained = Un valor es el granero final de { $side } menos el de { $other }, si desde ahí ambos juegan lo mejor posible.
cli-searched = Posiciones examinadas: { $positions }, en { $seconds } s.

cli-analyze-add-all = Añade --all para ver cada jugada, con su valor y su porqué.
cli-analyze-threats = Si le tocara a { $side }:

cli-review-one-file = --annotate y --game admiten un solo archivo, no varios ni una carpeta
cli-review-no-games = ninguno de estos archivos contiene una partida
cli-review-game = Partida { $number } de { $games }
cli-review-passed-over = omitido: { $cause }
cli-review-empty-folder = la carpeta { $folder } no tiene archivos
cli-review-unreadable-folder = no se puede leer la carpeta { $folder }
cli-reviewing = repasando
cli-review-progress = repasando jugadas: { $done } de { $moves }
cli-review-about = aprox. { $accuracy }
cli-column-games = partidas
cli-column-accuracy = precisión
cli-column-mistakes = errores
cli-column-blunders = err. graves
cli-column-missed = ideas que más se escapan
cli-review-about-explained = Una fila con «aprox.» se basa en estimaciones.
cli-review-turn =
    { $who ->
        [you] tú { $moves }
       *[other] { $who } { $moves }
    }
cli-review-line = La línea: { $turns }.
cli-review-no-moves = No se ha hecho ninguna jugada, así que no hay nada que repasar.
cli-column-move = n.º
cli-column-player = jugador
cli-column-pit = hoyo
cli-column-value = valor
cli-column-grade = nota
cli-review-forced = forzada
cli-review-costs = { $grade } (cuesta { $stones }; era mejor { $turn })
cli-review-looks-better = { $grade } (estimación; parece mejor { $turn })
cli-review-estimated = { $grade } (estimación)
cli-review-turning-point =
    { $is_proven ->
        [yes] El momento clave fue la jugada { $number }
       *[no] El momento clave parece haber sido la jugada { $number }
    }, { $who ->
        [you] cuando jugaste { $played } aquí:
       *[other] cuando { $who } jugó { $played } aquí:
    }
cli-review-leads =
    { $is_proven ->
        [yes] Eso lleva a esto:
       *[no] Eso probablemente lleva a esto:
    }
cli-review-best-move =
    { $is_proven ->
        [yes] La jugada { $number } fue la mejor de la partida
       *[no] La jugada { $number } parece haber sido la mejor de la partida
    }: { $who ->
        [you] jugaste { $played }.
       *[other] { $who } jugó { $played }.
    }
cli-review-accuracy =
    { $name }: { $is_proven ->
        [yes] precisión { $accuracy }
       *[no] precisión aprox. { $accuracy }
    } (imprecisiones { $inaccuracies }, errores { $mistakes }, errores graves { $blunders }).

cli-solve-checkpoint-for-one = un punto de control es para una sola posición, así que no se puede usar con --position -
cli-solve-going-on = se continúa desde { $file }, tras { $positions } posiciones
cli-solve-checkpoint = punto de control
cli-solve-stopped = se detuvo antes de completar la demostración
cli-solve-too-long = este juego es demasiado largo para resolverlo; `mancala analyze` da una estimación
cli-solve-bound =
    { $is_reached ->
        [yes] Demostrado: el valor para { $side } es al menos { $lead }.
       *[no] Demostrado: el valor para { $side } es menor que { $lead }.
    }
cli-solve-best-play = Juego perfecto hasta el final:
