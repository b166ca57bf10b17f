cli-help-review-effort = Multiplier la recherche habituelle par ce nombre ; le même effort donne toujours le même bilan [par défaut : 1]
cli-help-review-clock = Prendre environ ce temps par coup, au lieu d’un effort fixe ; les bilans peuvent alors varier
cli-help-review-notes = Écrire aussi le relevé dans ce fichier, avec signes, commentaires, réfutations et meilleures suites
cli-help-review-summary = N’afficher que le tableau des joueurs
cli-help-review-player = N’examiner et ne résumer que les parties de ce joueur
cli-help-review-csv = N’afficher que le tableau des joueurs, en CSV pour un tableur
cli-review-bad-effort = il faut un nombre de { $least } à { $most }, comme 4
cli-review-no-such-player = aucune de ces parties n’a de joueur nommé { $name } ; on y trouve { $players }{ $others ->
        [0] {""}
        [one] , et { $others } autre
       *[other] , et { $others } autres
    }
cli-review-stopped = arrêt avant la fin : le tableau ne compte que { $games ->
        [0] les parties examinées en entier, soit aucune
        [one] la seule partie examinée en entier
       *[other] les { $games } parties examinées en entier
    }
cli-review-result-proven = { $grade } (résultat prouvé)
cli-review-open-grades = { $estimates } { $estimates ->
        [one] note sur { $grades } est une estimation
       *[other] notes sur { $grades } sont des estimations
    }{ $decided ->
        [0] {""}
       *[other] , mais le résultat est prouvé dans { $decided } cas
    }. Un --effort plus élevé peut prouver ou changer ce qui est estimé.
cli-review-all-proven = Toutes les notes sont prouvées.
