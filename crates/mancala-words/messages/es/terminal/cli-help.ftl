cli-about = Juega, aprende y resuelve el mancala. Sin comando, empieza una partida contra la máquina
cli-examples = Ejemplos:
cli-example-play = juega contra la máquina (con las opciones de `play`)
cli-example-learn = aprende a jugar en cinco minutos
cli-where-games-are = Las partidas se guardan en la carpeta de datos del sistema, o en MANCALA_HOME si está definida.
cli-about-play = Juega una partida o una serie contra la máquina u otra persona
cli-about-learn = Aprende las reglas y las estrategias en lecciones cortas
cli-about-puzzle = Encuentra la única jugada que gana
cli-about-stats = Muestra tus resultados, escaleras, fuerza, retos y racha diaria
cli-about-rules = Explica unas reglas con palabras sencillas
cli-about-show = Dibuja el tablero tras unas jugadas
cli-about-analyze = Valora y explica cada jugada, con un límite de tiempo
cli-about-solve = Demuestra el valor exacto de una posición, tarde lo que tarde
cli-about-sample = Muestra posiciones distintas de partidas al azar, para resolverlas o aprender de ellas
cli-about-review = Califica cada jugada de una partida guardada
cli-about-convert = Escribe cualquier registro como .mancala, o en el OGN del oware
cli-about-perft = Cuenta las secuencias de jugadas de una longitud dada
cli-about-tablebase = Guarda tablas de finales en el disco
cli-about-arena = Enfrenta niveles, bots o motores UCI, y mide su fuerza
cli-about-engine = Hace de motor para un programa que use UCI, como Aualé
cli-about-bench = Resuelve posiciones fijas e indica los nodos y la velocidad
cli-about-kgp = Juega en un servidor del Kalah Game Protocol
cli-about-completions = Muestra un script de autocompletado para un shell

cli-heading-engine = Motor

cli-heading-output = Salida

cli-help-rules-of-file = El juego, si el archivo no lo indica [por defecto: se deduce de las jugadas]

cli-help-sample = Cada posición sale de su propia partida al azar. Para etiquetarlas con sus valores:

cli-help-from-input = Con --position -, lee una posición por línea de la entrada estándar.

cli-about-tablebase-build = Crea una tabla y la guarda, en lugar de otra menor para las mismas reglas
cli-about-tablebase-verify = Comprueba cada valor de las tablas guardadas con sus sumas de control
cli-help-tablebase-only = Comprueba solo la tabla de estas reglas
cli-about-tablebase-list = Muestra las tablas guardadas
cli-about-tablebase-remove = Borra una tabla guardada

cli-help-common-file = Un registro, una lista de jugadas o una posición (- para la entrada estándar); de una serie se usa la última partida
cli-help-common-position = Hoyos de Sur / hoyos de Norte, desde el hoyo 1, y luego los graneros y quién juega: "4,4,0,5,5,5/4,4,4,4,4,4 1-0 S"
cli-help-common-moves = Jugadas que se hacen antes, como "3 6 2", "F f B" o "76(10) 98"
cli-help-common-ply = Toma la posición tras este número de jugadas del archivo (sin archivo, de --moves); 0 es el inicio
cli-help-common-threads = Hilos para la búsqueda [por defecto: uno por núcleo]
cli-help-common-memory = Memoria máxima, en MiB [por defecto: 480, y 3072 para solve; más si lo necesita una tabla guardada, y menos si el equipo tiene menos]
cli-help-common-table = Usa una tabla de finales de este número de semillas, y no la que convenga a la tarea
cli-help-common-no-book = No usa el libro de aperturas
cli-help-common-keep-going = Con --position -, informa de cada línea errónea en su lugar y sigue; el código de salida es entonces 2
cli-help-common-json = Escribe un objeto JSON por línea
cli-help-common-ascii = Dibuja solo con ASCII
cli-help-common-words = Describe los tableros solo con palabras, para lectores de pantalla

cli-help-analyze-all = Además valora y explica cada jugada, y refuta las peores
cli-help-analyze-time = Tiempo máximo por posición

cli-help-arena-players = Dos o más, todos contra todos: un nivel por su número o nombre, "random", "json:COMMAND" o "uci:COMMAND"
cli-help-arena-rules = Las reglas con que se juega
cli-help-arena-games = Partidas por cada dos jugadores, a pares y cambiando de lado; un número impar se redondea hacia arriba
cli-help-arena-from-start = Empieza cada partida en la posición inicial, y no tras dos o tres turnos al azar
cli-help-arena-seed = Determina las aperturas y las decisiones de los jugadores
cli-help-arena-time = Tiempo máximo por jugada [por defecto: el de cada nivel; 0.1 si juega otro programa]
cli-help-arena-grace = Cuánto puede retrasarse la jugada de otro programa sin que pierda la partida
cli-help-arena-first-option = Fija una opción UCI del primer jugador; se puede repetir
cli-help-arena-second-option = Fija una opción UCI del segundo jugador; se puede repetir
cli-help-arena-jobs = Partidas que se juegan a la vez; los niveles se reparten los núcleos
cli-help-arena-save = Guarda cada partida en esta carpeta, como game-001.mancala, etc.
cli-help-arena-force = Reemplaza las partidas que ya haya en esa carpeta

