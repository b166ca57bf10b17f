# Endgame tables and proofs for Oware, Toguz Kumalak and Bestemshe.

# Follows "error:". A table holds every position with up to $stones stones.
error-table-stopped-at = the build was stopped; the table is stored up to { $stones } stones, and the same command goes on from there
# $game is a game's name, such as Oware. Follows "error:".
cli-solve-no-checkpoint = { $game } has no checkpoints; `mancala tablebase build` stores work that helps every proof
# Ends the answer of `mancala solve` when the exact value was out of reach.
cli-solve-no-more = No more could be proven. A larger endgame table may help: see `mancala tablebase build --help`.
