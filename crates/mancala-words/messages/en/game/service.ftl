### What the server and the offline game say when they refuse a request, and their few other sentences.

service-no-such-game = There is no such game; one that nobody joins expires.
service-game-not-here = This browser does not have that game.
# To play by link is to send a friend each turn as a link.
service-live-needs-server = Live play needs a server; play by link instead.
service-too-many-actions = These games have gone on too long; start a new one.
# A token is the secret that lets a device move for one player, whose place is a seat.
service-wrong-token = That token holds no seat in this game.
service-called-off = That game was called off.
service-later-game = A later game has begun.
service-wrong-invite = That is not this game's invite.
service-transfer-expired = That link has expired; make a new one on the other device.
service-position-or-shuffle = Give a position or shuffle, not both.
service-position-over = The game is already over in that position.
# OGN is a file format for Oware.
service-ogn-one-game = An OGN file holds one game.
# instead_of is a parameter's name; do not translate it.
service-instead-of-needs-position = Instead_of needs a position.
service-no-puzzle-there = It is not proven that exactly one move wins or draws there.
service-no-such-lesson = There is no such lesson or step.
service-time-not-positive = The time must be more than 0 seconds.
service-qr-too-long = A link has at most 300 characters.
service-stale-revision = A move was taken back in the meantime; look at the board again.
service-stale-ply = That move was meant for another turn; look at the board again.
service-seat-taken = Somebody has already taken that seat.
service-transfer-used = That link has been used; make a new one on the other device.
# The increment is the seconds added after each turn.
service-bad-clock = A clock has 1 to 86400 seconds, and an increment of up to 3600.
# A listed game is shown to everybody, for anybody to join.
service-listed-needs-friend = Only a game against a friend can be listed.
# $most is a number of kibibytes.
service-too-large = That is too large to read: the most is { $most } KiB.
service-needs-server = That needs a server.
service-name-too-long = A name has at most { $most } characters.
service-series-too-long = A series has at most { $most } games.
service-review-too-long = A review takes at most { $most } moves.
service-too-many-objects = It has over { $most } objects and lists.
# The facts are a player's games and puzzles, which their record is worked out from.
service-too-many-facts = The facts have over { $most } values.
service-no-such-pit = There is no pit { $pit }.
# $word is what was typed, in quotation marks.
service-not-a-move = { $word } is not a move.
service-no-such-answer = Question { $number } has no such answer.
service-resignation-needs-winner = A resignation needs a winner.
service-timeout-needs-winner = A timeout needs a winner.

## A program's request that cannot be read. Its "body" is the data that it carries. $cause is a library's own words.

service-unreadable-body = The body cannot be read: { $cause }.
service-body-not-an-object = The body cannot be read: it must be a JSON object.
service-unreadable-query = Failed to deserialize query string: { $cause }.

## A stored game that cannot be opened. $step is the number of one thing that a player did.

service-step-missing = This game cannot be opened, since its stored step { $step } is missing; nothing was deleted.
service-step-unreadable = This game cannot be opened, since its stored step { $step } cannot be read; nothing was deleted.
# $cause is a clause, such as one of the next two.
service-step-impossible = This game cannot be opened, since its stored step { $step } is impossible ({ $cause }); nothing was deleted.
service-step-does-not-open = it does not open the game
service-step-fits-no-seat = it fits no seat
service-step-newer = This game cannot be opened, since a newer release stored its step { $step }; that release can open it.

## About a board

# The board has $found stones, where the game has $usual.
service-miscount = This board has { $found } of { $usual } stones. Check the counts.

# What the pie rule's swap would do.
service-swap-preview = The rows and stores change sides.
