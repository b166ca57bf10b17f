### A tournament in a school or club. In each round two players meet at each numbered board. South starts.
### A bye is a round without an opponent, which brings a point. A forfeit is a game lost by not coming.
### A match can have several games, called sets. Results such as 1-0, 1/2 and +- are typed, and stay as they are.

tournament-untitled = { $game } tournament
# The system in which players with equal points meet, and nobody is out.
tournament-swiss = Swiss
tournament-round-robin = Round robin
tournament-double-round-robin = Double round robin
tournament-knock-out = Knock-out
# $score is such as "1–0".
tournament-by-forfeit = { $score } by forfeit
tournament-byes = { $count ->
    [one] { $names } has a bye.
   *[other] { $names } have a bye.
}
tournament-resting = { $count ->
    [one] { $names } sits this round out.
   *[other] { $names } sit this round out.
}

## Tie-breaks, which order players with equal points. Each also heads a narrow column.

tournament-head-to-head = Head to head
tournament-sonneborn-berger = Sonneborn-Berger
tournament-buchholz = Buchholz
tournament-stone-difference = Stone difference
tournament-set-difference = Set difference
tournament-wins = Wins

## What a step did. It is shown after "Undo" or "Redo".

tournament-step-set = Settings changed
tournament-step-add-one = { $name } added
tournament-step-add = { $count ->
    [one] { $count } player added
   *[other] { $count } players added
}
tournament-step-edit = Details of { $name } changed
tournament-step-away = { $away ->
    [yes] { $name } is away for round { $round }
   *[no] { $name } is here for round { $round }
}
tournament-step-leave = { $left ->
    [yes] { $name } has left
   *[no] { $name } is back
}
tournament-step-pair = Round { $round } paired
tournament-step-unpair = Pairings of round { $round } dropped
# $south and $north are names.
tournament-step-seat = Round { $round }: { $south } meets { $north }
tournament-step-bye = Round { $round }: { $name } has a bye
tournament-step-result = Round { $round }, board { $board }: { $result }
tournament-step-clear = Round { $round }, board { $board }: result cleared

## Printed sheets.

tournament-sheet-boards = Pairings by board
tournament-sheet-names = Pairings by name
# A slip is a strip of paper on which the two players write their result.
tournament-sheet-slips = Result slips
tournament-sheet-standings = Standings
tournament-sheet-cross-table = Cross table
tournament-sheet-certificates = Certificates
# $sheet is one of the six above.
tournament-sheet-heading = { $sheet }, round { $round }
tournament-column-board = Board
tournament-column-starts = South (starts)
tournament-column-points = Points
tournament-column-result = Result
tournament-column-name = Name
tournament-column-side = Side
tournament-column-opponent = Opponent
# The stones in the player's store when the game ends.
tournament-column-store = Store
tournament-column-set = Set { $set }
tournament-column-signature = Signature
tournament-column-rank = Place
tournament-column-group = Class or club
# Short for "number".
tournament-column-line = No.
tournament-cell-bye = bye
tournament-cell-not-playing = not playing
# $title is the tournament's name, and $starter a player's.
tournament-slip = { $title }. Round { $round }, board { $board }. { $starter } starts.
tournament-grid-legend = Each column has the points won against the player with that number.
tournament-rounds-legend = Each column is a round: the points won, with the opponent’s number in brackets.
tournament-certificate = Certificate
# These four stand under a child's name on a certificate.
tournament-first-place = First place
tournament-second-place = Second place
tournament-third-place = Third place
tournament-took-part = For taking part

## What cannot be done.

tournament-no-pairing = No pairing exists in which nobody meets an opponent again or has a second bye. Lower the number of rounds to end here, or change who is playing.
tournament-no-game-left = No pairing exists: every game that is left needs a player who is away.
# $boards is a list of numbers.
tournament-results-missing = { $count ->
    [one] Round { $round } still needs the result of board { $boards }.
   *[other] Round { $round } still needs the results of boards { $boards }.
}
tournament-many-results-missing = { $count ->
    [one] Round { $round } still needs { $count } result.
   *[other] Round { $round } still needs { $count } results.
}
tournament-all-rounds-played = All the rounds have been played. To go on, raise the number of rounds.
tournament-over = The tournament is over.
tournament-too-few-players = A round needs at least two players.
tournament-under-way = The game, the system and the sets cannot change once a round is paired.
tournament-already-paired = Round { $round } is already paired. Enter a forfeit, or change the pairing.
tournament-away-in-knock-out = Nobody can miss a round of a knock-out. Enter a forfeit instead.
tournament-draw-in-knock-out = A knock-out needs a winner. Have the two play again, and enter that result.
tournament-round-has-results = The last round has results. Clear them first.
tournament-board-has-result = Board { $board } has a result. Clear it first.
tournament-seated-twice = A player can be in only one place in a round.
tournament-nothing-to-undo = There is nothing to undo.
tournament-nothing-to-redo = There is nothing to redo.
tournament-no-round-yet = No round has been paired yet.
tournament-no-such-round = Round { $round } has not been paired.
tournament-no-such-board = Round { $round } has no board { $board }; its last is { $last }.
tournament-no-such-player = There is no player { $number }.
tournament-not-a-result = “{ $text }” is not a result. Give 1-0, 0-1, 1/2, the two stores such as 30-18, or +- or -+ for a forfeit.
tournament-not-a-match-result = “{ $text }” is not a result of a match (sets: { $sets }). Give 1-0, 0-1, 1/2, the sets won such as 2-1, each set’s stores, or +- or -+ for a forfeit.
tournament-too-many-stones = Those stores add up to { $given }, and the game has only { $stones }.
tournament-bad-rounds = A tournament’s rounds go from 1 to { $most }.
tournament-bad-sets = A match’s sets go from 1 to { $most }.
tournament-too-many-players = That is too many players: the most is { $most }.
tournament-too-many-steps = This tournament has too many changes: the most is { $most }.
tournament-too-much-at-once = That is too many steps for one request.
tournament-name-empty = A player needs a name.
# $start is how the name begins.
tournament-name-too-long = “{ $start }…” is too long for a name: the most letters is { $most }.
tournament-rating-too-high = A rating is at most { $most }.

## Files. CSV, UTF-8 and TRF are names of formats.

tournament-no-names = There are no names there. Put one player on each line.
tournament-not-a-rating = The rating of { $name }, “{ $text }”, is not a number such as 1500.
tournament-workbook = That is a spreadsheet’s own file. Save it as CSV, or copy the names and paste them.
tournament-not-text = That file is not text that can be read. Save it as CSV UTF-8.
tournament-not-one = That is not a tournament’s file.
tournament-newer = That tournament was saved by a newer release of Mancala. Update to open it.
# $cause is a library's own words.
tournament-damaged = The tournament’s file is damaged: { $cause }.
tournament-bad-step = The tournament’s file is damaged at step { $step }: { $cause }
tournament-trf-unreadable = Line { $line } of the TRF file cannot be read: it needs a number of its own and a name, and every field in its column.
tournament-trf-disagrees = Line { $line } of the TRF file and the opponent’s line disagree about round { $round }.
