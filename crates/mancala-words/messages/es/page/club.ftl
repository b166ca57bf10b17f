desk-tournaments = Torneos
desk-home-detail = Para una clase o un club: emparejamientos, resultados y clasificación
desk-new = Nuevo torneo
desk-all = Todos los torneos
desk-open-file = Abrir un archivo de torneo
desk-file-known = Este torneo ya está aquí, con todo lo que tiene el archivo.
desk-file-newer = El archivo ha puesto al día este torneo.
desk-not-here = Este torneo no está en este dispositivo.
desk-row = { $date } · { $count } { $count ->
        [one] jugador
       *[other] jugadores
    } · { $round ->
        [0] sin empezar
       *[other] ronda { $round }
    }
desk-row-finished = { $date } · { $count } { $count ->
        [one] jugador
       *[other] jugadores
    } · terminado

entry-names = Nombres, uno por línea
entry-names-example =
    Ana
    Bruno
    Clara
entry-paste = Pegar
entry-file = De un archivo
entry-members = Del club
entry-nothing-to-paste = No se pudo pegar nada. Copia los nombres y pégalos en el cuadro.
entry-count = { $count ->
        [0] Si quieres, pon a cada nombre su clase, tras una coma.
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
entry-terms = { $system }{ $rounds ->
        [0] {""}
        [one] , { $rounds } ronda
       *[other] , { $rounds } rondas
    }{ $sets ->
        [1] {""}
       *[other] , encuentros de { $sets } partidas
    }
entry-settings = Título, sistema y rondas
entry-later = Guardar y emparejar luego
entry-title = Título
entry-date = Fecha
entry-system = Sistema
entry-swiss = Todos juegan en cada ronda, contra alguien con puntos parecidos. Ideal para una clase.
entry-round-robin = Todos contra todos, una vez. Ideal para diez jugadores o menos.
entry-double-round-robin = Todos contra todos, dos veces, y cada cual empieza una de las dos.
entry-knock-out = Quien pierde queda fuera. Si hay empate, se juega otra vez.
entry-rounds = Rondas
entry-sets = Partidas por encuentro
entry-apart = Separar a los de una clase
entry-apart-detail = Solo se enfrentan si no hay otra opción.
entry-tie-break = Desempate { $number }
entry-no-tie-break = Ninguno
entry-head-to-head = Los puntos de las partidas entre quienes están empatados.
entry-sonneborn-berger = Los puntos de los rivales vencidos, más la mitad de los de los rivales con quienes se empató.
entry-buchholz = La suma de los puntos de todos los rivales.
entry-stones = Semillas ganadas menos semillas perdidas. Hacen falta los graneros de cada partida.
entry-most-sets = Partidas ganadas menos partidas perdidas.
entry-most-wins = El número de victorias.

desk-boards = Mesas
desk-standings = Posiciones
desk-players = Jugadores
desk-pair = Emparejar ronda { $round }
desk-not-paired = { $count ->
        [0] Aún no se ha inscrito nadie. Añade los nombres en «Jugadores».
        [one] Solo hay un jugador inscrito. Añade más en «Jugadores».
       *[other] Hay { $count } jugadores inscritos. Empareja la primera ronda cuando estén todos.
    }
desk-undo = Deshacer
desk-redo = Rehacer: { $step }
desk-round = Ronda { $round }
desk-round-of = Ronda { $round } de { $rounds }
desk-round-before = Ronda anterior
desk-round-after = Ronda siguiente
desk-results-in = Resultados: { $done } de { $boards }
desk-print-pairings = Imprimir las mesas
desk-projector = Proyector
desk-how-to-enter = Empieza el primer nombre. Toca a quien ganó, o ½ si hay empate. Para lo demás, toca el número.
desk-earlier-round = Toca un resultado para corregirlo. La clasificación se actualiza, y los emparejamientos posteriores no cambian.
desk-find = Buscar nombre
desk-find-board = Buscar nombre o mesa
desk-none-found = Aquí nadie se llama así.
desk-open-only = Solo mesas sin resultado
desk-rematch = Ya se han enfrentado antes.
desk-bye = descansa
desk-has-bye = Descansa: no tiene rival en esta ronda
desk-has-no-board = No está en esta ronda. Toca para elegirle rival.
desk-unpair = Anular estos emparejamientos

desk-board-number = Mesa { $board }
desk-board-of-round = Ronda { $round }, mesa { $board }
desk-result-now = { $south } contra { $north }: { $result }
desk-won = Ganó { $name }
desk-draw = Empate
desk-draw-at = Empate (½) en la mesa { $board }
desk-board-changed = Ahora hay otros jugadores en esa mesa. Vuelve a mirarla.
desk-clear = Borrar el resultado
desk-or-stores = O las semillas de cada granero
desk-or-sets = O las partidas ganadas (un empate vale 0.5 para cada cual)
desk-both-numbers = Escribe un número para cada jugador.
desk-forfeit = Alguien no jugó
desk-absent = { $name } no jugó
desk-both-absent = No jugó ninguno
desk-by-hand = Cambiar este emparejamiento
desk-let-start = Que empiece { $name }
desk-other-opponent = Otro rival para { $name }
desk-who-plays = ¿Quién juega contra { $name }?
desk-who-plays-detail = Si así quedan dos jugadores sin rival, se enfrentan entre sí. Si queda uno solo, descansa.
desk-all-have-played = Todos los demás ya tienen resultado en esta ronda.
desk-name-at-board = { $name } (mesa { $board })
desk-nobody = Nadie: descansa
desk-seat = Emparejar

desk-place = Puesto
desk-name = Nombre
desk-points = Puntos
desk-ties = Des.
desk-ties-explained = Los desempates van en este orden: { $names }.
desk-board = Mesa
desk-starts = Empieza
desk-result = Result.
desk-opponent = Rival
desk-standings-in = { $complete ->
        [yes] Tras
       *[no] Durante
    } la ronda { $round }
desk-final-standings = Clasificación final
desk-certificates = Imprimir diplomas

desk-add-players = Añadir nombres
desk-roster = { $count } { $count ->
        [one] jugador
       *[other] jugadores
    }. Toca a quien falte a una ronda o se vaya.
desk-left = Se fue
desk-left-detail = No juega más rondas. Sus resultados siguen contando.
desk-misses = Falta a estas rondas
desk-away = Falta a { $count ->
        [one] la ronda
       *[other] las rondas
    } { $rounds }
desk-still-at-board = La ronda { $round } ya está emparejada. Si esta persona falta, toca el número de la mesa { $board } en «Mesas».
desk-rename = Cambiar el nombre o la clase
desk-group = Clase o escuela

desk-save = Guardar archivo
desk-save-json = Todo el torneo
desk-save-json-detail = Una copia de reserva, que se abre en otro dispositivo.
desk-save-csv = Hoja de cálculo (CSV)
desk-save-csv-detail = La clasificación, con todas las rondas.
desk-save-html = Página web (HTML)
desk-save-html-detail = Las hojas, para enviarlas o imprimirlas en otro lugar.
desk-save-trf = Informe FIDE (TRF)
desk-save-trf-detail = Para otros programas de emparejamiento.
desk-remove = Eliminar este torneo
desk-remove-question = ¿Eliminar { $title } para siempre? Sus partidas dejarán de contar para la fuerza de los jugadores del club.

projector-find-board = Ronda { $round }: busca tu mesa
projector-starts-against = empieza contra { $name }
projector-against = contra { $name }
projector-points = { $points } { $count ->
        [one] punto
       *[other] puntos
    }
projector-show = Mostrar
projector-full-screen = Toda la pantalla
projector-minutes = Minutos
projector-start = Iniciar
projector-pause = Pausa
projector-add-minute = +1 minuto
projector-reset = A cero
projector-time-up = ¡Tiempo!

club-title = El club
club-detail = La fuerza y los resultados de cada cual, y qué practicar
club-explained = Todos los jugadores de los torneos de este dispositivo, por fuerza. La fuerza empieza en 1500, y sube más al ganar a jugadores fuertes.
club-record = { $won } { $won ->
        [one] victoria
       *[other] victorias
    }, { $drawn } { $drawn ->
        [one] empate
       *[other] empates
    }, { $lost } { $lost ->
        [one] derrota
       *[other] derrotas
    }
club-no-tournament = Aún sin torneos
club-rating = Fuerza: { $provisional ->
        [yes] aprox. { $rating }
       *[no] { $rating }
    }
club-placed = Puesto { $rank } de { $players }, con { $points } { $count ->
        [one] punto
       *[other] puntos
    }
club-round = Ronda
club-ideas = Ideas más falladas
club-missed = Fallada { $count ->
        [one] una vez
       *[other] { $count } veces
    }
club-from-mistakes = { $count ->
        [0] Por ahora no se pudo demostrar ninguno de los últimos errores.
        [one] Según { $count } error demostrado.
       *[other] Según los últimos { $count } errores demostrados.
    }
club-no-mistakes = Aún no se conoce ningún error. Salen de las partidas jugadas en pantalla con este nombre, o de un archivo de partidas anotadas.
club-studying = Revisando los errores…
club-reviewing = Repasando la partida { $number } de { $count }…
club-review = Repasar { $count } { $count ->
        [one] partida
       *[other] partidas
    } más
club-add-games = Añadir partidas de un archivo
club-which-is = ¿Cuál de estos nombres es { $name }?
club-worksheet = Imprimir una ficha con estos errores
