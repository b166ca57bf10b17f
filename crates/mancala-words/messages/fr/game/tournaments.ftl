tournament-untitled = Tournoi · { $game }
tournament-swiss = Suisse
tournament-round-robin = Toutes rondes
tournament-double-round-robin = Toutes rondes aller-retour
tournament-knock-out = Élimination
tournament-by-forfeit = { $score } par forfait
tournament-byes = { $names } { $count ->
        [one] a
       *[other] ont
    } une exemption.
tournament-resting = { $names } { $count ->
        [one] ne joue
       *[other] ne jouent
    } pas cette ronde.

tournament-head-to-head = Face-à-face
tournament-sonneborn-berger = Sonneborn-Berger
tournament-buchholz = Buchholz
tournament-stone-difference = Écart de graines
tournament-set-difference = Écart de manches
tournament-wins = Victoires

tournament-step-set = Réglages modifiés
tournament-step-add-one = Ajout : { $name }
tournament-step-add = { $count } { $count ->
        [one] joueur ajouté
       *[other] joueurs ajoutés
    }
tournament-step-edit = Fiche modifiée : { $name }
tournament-step-away = { $name } { $away ->
        [yes] manque
       *[no] est là pour
    } la ronde { $round }
tournament-step-leave = { $name } { $left ->
        [yes] a quitté le tournoi
       *[no] est de retour
    }
tournament-step-pair = Ronde { $round } appariée
tournament-step-unpair = Appariements de la ronde { $round } annulés
tournament-step-seat = Ronde { $round } : { $south } contre { $north }
tournament-step-bye = Ronde { $round } : exemption pour { $name }
tournament-step-result = Ronde { $round }, table { $board } : { $result }
tournament-step-clear = Ronde { $round }, table { $board } : résultat effacé

tournament-sheet-boards = Appariements par table
tournament-sheet-names = Appariements par nom
tournament-sheet-slips = Fiches de résultat
tournament-sheet-standings = Classement
tournament-sheet-cross-table = Grille des résultats
tournament-sheet-certificates = Diplômes
tournament-sheet-heading = { $sheet }, ronde { $round }
tournament-column-board = Table
tournament-column-starts = Sud (commence)
tournament-column-points = Points
tournament-column-result = Résultat
tournament-column-name = Nom
tournament-column-side = Camp
tournament-column-opponent = Adversaire
tournament-column-store = Grenier
tournament-column-set = Manche { $set }
tournament-column-signature = Signature
tournament-column-rank = Place
tournament-column-group = Classe ou club
tournament-column-line = Nº
tournament-cell-bye = exempt
tournament-cell-not-playing = ne joue pas
tournament-slip = { $title }. Ronde { $round }, table { $board }. { $starter } commence.
tournament-grid-legend = Chaque colonne donne les points gagnés contre le joueur qui porte ce numéro.
tournament-rounds-legend = Chaque colonne est une ronde : les points gagnés, avec le numéro de l’adversaire entre parenthèses.
tournament-certificate = Diplôme
tournament-first-place = Première place
tournament-second-place = Deuxième place
tournament-third-place = Troisième place
tournament-took-part = Pour sa participation

tournament-no-pairing = Aucun appariement n’évite à la fois de rejouer contre le même adversaire et de donner une deuxième exemption. Réduis le nombre de rondes pour finir ici, ou change les participants.
tournament-no-game-left = Aucun appariement n’est possible : il manque un joueur pour chaque partie restante.
tournament-results-missing = Il manque à la ronde { $round } { $count ->
        [one] le résultat de la table
       *[other] les résultats des tables
    } { $boards }.
tournament-many-results-missing = Il manque { $count } { $count ->
        [one] résultat
       *[other] résultats
    } à la ronde { $round }.
tournament-all-rounds-played = Toutes les rondes ont été jouées. Pour continuer, augmente le nombre de rondes.
tournament-over = Le tournoi est fini.
tournament-too-few-players = Il faut au moins deux joueurs pour une ronde.
tournament-under-way = Le jeu, le système et les manches ne peuvent plus changer dès qu’une ronde est appariée.
tournament-already-paired = La ronde { $round } est déjà appariée. Saisis un forfait, ou change l’appariement.
tournament-away-in-knock-out = En élimination directe, personne ne peut manquer une ronde. Saisis plutôt un forfait.
tournament-draw-in-knock-out = En élimination directe, il faut un vainqueur. Fais rejouer la partie, et saisis ce résultat.
tournament-round-has-results = La dernière ronde a des résultats. Efface-les d’abord.
tournament-board-has-result = La table { $board } a un résultat. Efface-le d’abord.
tournament-seated-twice = Un joueur ne peut avoir qu’une place par ronde.
tournament-nothing-to-undo = Il n’y a rien à annuler.
tournament-nothing-to-redo = Il n’y a rien à refaire.
tournament-no-round-yet = Aucune ronde n’est encore appariée.
tournament-no-such-round = La ronde { $round } n’est pas appariée.
tournament-no-such-board = La ronde { $round } n’a pas de table { $board } ; la dernière est la table { $last }.
tournament-no-such-player = Il n’y a pas de joueur { $number }.
tournament-not-a-result = « { $text } » n’est pas un résultat. Donne 1-0, 0-1, 1/2, les deux greniers comme 30-18, ou bien +- ou -+ pour un forfait.
tournament-not-a-match-result = « { $text } » n’est pas un résultat de match (manches : { $sets }). Donne 1-0, 0-1, 1/2, les manches gagnées comme 2-1, les greniers de chaque manche, ou bien +- ou -+ pour un forfait.
tournament-too-many-stones = Ces greniers font { $given } graines en tout, et le jeu n’en a que { $stones }.
tournament-bad-rounds = Un tournoi compte de 1 à { $most } rondes.
tournament-bad-sets = Un match compte de 1 à { $most } manches.
tournament-too-many-players = Il y a trop de joueurs : le maximum est { $most }.
tournament-too-many-steps = Ce tournoi a trop de modifications : le maximum est { $most }.
tournament-too-much-at-once = Cela fait trop d’étapes pour une seule demande.
tournament-name-empty = Il faut un nom à chaque joueur.
tournament-name-too-long = « { $start }… » est trop long pour un nom : { $most } lettres au plus.
tournament-rating-too-high = Une cote vaut au plus { $most }.

tournament-no-names = Il n’y a là aucun nom. Mets un joueur par ligne.
tournament-not-a-rating = La cote donnée pour { $name }, « { $text } », n’est pas un nombre comme 1500.
tournament-workbook = Ce fichier est au format d’un tableur. Enregistre-le en CSV, ou copie les noms et colle-les.
tournament-not-text = Ce fichier n’est pas du texte lisible. Enregistre-le en CSV UTF-8.
tournament-not-one = Ce n’est pas un fichier de tournoi.
tournament-newer = Ce tournoi vient d’une version plus récente de Mancala. Fais la mise à jour pour l’ouvrir.
tournament-damaged = Le fichier du tournoi est abîmé : { $cause }.
tournament-bad-step = Le fichier du tournoi est abîmé à l’étape { $step } : { $cause }
tournament-trf-unreadable = La ligne { $line } du fichier TRF est illisible : il lui faut un numéro à elle, un nom, et chaque champ dans sa colonne.
tournament-trf-disagrees = La ligne { $line } du fichier TRF et celle de l’adversaire se contredisent sur la ronde { $round }.
