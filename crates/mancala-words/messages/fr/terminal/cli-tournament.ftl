cli-about-tournament = Organiser un tournoi : appariements, résultats, classement et feuilles à imprimer
cli-about-tournament-new = Créer un tournoi à partir d’une liste de noms
cli-about-tournament-pair = Apparier la ronde suivante
cli-about-tournament-result = Saisir ou corriger le résultat d’une table
cli-about-tournament-standings = Afficher le classement
cli-about-tournament-show = Afficher les appariements et les résultats d’une ronde
cli-about-tournament-players = Lister les joueurs, avec leurs numéros
cli-about-tournament-add = Ajouter un joueur, à tout moment
cli-about-tournament-edit = Changer le nom, le groupe ou la cote d’un joueur
cli-about-tournament-away = Retirer un joueur d’une seule ronde
cli-about-tournament-leave = Retirer un joueur de toutes les rondes suivantes
cli-about-tournament-seat = Changer un appariement à la main : PLAYER commence contre OPPONENT
cli-about-tournament-unpair = Annuler les appariements de la dernière ronde
cli-about-tournament-set = Changer les réglages
cli-about-tournament-undo = Annuler la dernière modification
cli-about-tournament-redo = Refaire la dernière modification annulée
cli-about-tournament-export = Écrire des feuilles à imprimer, un tableau ou un fichier TRF
cli-about-tournament-import = Créer un fichier de tournoi à partir d’un fichier TRF
cli-about-tournament-club = Afficher les cotes et les résultats sur plusieurs tournois
cli-help-tournament-file = Le fichier du tournoi, comme printemps.json
cli-help-tournament-files = Les fichiers des tournois
cli-help-tournament-players = Un nom par ligne, ou un tableau enregistré en CSV ; il peut aussi donner les classes et les cotes
cli-help-tournament-force = Remplacer FILE s’il existe
cli-help-tournament-force-export = Remplacer OUT même si ce n’est pas un ancien export
cli-help-tournament-board = Le numéro de la table
cli-help-tournament-result = Sud d’abord : 1-0, 0-1, 1/2, les greniers (30-18) ou les manches (3-2) ; +-, -+ ou 0-0 pour les forfaits ; `none` pour l’effacer
cli-help-tournament-round = La ronde [par défaut : la dernière]
cli-help-tournament-away-round = La ronde [par défaut : la suivante]
cli-help-tournament-player = Le nom ou le numéro d’un joueur
cli-help-tournament-player-name = Le nom du joueur
cli-help-tournament-opponent = Le nom ou le numéro de l’adversaire ; sinon, PLAYER a l’exemption
cli-help-tournament-group = La classe, l’école ou le club du joueur
cli-help-tournament-rating = La cote du joueur, qui fixe l’ordre de départ des appariements
cli-help-tournament-back = Réintégrer le joueur
cli-help-tournament-system = Qui rencontre qui [par défaut : swiss]
cli-help-tournament-rounds = Les rondes d’un système suisse [par défaut : le nombre habituel pour le jeu et les joueurs]
cli-help-tournament-sets = Les parties de chaque match [par défaut : 5 au mangala, sinon 1]
cli-help-tournament-tie-breaks = Les départages des joueurs à égalité de points, séparés par des virgules
cli-help-tournament-keep-apart = En système suisse, éviter les rencontres entre joueurs d’une même classe ou d’un même club
cli-help-tournament-name = Le nom du tournoi
cli-help-tournament-date = Sa date, comme 2026-03-14 [par défaut : aujourd’hui]
cli-help-tournament-out = Le fichier à écrire, qui finit par .html, .csv ou .trf
cli-help-tournament-sheets = Les feuilles à imprimer, séparées par des virgules [par défaut : toutes, et les diplômes seulement à la fin]
cli-help-tournament-trf = Le fichier TRF à lire
cli-help-tournament-member = Afficher les résultats de ce joueur
cli-help-tournament-csv = Afficher du CSV, qui sert aussi de liste de noms pour le prochain tournoi

cli-tournament-round = { $title } : ronde { $round } sur { $rounds }
cli-tournament-final = { $title } : classement final
cli-tournament-plan = { $title } : { $system }, { $rounds } { $rounds ->
        [one] ronde
       *[other] rondes
    }
cli-tournament-event = { $title } : place { $rank } sur { $players }, cote { $rating }
cli-tournament-ratings = Cotes (« ? » marque celles qui reposent sur peu de parties)
cli-tournament-column-rating = Cote
cli-tournament-column-round = Ronde
cli-tournament-column-won = Vict.
cli-tournament-column-drawn = Nuls
cli-tournament-column-lost = Déf.
cli-tournament-left = ne joue plus
cli-tournament-misses = manque { $count ->
        [one] la ronde
       *[other] les rondes
    } { $rounds }
cli-tournament-undone = Annulé : { $step }
cli-tournament-written = Fichier écrit : { $file }

cli-tournament-in-file = { $file } : { $cause }
cli-tournament-ending = { $file } doit finir par .html, .csv ou .trf
cli-tournament-only-html = --sheets et --round servent pour un fichier qui finit par .html
cli-tournament-nobody = aucun joueur ne s’appelle { $name }
cli-tournament-which = plusieurs joueurs s’appellent { $name } ; écris { $names }
cli-tournament-rematch = les joueurs de la table { $board } se sont déjà rencontrés
