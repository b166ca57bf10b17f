## The endgame lessons of Oware and Bestemshe. See lessons.ftl for how a lesson is shown. On each board
## just one move wins, and it is the one that sends no stone to North.

lesson-title-slow = Take your time
lesson-slow-1-text = Near the end, whoever must send stones across first often loses. Moves inside your own row buy you time.
lesson-slow-1-praise = Now your win is proven, whatever North does. The other move lets it slip away.
lesson-slow-2-text = Your store is behind, but the stones in the pits will decide. Let North run out of waiting moves first.
lesson-slow-2-praise = Keep moving slowly, and North has to send the stones to you. This wins, and that is proven.
lesson-run-dry-text = North has only 2 stones left. Every stone that you send across gives North more moves.
lesson-run-dry-praise = North has to play on with just those 2, and you are proven to win.
