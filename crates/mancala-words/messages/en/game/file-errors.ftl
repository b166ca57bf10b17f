### Why a file of games cannot be read or written, and the warnings about one that can.
### Each is a clause, with a small first letter and no full stop. "It" is the file or the pasted text.
### $text is a piece of that text, and $cause another such clause. $side and $mover are South or North.
### A tag is a line such as [Winner "S"]; $tag is its name. Tags' names and values stay in English.

bad-record-on-line = line { $line }: { $cause }
bad-record-in-rules = in the rules: { $cause }
bad-record-in-position = in the starting position: { $cause }

## The whole file.

bad-record-empty = there is no game in it: it has no tag and no move
bad-record-too-large = it is over the limit of { $most } MiB
bad-record-too-many-moves = a game is over the limit of { $most } moves
bad-record-too-many-games = it is over the limit of { $games } games or { $moves } moves in one file
bad-record-several-games = it holds { $games } games, and one was expected
bad-record-not-text = it is not text in UTF-8, so it is damaged or not a record
bad-record-not-utf8 = some of its text is not in UTF-8; open it in an editor, and save it as UTF-8
bad-record-not-oware = OGN holds only games of Oware, without the pie rule
bad-record-not-one-game = an OGN file holds one game, and not a series

## Tags.

bad-record-malformed-tag = a tag must look like [Name "value"], on one line
bad-record-repeated-tag = the tag { $tag } is given twice in one game
bad-record-no-winner = the tag { $tag } is "{ $text }", but no Winner tag says S or N
bad-record-finished = the tag { $tag } is "{ $text }", but the moves finish the game
bad-record-unfinished = the tag { $tag } is "{ $text }", but the moves do not finish the game
# $south and $north are the stores, and $reason is one of the name-by- messages.
bad-record-other-ending = the tag { $tag } is "{ $text }", but the moves end the game { $south }-{ $north }, by { $reason }

## Moves. $ply counts the moves of both players, from 0.

bad-record-unclosed = the { $bracket } that opens here is never closed
bad-record-not-a-move = "{ $text }" is not a move; a move is a pit's number or letter, and a remark belongs between { "{" } and { "}" }
bad-record-wrong-side = ply { $ply } is written for { $side }, but it is { $mover }'s move
bad-record-illegal-move = ply { $ply }, the move { $written }, is illegal: { $cause }
bad-record-ends-in-pit = ply { $ply } is written "{ $text }", but that move ends in { $side }'s pit { $pit }
bad-record-ends-in-store = ply { $ply } is written "{ $text }", but that move ends in { $side }'s store

## Text that can be read in two ways.

# $one and $other are rules as they are typed, such as oware.
bad-record-two-games = "{ $text }" can be read as { $one } or as { $other }; name the game
# The word "moves" is to be typed.
bad-record-board-or-moves = "{ $text }" can be read as a board or as moves; add the side to move to a board, or "moves" before moves
# Each range is of numbers or letters: 7 to 12, or G to L.
bad-record-two-numberings = "{ $text }" can be read with North's pits as { $first } to { $last } or as { $other_first } to { $other_last }; number each row from 1
bad-record-number-among-letters = "{ $text }" can be read as a move or as a move number; write all moves as letters or all as numbers
# The sign is a dot or a bracket, as in "3."
bad-record-number-with-sign = "{ $text }" can be read as a move or as a move number; leave out the sign after a move

## Files on disk. $path is a file's name. A $cause may be in the system's own words.

storage-no-data-folder = there is no home folder to save in; set MANCALA_HOME
storage-cannot-read = cannot read { $path }: { $cause }
storage-cannot-write = cannot write { $path }: { $cause }
storage-cannot-save-as = cannot save as { $path }: { $cause }
storage-exists = { $path } already exists
storage-changed = { $path } was changed by another program
storage-in-use = { $path } is open in another program
storage-not-a-file = it is not an ordinary file

## Warnings about a text that was read all the same.

# $note is another of these.
reader-in-game = game { $number }: { $note }
reader-not-utf8 = some letters are not in UTF-8, and are read as { "\uFFFD" }; to keep them, open the file in an editor and save it as UTF-8
# $rules is a game as it is typed, such as oware.
reader-guessed-game = no game is named, so this is read as { $rules }
reader-read-as-board = the numbers are not legal moves, so they are read as a board
reader-empty-stores = only the two rows are given, so the stores are empty and South is to move
reader-stores-last = numbers with dashes are read in Oware's order: South's pits, North's pits, then both stores; for South's pits and store, then North's, write them as a list in [ ]
reader-store-after-row = bare numbers are read as South's pits and store, then North's; for both rows and then both stores, join them with dashes
reader-miscount = the position has { $found } of { $usual } stones; check the counts and the stores
# Numbers or letters: 7 to 12, or G to L.
reader-renumbered = North's pits are read as { $first } to { $last }
# $south and $north are the final stores, and $late is a number of moves.
reader-played-on = the game ends { $south }-{ $north } after { $moves } moves; the { $late } played after that are kept as a comment
reader-stated-result = the moves do not lead to the stated result { $result }, which is kept in the tag { $tag }
