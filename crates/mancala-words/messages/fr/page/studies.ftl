analysis-title = Plateau d’analyse
analysis-open = Ouvrir le plateau d’analyse
analysis-tabs = Quoi afficher
analysis-tab-review = Bilan
analysis-tab-openings = Ouvertures
analysis-undo = Annuler
analysis-edit = Noter
analysis-start = Début
analysis-no-moves = Touche un trou pour jouer un coup. Reviens en arrière et joues-en un autre pour créer une variante.
analysis-earlier-moves = Coups précédents
analysis-later-moves = Coups suivants
analysis-main-line = Ligne principale
analysis-variation = Variante, niveau { $depth }
analysis-move-blamed = { $move }, une erreur d’après le bilan
analysis-go-on-with = Continuer avec { $move }
analysis-off-the-game = Ceci est une variante. Le bilan porte sur la ligne principale.
analysis-back-to-game = Retour à la ligne principale
analysis-keep-again = Non gardé. Réessayer

analysis-engine = La valeur selon le moteur
analysis-engine-off = Le moteur est arrêté.
analysis-best-line = { $exact ->
        [yes] Le mieux, prouvé
       *[no] Semble le mieux
    } : { $moves }
analysis-add-line = Ajouter cette ligne à l’étude

analysis-this-move = Le coup { $move }
analysis-note = Note
analysis-mark = Signe
analysis-no-mark = Aucun
analysis-save = Garder
analysis-promote = Promouvoir cette variante
analysis-delete = Supprimer à partir de ce coup
analysis-deleted = Supprimé. « Annuler » le rétablit.

analysis-redo = Refaire
analysis-redo-detail = Le changement que tu as annulé.
analysis-share = Partager cette étude
analysis-share-detail = Le lien contient toutes les variantes et les notes.
analysis-download-detail = Avec toutes les variantes et les notes.
analysis-export = Télécharger en { $format }
analysis-export-detail = Pour d’autres logiciels.
analysis-keep = Garder comme étude
analysis-keep-detail = Toute modification la garde aussi.
analysis-rename = Renommer
analysis-rename-detail = Chaque modification est gardée sur cet appareil.
analysis-name = Nom de l’étude
analysis-turn = Tourner le plateau
analysis-turn-detail = Pour le voir de l’autre côté.
analysis-switch-engine = { $on ->
        [yes] Arrêter
       *[no] Lancer
    } le moteur
analysis-engine-detail = Il montre les valeurs et la meilleure suite.
analysis-keys = Touches : ← et → reculent et avancent, ↑ et ↓ changent de variante, Début et Fin vont aux extrémités, un chiffre joue ce trou, Suppr supprime, et Ctrl+Z annule.

studies-title = Études
studies-detail = Toutes celles que garde cet appareil.
studies-explanation = Une étude est une partie ou une ouverture avec tes propres variantes et notes. Commences-en une ici, ou joue un coup dans n’importe quel bilan.
studies-new = Créer étude
studies-row = { $game }, { $count } { $count ->
        [one] coup
       *[other] coups
    }, { $date }
studies-remove = Supprimer { $name }
studies-remove-question = Supprimer « { $name } » pour de bon ?
studies-remove-yes = Supprimer
studies-remove-no = La garder
studies-not-here = Cette étude n’est pas sur cet appareil. Une étude passe d’un appareil à l’autre par un fichier, ou par « Partager cette étude ».

practice-title = Réviser une ligne
practice-detail = Retrouve les coups de l’étude. Ce que tu manques reviendra plus tard.
practice-from-here = À partir de cette position. Quel camp joues-tu ?
practice-from-start = Depuis le début. Quel camp joues-tu ?
practice-side = { $who ->
        [you] Mon camp
       *[other] Côté { $who }
    }
practice-page-title = Révision · { $name }
practice-lines-left = Encore { $count } { $count ->
        [one] ligne
       *[other] lignes
    }
practice-question = Que joue l’étude ici ?
practice-right = Oui, { $move }.
practice-wrong = L’étude ne joue pas { $move } ici. Essaie un autre coup.
practice-bad = L’étude marque { $move } comme un coup faible. Essaies-en un autre.
practice-shown = L’étude joue { $move }.
practice-reply = L’autre camp joue { $move }.
practice-line-ends = La ligne s’arrête ici.
practice-done = Toutes les lignes sont faites{ $count ->
        [0] , sans faute !
        [one] . { $count } coup reviendra.
       *[other] . { $count } coups reviendront.
    }
practice-show = Montrer
practice-next-line = Autre ligne
practice-again = Encore
practice-leave = Vers l’étude
practice-from-study = Tiré de « { $name } ».
practice-line-gone = « { $name } » ne contient plus le coup que tu as manqué.
