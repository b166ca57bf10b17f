### The coach on how a game stands, on what to play, and on threats.
###
### In all of the coach's files:
### $who is the player whose move it is about and $opponent the other: a name, or "you".
### $pit is a pit's number, or its letter in Oware. $stones is a number.
### $turn is one move or several in the game's notation: "3", "3, then 6", "C", "76(10)".
### $move is one move, and $form says which sort: "pit" for a pit's number or letter, "written"
### for notation such as "76(10)", or "swap" for taking the other side under the pie rule.
### Proven things are stated flatly. An estimate must always read as one ("looks", "seems").

## Wording that the English messages share. Another language may have its own, or none.

coach-stones = { $stones } { $stones ->
        [one] stone
       *[other] stones
    }
coach-extra-moves = { $extra_moves } { $extra_moves ->
        [one] extra move
       *[other] extra moves
    }
coach-subject = { $who ->
        [you] You
       *[other] { $who }
    }
coach-own = { $who ->
        [you] your
       *[other] { $who }'s
    }
coach-opponents = { $opponent ->
        [you] your
       *[other] { $opponent }'s
    }
coach-they = { $who ->
        [you] they
       *[other] { $opponent }
    }
coach-them = { $who ->
        [you] them
       *[other] { $opponent }
    }
coach-their = { $who ->
        [you] their
       *[other] { coach-opponents }
    }
coach-wins = { $who ->
        [you] You win
       *[other] { $who } wins
    }
coach-move = { $form ->
        [swap] the swap
        [written] { $move }
       *[pit] pit { $move }
    }
coach-move-first = { $form ->
        [swap] The swap
        [written] { $move }
       *[pit] Pit { $move }
    }
coach-other-move = { $other_form ->
        [swap] the swap
        [written] { $other }
       *[pit] pit { $other }
    }
coach-place = { $owner ->
        [you] your
       *[other] { $owner }'s
    } { $landing ->
        [store] store
       *[pit] pit { $landing }
    }
coach-claim = { $claim ->
        [draw] It is a draw
        [win] { coach-wins } by { $margin }
        [draw-at-least] { $who ->
            [you] You get
           *[other] { $who } gets
        } at least a draw
        [even] It looks even
       *[better] It looks better for { $who }, by about { $margin }
    }

## How a game stands. $who is ahead by $margin stones in the end. $claim is "draw", "win"
## or "draw-at-least", which are proven, or "even" or "better", which are estimates.

# A label, with no full stop.
value-description = { coach-claim }
# A label. $assumes is "yes" if it holds only when both play best.
value-caption = { coach-claim }{ $assumes ->
        [yes] {" "}with best play
       *[no] {""}
    }
# The same as a sentence.
value-verdict = { value-caption }.
# In a column of a table. $value is a number with its sign, such as "+2".
value-at-least = at least { $value }
value-at-most = at most { $value }
value-about = about { $value }
values-explained = A value is the final margin for the player who moved, if both play best from there.
# These two label one half of a chart, after "above the line:".
value-chart-proven = { coach-wins } with best play
value-chart-estimated = it looks better for { $who }

## Hints

hint-play = Play { $turn }.
hint-play-estimated = Play { $turn }, which looks best.
hint-swap = Swap.
hint-swap-estimated = Swap, which looks best.
hint-safety = { $is_safe ->
        [yes] , and leaves { coach-them } no capture
       *[no] {""}
    }
# $is_safe is "yes" if the opponent has no capture after the move.
hint-sends-nothing = Pit { $pit } sends { coach-them } no stone{ hint-safety }.
# $landing is a pit or "store", and $owner the player whose it is.
hint-ends-in = Pit { $pit } ends in { coach-place }{ hint-safety }.
hint-stores = Pit { $pit } adds { coach-stones } to { coach-own } store{ hint-safety }.
hint-only-move = It is the only move.
hint-none-seems-better = Looking ahead, no other move seems to do better.
hint-none-better = Played out to the end, no other move does better.
hint-others-cost = Any other move costs at least { coach-stones } in the end.

## The verdict on a move that a player tries

# $move is in notation, or the word for a swap.
judgement-right = Yes! No move is better than { $move }.
judgement-seems-right = { coach-move-first } looks as good as any move (an estimate).
judgement-costs = { coach-move-first } is wrong: it costs { coach-stones }.
judgement-costs-at-least = { coach-move-first } is wrong: it costs at least { coach-stones }.
judgement-seems-to-cost = { coach-move-first } looks wrong: it seems to cost about { coach-stones } (an estimate).

## Threats by $who. $then is "yes" where the threat is told as the consequence of a move.
## $targets is a list of $count pits of the opponent's.

threat-can = { $then ->
        [yes] Then { $who }
       *[no] { coach-subject }
    } can
threat-targets = { coach-opponents } { $count ->
        [one] pit
       *[other] pits
    } { $targets }
threat-capture = { threat-can } play { coach-move } and capture { coach-stones }, emptying { threat-targets }.
threat-chain = { threat-can } use extra moves ({ $turn }) to capture { coach-stones }, emptying { threat-targets }.
# $sown is the number of stones in the pit.
threat-wrap = { threat-can } send the { $sown } { $sown ->
        [one] stone
       *[other] stones
    } in pit { $pit } round the board and capture { coach-stones }, emptying { threat-targets }.
# $targets is one pit here.
threat-tuzdik = { threat-can } play { coach-move } and win { coach-opponents } pit { $targets } as a tuzdik, with its { coach-stones }.
threat-long-turn = { threat-can } store { coach-stones } in one turn: { $turn }.
warning-throws-away-win = { $form ->
        [swap] Swapping
       *[other] { coach-move-first }
    } lets a sure win slip away.
