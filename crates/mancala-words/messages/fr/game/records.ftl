bad-record-newer-format = son format est « { $text } », et cette version ne lit que « mancala 1 » et « mancala 2 » ; une version plus récente le lira peut-être
bad-record-only-read = cette notation peut seulement être lue ; les parties s’enregistrent en .mancala, .ogn ou .pgn
bad-record-no-such-reason = la balise { $tag } vaut « { $text } », mais le motif doit être row, majority, no-move, repetition, resignation, timeout, agreement, stated ou score
bad-record-too-deep = l’imbrication des variantes dépasse la limite de { $most }
bad-record-not-a-mark = « { $text } » n’est pas un signe comme !, ?! ou $14
bad-record-in-variation = dans la variante « { $text } » : { $cause }
reader-unread-variation = { $cause } ; elle est gardée en commentaire

narration-over-by-agreement = Les joueurs se sont mis d’accord sur le résultat.
narration-over-as-stated = Le relevé donne le résultat.
narration-draw-agreed = Égalité
name-by-agreement = accord
name-by-stated = déclaration
name-by-score = score

mark-good = Bon coup
mark-mistake = Erreur
mark-brilliant = Coup brillant
mark-blunder = Gaffe
mark-interesting = Coup intéressant
mark-doubtful = Coup douteux

mark-even = Position égale
mark-unclear = Position incertaine
mark-slightly-better = { $side } a un léger avantage
mark-better = { $side } a l’avantage
mark-winning = { $side } a une position gagnante

study-one-source = Donne un seul élément parmi text, link et board.
study-no-such-game = Il n’y a pas de partie { $number }. Le texte en a { $games }, en comptant à partir de 0.
study-no-such-node = Il n’y a pas de coup { $number } dans cette étude.
study-link-too-long = Cette étude est trop grande pour un lien. Envoie-la dans un fichier.
