cli-about-openings = Montrer ce qui a été joué dans une position de tes parties ou d’autres fichiers, et avec quel score
cli-help-openings-paths = Des fichiers de parties, et des dossiers qui en contiennent [par défaut : tes parties enregistrées]
cli-help-openings-mine = Ajouter tes parties enregistrées à ces fichiers
cli-help-openings-rules = Le jeu à regarder, et celui des fichiers qui n’en indiquent pas [par défaut : le plus fréquent dans les fichiers]
cli-help-openings-player = Ne compter que les parties de ce joueur
cli-help-openings-side = Ne compter que les parties où ce joueur était south, ou north
cli-openings-not-a-side = un camp est south ou north
cli-openings-no-player = aucune partie n’a de joueur nommé « { $name } »
cli-openings-other-players = aucune partie n’a de joueur nommé « { $name } » ; essaie { $alike }
cli-openings-stopped = arrêt avant la fin : seulement { $games } { $games ->
        [one] partie comptée
       *[other] parties comptées
    }
cli-openings-other-rules = { $games } { $games ->
        [one] partie a d’autres règles ; affiche-la
       *[other] parties ont d’autres règles ; affiche-les
    } avec --rules { $rules }
cli-openings-reached = { $games ->
        [0] Aucune partie n’a
        [one] { $games } partie a
       *[other] { $games } parties ont
    } atteint cette position.
cli-openings-duplicates = { $games } { $games ->
        [one] doublon a été écarté
       *[other] doublons ont été écartés
    }.
cli-openings-explained = Les résultats sont donnés pour { $side }. Le score compte un nul pour moitié, et ignore les parties sans résultat.
cli-openings-place = { $file }, partie { $number }, ligne { $line }
openings-in-file = { $file } : { $cause }
openings-reading = lecture des parties : { $games }
openings-players = { $south } – { $north }
openings-newest = Les dernières parties

openings-move = Coup
openings-games = Parties
openings-won = Vict.
openings-drawn = Nuls
openings-lost = Déf.
openings-score = Score
openings-value = Valeur
