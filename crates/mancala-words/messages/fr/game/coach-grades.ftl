refutation-answer-leads-to-gain = { refutation-answering } puis, { refutation-later }, jouer { $turn } et gagner { refutation-gain }{ refutation-doubt }.
refutation-answer-sweep = { refutation-answering }, et au ramassage final il y a { refutation-shares }{ refutation-doubt }.
refutation-answer-stands = { refutation-answering }, et { $is_over ->
        [yes] à la fin { $who ->
            [you] tu { $standing ->
                [ahead] gagnes
                [level] fais match nul,
               *[behind] perds
            }
           *[other] { $who } { $standing ->
                [ahead] gagne
                [level] fait match nul,
               *[behind] perd
            }
        }
       *[no] après { $turns } { $turns ->
            [one] tour
           *[other] tours
        } de chaque côté, { $who ->
            [you] tu { $standing ->
                [ahead] mènes
                [level] es à égalité,
               *[behind] es derrière,
            }
           *[other] { $who } { $standing ->
                [ahead] mène
                [level] est à égalité,
               *[behind] est derrière,
            }
        }
    } { $own } à { $theirs }{ refutation-doubt }.
refutation-unseen-proven = La perte est prouvée, mais elle vient trop lentement pour se voir dans une suite courte.

refutation-better-was = Il valait { $is_worse ->
        [yes] mieux
       *[no] peut-être mieux
    } jouer { $best }
refutation-better-gains = { refutation-better-was } : { refutation-would }{ refutation-doubt }.
refutation-better-sweep = { refutation-better-was } : il y aurait au ramassage final { refutation-shares }{ refutation-doubt }.
refutation-better-stands = { refutation-better-was } : { $is_over ->
        [yes] la partie finirait sur un score de
       *[no] les greniers en seraient à
    } { $own } contre { $theirs }{ refutation-doubt }.

grade-unclear = incertain
graded-unclear = Incertain : { $is_settled ->
        [yes] à partir d’ici, le résultat est prouvé, et il est moins bon que prévu d’environ { coach-stones }
       *[no] la partie bascule ici d’environ { coach-stones }
    }, mais le moteur ne peut pas dire si un autre coup était meilleur.
graded-proven-change = { graded-proven } : ce coup { graded-change }, et c’est prouvé.
graded-gives-away = { graded-proven } : { $was_won ->
        [yes] ce coup laisse filer une victoire prouvée
       *[no] ce coup perd, alors qu’au moins le match nul était prouvé
    }.
annotation-refutation = Cette suite punit l’erreur.
review-stopped = Le bilan a été arrêté avant la fin : les premiers coups n’ont été que survolés.

value-proven-win = Victoire prouvée pour { coach-who }, d’au moins { $margin }
value-proven-win-sentence = { value-proven-win }.
judgement-wins = Oui ! { coach-move-first } gagne, c’est prouvé.
