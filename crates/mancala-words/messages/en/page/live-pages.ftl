### A live tournament: one that a server holds, so that pupils can play its games on their own devices ("on screens").
### Others play on real boards ("on wood"). The organiser is usually a teacher.

## A pupil joins

live-who-are-you = Who are you?
live-find-name = Find your name
live-are-you = Are you { $name }?
live-yes-me = Yes, that is me
live-not-me = No, go back
live-name-not-listed = Not on the list? Type your name
live-type-name = Type your name first.
live-ask-organiser = If your name is not here, ask the organiser.
live-joining-closed = Nobody more can join

## A pupil's own page

live-back = Back to the tournament
live-wait-first = You are in! Keep this page open, and wait for the first round.
live-round-board = Round { $round }, board { $board }
live-opponent = Your opponent: { $name }
live-game-open = Your game is open.
live-on-wood =
    { $starts ->
        [yes] Play on the wooden board. You start.
       *[no] Play on the wooden board. Your opponent starts.
    }
live-opponent-absent =
    { $starts ->
        [yes] Your game opens here when your opponent joins. If they have no device, play on a wooden board. You start.
       *[no] Your game opens here when your opponent joins. If they have no device, play on a wooden board. They start.
    }
live-wait-result = Your game is over. Wait for the organiser.
live-wait-next = Your result is in. Wait for the next round.
# A bye: with an odd number of players, one has no opponent.
live-bye = You have a bye: no game in this round.
live-no-board = You have no game in this round.
live-finished = The tournament is over. Thank you for playing!
# $points is already written out, such as 2½.
live-points = Points: { $points }
# $rank is a place in the standings.
live-rank = Place: { $rank }. Points: { $points }
# A button, for a pupil who picked the wrong name or hands the device on.
live-leave = Sign out
live-leave-question = Stop playing as { $name } on this device? The name stays in the tournament.
live-stay = Stay

## The organiser

live-go = Play on screens
live-go-detail = Players join with a code, and their results enter themselves. The names go to this server.
live-title = On screens
# Under a QR code and a code of eight letters. $address is a web address.
live-how-to-join = Scan this, or open { $address } and type the code.
live-joined = Joined: { $joined } of { $players }
# It unfolds the rest.
live-options = Clocks, links and devices
live-admit = Who may join
live-admit-listed = The list
live-admit-listed-detail = Whoever has the code picks their name from the list.
live-admit-anyone = Anyone
live-admit-anyone-detail = Whoever has the code may also add their own name.
live-admit-nobody = Nobody more
live-admit-nobody-detail = The code shows no names. Those who have joined play on.
live-clocks = Clocks for the next games
live-devices = Who has joined
live-devices-detail = Free a name after a flat battery or a wrong tap.
# $names is a list.
live-not-joined-names = Not joined, and so playing on wood: { $names }
live-free = Free this name
live-free-question = Free the name { $name }? Its device is signed out, and the next to join with it takes over the game.
# The answer no, to several questions.
live-keep = Change nothing
live-share = Share the standings
live-share-detail = A link that shows them live.
live-share-warning = Anyone with this link sees the names and results, and can change nothing.
live-second-device = Organise from another device
live-second-device-detail = For the projector's computer, or a spare phone.
live-second-device-warning = Whoever has this link can change everything. Do not show it to the players.
live-save-games = Save the games
live-save-games-detail = Every game played on screens, in one file to review.
live-no-games = No game has been played on screens yet.
live-end = Take it off the server
live-end-detail = The tournament and its games stay on this device.
live-end-question = Take the tournament off the server? Its code and links stop working, and games that are still being played will not count.
live-gone = The server no longer has this tournament. It goes on from this device's copy.
live-put-back = The server has lost some of this tournament's changes. This device's copy is kept as a second tournament.

## Under a board in the organiser's list

live-board-wood = On wood
live-board-watch = Watch
live-board-see = See the game
live-to-wood = Move to wood
live-to-wood-question = Play board { $board } on wood? Its game on screens will not count.
live-to-screens = Move to screens
# $result is such as 30-18.
live-board-enter = Enter { $result }
live-board-again = Play it again
