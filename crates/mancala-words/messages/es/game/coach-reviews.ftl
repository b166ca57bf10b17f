refutation-doubt = { $is_proven ->
        [yes] {""}
       *[no] , en la línea más probable
    }
refutation-gain = { $gain ->
        [avalanche] guardar { coach-stones } en una sola avalancha
        [extra-moves] guardar { coach-stones } con { coach-extra-moves }
        [tuzdik] ganar un tuzdik
        [swap] tomar el mejor lado
       *[capture] capturar { coach-stones }
    }
refutation-later = { $later ->
        [1] en el turno siguiente
       *[other] { $later } turnos después
    }
refutation-going-on = { $who ->
        [you] Sigues
       *[other] { $who } sigue
    } con { $rest }
refutation-answering = { $goes_on ->
        [yes] { refutation-going-on }; { $opponent ->
            [you] tú puedes
           *[other] { $opponent } puede
        }
       *[no] { $opponent ->
            [you] Puedes
           *[other] { $opponent } puede
        }
    } responder { $answer }
refutation-shares = { $own_swept } { $own_swept ->
        [one] semilla
       *[other] semillas
    } para { coach-for-who } y { $their_swept } { $their_swept ->
        [one] semilla
       *[other] semillas
    } para { $opponent ->
        [you] ti
       *[other] { $opponent }
    }
refutation-could = { $who ->
        [you] podrías
       *[other] { $who } podría
    }
refutation-would = { $later ->
        [0] { refutation-could }
       *[other] { refutation-later } { refutation-could } jugar { $turn } y
    } { refutation-gain }

refutation-goes-on = { refutation-going-on }.
refutation-answer = { refutation-answering }.
refutation-answer-gains = { refutation-answering } y { refutation-gain }.
refutation-sweep = El reparto final deja { refutation-shares }.
refutation-wrong-side = Cambiar de lado es regalar el mejor lado.
refutation-wrong-side-estimated = Parece que cambiar de lado es regalar el mejor lado.
refutation-unseen = En los graneros no se ve ninguna pérdida: la búsqueda solo estima que la posición es peor.
refutation-ends = { $who ->
        [you] { $standing ->
            [ahead] Ganas
            [level] Empatas
           *[behind] Pierdes
        }
       *[other] { $who } { $standing ->
            [ahead] gana
            [level] empata
           *[behind] pierde
        }
    } { $own } a { $theirs }{ refutation-doubt }.

refutation-better = Era mejor { $turn }.
refutation-better-estimated = Quizá era mejor { $turn }.

refutation-best-gains = Tras { coach-move }, { refutation-would }{ refutation-doubt }.
refutation-best-sweep = Tras { coach-move }, el reparto final dejaría { refutation-shares }{ refutation-doubt }.
refutation-best-avoids = { coach-move-first } { $is_worse ->
        [yes] es
       *[no] parece
    } mejor que { coach-other-move }. Tras { coach-other-move }: { $reply }

grade-best = la mejor
grade-inaccuracy = imprecisión
grade-mistake = error
grade-blunder = error grave
graded-proven = { $grade ->
        [inaccuracy] Imprecisión
        [blunder] Error grave
       *[mistake] Error
    }
graded-estimated = Quizá { $grade ->
        [inaccuracy] una imprecisión
        [blunder] un error grave
       *[mistake] un error
    }
graded-change = convierte { $before ->
        [win] una victoria
        [loss] una derrota
       *[draw] un empate
    } en { $after ->
        [win] una victoria
        [draw] un empate
       *[loss] una derrota
    }
graded-costs = { graded-proven }: cuesta { coach-stones }.
graded-changes-result = { graded-proven }: cuesta { coach-stones } y { graded-change }.
graded-seems-to-cost = { graded-estimated }: parece costar alrededor de { coach-stones } (es una estimación).
graded-game-unfinished = La partida no ha terminado.

takeaway-nth-move = { $who ->
        [you] tu { $nth }.ª jugada
       *[other] la { $nth }.ª jugada de { $who }
    }
takeaway-praise = ¡Sin errores! En { takeaway-nth-move }, { coach-move } fue todo un acierto.
takeaway-praise-estimated = No se encontró ningún error (es una estimación). En { takeaway-nth-move }, { coach-move } parece un acierto.
takeaway-better = En { takeaway-nth-move }, { coach-move } era mejor que { coach-other-move }.
takeaway-better-estimated = En { takeaway-nth-move }, { coach-move } parece mejor que { coach-other-move } (es una estimación).
