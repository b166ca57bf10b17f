tui-help-study = Abre un archivo de partidas en el tablero de análisis
tui-help-openings = Archivos y carpetas de partidas para el explorador de aperturas, además de las tuyas

tui-key-note = nota
tui-key-mark = signo
tui-key-promote = promover
tui-key-delete = borrar
tui-key-ends = inicio, fin
tui-key-save-as = nombrar
tui-key-openings = aperturas
tui-key-practise = practicar
tui-key-games = partidas
tui-key-side = lado

tui-study-note-on = Nota sobre { $played }: { $text }
tui-study-first-note = Nota sobre el inicio: { $text }
tui-study-name = Nombre del estudio: { $text }
tui-study-marked = { $played }: { $mark }.
tui-study-clock = Reloj: { $time }.
tui-study-likely-line = Línea probable, sin demostrar: { $moves }
tui-study-of-game = { $title }, partida { $number } de { $count }
tui-study-saved = Guardado, { $status }
tui-study-not-saved = el estudio no está guardado

tui-studies = Estudios
tui-studies-help = Tus variantes y notas, y las jugadas que fallaste al practicarlas.
tui-studies-none = Aún no hay estudios guardados. Añade una variante o una nota en Análisis, y se guardará aquí.
tui-studies-missed = Jugadas falladas
tui-studies-missed-help = Lo que fallas en un estudio vuelve hasta que lo aciertes cuatro veces seguidas.
tui-studies-moves = { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }

tui-practice-title = Práctica
tui-practice-nothing = Desde aquí, el estudio no tiene jugadas de este lado ({ $name }). Retrocede, o pulsa f para tomar el otro.
tui-practice-score = { $right } { $right ->
        [one] acierto
       *[other] aciertos
    }, { $missed } { $missed ->
        [one] fallo
       *[other] fallos
    }
tui-practice-find = Busca la jugada del estudio ({ $name }).
tui-practice-right = Correcto.
tui-practice-missed = Aquí el estudio tiene { $moves }. Juégala para seguir.
tui-practice-line-ends = Aquí termina esta línea.
tui-practice-all-done = Esa era la última pendiente.

tui-openings-reading = Leyendo partidas: { $games }
tui-openings-player = Jugador, o nada para todos: { $text }
tui-openings-no-player = Ninguna partida tiene un jugador llamado «{ $name }».
tui-openings-of-player = Solo las partidas de { $name }.
tui-openings-of-side = Solo las partidas de { $name } como { $side }.
tui-openings-faults = { $count ->
        [one] Se omitió: { $first }
       *[other] Se omitieron { $count }. La primera: { $first }
    }
