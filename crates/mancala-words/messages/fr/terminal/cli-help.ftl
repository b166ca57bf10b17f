cli-about = Jouer au mancala, l’apprendre et le résoudre. Sans commande, lance une partie contre l’ordinateur
cli-examples = Exemples :
cli-example-play = jouer contre l’ordinateur (avec les options de `play`)
cli-example-learn = apprendre le jeu en cinq minutes
cli-where-games-are = Les parties sont enregistrées dans le dossier de données du système, ou dans MANCALA_HOME si cette variable est définie.
cli-about-play = Jouer une partie ou une série contre l’ordinateur ou une autre personne
cli-about-learn = Apprendre les règles et les stratégies en courtes leçons
cli-about-puzzle = Trouver le seul coup qui gagne
cli-about-stats = Voir tes résultats, tes échelles, ton classement, tes défis et tes jours de suite
cli-about-rules = Expliquer des règles avec des mots simples
cli-about-show = Dessiner le plateau après quelques coups
cli-about-analyze = Évaluer et expliquer chaque coup, en temps limité
cli-about-solve = Prouver la valeur exacte d’une position, sans limite de temps
cli-about-sample = Afficher des positions distinctes, tirées de parties au hasard, à résoudre ou à étudier
cli-about-review = Noter chaque coup d’une partie enregistrée
cli-about-convert = Écrire un relevé au format .mancala, ou au format OGN de l’awalé
cli-about-perft = Compter les suites de coups d’une longueur donnée
cli-about-tablebase = Garder des tables de finales sur le disque
cli-about-arena = Faire s’affronter des niveaux, des robots ou des moteurs UCI, et les classer
cli-about-engine = Servir de moteur à un programme qui parle UCI, comme Aualé
cli-about-bench = Résoudre des positions fixes et indiquer les nœuds et la vitesse
cli-about-kgp = Jouer sur un serveur Kalah Game Protocol
cli-about-completions = Afficher un script de complétion pour un shell

cli-heading-engine = Moteur

cli-heading-output = Sortie

cli-help-rules-of-file = Le jeu, si le fichier n’en indique aucun [par défaut : deviné d’après ses coups]

cli-help-sample = Chaque position vient de sa propre partie au hasard. Pour leur associer leur valeur :

cli-help-from-input = Avec --position -, lit une position par ligne sur l’entrée standard.

cli-about-tablebase-build = Construire une table et la garder, à la place de toute table plus petite pour les mêmes règles
cli-about-tablebase-verify = Vérifier chaque valeur des tables enregistrées avec leurs sommes de contrôle
cli-help-tablebase-only = Ne vérifier que la table de ces règles
cli-about-tablebase-list = Lister les tables enregistrées
cli-about-tablebase-remove = Supprimer une table enregistrée

cli-help-common-file = Un relevé, une liste de coups ou une position (- pour l’entrée standard) ; pour une série, c’est la dernière partie qui sert
cli-help-common-position = Trous de Sud / trous de Nord, à partir du trou 1, puis les greniers et le camp qui joue : "4,4,0,5,5,5/4,4,4,4,4,4 1-0 S"
cli-help-common-moves = Les coups à jouer d’abord, comme "3 6 2", "F f B" ou "76(10) 98"
cli-help-common-ply = Prendre la position après ce nombre de coups du fichier (sans fichier, de --moves) ; 0 est le départ
cli-help-common-threads = Les fils d’exécution pour la recherche [par défaut : un par cœur]
cli-help-common-memory = La mémoire maximale, en Mio [par défaut : 480, et 3072 pour solve ; plus si une table enregistrée l’exige, moins si la machine en a moins]
cli-help-common-table = Utiliser une table de finales de ce nombre de graines, plutôt qu’une table adaptée à la tâche
cli-help-common-no-book = Ne pas utiliser la bibliothèque d’ouvertures
cli-help-common-keep-going = Avec --position -, signaler une ligne incorrecte à sa place et continuer ; le code de sortie est alors 2
cli-help-common-json = Afficher un objet JSON par ligne
cli-help-common-ascii = Dessiner en ASCII simple
cli-help-common-words = Décrire les plateaux seulement avec des mots, pour les lecteurs d’écran

cli-help-analyze-all = Évaluer et expliquer aussi chaque coup, et réfuter les moins bons
cli-help-analyze-time = Le temps maximal par position

cli-help-arena-players = Deux ou plus, qui se rencontrent tous : un niveau (numéro ou nom), "random", "json:COMMAND" ou "uci:COMMAND"
cli-help-arena-rules = Les règles du jeu
cli-help-arena-games = Les parties de chaque duel, par paires en changeant de camp ; un nombre impair est arrondi au-dessus
cli-help-arena-from-start = Commencer chaque partie à la position de départ, plutôt qu’après deux ou trois tours au hasard
cli-help-arena-seed = Détermine les ouvertures et les choix des joueurs
cli-help-arena-time = Le temps maximal par coup [par défaut : celui du niveau ; 0.1 si un autre programme joue]
cli-help-arena-grace = Le retard permis à un autre programme pour un coup, avant qu’il perde la partie
cli-help-arena-first-option = Régler une option UCI du premier joueur ; peut se répéter
cli-help-arena-second-option = Régler une option UCI du second joueur ; peut se répéter
cli-help-arena-jobs = Les parties à jouer en même temps ; les niveaux se partagent les cœurs
cli-help-arena-save = Enregistrer chaque partie dans ce dossier : game-001.mancala, et ainsi de suite
cli-help-arena-force = Remplacer les parties déjà dans ce dossier

