### Studies: games and openings with side lines (variations) and notes. A $move is in the game's notation: "3", "F", "76(10)".

## The analysis board

analysis-title = Analysis board
analysis-open = Open the analysis board
# For screen readers: the three tabs.
analysis-tabs = What to show
# Three tabs share the width of a phone. The third is board-moves.
analysis-tab-review = Review
analysis-tab-openings = Openings
# Small buttons, five in a row. "Edit" opens the note and the mark of a move.
analysis-undo = Undo
analysis-edit = Edit
# The position before the first move.
analysis-start = Start
analysis-no-moves = Tap a pit to play a move. Go back and play another to make a variation.
analysis-earlier-moves = Earlier moves
analysis-later-moves = Later moves
# For screen readers: the parts of the list of moves. A variation of a variation has level 2.
analysis-main-line = Main line
analysis-variation = Variation, level { $depth }
analysis-move-blamed = { $move }, a mistake by the review
analysis-go-on-with = Go on with { $move }
analysis-off-the-game = This is a variation. The review is of the main line.
analysis-back-to-game = Back to the main line
# A button, after the browser's storage has failed.
analysis-keep-again = Not kept. Try again

## The engine

# For screen readers.
analysis-engine = The engine's value
analysis-engine-off = The engine is off.
# $moves is several moves of both sides: "3 6 2 1".
analysis-best-line =
    { $exact ->
        [yes] Proven best: { $moves }
       *[no] Looks best: { $moves }
    }
analysis-add-line = Add this line to the study

## Changing a move

analysis-this-move = The move { $move }
analysis-note = Note
# A sign such as ! or ?, which judges a move.
analysis-mark = Mark
analysis-no-mark = No mark
analysis-save = Save
# The variation takes the place of the line that it branches from.
analysis-promote = Promote this variation
analysis-delete = Delete from this move on
# Quotes analysis-undo.
analysis-deleted = Deleted. Undo brings it back.

## The menu

analysis-redo = Redo
analysis-redo-detail = The change that you undid.
analysis-share = Share this study
analysis-share-detail = The link holds every variation and note.
analysis-download-detail = With every variation and note.
# $format is OGN or PGN.
analysis-export = Download as { $format }
analysis-export-detail = For other programs.
analysis-keep = Keep as a study
analysis-keep-detail = Any change keeps it too.
analysis-rename = Rename
analysis-rename-detail = Every change is kept on this device.
analysis-name = The study's name
analysis-turn = Turn the board
analysis-turn-detail = See it from the other side.
# $on is "yes" while the engine is on.
analysis-switch-engine =
    { $on ->
        [yes] Switch the engine off
       *[no] Switch the engine on
    }
analysis-engine-detail = It shows values and the best line.
# Name the keys as your language's keyboards do.
analysis-keys = Keys: ← and → step, ↑ and ↓ change the variation, Home and End jump, a number plays that pit, Delete deletes, and Ctrl+Z undoes.

## The list of studies

studies-title = Studies
studies-detail = All that this device keeps.
studies-explanation = A study is a game or an opening with your own variations and notes. Begin one here, or play a move in any review.
studies-new = New study
# $game is the name of the game. The moves of all variations are counted.
studies-row =
    { $count ->
        [one] { $game }, { $count } move, { $date }
       *[other] { $game }, { $count } moves, { $date }
    }
studies-remove = Remove { $name }
studies-remove-question = Remove “{ $name }” for good?
studies-remove-yes = Remove
studies-remove-no = Keep it
studies-not-here = This study is not on this device. A study goes to another one as a file, or by “Share this study”.

## Practising a study

practice-title = Practise a line
practice-detail = Find the study's moves. What you miss comes back later.
practice-from-here = From this board on. Which side do you play?
practice-from-start = From the start. Which side do you play?
# $who is a name, or "you" for the reader.
practice-side =
    { $who ->
        [you] My own side
       *[other] The side of { $who }
    }
# $name is the study's.
practice-page-title = Practice · { $name }
practice-lines-left =
    { $count ->
        [one] { $count } line to go
       *[other] { $count } lines to go
    }
practice-question = What does the study play here?
practice-right = Yes, { $move }.
practice-wrong = The study does not play { $move } here. Try another.
practice-bad = The study marks { $move } as a poor move. Try another.
practice-shown = The study plays { $move }.
practice-reply = The other side plays { $move }.
practice-line-ends = The line ends here.
# $count is the number of moves that were missed.
practice-done =
    { $count ->
        [0] All lines done, with no miss!
        [one] All lines done. { $count } move will come back.
       *[other] All lines done. { $count } moves will come back.
    }
# Small buttons.
practice-show = Show me
practice-next-line = Next line
practice-again = Once more
practice-leave = To the study
practice-from-study = From “{ $name }”.
practice-line-gone = “{ $name }” no longer has the move that you missed.
