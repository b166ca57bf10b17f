refutation-doubt = { $is_proven ->
        [yes] {""}
       *[no] , dans la suite la plus probable
    }
refutation-gain = { $gain ->
        [avalanche] { coach-stones } en une seule avalanche
        [extra-moves] { coach-stones } avec { coach-extra-moves }
        [tuzdik] un tuzdik
        [swap] le meilleur camp
       *[capture] { coach-stones } par capture
    }
refutation-later = { $later ->
        [1] au tour suivant
       *[other] { $later } tours plus tard
    }
refutation-going-on = { $who ->
        [you] Tu continues
       *[other] { $who } continue
    } avec { $rest }
refutation-answering = { $goes_on ->
        [yes] { refutation-going-on } ; { $opponent ->
            [you] tu peux
           *[other] { $opponent } peut
        }
       *[no] { $opponent ->
            [you] Tu peux
           *[other] { $opponent } peut
        }
    } répondre { $answer }
refutation-shares = { $own_swept } { $own_swept ->
        [one] graine
       *[other] graines
    } pour { coach-who } et { $their_swept } { $their_swept ->
        [one] graine
       *[other] graines
    } pour { coach-opponent }
refutation-would = { $later ->
        [0] { $who ->
            [you] tu gagnerais
           *[other] { $who } gagnerait
        }
       *[other] { refutation-later }, { $who ->
            [you] tu jouerais { $turn } et gagnerais
           *[other] { $who } jouerait { $turn } et gagnerait
        }
    } { refutation-gain }

refutation-goes-on = { refutation-going-on }.
refutation-answer = { refutation-answering }.
refutation-answer-gains = { refutation-answering } et gagner { refutation-gain }.
refutation-sweep = Au ramassage final, il y a { refutation-shares }.
refutation-wrong-side = L’échange fait perdre le meilleur camp.
refutation-wrong-side-estimated = L’échange semble faire perdre le meilleur camp.
refutation-unseen = Aucune perte ne se voit dans les greniers : la recherche estime seulement que la position est moins bonne.
refutation-ends = { $who ->
        [you] Tu { $standing ->
            [ahead] gagnes
            [level] fais match nul,
           *[behind] perds
        }
       *[other] { $who } { $standing ->
            [ahead] gagne
            [level] fait match nul,
           *[behind] perd
        }
    } { $own } à { $theirs }{ refutation-doubt }.

refutation-better = Il valait mieux jouer { $turn }.
refutation-better-estimated = Il valait peut-être mieux jouer { $turn }.

refutation-best-gains = Après { coach-move }, { refutation-would }{ refutation-doubt }.
refutation-best-sweep = Après { coach-move }, il y aurait au ramassage final { refutation-shares }{ refutation-doubt }.
refutation-best-avoids = { coach-move-first } { $is_worse ->
        [yes] fait
       *[no] semble faire
    } mieux que { coach-other-move }. Après { coach-other-move } : { $reply }

grade-best = meilleur
grade-inaccuracy = imprécision
grade-mistake = erreur
grade-blunder = gaffe
graded-proven = { $grade ->
        [inaccuracy] Imprécision
        [blunder] Gaffe
       *[mistake] Erreur
    }
graded-estimated = Peut-être { $grade ->
        [inaccuracy] une imprécision
        [blunder] une gaffe
       *[mistake] une erreur
    }
graded-change = change { $before ->
        [win] une victoire
        [loss] une défaite
       *[draw] un match nul
    } en { $after ->
        [win] victoire
        [draw] match nul
       *[loss] défaite
    }
graded-costs = { graded-proven } : ce coup coûte { coach-stones }.
graded-changes-result = { graded-proven } : ce coup coûte { coach-stones } et { graded-change }.
graded-seems-to-cost = { graded-estimated } : ce coup semble coûter environ { coach-stones } (estimation).
graded-game-unfinished = La partie n’est pas finie.

takeaway-nth = { $nth ->
        [one] { $nth }er
       *[other] { $nth }e
    } coup
takeaway-nth-move = { $who ->
        [you] ton { takeaway-nth }
       *[other] le { takeaway-nth } joué par { $who }
    }
takeaway-on-nth-move = { $who ->
        [you] À ton { takeaway-nth }
       *[other] Au { takeaway-nth } joué par { $who }
    }
takeaway-praise = Aucune erreur ! { takeaway-on-nth-move }, { coach-move } était le bon choix.
takeaway-praise-estimated = Aucune erreur trouvée (estimation). { takeaway-on-nth-move }, { coach-move } semble le bon choix.
takeaway-better = { takeaway-on-nth-move }, { coach-move } valait mieux que { coach-other-move }.
takeaway-better-estimated = { takeaway-on-nth-move }, { coach-move } semble meilleur que { coach-other-move } (estimation).
