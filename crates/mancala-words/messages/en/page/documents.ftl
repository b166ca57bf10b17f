## Documents that the browser keeps: studies, tournaments, a club's players and collections of games

# The name of a document that was changed in two places, of which both versions are kept.
documents-other-version = { $name } (other version)
documents-too-large = “{ $name }” is too large to keep. The limit is { $megabytes } MB.
documents-full = This device's storage is full, so this was not kept.
documents-refused = This browser refuses to open its storage, so nothing can be read or kept.
documents-in-backup =
    { $count ->
        [one] There is also { $count } document, such as a study or a tournament.
       *[other] There are also { $count } documents, such as studies or tournaments.
    }
documents-not-in-backup = This browser's studies and tournaments could not be read, so the file has none.
