### Short refutations, and grades where only the result is proven or nothing can be told.
### See coach-reviews.ftl and coach-verdicts.ftl for the usual arguments.
### A refutation is two of these sentences, so each must stay ONE sentence.

## What follows the bad move. $answer is the opponent's turn. If $goes_on is "yes", the move earned
## extra moves first, and $rest is the rest of that turn.

# The opponent plays $turn too, $later turns (1 or more) after the answer.
refutation-answer-leads-to-gain = { refutation-answering }, and { refutation-later } play { $turn } and { refutation-gain }{ refutation-doubt }.
refutation-answer-sweep = { refutation-answering }, and the final sweep gives { refutation-shares }{ refutation-doubt }.
# Sums the line up: the game ends if $is_over is "yes", and else goes on after $turns turns each.
# $standing is "ahead", "level" or "behind".
refutation-answer-stands = { refutation-answering }, and { $is_over ->
        [yes] in the end { $who ->
            [you] you { $standing ->
                [ahead] win
                [level] draw
               *[behind] lose
            }
           *[other] { $who } { $standing ->
                [ahead] wins
                [level] draws
               *[behind] loses
            }
        }
       *[no] after { $turns } { $turns ->
            [one] turn
           *[other] turns
        } each, { $who ->
            [you] you { $standing ->
                [ahead] lead
                [level] stand level at
               *[behind] trail
            }
           *[other] { $who } { $standing ->
                [ahead] leads
                [level] stands level at
               *[behind] trails
            }
        }
    } { $own } to { $theirs }{ refutation-doubt }.
refutation-unseen-proven = The loss is proven, but it comes too slowly for a short line to show.

## The better turn $best, and what it keeps. $is_worse is "yes" if it is proven to be better.

refutation-better-was = { $is_worse ->
        [yes] Better
       *[no] Perhaps better
    } was { $best }
# Where $later is 0, $best itself makes the gain, and $turn need not be said.
refutation-better-gains = { refutation-better-was }: { refutation-would }{ refutation-doubt }.
refutation-better-sweep = { refutation-better-was }: the final sweep would give { refutation-shares }{ refutation-doubt }.
# $is_over is "yes" if its line ends the game.
refutation-better-stands = { refutation-better-was }: { refutation-stores }.

## Grades. $grade is "mistake" or "blunder". $before and $after are "win", "draw" or "loss".

# Labels a move in a table, in about ten letters: the engine cannot tell whether it was good.
grade-unclear = unclear
# $is_settled is "yes" if the winner is proven after the move, and was not before it.
graded-unclear = Unclear: { $is_settled ->
        [yes] from here the result is proven, and it is about { coach-stones } worse than it looked
       *[no] the game swings by about { coach-stones } here
    }, but the engine cannot tell that another move was better.
# The change of result is proven, and the number of stones is not.
graded-proven-change = { graded-proven }: it { graded-change }, and that is proven.
# If $was_won is "no", at least a draw was proven before the move, and a loss is after it.
graded-gives-away = { graded-proven }: { $was_won ->
        [yes] it lets a proven win slip away
       *[no] it loses, where at least a draw was proven
    }.
# A comment in a record, at the end of a side line.
annotation-refutation = This line punishes the mistake.
review-stopped = The review was stopped early, so the first moves got only a glance.

## The winner is proven, and of the margin only that it is $margin stones or more.

# A label, with no full stop.
value-proven-win = A proven win for { $who }, by at least { $margin }
value-proven-win-sentence = { value-proven-win }.
judgement-wins = Yes! { coach-move-first } is proven to win.
