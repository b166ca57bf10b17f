analysis-title = Tablero de análisis
analysis-open = Abrir el tablero de análisis
analysis-tabs = Qué mostrar
analysis-tab-review = Repaso
analysis-tab-openings = Aperturas
analysis-undo = Anular
analysis-edit = Editar
analysis-start = Inicio
analysis-no-moves = Toca un hoyo para hacer una jugada. Retrocede y haz otra para crear una variante.
analysis-earlier-moves = Jugadas anteriores
analysis-later-moves = Jugadas siguientes
analysis-main-line = Línea principal
analysis-variation = Variante, nivel { $depth }
analysis-move-blamed = { $move }, un error según el repaso
analysis-go-on-with = Seguir con { $move }
analysis-off-the-game = Esto es una variante. El repaso es de la línea principal.
analysis-back-to-game = Volver a la línea principal
analysis-keep-again = No se guardó. Reintentar

analysis-engine = El valor según el motor
analysis-engine-off = El motor está apagado.
analysis-best-line = { $exact ->
        [yes] Lo mejor, demostrado
       *[no] Parece lo mejor
    }: { $moves }
analysis-add-line = Añadir esta línea al estudio

analysis-this-move = La jugada { $move }
analysis-note = Nota
analysis-mark = Signo
analysis-no-mark = Sin signo
analysis-save = Guardar
analysis-promote = Promover esta variante
analysis-delete = Borrar desde esta jugada
analysis-deleted = Borrado. «Anular» lo recupera.

analysis-redo = Rehacer
analysis-redo-detail = El cambio que anulaste.
analysis-share = Compartir este estudio
analysis-share-detail = El enlace lleva todas las variantes y notas.
analysis-download-detail = Con todas las variantes y notas.
analysis-export = Descargar como { $format }
analysis-export-detail = Para otros programas.
analysis-keep = Guardar como estudio
analysis-keep-detail = Cualquier cambio también lo guarda.
analysis-rename = Renombrar
analysis-rename-detail = Cada cambio se guarda en este dispositivo.
analysis-name = Nombre del estudio
analysis-turn = Girar el tablero
analysis-turn-detail = Míralo desde el otro lado.
analysis-switch-engine = { $on ->
        [yes] Apagar
       *[no] Encender
    } el motor
analysis-engine-detail = Muestra los valores y la mejor línea.
analysis-keys = Teclas: ← y → retroceden y avanzan, ↑ y ↓ cambian de variante, Inicio y Fin saltan a los extremos, un número juega ese hoyo, Supr borra y Ctrl+Z deshace.

studies-title = Estudios
studies-detail = Todos los que guarda este dispositivo.
studies-explanation = Un estudio es una partida o una apertura con tus propias variantes y notas. Empieza uno aquí, o haz una jugada en cualquier repaso.
studies-new = Crear estudio
studies-row = { $game }, { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }, { $date }
studies-remove = Eliminar { $name }
studies-remove-question = ¿Eliminar «{ $name }» para siempre?
studies-remove-yes = Eliminar
studies-remove-no = Conservar
studies-not-here = Este estudio no está en este dispositivo. Un estudio pasa a otro como archivo, o con «Compartir este estudio».

practice-title = Practicar una línea
practice-detail = Encuentra las jugadas del estudio. Lo que falles volverá más tarde.
practice-from-here = Desde esta posición. ¿Con qué lado juegas?
practice-from-start = Desde el inicio. ¿Con qué lado juegas?
practice-side = { $who ->
        [you] Mi lado
       *[other] El lado de { $who }
    }
practice-page-title = Práctica · { $name }
practice-lines-left = { $count ->
        [one] Queda { $count } línea
       *[other] Quedan { $count } líneas
    }
practice-question = ¿Qué juega aquí el estudio?
practice-right = Sí, { $move }.
practice-wrong = El estudio no juega { $move } aquí. Prueba otra.
practice-bad = El estudio marca { $move } como mala jugada. Prueba otra.
practice-shown = El estudio juega { $move }.
practice-reply = El otro lado juega { $move }.
practice-line-ends = La línea termina aquí.
practice-done = { $count ->
        [0] ¡Todas las líneas hechas, sin fallos!
        [one] Todas las líneas hechas. Volverá { $count } jugada.
       *[other] Todas las líneas hechas. Volverán { $count } jugadas.
    }
practice-show = Mostrar
practice-next-line = Otra línea
practice-again = Otra vez
practice-leave = Al estudio
practice-from-study = De «{ $name }».
practice-line-gone = «{ $name }» ya no tiene la jugada que fallaste.
