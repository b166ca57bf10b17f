### `mancala analyze`, `solve` and `review`.
### Flags, commands between `marks` and names in capitals (FILE) are typed as they are: do not translate them.
### A message that begins with a small letter mostly follows "error: " or "warning: ". $cause is such a clause too.

# $who is a name, or you. $values is a row of numbers.
cli-chart-in-words =
    { $is_proven ->
        [yes] The value
       *[no] The estimated value
    } for { $who ->
        [you] you
       *[other] { $who }
    }, move by move: { $values }.
# A chart's legend. $meaning is a label such as "Ada wins with best play".
cli-chart-above = above the line: { $meaning }
cli-chart-below = below the line: { $meaning }

cli-seconds = { $seconds } s
# Beside a spinner, like "thinking", "counting" and the others that are one word.
cli-searching = searching
cli-preparing-table = preparing the endgame table for { $stones } stones
# As in "-2 to +8".
cli-value-range = { $lower } to { $upper }
# $millions has one decimal place.
cli-search-so-far = searching: { $millions } million positions, { $mib } MiB, value { $value }
# $values is such as "1: +2, 2: -4 to +6".
cli-search-by-move = by move, { $values }

# These five are cells in a table of moves: the kind of a value, and a mark on the best move.
cli-value-exact = exact
cli-value-bound = bound
cli-value-estimate = estimate
cli-move-best = best
cli-move-best-found = best found
# $side is South or North, and $turn such as "3, then 6".
cli-best-turn =
    { $is_proven ->
        [yes] Best turn for { $side }: { $turn }.
       *[no] Best turn found for { $side }: { $turn }.
    }
# $verdict is a caption such as "South wins by 8 with best play".
cli-verdict =
    { $is_estimate ->
        [yes] { $verdict } (an estimate).
       *[no] { $verdict }.
    }
# This and the next name a move in that table.
cli-move-pit = Pit { $pit }
cli-move-swap = Swap
# $side and $other are South and North.
cli-values-explained = A value is { $side }'s final store minus { $other }'s, if both play best from there.
# $seconds has two decimal places.
cli-searched = Searched { $positions } positions in { $seconds } s.

cli-analyze-add-all = Add --all for every move, with its value and why.
# $side is South or North. Threats are listed below.
cli-analyze-threats = If it were { $side }'s move:

cli-review-one-file = --annotate and --game take one file, not several or a folder
cli-review-no-games = none of these files holds a game
cli-review-game = Game { $number } of { $games }
# A file in a folder was skipped.
cli-review-passed-over = passed over: { $cause }
cli-review-empty-folder = the folder { $folder } has no files
cli-review-unreadable-folder = cannot read the folder { $folder }
cli-reviewing = reviewing
cli-review-progress = reviewing: { $done } of { $moves } moves
# A cell.
cli-review-about = about { $accuracy }
cli-column-games = games
cli-column-accuracy = accuracy
cli-column-mistakes = mistakes
cli-column-blunders = blunders
cli-column-missed = ideas most often missed
# The word of cli-review-about.
cli-review-about-explained = A row with "about" rests on estimates.
# One turn in a line of play, such as "Ada 3 6".
cli-review-turn =
    { $who ->
        [you] you { $moves }
       *[other] { $who } { $moves }
    }
cli-review-line = The line: { $turns }.
cli-review-no-moves = No move has been played, so there is nothing to review.
# Those that begin cli-column head a table's columns. This one is over the moves' numbers.
cli-column-move = move
cli-column-player = player
cli-column-pit = pit
cli-column-value = value
cli-column-grade = grade
# In place of a grade: it was the only move.
cli-review-forced = forced
# In these, $grade is such as "inaccuracy", and $turn such as "3, then 6".
cli-review-costs = { $grade } (costs { $stones }; better was { $turn })
cli-review-looks-better = { $grade } (an estimate; { $turn } looks better)
cli-review-estimated = { $grade } (an estimate)
# $played is a move. A board follows.
cli-review-turning-point =
    { $is_proven ->
        [yes] The turning point was move { $number }
       *[no] The turning point seems to have been move { $number }
    }, { $who ->
        [you] when you played { $played } here:
       *[other] when { $who } played { $played } here:
    }
cli-review-leads =
    { $is_proven ->
        [yes] This is where it leads:
       *[no] This is where it is likely to lead:
    }
cli-review-best-move =
    { $is_proven ->
        [yes] The best move of the game was move { $number }
       *[no] The best move of the game seems to have been move { $number }
    }, { $who ->
        [you] when you played { $played }.
       *[other] when { $who } played { $played }.
    }
# $accuracy is a percentage, with its sign.
cli-review-accuracy =
    { $name }: { $is_proven ->
        [yes] accuracy { $accuracy }
       *[no] accuracy about { $accuracy }
    } (inaccuracies { $inaccuracies }, mistakes { $mistakes }, blunders { $blunders }).

# A checkpoint is a file that holds a proof's progress.
cli-solve-checkpoint-for-one = a checkpoint is for one position, so it cannot go with --position -
cli-solve-going-on = going on from { $file }, after { $positions } positions
# Heads that line, before a colon.
cli-solve-checkpoint = checkpoint
cli-solve-stopped = stopped before the proof was complete
cli-solve-too-long = this game is too long to solve; `mancala analyze` gives an estimate
cli-solve-bound =
    { $is_reached ->
        [yes] Proven: the value for { $side } is at least { $lead }.
       *[no] Proven: the value for { $side } is less than { $lead }.
    }
cli-solve-best-play = Best play to the end:
