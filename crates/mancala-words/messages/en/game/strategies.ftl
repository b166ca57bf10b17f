## Ideas that players are taught.

# Their names, in lower case, as the theme of a puzzle or an item of a list. Use plain words,
# of about 20 letters at most.
strategy-name-bonus-turn = take a bonus turn
strategy-name-prepare-capture = prepare a capture
strategy-name-capture = capture
strategy-name-hoard = keep stones
strategy-name-chain = chain extra moves
strategy-name-evade = escape a capture
strategy-name-deny = give nothing away
strategy-name-disrupt = spoil their plan
strategy-name-overload = overfill their pits
strategy-name-starve = starve their row
strategy-name-relay = ride an avalanche
strategy-name-finish = end the game
strategy-name-build = build a big pit
strategy-name-swap = swap sides
strategy-name-tuzdik = win a tuzdik

## Each idea in one line, as advice to the player. "They" is the opponent.

strategy-idea-bonus-turn = End in your store and move again.
strategy-idea-prepare-capture = Set up a capture for your next turn.
strategy-idea-capture = Take stones when you can.
strategy-idea-hoard = Keep stones on your side for the final sweep.
strategy-idea-chain = Order your turn so that one extra move opens the next.
strategy-idea-evade = Move stones that could be captured.
strategy-idea-deny = Avoid the move that would set your opponent up.
strategy-idea-disrupt = Spoil their plan by adding stones to a pit.
strategy-idea-overload = Fill their pits so that their moves end on your side.
strategy-idea-starve = Send them nothing when they are running out of moves.
strategy-idea-relay = Ride an avalanche past your store.
strategy-idea-build = Build a pit that can go right round the board.
strategy-idea-swap = Take the better side when the pie rule offers it.
strategy-idea-tuzdik = Make 3 in a pit of theirs, and keep it for the game.
strategy-idea-finish = End the game when the count is in your favour.
# Where whoever runs out takes the other row.
strategy-idea-finish-first = Empty your row first, and take all that is left in theirs.

## The same ideas as each game's players teach them. "even" is for all games that capture even numbers:
## mangala, Toguz Kumalak and Bestemshe. "toguz" is for Bestemshe too.

strategy-avalanche-bonus-turn = Find the pit, or the avalanche, that ends in your store.
strategy-avalanche-relay = Keep an avalanche going: every lap drops a stone in your store.
strategy-avalanche-deny = Leave them no move that ends in their store.
strategy-mangala-bonus-turn = End in your store and move again. One stone stays behind.
strategy-mangala-capture = Make a pit of theirs even, or land in an empty pit of yours.
strategy-even-prepare-capture = Aim at their biggest odd pit.
strategy-even-evade = Sow an odd pit before they make it even.
strategy-even-deny = Leave no big odd pit where they can land.
strategy-toguz-capture = Land in an odd pit of theirs to make it even.
strategy-toguz-starve = Send them nothing until they have no move (atsyrau), and keep your row.
strategy-oware-capture = Land on a 1 or a 2, best of all at the end of a run of them.
strategy-oware-prepare-capture = Aim at their 1s and 2s, from two pits if you can.
strategy-oware-evade = Your 1s and 2s are weak: move them away before they are hit.
strategy-oware-deny = Leave no 1 or 2 where they can land.
strategy-oware-disrupt = Add a stone to the pit that aims at you, so that it overshoots.
strategy-oware-build = Build a kroo: 12 stones or more, to capture on the second lap.
strategy-oware-hoard = Play small moves at home, so that you have moves to spare.
strategy-oware-starve = Keep them short of stones, and feed them only when you must.
