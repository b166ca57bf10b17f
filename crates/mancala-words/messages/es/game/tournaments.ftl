tournament-untitled = Torneo de { $game }
tournament-swiss = Suizo
tournament-round-robin = Liga
tournament-double-round-robin = Liga a doble vuelta
tournament-knock-out = Eliminatoria
tournament-by-forfeit = { $score } por ausencia
tournament-byes = { $names } { $count ->
        [one] descansa
       *[other] descansan
    }.
tournament-resting = { $names } no { $count ->
        [one] juega
       *[other] juegan
    } esta ronda.

tournament-head-to-head = Duelo directo
tournament-sonneborn-berger = Sonneborn-Berger
tournament-buchholz = Buchholz
tournament-stone-difference = Dif. de semillas
tournament-set-difference = Dif. de partidas
tournament-wins = Victorias

tournament-step-set = Ajustes cambiados
tournament-step-add-one = Se añadió a { $name }
tournament-step-add = { $count } { $count ->
        [one] jugador añadido
       *[other] jugadores añadidos
    }
tournament-step-edit = Datos de { $name } cambiados
tournament-step-away = { $name } { $away ->
        [yes] falta a
       *[no] está en
    } la ronda { $round }
tournament-step-leave = { $name } { $left ->
        [yes] se fue
       *[no] volvió
    }
tournament-step-pair = Ronda { $round } emparejada
tournament-step-unpair = Emparejamientos de la ronda { $round } anulados
tournament-step-seat = Ronda { $round }: { $south } contra { $north }
tournament-step-bye = Ronda { $round }: { $name } descansa
tournament-step-result = Ronda { $round }, mesa { $board }: { $result }
tournament-step-clear = Ronda { $round }, mesa { $board }: resultado borrado

tournament-sheet-boards = Emparejamientos por mesa
tournament-sheet-names = Emparejamientos por nombre
tournament-sheet-slips = Hojas de resultado
tournament-sheet-standings = Clasificación
tournament-sheet-cross-table = Cuadro cruzado
tournament-sheet-certificates = Diplomas
tournament-sheet-heading = { $sheet }, ronda { $round }
tournament-column-board = Mesa
tournament-column-starts = Sur (empieza)
tournament-column-points = Puntos
tournament-column-result = Resultado
tournament-column-name = Nombre
tournament-column-side = Lado
tournament-column-opponent = Rival
tournament-column-store = Granero
tournament-column-set = Partida { $set }
tournament-column-signature = Firma
tournament-column-rank = Puesto
tournament-column-group = Clase o club
tournament-column-line = N.º
tournament-cell-bye = descansa
tournament-cell-not-playing = no juega
tournament-slip = { $title }. Ronda { $round }, mesa { $board }. Empieza { $starter }.
tournament-grid-legend = Cada columna tiene los puntos ganados contra el jugador con ese número.
tournament-rounds-legend = Cada columna es una ronda: los puntos ganados, con el número del rival entre paréntesis.
tournament-certificate = Diploma
tournament-first-place = Primer puesto
tournament-second-place = Segundo puesto
tournament-third-place = Tercer puesto
tournament-took-part = Por su participación

tournament-no-pairing = No hay emparejamiento en el que nadie repita rival ni descanse por segunda vez. Reduce el número de rondas para terminar aquí, o cambia quién juega.
tournament-no-game-left = No hay emparejamiento posible: en cada partida que queda falta algún jugador.
tournament-results-missing = En la ronda { $round } { $count ->
        [one] falta el resultado de la mesa
       *[other] faltan los resultados de las mesas
    } { $boards }.
tournament-many-results-missing = En la ronda { $round } { $count ->
        [one] falta { $count } resultado
       *[other] faltan { $count } resultados
    }.
tournament-all-rounds-played = Ya se jugaron todas las rondas. Para seguir, aumenta el número de rondas.
tournament-over = El torneo ha terminado.
tournament-too-few-players = Una ronda necesita al menos dos jugadores.
tournament-under-way = El juego, el sistema y las partidas por encuentro no pueden cambiar una vez emparejada una ronda.
tournament-already-paired = La ronda { $round } ya está emparejada. Anota una derrota por ausencia, o cambia el emparejamiento.
tournament-away-in-knock-out = En una eliminatoria nadie puede saltarse una ronda. Anota una derrota por ausencia.
tournament-draw-in-knock-out = En una eliminatoria alguien tiene que ganar. Que jueguen otra vez, y anota ese resultado.
tournament-round-has-results = La última ronda tiene resultados. Bórralos primero.
tournament-board-has-result = La mesa { $board } tiene un resultado. Bórralo primero.
tournament-seated-twice = Un jugador solo puede estar en un lugar en cada ronda.
tournament-nothing-to-undo = No hay nada que deshacer.
tournament-nothing-to-redo = No hay nada que rehacer.
tournament-no-round-yet = Aún no se ha emparejado ninguna ronda.
tournament-no-such-round = La ronda { $round } no está emparejada.
tournament-no-such-board = La ronda { $round } no tiene mesa { $board }; la última es la { $last }.
tournament-no-such-player = No hay jugador { $number }.
tournament-not-a-result = «{ $text }» no es un resultado. Escribe 1-0, 0-1, 1/2, los dos graneros, como 30-18, o bien +- o -+ para una ausencia.
tournament-not-a-match-result = «{ $text }» no es un resultado de un encuentro (partidas: { $sets }). Escribe 1-0, 0-1, 1/2, las partidas ganadas, como 2-1, los graneros de cada partida, o bien +- o -+ para una ausencia.
tournament-too-many-stones = Esos graneros suman { $given } semillas, y el juego solo tiene { $stones }.
tournament-bad-rounds = Un torneo tiene de 1 a { $most } rondas.
tournament-bad-sets = Un encuentro tiene de 1 a { $most } partidas.
tournament-too-many-players = Son demasiados jugadores: el máximo es { $most }.
tournament-too-many-steps = Este torneo tiene demasiados cambios: el máximo es { $most }.
tournament-too-much-at-once = Son demasiados pasos para una sola petición.
tournament-name-empty = Cada jugador necesita un nombre.
tournament-name-too-long = «{ $start }…» es demasiado largo para un nombre: el máximo es de { $most } letras.
tournament-rating-too-high = La fuerza es como máximo { $most }.

tournament-no-names = Ahí no hay nombres. Pon un jugador en cada línea.
tournament-not-a-rating = La fuerza de { $name }, «{ $text }», no es un número como 1500.
tournament-workbook = Ese archivo está en el formato propio de una hoja de cálculo. Guárdalo como CSV, o copia los nombres y pégalos.
tournament-not-text = Ese archivo no es texto que se pueda leer. Guárdalo como CSV UTF-8.
tournament-not-one = Ese no es un archivo de torneo.
tournament-newer = Ese torneo se guardó con una versión más nueva de Mancala. Actualiza para abrirlo.
tournament-damaged = El archivo del torneo está dañado: { $cause }.
tournament-bad-step = El archivo del torneo está dañado en el paso { $step }: { $cause }
tournament-trf-unreadable = No se puede leer la línea { $line } del archivo TRF: necesita un número propio, un nombre y cada campo en su columna.
tournament-trf-disagrees = La línea { $line } del archivo TRF y la del rival no coinciden en la ronda { $round }.
