### The opening explorer: what was played in a position, in the user's own games and in files that they add.
### Flags such as --rules, and the values south and north, are typed as they are.

cli-about-openings = Show what was played in a position of your games or of any files, and how it scored
cli-help-openings-paths = Files of games, and folders of them [default: your saved games]
cli-help-openings-mine = Add your saved games to those files
cli-help-openings-rules = The game to look at, and that of files which name none [default: the commonest in the files]
cli-help-openings-player = Count only this player's games
cli-help-openings-side = Count only the games in which that player was south, or north

cli-openings-not-a-side = a side is south or north
cli-openings-no-player = none of the games has a player called “{ $name }”
# $alike lists similar names: "A, B or C".
cli-openings-other-players = none of the games has a player called “{ $name }”; try { $alike }
cli-openings-stopped =
    { $games ->
        [one] stopped early, so only { $games } game counts
       *[other] stopped early, so only { $games } games count
    }
# $rules is typed as it is.
cli-openings-other-rules =
    { $games ->
        [one] { $games } game has other rules; see it with --rules { $rules }
       *[other] { $games } games have other rules; see them with --rules { $rules }
    }
cli-openings-reached =
    { $games ->
        [0] No game reached this position.
        [one] { $games } game reached this position.
       *[other] { $games } games reached this position.
    }
cli-openings-duplicates =
    { $games ->
        [one] { $games } duplicate was left out.
       *[other] { $games } duplicates were left out.
    }
cli-openings-explained = Results are { $side }'s. The score counts a draw as half, and leaves out games with no result.
# Where a game is to be found.
cli-openings-place = { $file }, game { $number }, line { $line }

openings-in-file = { $file }: { $cause }
# Progress.
openings-reading = reading games: { $games }
# The names of a game's two players, in a list.
openings-players = { $south } – { $north }
# A heading.
openings-newest = The newest games

## The headings of a table with a row for each move. Keep them short.

openings-move = Move
# How many games had the move.
openings-games = Games
openings-won = Won
openings-drawn = Drawn
openings-lost = Lost
# The share of the points, in per cent.
openings-score = Score
# What the engine makes of the move, in stones.
openings-value = Value
