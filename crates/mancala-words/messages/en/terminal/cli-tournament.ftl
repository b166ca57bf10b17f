### `mancala tournament`. The words of tournaments are explained in game/tournaments.ftl.

## Help. Words in capitals, and values such as `none` or 1-0, stay as they are.

cli-about-tournament = Run a tournament: pairings, results, standings and sheets to print
cli-about-tournament-new = Start a tournament from a list of names
cli-about-tournament-pair = Pair the next round
cli-about-tournament-result = Enter or correct a board’s result
cli-about-tournament-standings = Show the standings
cli-about-tournament-show = Show a round’s pairings and results
cli-about-tournament-players = List the players, with their numbers
cli-about-tournament-add = Add a player, at any time
cli-about-tournament-edit = Change a player’s name, group or rating
cli-about-tournament-away = Leave a player out of one round
cli-about-tournament-leave = Leave a player out of all further rounds
cli-about-tournament-seat = Change a pairing by hand: PLAYER starts against OPPONENT
cli-about-tournament-unpair = Drop the last round’s pairings
cli-about-tournament-set = Change the settings
cli-about-tournament-undo = Take back the last change
cli-about-tournament-redo = Make again the change that was last taken back
cli-about-tournament-export = Write sheets to print, a spreadsheet or a TRF file
cli-about-tournament-import = Make a tournament’s file from a TRF file
cli-about-tournament-club = Show ratings and results over several tournaments
cli-help-tournament-file = The tournament’s file, such as spring.json
cli-help-tournament-files = The tournaments’ files
cli-help-tournament-players = A name on each line, or a spreadsheet saved as CSV; it may give classes and ratings too
cli-help-tournament-force = Replace FILE if it exists
cli-help-tournament-force-export = Replace OUT even if it is not an earlier export
cli-help-tournament-board = The board’s number
cli-help-tournament-result = South first: 1-0, 0-1, 1/2, the stores (30-18) or the sets (3-2); +-, -+ or 0-0 for forfeits; `none` to clear it
cli-help-tournament-round = The round [default: the last]
cli-help-tournament-away-round = The round [default: the next]
cli-help-tournament-player = A player’s name or number
cli-help-tournament-player-name = The player’s name
cli-help-tournament-opponent = The opponent’s name or number; without it, PLAYER has the bye
cli-help-tournament-group = The player’s class, school or club
cli-help-tournament-rating = The player’s rating, which seeds the pairings
cli-help-tournament-back = Put the player back
cli-help-tournament-system = Who meets whom [default: swiss]
cli-help-tournament-rounds = The rounds of a Swiss [default: what is usual for the game and the players]
cli-help-tournament-sets = The games in each match [default: 5 in mangala, else 1]
cli-help-tournament-tie-breaks = What orders players with equal points, with commas between
cli-help-tournament-keep-apart = In a Swiss, keep players of one class or club from meeting
cli-help-tournament-name = The tournament’s name
cli-help-tournament-date = Its date, such as 2026-03-14 [default: today]
cli-help-tournament-out = The file to write, which ends in .html, .csv or .trf
cli-help-tournament-sheets = The sheets to print, with commas between [default: all, and certificates only at the end]
cli-help-tournament-trf = The TRF file to read
cli-help-tournament-member = Show this player’s results
cli-help-tournament-csv = Print CSV, which also serves as the next tournament’s list of names

## $title is the tournament's name.

cli-tournament-round = { $title }: round { $round } of { $rounds }
cli-tournament-final = { $title }: final standings
# $system is such as "Swiss".
cli-tournament-plan = { $rounds ->
    [one] { $title }: { $system }, { $rounds } round
   *[other] { $title }: { $system }, { $rounds } rounds
}
cli-tournament-event = { $title }: place { $rank } of { $players }, rating { $rating }
cli-tournament-ratings = Ratings (? marks one that rests on few games)
cli-tournament-column-rating = Rating
cli-tournament-column-round = Round
cli-tournament-column-won = Won
cli-tournament-column-drawn = Drawn
cli-tournament-column-lost = Lost
# These two stand beside a player's name. $rounds is a list of numbers.
cli-tournament-left = has left
cli-tournament-misses = { $count ->
    [one] away for round { $rounds }
   *[other] away for rounds { $rounds }
}
# $step is such as "Round 2 paired".
cli-tournament-undone = Undone: { $step }
cli-tournament-written = Wrote { $file }

## Warnings and errors.

cli-tournament-in-file = { $file }: { $cause }
cli-tournament-ending = { $file } must end in .html, .csv or .trf
cli-tournament-only-html = --sheets and --round are for a file that ends in .html
cli-tournament-nobody = no player is called { $name }
# $names is a list such as "Ali (5A) or Ali (5B)".
cli-tournament-which = several players are called { $name }; write { $names }
cli-tournament-rematch = the players at board { $board } have met before
