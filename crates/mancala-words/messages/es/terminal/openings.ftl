cli-about-openings = Muestra qué se jugó en una posición de tus partidas o de cualquier archivo, y con qué resultados
cli-help-openings-paths = Archivos de partidas, y carpetas con ellos [por defecto: tus partidas guardadas]
cli-help-openings-mine = Añade tus partidas guardadas a esos archivos
cli-help-openings-rules = El juego que se consulta, y el de los archivos que no indican ninguno [por defecto: el más común en los archivos]
cli-help-openings-player = Cuenta solo las partidas de este jugador
cli-help-openings-side = Cuenta solo las partidas en que ese jugador fue south, o north
cli-openings-not-a-side = un lado es south o north
cli-openings-no-player = ninguna partida tiene un jugador llamado «{ $name }»
cli-openings-other-players = ninguna partida tiene un jugador llamado «{ $name }»; prueba con { $alike }
cli-openings-stopped = se detuvo antes de tiempo, así que solo { $games ->
        [one] cuenta { $games } partida
       *[other] cuentan { $games } partidas
    }
cli-openings-other-rules = { $games } { $games ->
        [one] partida tiene otras reglas; mírala
       *[other] partidas tienen otras reglas; míralas
    } con --rules { $rules }
cli-openings-reached = { $games ->
        [0] Ninguna partida llegó
        [one] { $games } partida llegó
       *[other] { $games } partidas llegaron
    } a esta posición.
cli-openings-duplicates = { $games ->
        [one] Se omitió { $games } partida repetida
       *[other] Se omitieron { $games } partidas repetidas
    }.
cli-openings-explained = Los resultados son los de { $side }. En los puntos, un empate vale la mitad y no cuentan las partidas sin resultado.
cli-openings-place = { $file }, partida { $number }, línea { $line }
openings-in-file = { $file }: { $cause }
openings-reading = leyendo partidas: { $games }
openings-players = { $south } – { $north }
openings-newest = Las últimas partidas

openings-move = Jugada
openings-games = Part.
openings-won = Gan.
openings-drawn = Emp.
openings-lost = Perd.
openings-score = Puntos
openings-value = Valor
