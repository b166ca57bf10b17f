bad-record-on-line = línea { $line }: { $cause }
bad-record-in-rules = en las reglas: { $cause }
bad-record-in-position = en la posición inicial: { $cause }

bad-record-empty = no contiene ninguna partida: no tiene etiquetas ni jugadas
bad-record-too-large = supera el límite de { $most } MiB
bad-record-too-many-moves = una partida supera el límite de { $most } jugadas
bad-record-too-many-games = supera el límite de { $games } partidas o { $moves } jugadas por archivo
bad-record-several-games = contiene { $games } partidas y se esperaba una
bad-record-not-text = no es texto en UTF-8, así que está dañado o no es un registro
bad-record-not-utf8 = parte del texto no está en UTF-8; ábrelo en un editor y guárdalo como UTF-8
bad-record-not-oware = OGN solo admite partidas de oware, sin la regla del pastel
bad-record-not-one-game = un archivo OGN contiene una partida, no una serie

bad-record-malformed-tag = una etiqueta debe tener la forma [Nombre "valor"], en una sola línea
bad-record-repeated-tag = la etiqueta { $tag } aparece dos veces en una partida
bad-record-no-winner = la etiqueta { $tag } es «{ $text }», pero ninguna etiqueta Winner dice S o N
bad-record-finished = la etiqueta { $tag } es «{ $text }», pero las jugadas terminan la partida
bad-record-unfinished = la etiqueta { $tag } es «{ $text }», pero las jugadas no terminan la partida
bad-record-other-ending = la etiqueta { $tag } es «{ $text }», pero las jugadas terminan la partida { $south }-{ $north }, por { $reason }

bad-record-unclosed = el signo { $bracket } que se abre aquí nunca se cierra
bad-record-not-a-move = «{ $text }» no es una jugada; una jugada es el número o la letra de un hoyo, y los comentarios van entre { "{" } y { "}" }
bad-record-wrong-side = la jugada { $ply } (contando desde 0) está escrita para { $side }, pero le toca a { $mover }
bad-record-illegal-move = la jugada { $ply } (contando desde 0), { $written }, es ilegal: { $cause }
bad-record-ends-in-pit = la jugada { $ply } (contando desde 0) está escrita «{ $text }», pero termina en el hoyo { $pit } de { $side }
bad-record-ends-in-store = la jugada { $ply } (contando desde 0) está escrita «{ $text }», pero termina en el granero de { $side }

bad-record-two-games = «{ $text }» puede leerse como { $one } o como { $other }; indica el juego
bad-record-board-or-moves = «{ $text }» puede leerse como un tablero o como jugadas; añade al tablero el lado al que le toca, o escribe «moves» antes de las jugadas
bad-record-two-numberings = «{ $text }» puede leerse con los hoyos de Norte de { $first } a { $last } o de { $other_first } a { $other_last }; numera cada fila desde 1
bad-record-number-among-letters = «{ $text }» puede leerse como una jugada o como su número de orden; escribe todas las jugadas con letras o todas con números
bad-record-number-with-sign = «{ $text }» puede leerse como una jugada o como su número de orden; no pongas el signo después de una jugada

storage-no-data-folder = no hay carpeta personal donde guardar; define MANCALA_HOME
storage-cannot-read = no se puede leer { $path }: { $cause }
storage-cannot-write = no se puede escribir { $path }: { $cause }
storage-cannot-save-as = no se puede guardar como { $path }: { $cause }
storage-exists = { $path } ya existe
storage-changed = otro programa modificó { $path }
storage-in-use = { $path } está abierto en otro programa
storage-not-a-file = no es un archivo normal

reader-in-game = partida { $number }: { $note }
reader-not-utf8 = algunas letras no están en UTF-8 y se leen como { "\uFFFD" }; para conservarlas, abre el archivo en un editor y guárdalo como UTF-8
reader-guessed-game = no se indica ningún juego, así que se lee como { $rules }
reader-read-as-board = los números no son jugadas legales, así que se leen como un tablero
reader-empty-stores = solo se dan las dos filas, así que los graneros están vacíos y le toca a Sur
reader-stores-last = los números con guiones se leen en el orden del oware: hoyos de Sur, hoyos de Norte y los dos graneros; para dar los hoyos y el granero de Sur y luego los de Norte, escríbelos como una lista entre [ ]
reader-store-after-row = los números sueltos se leen como los hoyos y el granero de Sur y luego los de Norte; para dar las dos filas y luego los dos graneros, únelos con guiones
reader-miscount = la posición tiene { $found } de { $usual } semillas; revisa las cantidades y los graneros
reader-renumbered = los hoyos de Norte se leen de { $first } a { $last }
reader-played-on = la partida termina { $south }-{ $north } tras la jugada { $moves }; las jugadas posteriores ({ $late }) se conservan como comentario
reader-stated-result = las jugadas no llevan al resultado indicado, { $result }, que se conserva en la etiqueta { $tag }
