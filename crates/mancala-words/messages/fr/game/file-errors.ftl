bad-record-on-line = ligne { $line } : { $cause }
bad-record-in-rules = dans les règles : { $cause }
bad-record-in-position = dans la position de départ : { $cause }

bad-record-empty = il n’y a aucune partie dedans : ni balise ni coup
bad-record-too-large = la limite de { $most } Mio est dépassée
bad-record-too-many-moves = une partie dépasse la limite de { $most } coups
bad-record-too-many-games = la limite de { $games } parties ou { $moves } coups par fichier est dépassée
bad-record-several-games = il y a { $games } parties, au lieu d’une seule
bad-record-not-text = ce n’est pas du texte en UTF-8 : le fichier est abîmé, ou ce n’est pas un relevé
bad-record-not-utf8 = une partie du texte n’est pas en UTF-8 ; ouvre-le dans un éditeur et enregistre-le en UTF-8
bad-record-not-oware = le format OGN n’accepte que des parties d’awalé, sans la règle du gâteau
bad-record-not-one-game = un fichier OGN contient une seule partie, pas une série

bad-record-malformed-tag = une balise s’écrit [Nom "valeur"], sur une seule ligne
bad-record-repeated-tag = la balise { $tag } figure deux fois dans la même partie
bad-record-no-winner = la balise { $tag } vaut « { $text } », mais aucune balise Winner n’indique S ou N
bad-record-finished = la balise { $tag } vaut « { $text } », mais les coups terminent la partie
bad-record-unfinished = la balise { $tag } vaut « { $text } », mais les coups ne terminent pas la partie
bad-record-other-ending = la balise { $tag } vaut « { $text } », mais les coups terminent la partie sur { $south }-{ $north } ({ $reason })

bad-record-unclosed = le signe { $bracket } ouvert ici n’est jamais refermé
bad-record-not-a-move = « { $text } » n’est pas un coup ; un coup est le numéro ou la lettre d’un trou, et une remarque se met entre { "{" } et { "}" }
bad-record-wrong-side = le demi-coup { $ply } est noté pour { $side }, mais c’est à { $mover } de jouer
bad-record-illegal-move = au demi-coup { $ply }, le coup { $written } est interdit : { $cause }
bad-record-ends-in-pit = le demi-coup { $ply } est noté « { $text } », mais ce coup finit dans le trou { $pit } de { $side }
bad-record-ends-in-store = le demi-coup { $ply } est noté « { $text } », mais ce coup finit dans le grenier de { $side }

bad-record-two-games = « { $text } » peut se lire comme { $one } ou comme { $other } ; précise le jeu
bad-record-board-or-moves = « { $text } » peut se lire comme un plateau ou comme des coups ; pour un plateau, ajoute le camp qui doit jouer, et pour des coups, écris « moves » devant
bad-record-two-numberings = « { $text } » peut se lire avec les trous de Nord notés { $first } à { $last }, ou { $other_first } à { $other_last } ; numérote chaque rangée à partir de 1
bad-record-number-among-letters = « { $text } » peut se lire comme un coup ou comme un numéro de coup ; écris tous les coups en lettres, ou tous en chiffres
bad-record-number-with-sign = « { $text } » peut se lire comme un coup ou comme un numéro de coup ; ne mets pas de signe après un coup

storage-no-data-folder = il n’y a pas de dossier personnel où enregistrer ; définis MANCALA_HOME
storage-cannot-read = impossible de lire { $path } : { $cause }
storage-cannot-write = impossible d’écrire { $path } : { $cause }
storage-cannot-save-as = impossible d’enregistrer sous { $path } : { $cause }
storage-exists = { $path } existe déjà
storage-changed = { $path } a été modifié par un autre programme
storage-in-use = { $path } est ouvert dans un autre programme
storage-not-a-file = ce n’est pas un fichier ordinaire

reader-in-game = partie { $number } : { $note }
reader-not-utf8 = certaines lettres ne sont pas en UTF-8 et sont lues comme { "\uFFFD" } ; pour les garder, ouvre le fichier dans un éditeur et enregistre-le en UTF-8
reader-guessed-game = aucun jeu n’est indiqué : le texte est donc lu comme { $rules }
reader-read-as-board = ces nombres ne sont pas des coups permis : ils sont donc lus comme un plateau
reader-empty-stores = seules les deux rangées sont données : les greniers sont donc vides, et c’est à Sud de jouer
reader-stores-last = les nombres reliés par des tirets sont lus dans l’ordre de l’awalé : les trous de Sud, ceux de Nord, puis les deux greniers ; pour donner les trous et le grenier de Sud, puis ceux de Nord, écris une liste entre [ ]
reader-store-after-row = les nombres seuls sont lus comme les trous et le grenier de Sud, puis ceux de Nord ; pour donner les deux rangées, puis les deux greniers, relie-les par des tirets
reader-miscount = le total des graines est { $found } au lieu de { $usual } ; vérifie les trous et les greniers
reader-renumbered = les trous de Nord sont lus comme { $first } à { $last }
reader-played-on =
    la partie finit sur { $south }-{ $north } après { $moves } { $moves ->
        [one] coup
       *[other] coups
    } ; { $late ->
        [1] le coup joué ensuite est gardé
       *[other] les { $late } coups joués ensuite sont gardés
    } en commentaire
reader-stated-result = les coups ne mènent pas au résultat annoncé, { $result }, qui est gardé dans la balise { $tag }