cli-help-convert-input = Un registro en cualquier notación, o una lista de jugadas (- para la entrada estándar)
cli-help-convert-output = El archivo que se escribe [por defecto: la salida estándar]
cli-help-convert-game = Convierte solo esta partida de una serie, contando desde 1
cli-help-convert-force = Reemplaza OUTPUT si existe

cli-help-engine-rules = Las reglas con que se juega, hasta que se fije la opción Rules

cli-help-kgp-address = El servidor: HOST o HOST:PORT para TCP, o una URL ws:// o wss://
cli-help-kgp-time = Tiempo para pensar una jugada, salvo que el servidor lo corte antes
cli-help-kgp-name = El nombre con que se juega
cli-help-kgp-token = El token con que el servidor reconoce a este jugador

cli-help-learn-lesson = La lección por la que empezar, por su número o nombre [por defecto: la primera que no hayas terminado]
cli-help-learn-rules = El juego que quieres aprender, con sus opciones
cli-help-learn-list = Muestra las lecciones y cuáles has terminado
cli-help-learn-practice = Practica contar, con preguntas sin fin
cli-help-learn-seed = Determina las preguntas de práctica

cli-help-perft-depth = El número de jugadas de cada secuencia; una jugada extra cuenta como una

cli-help-play-seed = Determina el reparto al azar y las decisiones de la máquina
cli-help-play-save = Guarda en este archivo, y no en uno nuevo de la carpeta de datos
cli-help-play-force = Reemplaza ese archivo si existe
cli-help-play-rematch = Juega la revancha de una partida o serie terminada; empieza quien perdió o, en el oware, quien ganó [por defecto: la última]
cli-help-play-coach = Avisa antes de una jugada que cae en una amenaza o deja escapar una victoria

cli-help-puzzle-difficulty = easy (fácil), medium (medio) o hard (difícil)
cli-help-puzzle-theme = Una estrategia que use la solución, como capture, chain, evade o starve
cli-help-puzzle-rules = El juego, con sus opciones
cli-help-puzzle-seed = El número del primer reto; un mismo número da siempre el mismo reto
cli-help-puzzle-daily = El reto de hoy, igual para todo el mundo
cli-help-puzzle-from-games = Retos sacados de los errores graves de tus partidas guardadas, desde la más reciente, o de FILE...
cli-help-puzzle-mistakes = Los errores tuyos que toca repetir, de las partidas que has repasado
cli-help-puzzle-files = Con --from-games: archivos de partidas, o carpetas que los contengan
cli-help-puzzle-worksheet = Escribe los retos en una hoja para imprimir (HTML), con las soluciones en una página aparte
cli-help-puzzle-force = Reemplaza la hoja si existe
cli-help-puzzle-count = Se detiene tras esta cantidad [por defecto: sin fin; 1 con --daily o --json; 6 en una hoja]

cli-help-review-files = Un registro en cualquier notación, o una lista de jugadas (- para la entrada estándar); varios, o una carpeta
cli-help-review-game = Repasa solo esta partida de una serie, contando desde 1
cli-help-review-force = Reemplaza ese archivo si existe

cli-help-rules-rules = Lo mismo, tal como se indica en los demás comandos

cli-help-sample-count = Cuántas posiciones
cli-help-sample-stones = Las semillas que quedan en los hoyos [por defecto: cualquier cantidad]
cli-help-sample-seed = El mismo número da las mismas posiciones

cli-help-show-flip = Dibuja a Norte en el lado cercano

cli-help-solve-all = Demuestra el valor de cada jugada, no solo el de la mejor
cli-help-solve-to-end = Da el mejor juego de ambos lados hasta el final de la partida
cli-help-solve-at-least = Demuestra solo si el valor para quien mueve es al menos este; en Kalah es mucho más rápido
cli-help-solve-checkpoint = Guarda el progreso en este archivo al menos una vez por minuto, y sigue desde él si ya existe

cli-help-stats-player = Solo las partidas jugadas con este nombre [por defecto: todas, como Sur cuando jugaron dos personas]

cli-help-tablebase-all = Borra todas las tablas
cli-help-tablebase-stones = Incluye todas las posiciones con hasta este número de semillas en los hoyos
cli-help-tablebase-rules = Las reglas de la tabla
cli-help-tablebase-threads = Hilos para crearla [por defecto: uno por núcleo]
cli-help-tablebase-memory = Memoria máxima, en MiB; toda la tabla se crea en memoria [por defecto: la disponible en el equipo]
cli-help-tablebase-force = La crea aunque ya haya guardada una tabla correcta igual o mayor