cli-help-convert-input = Un relevé dans n’importe quelle notation, ou une liste de coups (- pour l’entrée standard)
cli-help-convert-output = Le fichier à écrire [par défaut : la sortie standard]
cli-help-convert-game = Ne convertir que cette partie d’une série, en comptant à partir de 1
cli-help-convert-force = Remplacer OUTPUT s’il existe

cli-help-engine-rules = Les règles du jeu, tant que l’option Rules n’est pas réglée

cli-help-kgp-address = Le serveur : HOST ou HOST:PORT pour TCP, ou une URL ws:// ou wss://
cli-help-kgp-time = Le temps de réflexion par coup, sauf si le serveur l’interrompt avant
cli-help-kgp-name = Le nom sous lequel jouer
cli-help-kgp-token = Le jeton par lequel le serveur reconnaît ce joueur

cli-help-learn-lesson = La leçon de départ, par son numéro ou son nom [par défaut : la première que tu n’as pas finie]
cli-help-learn-rules = Le jeu à apprendre, avec ses options éventuelles
cli-help-learn-list = Lister les leçons, et celles que tu as finies
cli-help-learn-practice = S’exercer à compter, avec des questions sans fin
cli-help-learn-seed = Détermine les questions de l’exercice

cli-help-perft-depth = Le nombre de coups de chaque suite ; un coup bonus compte pour un

cli-help-play-seed = Détermine le mélange et les choix de l’ordinateur
cli-help-play-save = Enregistrer dans ce fichier, plutôt que dans un nouveau fichier du dossier de données
cli-help-play-force = Remplacer ce fichier s’il existe
cli-help-play-rematch = Rejouer une partie ou une série finie ; le perdant commence, ou le gagnant à l’awalé [par défaut : la plus récente]
cli-help-play-coach = Prévenir avant un coup qui tombe dans un piège ou laisse filer une victoire

cli-help-puzzle-difficulty = easy (facile), medium (moyen) ou hard (difficile)
cli-help-puzzle-theme = Une stratégie que la réponse applique, comme capture, chain, evade ou starve
cli-help-puzzle-rules = Le jeu, avec ses options éventuelles
cli-help-puzzle-seed = Le numéro du premier défi ; un numéro donne toujours le même défi
cli-help-puzzle-daily = Le défi du jour, le même pour tout le monde
cli-help-puzzle-from-games = Des défis tirés des gaffes de tes parties enregistrées, les plus récentes d’abord, ou de FILE...
cli-help-puzzle-mistakes = Tes erreurs à revoir, tirées des parties dont tu as fait le bilan
cli-help-puzzle-files = Avec --from-games : des fichiers de parties, ou des dossiers qui en contiennent
cli-help-puzzle-worksheet = Écrire les défis sur une fiche à imprimer (HTML), avec les réponses sur une page à part
cli-help-puzzle-force = Remplacer la fiche si elle existe
cli-help-puzzle-count = S’arrêter après ce nombre de défis [par défaut : sans fin ; 1 avec --daily ou --json ; 6 sur une fiche]

cli-help-review-files = Un relevé dans n’importe quelle notation, ou une liste de coups (- pour l’entrée standard) ; ou plusieurs, ou un dossier
cli-help-review-game = Ne faire le bilan que de cette partie d’une série, en comptant à partir de 1
cli-help-review-force = Remplacer ce fichier s’il existe

cli-help-rules-rules = La même chose, sous la forme que prennent les autres commandes

cli-help-sample-count = Le nombre de positions
cli-help-sample-stones = Les graines encore dans les trous [par défaut : n’importe quel nombre]
cli-help-sample-seed = Le même nombre donne les mêmes positions

cli-help-show-flip = Dessiner Nord en bas

cli-help-solve-all = Prouver la valeur de chaque coup, pas seulement du meilleur
cli-help-solve-to-end = Donner le meilleur jeu des deux camps jusqu’à la fin de la partie
cli-help-solve-at-least = Prouver seulement si la valeur du camp au trait atteint celle-ci, ce qui est bien plus rapide au Kalah
cli-help-solve-checkpoint = Enregistrer l’avancement dans ce fichier au moins une fois par minute, et en repartir s’il existe

cli-help-stats-player = Seulement les parties jouées sous ce nom [par défaut : toutes, du côté de Sud quand deux personnes ont joué]

cli-help-tablebase-all = Supprimer toutes les tables
cli-help-tablebase-stones = Inclure toutes les positions qui ont au plus ce nombre de graines dans les trous
cli-help-tablebase-rules = Les règles de la table
cli-help-tablebase-threads = Les fils d’exécution pour la construction [par défaut : un par cœur]
cli-help-tablebase-memory = La mémoire maximale, en Mio ; toute la table est construite en mémoire [par défaut : ce dont la machine dispose]
cli-help-tablebase-force = Construire même si une table intacte au moins aussi grande est enregistrée
