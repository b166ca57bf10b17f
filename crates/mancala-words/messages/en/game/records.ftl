## Faults in a record, each a clause. File endings, tag values and marks stay as they are.

bad-record-newer-format = its format is "{ $text }", and this version reads only "mancala 1" and "mancala 2"; a newer version may read it
bad-record-only-read = that notation is only read; games are saved as .mancala, .ogn or .pgn
# The nine reasons are typed in English.
bad-record-no-such-reason = the tag { $tag } is "{ $text }", but a reason is row, majority, no-move, repetition, resignation, timeout, agreement, stated or score
# A variation is a line of moves that could have been played instead.
bad-record-too-deep = variations are nested deeper than the limit of { $most }
bad-record-not-a-mark = "{ $text }" is not a mark such as !, ?! or $14
# $text is how the variation begins.
bad-record-in-variation = in the variation "{ $text }": { $cause }
reader-unread-variation = { $cause }; it is kept as a comment

## A game that ended off the board.

narration-over-by-agreement = The players agreed on the result.
narration-over-as-stated = The record gives the result.
# A headline, with no full stop.
narration-draw-agreed = It is a draw
# Why a game ended, in a word.
name-by-agreement = agreement
# The record names the winner, and not the cause.
name-by-stated = stated
# The record gives only the final score.
name-by-score = score

## What a mark such as ! or ?? says of a move.

mark-good = Good move
mark-mistake = Mistake
mark-brilliant = Brilliant move
mark-blunder = Blunder
mark-interesting = Interesting move
mark-doubtful = Doubtful move

## What a mark such as +- says of a position. $side is South or North.

mark-even = Even position
mark-unclear = Unclear position
mark-slightly-better = { $side } stands slightly better
mark-better = { $side } stands better
mark-winning = { $side } is winning

## A study is a game with variations and notes.

study-one-source = Give only one of text, link and board.
study-no-such-game = There is no game { $number }. The text has { $games }, counted from 0.
study-no-such-node = There is no move { $number } in this study.
study-link-too-long = This study is too large for a link. Send it as a file.
