tui-help-study = Ouvrir un fichier de parties sur le plateau d’analyse
tui-help-openings = Fichiers et dossiers de parties pour l’explorateur d’ouvertures, en plus des tiennes

tui-key-note = note
tui-key-mark = signe
tui-key-promote = remonter
tui-key-delete = effacer
tui-key-ends = début, fin
tui-key-save-as = nommer
tui-key-openings = ouvertures
tui-key-practise = réviser
tui-key-games = parties
tui-key-side = camp

tui-study-note-on = Note sur { $played } : { $text }
tui-study-first-note = Note sur le début : { $text }
tui-study-name = Nom de l’étude : { $text }
tui-study-marked = { $played } : { $mark }.
tui-study-clock = Chrono : { $time }.
tui-study-likely-line = Suite probable, non prouvée : { $moves }
tui-study-of-game = { $title }, partie { $number } sur { $count }
tui-study-saved = Gardée, { $status }
tui-study-not-saved = l’étude n’est pas enregistrée

tui-studies = Études
tui-studies-help = Tes variantes et tes notes, et les coups que tu as manqués en les révisant.
tui-studies-none = Aucune étude n’est encore enregistrée. Ajoute une variante ou une note dans Analyse, et elle sera gardée ici.
tui-studies-missed = Coups manqués
tui-studies-missed-help = Ce que tu manques dans une étude revient, jusqu’à ce que tu le trouves quatre fois de suite.
tui-studies-moves = { $moves } { $moves ->
        [one] coup
       *[other] coups
    }

tui-practice-title = Révision
tui-practice-nothing = À partir d’ici, l’étude n’a aucun coup pour { $name }. Recule, ou appuie sur f pour prendre l’autre camp.
tui-practice-score = { $right } { $right ->
        [one] trouvé
       *[other] trouvés
    }, { $missed } { $missed ->
        [one] manqué
       *[other] manqués
    }
tui-practice-find = Trouve le coup de l’étude pour { $name }.
tui-practice-right = Exact.
tui-practice-missed = L’étude joue { $moves } ici. Joue ce coup pour continuer.
tui-practice-line-ends = C’est la fin de cette ligne.
tui-practice-all-done = C’était le dernier à revoir.

tui-openings-reading = Lecture des parties : { $games }
tui-openings-player = Joueur, ou rien pour tous : { $text }
tui-openings-no-player = Aucune partie n’a de joueur nommé « { $name } ».
tui-openings-of-player = Seulement les parties jouées par { $name }.
tui-openings-of-side = Seulement les parties jouées par { $name } côté { $side }.
tui-openings-faults = { $count ->
        [one] Écartée : { $first }
       *[other] { $count } ont été écartées. La première : { $first }
    }
