cli-about-tournament = Organiza un torneo: emparejamientos, resultados, clasificación y hojas para imprimir
cli-about-tournament-new = Crea un torneo a partir de una lista de nombres
cli-about-tournament-pair = Empareja la siguiente ronda
cli-about-tournament-result = Anota o corrige el resultado de una mesa
cli-about-tournament-standings = Muestra la clasificación
cli-about-tournament-show = Muestra los emparejamientos y resultados de una ronda
cli-about-tournament-players = Lista los jugadores, con sus números
cli-about-tournament-add = Añade un jugador, en cualquier momento
cli-about-tournament-edit = Cambia el nombre, el grupo o la fuerza de un jugador
cli-about-tournament-away = Deja a un jugador fuera de una ronda
cli-about-tournament-leave = Deja a un jugador fuera de todas las rondas que quedan
cli-about-tournament-seat = Cambia un emparejamiento a mano: PLAYER empieza contra OPPONENT
cli-about-tournament-unpair = Anula los emparejamientos de la última ronda
cli-about-tournament-set = Cambia los ajustes
cli-about-tournament-undo = Deshace el último cambio
cli-about-tournament-redo = Rehace el último cambio deshecho
cli-about-tournament-export = Escribe hojas para imprimir, una hoja de cálculo o un archivo TRF
cli-about-tournament-import = Crea un archivo de torneo a partir de un archivo TRF
cli-about-tournament-club = Muestra la fuerza y los resultados en varios torneos
cli-help-tournament-file = El archivo del torneo, como primavera.json
cli-help-tournament-files = Los archivos de los torneos
cli-help-tournament-players = Un nombre por línea, o una hoja de cálculo guardada como CSV; puede incluir la clase y la fuerza
cli-help-tournament-force = Reemplaza FILE si existe
cli-help-tournament-force-export = Reemplaza OUT aunque no sea una exportación anterior
cli-help-tournament-board = El número de la mesa
cli-help-tournament-result = Sur primero: 1-0, 0-1, 1/2, los graneros (30-18) o las partidas (3-2); +-, -+ o 0-0 para ausencias; `none` para borrarlo
cli-help-tournament-round = La ronda [por defecto: la última]
cli-help-tournament-away-round = La ronda [por defecto: la siguiente]
cli-help-tournament-player = El nombre o el número de un jugador
cli-help-tournament-player-name = El nombre del jugador
cli-help-tournament-opponent = El nombre o el número del rival; si falta, PLAYER descansa
cli-help-tournament-group = La clase, la escuela o el club del jugador
cli-help-tournament-rating = La fuerza del jugador, que fija el orden inicial de los emparejamientos
cli-help-tournament-back = Reincorpora al jugador
cli-help-tournament-system = Quién juega contra quién [por defecto: swiss]
cli-help-tournament-rounds = Las rondas de un suizo [por defecto: lo habitual para el juego y los jugadores]
cli-help-tournament-sets = Las partidas de cada encuentro [por defecto: 5 en mangala; si no, 1]
cli-help-tournament-tie-breaks = Los desempates entre jugadores con los mismos puntos, separados por comas
cli-help-tournament-keep-apart = En un suizo, evita que se enfrenten jugadores de la misma clase o club
cli-help-tournament-name = El nombre del torneo
cli-help-tournament-date = Su fecha, como 2026-03-14 [por defecto: hoy]
cli-help-tournament-out = El archivo que se escribe, terminado en .html, .csv o .trf
cli-help-tournament-sheets = Las hojas que se imprimen, separadas por comas [por defecto: todas, y los diplomas solo al final]
cli-help-tournament-trf = El archivo TRF que se lee
cli-help-tournament-member = Muestra los resultados de este jugador
cli-help-tournament-csv = Muestra CSV, que sirve también como lista de nombres del próximo torneo

cli-tournament-round = { $title }: ronda { $round } de { $rounds }
cli-tournament-final = { $title }: clasificación final
cli-tournament-plan = { $title }: { $system }, { $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }
cli-tournament-event = { $title }: puesto { $rank } de { $players }, fuerza { $rating }
cli-tournament-ratings = Fuerza (? marca la que se basa en pocas partidas)
cli-tournament-column-rating = Fuerza
cli-tournament-column-round = Ronda
cli-tournament-column-won = Gan.
cli-tournament-column-drawn = Emp.
cli-tournament-column-lost = Perd.
cli-tournament-left = se fue
cli-tournament-misses = falta a { $count ->
        [one] la ronda
       *[other] las rondas
    } { $rounds }
cli-tournament-undone = Deshecho: { $step }
cli-tournament-written = Se escribió { $file }

cli-tournament-in-file = { $file }: { $cause }
cli-tournament-ending = { $file } debe terminar en .html, .csv o .trf
cli-tournament-only-html = --sheets y --round son para un archivo terminado en .html
cli-tournament-nobody = ningún jugador se llama { $name }
cli-tournament-which = varios jugadores se llaman { $name }; escribe { $names }
cli-tournament-rematch = los jugadores de la mesa { $board } ya se han enfrentado
