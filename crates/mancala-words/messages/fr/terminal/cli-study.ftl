cli-chart-in-words =
    { $is_proven ->
        [yes] La valeur
       *[no] La valeur estimée
    } pour { $who ->
        [you] toi
       *[other] { $who }
    }, coup par coup : { $values }.
cli-chart-above = au-dessus de la ligne : { $meaning }
cli-chart-below = au-dessous de la ligne : { $meaning }

cli-seconds = { $seconds } s
cli-searching = recherche
cli-preparing-table = préparation de la table de finales à { coach-stones }
cli-value-range = { $lower } à { $upper }
cli-search-so-far = recherche : { $millions } M de positions, { $mib } Mio, valeur { $value }
cli-search-by-move = par coup, { $values }

cli-value-exact = exacte
cli-value-bound = borne
cli-value-estimate = estimation
cli-move-best = meilleur
cli-move-best-found = meilleur vu
cli-best-turn =
    { $is_proven ->
        [yes] Meilleur tour pour { $side } : { $turn }.
       *[no] Meilleur tour trouvé pour { $side } : { $turn }.
    }
cli-verdict =
    { $is_estimate ->
        [yes] { $verdict } (estimation).
       *[no] { $verdict }.
    }
cli-move-pit = Trou { $pit }
cli-move-swap = Échange
cli-values-explained = Une valeur est le grenier final de { $side } moins celui de { $other }, si chacun joue ensuite au mieux.
cli-searched = Positions examinées : { $positions }, en { $seconds } s.

cli-analyze-add-all = Ajoute --all pour voir chaque coup, avec sa valeur et sa raison.
cli-analyze-threats = Si c’était à { $side } de jouer :

cli-review-one-file = --annotate et --game prennent un seul fichier, pas plusieurs ni un dossier
cli-review-no-games = aucun de ces fichiers ne contient de partie
cli-review-game = Partie { $number } sur { $games }
cli-review-passed-over = ignoré : { $cause }
cli-review-empty-folder = le dossier { $folder } ne contient aucun fichier
cli-review-unreadable-folder = impossible de lire le dossier { $folder }
cli-reviewing = bilan
cli-review-progress = bilan : coup { $done } sur { $moves }
cli-review-about = environ { $accuracy }
cli-column-games = parties
cli-column-accuracy = précision
cli-column-mistakes = erreurs
cli-column-blunders = gaffes
cli-column-missed = idées les plus ratées
cli-review-about-explained = Une ligne avec « environ » repose sur des estimations.
cli-review-turn =
    { $who ->
        [you] toi { $moves }
       *[other] { $who } { $moves }
    }
cli-review-line = La suite : { $turns }.
cli-review-no-moves = Aucun coup n’a été joué : il n’y a pas de bilan à faire.
cli-column-move = coup
cli-column-player = joueur
cli-column-pit = trou
cli-column-value = valeur
cli-column-grade = note
cli-review-forced = forcé
cli-review-costs = { $grade } (coûte { $stones } ; il valait mieux jouer { $turn })
cli-review-looks-better = { $grade } (estimation ; { $turn } semble meilleur)
cli-review-estimated = { $grade } (estimation)
cli-review-turning-point =
    { $is_proven ->
        [yes] Le tournant a été le coup { $number }
       *[no] Le tournant semble avoir été le coup { $number }
    }, { $who ->
        [you] quand tu as joué { $played } ici :
       *[other] quand { $who } a joué { $played } ici :
    }
cli-review-leads =
    { $is_proven ->
        [yes] Voici où cela mène :
       *[no] Voici où cela mène probablement :
    }
cli-review-best-move =
    { $is_proven ->
        [yes] Le meilleur coup de la partie a été le coup { $number }
       *[no] Le meilleur coup de la partie semble avoir été le coup { $number }
    }, { $who ->
        [you] quand tu as joué { $played }.
       *[other] quand { $who } a joué { $played }.
    }
cli-review-accuracy =
    { $name } : { $is_proven ->
        [yes] précision de { $accuracy }
       *[no] précision d’environ { $accuracy }
    } (imprécisions : { $inaccuracies }, erreurs : { $mistakes }, gaffes : { $blunders }).

cli-solve-checkpoint-for-one = un point de reprise vaut pour une seule position : il ne va donc pas avec --position -
cli-solve-going-on = reprise depuis { $file } ; positions déjà examinées : { $positions }
cli-solve-checkpoint = point de reprise
cli-solve-stopped = arrêt avant la fin de la preuve
cli-solve-too-long = cette partie est trop longue à résoudre ; `mancala analyze` donne une estimation
cli-solve-bound =
    { $is_reached ->
        [yes] C’est prouvé : la valeur pour { $side } est d’au moins { $lead }.
       *[no] C’est prouvé : la valeur pour { $side } est inférieure à { $lead }.
    }
cli-solve-best-play = Le meilleur jeu jusqu’à la fin :
