live-who-are-you = ¿Quién eres?
live-find-name = Busca tu nombre
live-are-you = ¿Eres { $name }?
live-yes-me = Sí, soy yo
live-not-me = No, volver
live-name-not-listed = ¿No estás en la lista? Escribe tu nombre
live-type-name = Escribe primero tu nombre.
live-ask-organiser = Si tu nombre no está, pregunta a quien organiza.
live-joining-closed = Ya no puede unirse nadie

live-back = Volver al torneo
live-wait-first = ¡Ya estás dentro! Deja esta página abierta y espera la primera ronda.
live-round-board = Ronda { $round }, mesa { $board }
live-opponent = Tu rival: { $name }
live-game-open = Tu partida está abierta.
live-on-wood = Juega en el tablero de madera. { $starts ->
        [yes] Empiezas tú
       *[no] Empieza tu rival
    }.
live-opponent-absent = Tu partida se abrirá aquí cuando se una tu rival. Si no tiene dispositivo, juega en un tablero de madera. { $starts ->
        [yes] Empiezas tú
       *[no] Empieza tu rival
    }.
live-wait-result = Tu partida ha terminado. Espera a quien organiza.
live-wait-next = Tu resultado está anotado. Espera la siguiente ronda.
live-bye = Te toca descansar: no juegas en esta ronda.
live-no-board = No tienes partida en esta ronda.
live-finished = El torneo ha terminado. ¡Gracias por jugar!
live-points = Puntos: { $points }
live-rank = Puesto: { $rank }. Puntos: { $points }
live-leave = Salir
live-leave-question = ¿Dejar de jugar como { $name } en este dispositivo? El nombre sigue en el torneo.
live-stay = Seguir

live-go = Jugar en pantalla
live-go-detail = Los jugadores se unen con un código, y sus resultados se anotan solos. Los nombres se envían a este servidor.
live-title = En pantalla
live-how-to-join = Escanea esto, o abre { $address } y escribe el código.
live-joined = Conectados: { $joined } de { $players }
live-options = Relojes, enlaces y dispositivos
live-admit = Quién puede unirse
live-admit-listed = La lista
live-admit-listed-detail = Quien tenga el código elige su nombre en la lista.
live-admit-anyone = Todos
live-admit-anyone-detail = Quien tenga el código también puede añadir su nombre.
live-admit-nobody = Nadie más
live-admit-nobody-detail = El código no muestra ningún nombre. Quienes ya se unieron siguen jugando.
live-clocks = Reloj de las próximas partidas
live-devices = Quién se ha unido
live-devices-detail = Libera un nombre si se agota una batería o alguien toca el que no es.
live-not-joined-names = Sin unirse, y por eso en tablero: { $names }
live-free = Liberar el nombre
live-free-question = ¿Liberar el nombre { $name }? Su dispositivo se desconecta, y quien se una después con ese nombre continúa la partida.
live-keep = No cambiar nada
live-share = Compartir la clasificación
live-share-detail = Un enlace que la muestra en directo.
live-share-warning = Cualquiera con este enlace ve los nombres y los resultados, y no puede cambiar nada.
live-second-device = Organizar desde otro dispositivo
live-second-device-detail = Para el equipo del proyector, o un teléfono de reserva.
live-second-device-warning = Quien tenga este enlace puede cambiarlo todo. No se lo muestres a los jugadores.
live-save-games = Guardar las partidas
live-save-games-detail = Todas las partidas jugadas en pantalla, en un archivo para repasarlas.
live-no-games = Aún no se ha jugado ninguna partida en pantalla.
live-end = Quitarlo del servidor
live-end-detail = El torneo y sus partidas se quedan en este dispositivo.
live-end-question = ¿Quitar el torneo del servidor? Su código y sus enlaces dejarán de servir, y las partidas en curso no contarán.
live-gone = El servidor ya no tiene este torneo. Continúa con la copia de este dispositivo.
live-put-back = El servidor ha perdido algunos cambios de este torneo. La copia de este dispositivo se guarda como un segundo torneo.

live-board-wood = En tablero
live-board-watch = Mirar
live-board-see = Ver la partida
live-to-wood = Pasar a tablero
live-to-wood-question = ¿Jugar la mesa { $board } en un tablero de madera? Su partida en pantalla no contará.
live-to-screens = Pasar a pantalla
live-board-enter = Anotar { $result }
live-board-again = Repetirla
