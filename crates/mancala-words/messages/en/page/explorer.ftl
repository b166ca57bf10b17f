### The opening explorer, beside the analysis board: what was played in a position, in the user's own games and in files that they add.

explorer-reached =
    { $games ->
        [0] No game reached this position.
        [one] { $games } game reached this position.
       *[other] { $games } games reached this position.
    }
explorer-empty = There are no games here yet. Play some, or add files of games.
explorer-reading = Reading games: { $games }
explorer-stop = Stop

## The headings of a table with a row for each move. Keep them short.

explorer-move = Move
# How many games had the move.
explorer-games = Games
# The share of the points, in per cent.
explorer-score = Score
# What the engine makes of the move, in stones.
explorer-value = Value

# Read aloud for a bar in three colours.
explorer-results = Won: { $won }, drawn: { $drawn }, lost: { $lost }
# A button. $move is such as 3, F or 76(10).
explorer-play = Play { $move }
explorer-key = Scores and values are those of the player to move. A value is that player's final lead in stones: a plain number is proven, and one with “?” is an estimate.

# A heading, over games that reached this position.
explorer-newest = The newest games
# The names of a game's two players.
explorer-players = { $south } – { $north }
# Under the players. $result is such as 1–0, and $move is what was played in this position.
explorer-game-went-on = { $result }, played { $move }
explorer-game-stopped = { $result }, stopped here
# In place of a result such as 1–0.
explorer-no-result = No result

## Choosing which games count.

explorer-filter = Filter by player
# Shown in place of the above while a filter is on.
explorer-filtered = Only games of { $name }
explorer-player = Player
# In an empty field for a player's name.
explorer-anybody = Anybody
# The side that this player had.
explorer-side = Playing as
explorer-either-side = Either side

## Where the games come from.

explorer-sources = Games to look in
explorer-own-games = Games played here
explorer-count =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
explorer-add-files = Add files
explorer-add-folder = Add a folder
explorer-kept-here = Files that you add stay on this device, and are not in the backup. A game that is there twice counts once.
# The name of several files that were added together. $first is the first one's name.
explorer-several-files =
    { $others ->
        [one] { $first } and { $others } more file
       *[other] { $first } and { $others } more files
    }
explorer-remove = Remove { $name }
explorer-remove-question = Remove “{ $name }” from the explorer? Your own files are not touched.
explorer-remove-yes = Remove
explorer-remove-no = Keep
# It opens a list of what was wrong with games or files.
explorer-faults =
    { $count ->
        [one] { $count } problem
       *[other] { $count } problems
    }
explorer-first-faults = Only the first { $count } are shown.
explorer-too-large = “{ $file }” is over the limit of { $most } MiB.
explorer-game-too-large = “{ $file }” has a game that is too long, so the rest of it was not read.
explorer-unreadable = “{ $file }” could not be opened.
explorer-not-utf8 = Some letters of “{ $file }” could not be read. Save it as UTF-8 to keep them.
explorer-too-many = This device keeps up to { $most } games, so the rest were not read.
explorer-not-kept = The browser has no room for these games, or refuses to keep them.
