desk-tournaments = Tournois
desk-home-detail = Pour une classe ou un club : appariements, résultats et classement
desk-new = Nouveau tournoi
desk-all = Tous les tournois
desk-open-file = Ouvrir un fichier de tournoi
desk-file-known = Ce tournoi est déjà ici, avec tout ce que contient le fichier.
desk-file-newer = Le fichier a mis ce tournoi à jour.
desk-not-here = Ce tournoi n’est pas sur cet appareil.
desk-row = { $date } · { $count } { $count ->
        [one] joueur
       *[other] joueurs
    } · { $round ->
        [0] pas commencé
       *[other] ronde { $round }
    }
desk-row-finished = { $date } · { $count } { $count ->
        [one] joueur
       *[other] joueurs
    } · fini

entry-names = Les noms, un par ligne
entry-names-example =
    Alice
    Bilal
    Chloé
entry-paste = Coller
entry-file = D’un fichier
entry-members = Du club
entry-nothing-to-paste = Rien n’a pu être collé. Copie les noms, puis colle-les dans la case.
entry-count = { $count ->
        [0] Si tu veux, ajoute une classe à chaque nom, après une virgule.
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
entry-terms = { $system }{ $rounds ->
        [0] {""}
        [one] , { $rounds } ronde
       *[other] , { $rounds } rondes
    }{ $sets ->
        [1] {""}
       *[other] , matchs en { $sets } manches
    }
entry-settings = Titre, système et rondes
entry-later = Garder, apparier plus tard
entry-title = Titre
entry-date = Date
entry-system = Système
entry-swiss = Tout le monde joue à chaque ronde, contre quelqu’un qui a à peu près le même score. Idéal pour une classe.
entry-round-robin = Chacun rencontre tous les autres une fois. Idéal jusqu’à dix joueurs.
entry-double-round-robin = Chacun rencontre tous les autres deux fois, et commence une fois sur les deux.
entry-knock-out = Qui perd quitte le tournoi. Un match nul se rejoue.
entry-rounds = Rondes
entry-sets = Manches (parties) par match
entry-apart = Séparer ceux d’une classe
entry-apart-detail = Ils ne se rencontrent que s’il n’y a pas d’autre solution.
entry-tie-break = Départage { $number }
entry-no-tie-break = Aucun
entry-head-to-head = Les points des parties entre les ex æquo.
entry-sonneborn-berger = Les points des adversaires battus, plus la moitié de ceux des adversaires tenus en match nul.
entry-buchholz = Le total des points de tous les adversaires.
entry-stones = Graines gagnées moins graines perdues. Il faut les greniers de chaque partie.
entry-most-sets = Manches gagnées moins manches perdues.
entry-most-wins = Le nombre de victoires.

desk-boards = Tables
desk-standings = Classement
desk-players = Joueurs
desk-pair = Apparier la ronde { $round }
desk-not-paired = { $count ->
        [0] Personne n’est encore inscrit. Ajoute les noms dans « Joueurs ».
        [one] Un seul joueur est inscrit. Ajoutes-en dans « Joueurs ».
       *[other] { $count } joueurs sont inscrits. Apparie la première ronde quand tout le monde est là.
    }
desk-undo = Annuler
desk-redo = Refaire : { $step }
desk-round = Ronde { $round }
desk-round-of = Ronde { $round } sur { $rounds }
desk-round-before = Ronde précédente
desk-round-after = Ronde suivante
desk-results-in = Résultats : { $done } sur { $boards }
desk-print-pairings = Imprimer les tables
desk-projector = Projecteur
desk-how-to-enter = Le premier nom commence. Touche le vainqueur, ou ½ pour un match nul. Pour le reste, touche le numéro.
desk-earlier-round = Touche un résultat pour le corriger. Le classement suit, et les appariements suivants ne changent pas.
desk-find = Chercher un nom
desk-find-board = Chercher un nom ou une table
desk-none-found = Personne ici ne porte ce nom.
desk-open-only = Seulement les tables sans résultat
desk-rematch = Cette rencontre a déjà eu lieu.
desk-bye = exempt
desk-has-bye = Exemption : pas d’adversaire à cette ronde
desk-has-no-board = Pas dans cette ronde. Touche pour choisir un adversaire.
desk-unpair = Annuler ces appariements

desk-board-number = Table { $board }
desk-board-of-round = Ronde { $round }, table { $board }
desk-result-now = { $south } contre { $north } : { $result }
desk-won = { $name } a gagné
desk-draw = Égalité
desk-draw-at = Égalité (½) à la table { $board }
desk-board-changed = D’autres joueurs sont maintenant à cette table. Regarde de nouveau.
desk-clear = Effacer le résultat
desk-or-stores = Ou les graines de chaque grenier
desk-or-sets = Ou les manches gagnées (une manche nulle vaut 0.5 chacun)
desk-both-numbers = Saisis un nombre pour chaque joueur.
desk-forfeit = Quelqu’un n’a pas joué
desk-absent = { $name } n’a pas joué
desk-both-absent = Personne n’a joué
desk-by-hand = Changer cet appariement
desk-let-start = Faire commencer { $name }
desk-other-opponent = Autre adversaire pour { $name }
desk-who-plays = Qui joue contre { $name } ?
desk-who-plays-detail = Si deux joueurs restent sans adversaire, ils se rencontrent. Celui qui reste seul a une exemption.
desk-all-have-played = Tous les autres ont déjà un résultat dans cette ronde.
desk-name-at-board = { $name } (table { $board })
desk-nobody = Personne : exemption
desk-seat = Apparier

desk-place = Place
desk-name = Nom
desk-points = Points
desk-ties = Dép.
desk-ties-explained = Ordre des départages : { $names }.
desk-board = Table
desk-starts = Commence
desk-result = Résultat
desk-opponent = Adversaire
desk-standings-in = { $complete ->
        [yes] Après
       *[no] Pendant
    } la ronde { $round }
desk-final-standings = Classement final
desk-certificates = Imprimer les diplômes

desk-add-players = Ajouter des noms
desk-roster = { $count } { $count ->
        [one] joueur
       *[other] joueurs
    }. Touche le nom de qui manque une ronde ou s’en va.
desk-left = Ne joue plus
desk-left-detail = Ne joue plus aucune ronde. Ses résultats comptent toujours.
desk-misses = Manque ces rondes
desk-away = Manque { $count ->
        [one] la ronde
       *[other] les rondes
    } { $rounds }
desk-still-at-board = La ronde { $round } est déjà appariée. Si cette personne la manque, touche le numéro de la table { $board } dans « Tables ».
desk-rename = Changer le nom ou la classe
desk-group = Classe ou école

desk-save = Créer un fichier
desk-save-json = Tout le tournoi
desk-save-json-detail = Une copie de secours, qui s’ouvre sur un autre appareil.
desk-save-csv = Tableur (CSV)
desk-save-csv-detail = Le classement, avec toutes les rondes.
desk-save-html = Page web (HTML)
desk-save-html-detail = Les feuilles, à envoyer ou à imprimer ailleurs.
desk-save-trf = Rapport FIDE (TRF)
desk-save-trf-detail = Pour d’autres logiciels d’appariement.
desk-remove = Supprimer ce tournoi
desk-remove-question = Supprimer { $title } pour de bon ? Ses parties ne compteront plus dans les cotes du club.

projector-find-board = Ronde { $round } : trouve ta table
projector-starts-against = commence contre { $name }
projector-against = contre { $name }
projector-points = { $points } { $count ->
        [one] point
       *[other] points
    }
projector-show = Afficher
projector-full-screen = Plein écran
projector-minutes = Minutes
projector-start = Lancer
projector-pause = Pause
projector-add-minute = +1 minute
projector-reset = À zéro
projector-time-up = Temps écoulé

club-title = Le club
club-detail = La cote, les résultats et les points à travailler de chacun
club-explained = Tous les joueurs des tournois de cet appareil, par cote. Une cote part de 1500, et monte surtout en battant des joueurs forts.
club-record = { $won } { $won ->
        [one] victoire
       *[other] victoires
    }, { $drawn } { $drawn ->
        [one] nul
       *[other] nuls
    }, { $lost } { $lost ->
        [one] défaite
       *[other] défaites
    }
club-no-tournament = Encore aucun tournoi
club-rating = Cote : { $provisional ->
        [yes] environ { $rating }
       *[no] { $rating }
    }
club-placed = Place { $rank } sur { $players }, avec { $points } { $count ->
        [one] point
       *[other] points
    }
club-round = Ronde
club-ideas = Idées les plus manquées
club-missed = Manquée { $count ->
        [1] une
       *[other] { $count }
    } fois
club-from-mistakes = { $count ->
        [0] Aucune des dernières erreurs n’a pu être prouvée pour l’instant.
        [one] D’après { $count } erreur prouvée.
       *[other] D’après les { $count } dernières erreurs prouvées.
    }
club-no-mistakes = Aucune erreur n’est encore connue. Elles viennent des parties jouées sur écran sous ce nom, ou d’un fichier de parties notées.
club-studying = Examen des erreurs…
club-reviewing = Bilan de la partie { $number } sur { $count }…
club-review = Examiner { $count } { $count ->
        [one] autre partie
       *[other] autres parties
    }
club-add-games = Ajouter un fichier de parties
club-which-is = Lequel de ces noms désigne { $name } ?
club-worksheet = Imprimer une fiche sur ces erreurs
