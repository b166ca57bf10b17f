tui-lessons-title = Leçons : { $game }
tui-lessons-finished = { $finished ->
    [one] { $finished } finie sur { $count }
   *[other] { $finished } finies sur { $count }
}
tui-lessons-rules = Les règles, une par une.
tui-lessons-has-badge = Tu as le badge « { $badge } » !
tui-lessons-earns-badge = « { $chapter } » donne le badge « { $badge } ».
tui-practice = S’exercer à compter
tui-practice-help = Des questions sans fin : où tombe la dernière graine, et combien en prends-tu ?
tui-practice-answered = { $count ->
    [one] { $count } réponse
   *[other] { $count } réponses
}
tui-lesson-step = étape { $number } sur { $count }
tui-lesson-how-many = Combien ? { $typed }

tui-puzzle-title = Défi : { $game }, { $difficulty }, { $theme }
tui-puzzle-any-theme = tout thème
tui-puzzle-solved = { $solved ->
    [one] { $solved } réussi
   *[other] { $solved } réussis
}
tui-puzzle-daily = Défi du jour
tui-puzzle-streak = { $days ->
    [one] { $days } jour de suite
   *[other] { $days } jours de suite
}
tui-puzzle-mistake = Défi : ton erreur ({ $game })
tui-puzzle-mistakes = Défi : tes erreurs
tui-puzzle-due = { $count } à revoir
tui-puzzle-skipped = Les défis que tu as passés restent à revoir la prochaine fois.
tui-puzzle-finding = Recherche d’un défi...
tui-puzzle-right = Exact ! { $sentence }
tui-puzzle-hint = Indice : { $sentence }

tui-review = Bilan
tui-review-of-game = Bilan de la partie { $number }
tui-review-accuracies = Précision : { $players }
tui-review-accuracy = { $is_exact ->
    [yes] { $name } { $percent } %
   *[no] { $name } env. { $percent } %
}
tui-review-progress = Bilan : coup { $done } sur { $count }
tui-review-move = Coup { $number } sur { $count } : { $nth_move } était { $played }.
tui-review-turning-point = { $is_exact ->
    [yes] C’était le tournant de la partie.
   *[no] Cela semble être le tournant de la partie.
}
tui-review-best-of-game = { $is_exact ->
    [yes] C’était le meilleur coup de la partie.
   *[no] Cela semble être le meilleur coup de la partie.
}
tui-review-best = { $is_exact ->
    [yes] Le meilleur coup.
   *[no] Il semble le meilleur (estimation).
}
tui-review-forced = C’était le seul coup possible.
tui-review-after = Après ce coup : { $sentence }
tui-review-note-played = joué
tui-review-note-move = joué
tui-review-note-best = { $is_exact ->
    [yes] top
   *[no] top ?
}

tui-retry-why-not = Pourquoi pas ?
tui-retry-step = Étape { $number } sur { $count }
tui-retry-again = Réessayer
tui-retry-playing-on = On continue
tui-retry-not-saved = Partie non enregistrée
tui-retry-play-on = Continue à partir d’ici.
tui-retry-find = { $who ->
    [you] Trouve le meilleur coup pour toi.
   *[other] Trouve le meilleur coup pour { $who }.
}

tui-analysis-title = Analyse : { $game }
tui-analysis-proving = preuve...
tui-analysis-proven = tout prouvé
tui-analysis-estimate = ~ : estimation
tui-analysis-type-pit = Tape le nombre de graines du trou { $pit } de { $name }, puis Espace pour le suivant.
tui-analysis-type-store = Tape le nombre de graines du grenier de { $name }, puis Espace pour le suivant.
tui-analysis-miscount = Graines sur le plateau : { $found } au lieu de { $usual }.
