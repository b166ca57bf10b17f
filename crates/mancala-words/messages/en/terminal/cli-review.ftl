### `mancala review`: its effort, and the summary of many games.

cli-help-review-effort = Search this many times as far as usual; the same effort always gives the same review [default: 1]
cli-help-review-clock = Take about this long for a move, in place of a fixed effort; reviews may then differ
cli-help-review-notes = Also write the record to this file, with marks, comments, refutations and better lines
cli-help-review-summary = Print only the table of players
cli-help-review-player = Review only this player's games, and sum up only them
cli-help-review-csv = Print only the table of players, as CSV for a spreadsheet
cli-review-bad-effort = it must be a number from { $least } to { $most }, such as 4
# $players is a list of names, and $others counts any more that are not listed.
cli-review-no-such-player = none of these games has a player called { $name }; they have { $players }{ $others ->
        [0] {""}
       *[other] , and { $others } more
    }
cli-review-stopped = stopped early, so the table counts only { $games ->
        [one] the one game that was
       *[other] the { $games } games that were
    } reviewed in full
# A cell. $grade is such as "best". Who wins is proven, and by how much is not.
cli-review-result-proven = { $grade } (the result is proven)
# Of the $grades grades, $estimates (1 or more) have a margin that is not proven. For $decided of
# those, the result is.
cli-review-open-grades = { $estimates } of the { $grades } grades are estimates{ $decided ->
        [0] {""}
       *[other] , but in { $decided } of them the result is proven
    }. A higher --effort may prove or change them.
cli-review-all-proven = Every grade is proven.
