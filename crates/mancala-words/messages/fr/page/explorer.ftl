explorer-reached = { $games ->
        [0] Aucune partie n’a
        [one] { $games } partie a
       *[other] { $games } parties ont
    } atteint cette position.
explorer-empty = Il n’y a pas encore de parties ici. Joues-en, ou ajoute des fichiers de parties.
explorer-reading = Lecture des parties : { $games }
explorer-stop = Stop

explorer-move = Coup
explorer-games = Parties
explorer-score = Score
explorer-value = Valeur
explorer-results = Victoires : { $won }, nuls : { $drawn }, défaites : { $lost }
explorer-play = Jouer { $move }
explorer-key = Les scores et les valeurs sont ceux du camp qui joue. Une valeur est son écart final en graines : un nombre seul est prouvé, un nombre avec « ? » est une estimation.
explorer-newest = Les dernières parties
explorer-players = { $south } – { $north }
explorer-game-went-on = { $result }, coup joué : { $move }
explorer-game-stopped = { $result }, arrêtée ici
explorer-no-result = Sans résultat

explorer-filter = Filtrer par joueur
explorer-filtered = Seulement avec { $name }
explorer-player = Joueur
explorer-anybody = Tous
explorer-side = Son camp
explorer-either-side = Les deux camps

explorer-sources = Parties à consulter
explorer-own-games = Parties jouées ici
explorer-count = { $games } { $games ->
        [one] partie
       *[other] parties
    }
explorer-add-files = Ajouter fichiers
explorer-add-folder = Ajouter dossier
explorer-kept-here = Les fichiers que tu ajoutes restent sur cet appareil, et ne sont pas dans la sauvegarde. Une partie en double ne compte qu’une fois.
explorer-several-files = { $first } et { $others } { $others ->
        [one] autre fichier
       *[other] autres fichiers
    }
explorer-remove = Retirer { $name }
explorer-remove-question = Retirer « { $name } » de l’explorateur ? Tes propres fichiers restent intacts.
explorer-remove-yes = Retirer
explorer-remove-no = Garder
explorer-faults = { $count } { $count ->
        [one] problème
       *[other] problèmes
    }
explorer-first-faults = { $count ->
        [one] Seul le premier est affiché
       *[other] Seuls les { $count } premiers sont affichés
    }.
explorer-too-large = « { $file } » dépasse la limite de { $most } Mio.
explorer-game-too-large = « { $file } » contient une partie trop longue : la suite n’a pas été lue.
explorer-unreadable = « { $file } » n’a pas pu être ouvert.
explorer-not-utf8 = Certaines lettres de « { $file } » n’ont pas pu être lues. Enregistre-le en UTF-8 pour les garder.
explorer-too-many = Cet appareil garde au plus { $most } parties : les autres n’ont pas été lues.
explorer-not-kept = Le navigateur n’a pas de place pour ces parties, ou refuse de les garder.
