### The opening explorer: what was played in a position, in the user's own games and in files that they add.

# Where a fault lies. $number counts the file's games from 1, and $cause is a clause such as "line 7: pit 3 is empty".
openings-in-game = { $file }, game { $number }: { $cause }
