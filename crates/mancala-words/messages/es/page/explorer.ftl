explorer-reached = { $games ->
        [0] Ninguna partida llegó
        [one] { $games } partida llegó
       *[other] { $games } partidas llegaron
    } a esta posición.
explorer-empty = Aquí aún no hay partidas. Juega algunas, o añade archivos de partidas.
explorer-reading = Leyendo partidas: { $games }
explorer-stop = Parar

explorer-move = Jugada
explorer-games = Partidas
explorer-score = Puntos
explorer-value = Valor
explorer-results = Victorias: { $won }, empates: { $drawn }, derrotas: { $lost }
explorer-play = Jugar { $move }
explorer-key = Los puntos y los valores son los de quien tiene el turno. Un valor es su diferencia final en semillas: un número solo está demostrado, y uno con «?» es una estimación.
explorer-newest = Las últimas partidas
explorer-players = { $south } – { $north }
explorer-game-went-on = { $result }, se jugó { $move }
explorer-game-stopped = { $result }, se detuvo aquí
explorer-no-result = Sin resultado

explorer-filter = Filtrar por jugador
explorer-filtered = Solo partidas de { $name }
explorer-player = Jugador
explorer-anybody = Cualquiera
explorer-side = Juega como
explorer-either-side = Ambos lados

explorer-sources = Partidas donde buscar
explorer-own-games = Partidas jugadas aquí
explorer-count = { $games } { $games ->
        [one] partida
       *[other] partidas
    }
explorer-add-files = Añadir archivos
explorer-add-folder = Añadir carpeta
explorer-kept-here = Los archivos que añades se quedan en este dispositivo y no van en la copia de seguridad. Una partida repetida cuenta una sola vez.
explorer-several-files = { $first } y { $others } { $others ->
        [one] archivo
       *[other] archivos
    } más
explorer-remove = Quitar { $name }
explorer-remove-question = ¿Quitar «{ $name }» del explorador? Tus propios archivos no se tocan.
explorer-remove-yes = Quitar
explorer-remove-no = Dejar
explorer-faults = { $count } { $count ->
        [one] problema
       *[other] problemas
    }
explorer-first-faults = Solo se { $count ->
        [one] muestra el primero
       *[other] muestran los primeros { $count }
    }.
explorer-too-large = «{ $file }» supera el límite de { $most } MiB.
explorer-game-too-large = «{ $file }» tiene una partida demasiado larga, así que no se leyó el resto.
explorer-unreadable = No se pudo abrir «{ $file }».
explorer-not-utf8 = No se pudieron leer algunas letras de «{ $file }». Guárdalo como UTF-8 para conservarlas.
explorer-too-many = Este dispositivo guarda hasta { $most } partidas, así que las demás no se leyeron.
explorer-not-kept = El navegador no tiene espacio para estas partidas, o se niega a guardarlas.
