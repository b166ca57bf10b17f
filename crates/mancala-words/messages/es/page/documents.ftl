documents-other-version = { $name } (otra versión)
documents-too-large = «{ $name }» es demasiado grande para guardarse. El límite es de { $megabytes } MB.
documents-full = El almacenamiento de este dispositivo está lleno, así que esto no se guardó.
documents-refused = Este navegador se niega a abrir su almacenamiento, así que no se puede leer ni guardar nada.
documents-in-backup = También hay { $count } { $count ->
        [one] documento, como un estudio o un torneo
       *[other] documentos, como estudios o torneos
    }.
documents-not-in-backup = No se pudieron leer los estudios y torneos de este navegador, así que el archivo no tiene ninguno.
