documents-other-version = { $name } (autre version)
documents-too-large = « { $name } » prend trop de place. La limite est de { $megabytes } Mo.
documents-full = Le stockage de cet appareil est plein : ceci n’a pas été gardé.
documents-refused = Ce navigateur refuse d’ouvrir son stockage : rien ne peut être lu ni gardé.
documents-in-backup = Il y a aussi { $count } { $count ->
        [one] document, comme une étude ou un tournoi
       *[other] documents, comme des études ou des tournois
    }.
documents-not-in-backup = Les études et les tournois de ce navigateur n’ont pas pu être lus : le fichier n’en contient pas.
