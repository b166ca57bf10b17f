live-who-are-you = Qui es-tu ?
live-find-name = Trouve ton nom
live-are-you = Es-tu { $name } ?
live-yes-me = Oui, c’est moi
live-not-me = Non, retour
live-name-not-listed = Pas sur la liste ? Tape ton nom
live-type-name = Tape d’abord ton nom.
live-ask-organiser = Si ton nom n’est pas là, demande à l’organisateur.
live-joining-closed = Les inscriptions sont closes

live-back = Retour au tournoi
live-wait-first = Tu es dans le tournoi ! Garde cette page ouverte, et attends la première ronde.
live-round-board = Ronde { $round }, table { $board }
live-opponent = Ton adversaire : { $name }
live-game-open = Ta partie est ouverte.
live-on-wood = Joue sur le plateau en bois. { $starts ->
        [yes] Tu commences
       *[no] Ton adversaire commence
    }.
live-opponent-absent = Ta partie s’ouvrira ici quand ton adversaire se connectera. Si ton adversaire n’a pas d’appareil, joue sur un plateau en bois. { $starts ->
        [yes] Tu commences
       *[no] Ton adversaire commence
    }.
live-wait-result = Ta partie est finie. Attends l’organisateur.
live-wait-next = Ton résultat est enregistré. Attends la prochaine ronde.
live-bye = Tu as une exemption : pas de partie à cette ronde.
live-no-board = Tu n’as pas de partie à cette ronde.
live-finished = Le tournoi est fini. Merci d’avoir joué !
live-points = Points : { $points }
live-rank = Place : { $rank }. Points : { $points }
live-leave = Quitter
live-leave-question = Ne plus jouer sous le nom { $name } sur cet appareil ? Le nom reste dans le tournoi.
live-stay = Rester

live-go = Jouer sur écran
live-go-detail = Les joueurs entrent avec un code, et leurs résultats s’inscrivent tout seuls. Les noms sont envoyés à ce serveur.
live-title = Sur écran
live-how-to-join = Scanne ceci, ou ouvre { $address } et tape le code.
live-joined = Connectés : { $joined } sur { $players }
live-options = Chronos, liens et appareils
live-admit = Qui peut entrer
live-admit-listed = La liste
live-admit-listed-detail = Qui a le code choisit son nom dans la liste.
live-admit-anyone = Tous
live-admit-anyone-detail = Qui a le code peut aussi ajouter son nom.
live-admit-nobody = Plus personne
live-admit-nobody-detail = Le code ne montre aucun nom. Ceux qui sont déjà entrés continuent à jouer.
live-clocks = Chrono des prochaines parties
live-devices = Qui est connecté
live-devices-detail = Libère un nom après une batterie à plat ou une fausse manœuvre.
live-not-joined-names = Sans connexion, donc sur plateau : { $names }
live-free = Libérer ce nom
live-free-question = Libérer le nom { $name } ? Son appareil est déconnecté, et la prochaine personne à entrer sous ce nom reprend la partie.
live-keep = Ne rien changer
live-share = Partager le classement
live-share-detail = Un lien qui le montre en direct.
live-share-warning = Avec ce lien, n’importe qui voit les noms et les résultats, sans rien pouvoir changer.
live-second-device = Organiser sur un autre appareil
live-second-device-detail = Pour l’ordinateur du projecteur, ou un téléphone de secours.
live-second-device-warning = Qui a ce lien peut tout changer. Ne le montre pas aux joueurs.
live-save-games = Enregistrer les parties
live-save-games-detail = Toutes les parties jouées sur écran, dans un seul fichier, pour en faire le bilan.
live-no-games = Aucune partie n’a encore été jouée sur écran.
live-end = Le retirer du serveur
live-end-detail = Le tournoi et ses parties restent sur cet appareil.
live-end-question = Retirer le tournoi du serveur ? Son code et ses liens ne marcheront plus, et les parties en cours ne compteront pas.
live-gone = Le serveur n’a plus ce tournoi. Il continue à partir de la copie de cet appareil.
live-put-back = Le serveur a perdu des modifications de ce tournoi. La copie de cet appareil est gardée comme un second tournoi.

live-board-wood = Sur plateau
live-board-watch = Suivre
live-board-see = Voir la partie
live-to-wood = Passer au plateau
live-to-wood-question = Faire jouer la table { $board } sur un plateau en bois ? Sa partie sur écran ne comptera pas.
live-to-screens = Passer sur écran
live-board-enter = Saisir { $result }
live-board-again = La rejouer
