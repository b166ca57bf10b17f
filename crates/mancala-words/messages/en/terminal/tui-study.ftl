### The terminal game: lessons, puzzles, reviews and analysis. $who is a name, or `you`.
### $game is a game's title. A title and a status share the top row, so both are short.

## Lessons

tui-lessons-title = Learn { $game }
tui-lessons-finished = { $finished } of { $count } finished
tui-lessons-rules = The rules, one at a time.
# $badge is such as "Sower".
tui-lessons-has-badge = You have the { $badge } badge!
# $chapter is the title of a group of lessons.
tui-lessons-earns-badge = "{ $chapter }" earns the { $badge } badge.
tui-practice = Counting practice
tui-practice-help = Endless questions: where will it land, and how many will you take?
tui-practice-answered = { $count } answered
tui-lesson-step = step { $number } of { $count }
# $typed is the digits so far.
tui-lesson-how-many = How many? { $typed }

## Puzzles

# $difficulty is such as "easy", and $theme a strategy or the next message.
tui-puzzle-title = Puzzle: { $game }, { $difficulty }, { $theme }
tui-puzzle-any-theme = any theme
tui-puzzle-solved = { $solved } solved
tui-puzzle-daily = Puzzle: today's
tui-puzzle-streak = { $days ->
    [one] { $days } day in a row
   *[other] { $days } days in a row
}
tui-puzzle-mistake = Puzzle: your mistake in { $game }
tui-puzzle-mistakes = Puzzle: your mistakes
# Mistakes to try again today.
tui-puzzle-due = { $count } due
tui-puzzle-skipped = Those that you skipped are still due, for next time.
tui-puzzle-finding = Finding a puzzle...
tui-puzzle-right = Right! { $sentence }
tui-puzzle-hint = Hint: { $sentence }

## Review

tui-review = Review
tui-review-of-game = Review of game { $number }
# $players is one or two of the next message, with a comma between.
tui-review-accuracies = Accuracy: { $players }
tui-review-accuracy = { $is_exact ->
    [yes] { $name } { $percent }%
   *[no] { $name } about { $percent }%
}
tui-review-progress = { $count ->
    [one] Reviewing: { $done } of { $count } move
   *[other] Reviewing: { $done } of { $count } moves
}
# $nth_move is a label such as "your 3rd move", and $played a move in notation.
tui-review-move = Move { $number } of { $count }: { $nth_move } was { $played }.
tui-review-turning-point = { $is_exact ->
    [yes] This was the turning point.
   *[no] This seems to have been the turning point.
}
tui-review-best-of-game = { $is_exact ->
    [yes] This was the best move of the game.
   *[no] This seems to have been the best move of the game.
}
tui-review-best = { $is_exact ->
    [yes] The best move.
   *[no] It looks best (an estimate).
}
tui-review-forced = It was the only move.
# $sentence says how the game stands after the move.
tui-review-after = After it: { $sentence }
# These mark a pit on the board. One of more than 6 characters gives way to a shorter one, or a sign.
tui-review-note-played = played
# A shorter "played", for 5 columns.
tui-review-note-move = move
tui-review-note-best = { $is_exact ->
    [yes] best
   *[no] best?
}

## A mistake played out, and tried again

tui-retry-why-not = Why not?
tui-retry-step = Step { $number } of { $count }
tui-retry-again = Try again
tui-retry-playing-on = Playing on
tui-retry-not-saved = This game is not saved
tui-retry-play-on = Play on from here.
tui-retry-find = { $who ->
    [you] Find the best move for you.
   *[other] Find the best move for { $who }.
}

## Analysis

tui-analysis-title = Analysis: { $game }
tui-analysis-proving = proving...
# Every move's value.
tui-analysis-proven = all proven
# Values such as ~+3.
tui-analysis-estimate = ~ is an estimate
# $name is South or North. Space is the space bar.
tui-analysis-type-pit = Type the stones in { $name }'s pit { $pit }, then Space for the next.
tui-analysis-type-store = Type the stones in { $name }'s store, then Space for the next.
# The game usually has $usual.
tui-analysis-miscount = The board has { $found } of { $usual } stones.
