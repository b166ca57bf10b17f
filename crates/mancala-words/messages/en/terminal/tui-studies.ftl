### The terminal game's analysis board. A study is a game with variations and notes; a variation is a line of moves that could have been played instead.

tui-help-study = Open a file of games on the analysis board
tui-help-openings = Files and folders of games for the opening explorer, besides your own

## Names of keys. Keep them short.

tui-key-note = note
# Gives the move a mark such as ! or ?.
tui-key-mark = mark
# Makes a variation the main line.
tui-key-promote = promote
tui-key-delete = delete
tui-key-ends = start, end
# Gives the study a name, and saves it.
tui-key-save-as = save as
tui-key-openings = openings
tui-key-practise = practise
tui-key-games = games
tui-key-side = side

## The board.

# The label of a field that is being typed in. $played is a move such as 3 or C.
tui-study-note-on = Note on { $played }: { $text }
tui-study-first-note = Note on the start: { $text }
tui-study-name = Name of the study: { $text }
# $mark is its meaning, such as "Good move".
tui-study-marked = { $played }: { $mark }.
tui-study-clock = Clock: { $time }.
# $moves is a list of moves.
tui-study-likely-line = Likely line, not proven: { $moves }
# A heading: the study's name or its game, and which of several it is.
tui-study-of-game = { $title }, game { $number } of { $count }
# Before the state of the search: "Saved, all proven".
tui-study-saved = Saved, { $status }
tui-study-not-saved = the study is not saved

## The list of studies.

tui-studies = Studies
tui-studies-help = Your variations and notes, and the moves that you missed in practising them.
tui-studies-none = No study has been saved yet. Add a variation or a note under Analysis, and it is saved here.
tui-studies-missed = Missed moves
tui-studies-missed-help = What you miss in a study comes back, until you have found it four times in a row.
tui-studies-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }

## Practising a study.

tui-practice-title = Practice
tui-practice-nothing = The study has no move of { $name }'s from here. Step back, or press f to take the other side.
tui-practice-score = { $right } right, { $missed } missed
tui-practice-find = Find the study's move for { $name }.
tui-practice-right = Right.
# $moves is "3" or "3 or 5".
tui-practice-missed = The study has { $moves } here. Play it to go on.
tui-practice-line-ends = That is the end of this line.
tui-practice-all-done = That was the last one that is due.

## The opening explorer.

tui-openings-reading = Reading games: { $games }
tui-openings-player = Player, or nothing for everybody: { $text }
tui-openings-no-player = No game has a player called “{ $name }”.
# Whose games count.
tui-openings-of-player = Only { $name }'s games.
tui-openings-of-side = Only { $name }'s games as { $side }.
# $first names the first such game and its fault.
tui-openings-faults =
    { $count ->
        [one] Left out: { $first }
       *[other] { $count } were left out. The first: { $first }
    }
