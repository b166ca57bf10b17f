### What punishes a move, and the review of a game. See coach-verdicts.ftl for the usual arguments.
### $is_proven is "no" where a line of play is only the likeliest one.
### $own and $theirs are the stones of $who and of the opponent.
### $gain is what a turn wins: "capture" ($stones), "avalanche" ($stones into the store),
### "extra-moves" ($stones into the store, with $extra_moves), "tuzdik", or "swap" (the better side).
### $later counts that player's own turns from now.

## Wording that the English messages share

refutation-doubt = { $is_proven ->
        [yes] {""}
       *[no] , in the likeliest line
    }
refutation-gain = { $gain ->
        [avalanche] store { coach-stones } in one avalanche
        [extra-moves] store { coach-stones } with { coach-extra-moves }
        [tuzdik] win a tuzdik
        [swap] take the better side
       *[capture] capture { coach-stones }
    }
refutation-later = { $later ->
        [1] on the next turn
       *[other] { $later } turns later
    }
refutation-going-on = { $who ->
        [you] You go
       *[other] { $who } goes
    } on with { $rest }
refutation-answering = { $goes_on ->
        [yes] { refutation-going-on }; { $opponent }
       *[no] { $opponent ->
            [you] You
           *[other] { $opponent }
        }
    } can answer { $answer }
refutation-shares = { $own_swept } { $own_swept ->
        [one] stone
       *[other] stones
    } to { $who } and { $their_swept } { $their_swept ->
        [one] stone
       *[other] stones
    } to { $opponent }
refutation-would = { $later ->
        [0] { $who } would
       *[other] { refutation-later } { $who } would play { $turn } and
    } { refutation-gain }
refutation-stores = { $is_over ->
        [yes] the game would end
       *[no] the stores would stand
    } at { $own } to { $theirs }{ refutation-doubt }

## What follows the bad move. If $goes_on is "yes", it earns extra moves, and $rest is the rest of
## that turn. $answer is the opponent's turn.

refutation-goes-on = { refutation-going-on }.
refutation-answer = { refutation-answering }.
refutation-answer-gains = { refutation-answering } and { refutation-gain }.
# The final sweep is when the stones that are left in the rows go to the stores.
refutation-sweep = The final sweep gives { refutation-shares }.
refutation-wrong-side = Swapping gives the better side away.
refutation-wrong-side-estimated = Swapping seems to give the better side away.
refutation-unseen = No loss shows in the stores: the search only judges the position to be worse.
# $standing is "ahead", "level" or "behind".
refutation-ends = { $who ->
        [you] You { $standing ->
            [ahead] win
            [level] draw
           *[behind] lose
        }
       *[other] { $who } { $standing ->
            [ahead] wins
            [level] draws
           *[behind] loses
        }
    } { $own } to { $theirs }{ refutation-doubt }.

## The better move

refutation-better = Better was { $turn }.
refutation-better-estimated = Perhaps better was { $turn }.

## Reasons for the best move. Where $later is 0, its own turn makes the gain, and $turn need not be said.

refutation-best-gains = After { coach-move }, { refutation-would }{ refutation-doubt }.
refutation-best-sweep = After { coach-move }, the final sweep would give { refutation-shares }{ refutation-doubt }.
# $other and $other_form are the worse move. $reply is a whole sentence: one of refutation-answer...
refutation-best-avoids = { coach-move-first } { $is_worse ->
        [yes] does
       *[no] seems to do
    } better than { coach-other-move }. After { coach-other-move }: { $reply }

## Reviews. $grade is "inaccuracy" (slight), "mistake" or "blunder" (grave).
## $before and $after are the results with best play: "win", "draw" or "loss".

# These four label a move in a table, in about ten letters.
grade-best = best
grade-inaccuracy = inaccuracy
grade-mistake = mistake
grade-blunder = blunder
graded-proven = { $grade ->
        [inaccuracy] Inaccuracy
        [blunder] Blunder
       *[mistake] Mistake
    }
graded-estimated = Perhaps { $grade ->
        [inaccuracy] an inaccuracy
        [blunder] a blunder
       *[mistake] a mistake
    }
graded-change = turns { $before ->
        [win] a win
        [loss] a loss
       *[draw] a draw
    } into { $after ->
        [win] a win
        [draw] a draw
       *[loss] a loss
    }
graded-costs = { graded-proven }: it costs { coach-stones }.
graded-changes-result = { graded-proven }: it costs { coach-stones } and { graded-change }.
graded-seems-to-cost = { graded-estimated }: it seems to cost about { coach-stones } (an estimate).
graded-game-unfinished = The game is unfinished.

## The one thing to learn from a game. $nth counts the moves of $who alone. It is an ordinal, so its
## variants are the language's ordinal categories.

# Also a label in a review's heading.
takeaway-nth-move = { coach-own } { $nth ->
        [one] { $nth }st
        [two] { $nth }nd
        [few] { $nth }rd
       *[other] { $nth }th
    } move
takeaway-praise = No mistakes! On { takeaway-nth-move }, { coach-move } was just right.
takeaway-praise-estimated = No mistake was found (an estimate). On { takeaway-nth-move }, { coach-move } looks right.
# $move is the better move, and $other (with $other_form) the one that was played.
takeaway-better = On { takeaway-nth-move }, { coach-move } was better than { coach-other-move }.
takeaway-better-estimated = On { takeaway-nth-move }, { coach-move } looks better than { coach-other-move } (an estimate).
