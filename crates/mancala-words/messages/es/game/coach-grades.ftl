refutation-answer-leads-to-gain = { refutation-answering } y, { refutation-later }, jugar { $turn } y { refutation-gain }{ refutation-doubt }.
refutation-answer-sweep = { refutation-answering }, y el reparto final deja { refutation-shares }{ refutation-doubt }.
refutation-answer-stands = { refutation-answering }, y { $is_over ->
        [yes] al final { $who ->
            [you] { $standing ->
                [ahead] ganas
                [level] empatas
               *[behind] pierdes
            }
           *[other] { $who } { $standing ->
                [ahead] gana
                [level] empata
               *[behind] pierde
            }
        }
       *[no] tras { $turns } { $turns ->
            [one] turno
           *[other] turnos
        } de cada lado { $who ->
            [you] vas
           *[other] { $who } va
        } { $standing ->
            [ahead] ganando
            [level] empatando
           *[behind] perdiendo
        }
    } { $own } a { $theirs }{ refutation-doubt }.
refutation-unseen-proven = La pérdida está demostrada, pero llega demasiado despacio para verla en una línea corta.

refutation-better-was = { $is_worse ->
        [yes] Era
       *[no] Quizá era
    } mejor { $best }
refutation-better-gains = { refutation-better-was }: { refutation-would }{ refutation-doubt }.
refutation-better-sweep = { refutation-better-was }: el reparto final dejaría { refutation-shares }{ refutation-doubt }.
refutation-better-stands = { refutation-better-was }: { $is_over ->
        [yes] la partida terminaría
       *[no] los graneros quedarían
    } { $own } a { $theirs }{ refutation-doubt }.

grade-unclear = incierta
graded-unclear = Incierta: { $is_settled ->
        [yes] desde aquí el resultado está demostrado, y es alrededor de { coach-stones } peor de lo que parecía
       *[no] aquí la partida da un giro de alrededor de { coach-stones }
    }, pero el motor no puede decir si otra jugada era mejor.
graded-proven-change = { graded-proven }: { graded-change }, y está demostrado.
graded-gives-away = { graded-proven }: { $was_won ->
        [yes] deja escapar una victoria demostrada
       *[no] pierde, cuando estaba demostrado al menos un empate
    }.
annotation-refutation = Esta línea castiga el error.
review-stopped = El repaso se detuvo antes de tiempo, así que las primeras jugadas solo se miraron por encima.

value-proven-win = Victoria demostrada para { coach-for-who }, por al menos { $margin }
value-proven-win-sentence = { value-proven-win }.
judgement-wins = ¡Sí! { coach-move-first } gana, y está demostrado.
