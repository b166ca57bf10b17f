### Running a tournament, and a club over a term. The reader is a teacher who may never have run one.
### A "board" here is a numbered table at which two players meet. To "pair" a round is to decide who meets whom.

desk-tournaments = Tournaments
desk-home-detail = For a class or a club: pairings, results and standings
desk-new = New tournament
desk-all = All tournaments
desk-open-file = Open a tournament's file
desk-file-known = This tournament is already here, with all that the file has.
desk-file-newer = The file has brought this tournament up to date.
desk-not-here = This tournament is not on this device.
# Under a tournament's name in a list. $count is the number of players.
desk-row =
    { $date } · { $count ->
        [one] { $count } player
       *[other] { $count } players
    } · { $round ->
        [0] not started
       *[other] round { $round }
    }
desk-row-finished =
    { $date } · { $count ->
        [one] { $count } player
       *[other] { $count } players
    } · finished

## The form for a new tournament

entry-names = Names, one on each line
# In the empty box. Use first names that are common in your language.
entry-names-example =
    Ada
    Ben
    Clara
# Three small buttons that fill the box. "From the club" takes everybody who has played here before.
entry-paste = Paste
entry-file = From a file
entry-members = From the club
entry-nothing-to-paste = Nothing could be pasted. Copy the names, then paste them into the box.
entry-count =
    { $count ->
        [0] If you like, give every name a class, after a comma.
        [one] { $count } player
       *[other] { $count } players
    }
# $system is such as "Swiss". A set is one game of a match between two players.
entry-terms =
    { $system }{ $rounds ->
        [0] { "" }
        [one] , { $rounds } round
       *[other] , { $rounds } rounds
    }{ $sets ->
        [1] { "" }
       *[other] , matches of { $sets } sets
    }
entry-settings = Title, system and rounds
entry-later = Save, and pair later
entry-title = Title
entry-date = Date
entry-system = System
entry-swiss = Everybody plays in every round, against somebody with about the same score. Best for a class.
entry-round-robin = Everybody meets everybody once. Best for up to ten players.
entry-double-round-robin = Everybody meets everybody twice, and starts one of the two.
entry-knock-out = Whoever loses is out. A drawn game is played again.
entry-rounds = Rounds
entry-sets = Sets (games) in each match
entry-apart = Keep class-mates apart
entry-apart-detail = They meet only where there is no other way.
# A tie-break orders players who have the same points. $number is 1 for the one that is tried first.
entry-tie-break = Tie-break { $number }
entry-no-tie-break = None
entry-head-to-head = The points from the games between those who are level.
entry-sonneborn-berger = The points of the opponents beaten, and half those of the opponents drawn with.
entry-buchholz = The points of all the opponents together.
entry-stones = Stones won less stones lost. It needs the stores of each game.
entry-most-sets = Sets won less sets lost.
entry-most-wins = The number of wins.

## The organiser's screen

# Three tabs, side by side on a phone: keep them short.
desk-boards = Boards
desk-standings = Standings
desk-players = Players
desk-pair = Pair round { $round }
desk-not-paired =
    { $count ->
        [0] Nobody has entered yet. Add the names under Players.
        [one] Only one player has entered. Add more under Players.
       *[other] { $count } players have entered. Pair the first round when everybody is here.
    }
desk-undo = Undo
# $step says what was undone, such as "Round 2, board 4: 1–0".
desk-redo = Do again: { $step }
desk-round = Round { $round }
desk-round-of = Round { $round } of { $rounds }
desk-round-before = The round before
desk-round-after = The round after
desk-results-in = Results: { $done } of { $boards }
desk-print-pairings = Print pairings
# A button that opens a view for a large screen.
desk-projector = Projector
desk-how-to-enter = The first name starts. Tap the winner, or ½ for a draw. Tap the number for anything else.
desk-earlier-round = Tap a result to correct it. The standings follow, and later pairings stay as they are.
desk-find = Find a name
desk-find-board = Find a name or a board
desk-none-found = Nobody here has that name.
desk-open-only = Only boards with no result
desk-rematch = These two have met before.
# A bye is a round with no opponent, because the number of players is odd.
desk-bye = bye
desk-has-bye = Has a bye: no opponent in this round
desk-has-no-board = Not in this round. Tap to choose an opponent.
desk-unpair = Take back these pairings

## One board

desk-board-number = Board { $board }
desk-board-of-round = Round { $round }, board { $board }
# $result is such as "1–0".
desk-result-now = { $south } against { $north }: { $result }
desk-won = { $name } won
desk-draw = A draw
desk-draw-at = A draw (½) on board { $board }
desk-board-changed = Other players are at that board now. Look at it again.
desk-clear = Clear the result
# Over two fields for numbers, one for each player.
desk-or-stores = Or the stones in each store
desk-or-sets = Or the sets won (a drawn set is 0.5 each)
desk-both-numbers = Enter a number for each player.
desk-forfeit = Somebody did not play
desk-absent = { $name } did not play
desk-both-absent = Neither played
desk-by-hand = Change this pairing
desk-let-start = Let { $name } start
desk-other-opponent = Another opponent for { $name }
desk-who-plays = Who plays { $name }?
desk-who-plays-detail = If that leaves two players without an opponent, they meet each other. One who is left alone has a bye.
desk-all-have-played = Everybody else has a result in this round already.
desk-name-at-board = { $name } (board { $board })
desk-nobody = Nobody: a bye
# The button that makes two players opponents.
desk-seat = Pair them

## Tables. The heads are narrow.

desk-place = Place
desk-name = Name
desk-points = Points
desk-ties = Ties
# $names is a list such as "Head to head · Buchholz".
desk-ties-explained = Ties are broken in this order: { $names }.
desk-board = Board
# Over the names of those who move first.
desk-starts = Starts
desk-result = Result
desk-opponent = Opponent
desk-standings-in =
    { $complete ->
        [yes] After round { $round }
       *[no] During round { $round }
    }
desk-final-standings = Final standings
desk-certificates = Print certificates

## The players

desk-add-players = Add players
desk-roster =
    { $count ->
        [one] { $count } player.
       *[other] { $count } players.
    } Tap one who misses a round or goes home.
desk-left = Gone home
desk-left-detail = Plays no more rounds. The results so far still count.
# Over a button for each round to come.
desk-misses = Misses these rounds
# $rounds is a list such as "2 and 3", of $count numbers.
desk-away =
    { $count ->
        [one] Misses round { $rounds }
       *[other] Misses rounds { $rounds }
    }
desk-still-at-board = Round { $round } is paired already. If this player misses it, tap board { $board }'s number under Boards.
desk-rename = Change the name or class
desk-group = Class or school

## Files

desk-save = Save a file
desk-save-json = The whole tournament
desk-save-json-detail = A spare copy, which opens on another device.
desk-save-csv = Spreadsheet (CSV)
desk-save-csv-detail = The standings, with every round.
desk-save-html = Web page (HTML)
desk-save-html-detail = The sheets, to send or to print elsewhere.
# FIDE is the world chess federation, and TRF its format.
desk-save-trf = FIDE's report (TRF)
desk-save-trf-detail = For other pairing programs.
desk-remove = Remove this tournament
desk-remove-question = Remove { $title } for good? Its games will no longer count in the club's ratings.

## The projector

projector-find-board = Round { $round }: find your board
# Under a player's name. $name is the opponent.
projector-starts-against = starts against { $name }
projector-against = against { $name }
# $points is $count as it is written, such as "2.5".
projector-points =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
# For screen readers: names the choice between boards and standings.
projector-show = Show
projector-full-screen = Full screen
projector-minutes = Minutes
# The round clock's buttons.
projector-start = Start
projector-pause = Pause
projector-add-minute = +1 minute
projector-reset = Reset
projector-time-up = Time is up

## The club

club-title = The club
club-detail = Everybody's rating, results and things to practise
club-explained = Everybody in this device's tournaments, by rating. A rating starts at 1500, and rises most with wins against strong players.
club-record = { $won } won, { $drawn } drawn, { $lost } lost
club-no-tournament = In no tournament yet
# A rating is provisional while it rests on few games.
club-rating =
    { $provisional ->
        [yes] Rating: about { $rating }
       *[no] Rating: { $rating }
    }
# $points is $count as it is written, such as "2.5".
club-placed =
    Place { $rank } of { $players }, with { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
# The head of a narrow column.
club-round = Round
club-ideas = Most-missed ideas
# Under an idea such as "Take stones when you can."
club-missed =
    { $count ->
        [one] Missed once
       *[other] Missed { $count } times
    }
club-from-mistakes =
    { $count ->
        [0] None of the latest mistakes could be proven just now.
        [one] From { $count } proven mistake.
       *[other] From the latest { $count } proven mistakes.
    }
club-no-mistakes = No mistakes are known yet. They come from games played on a screen under this name, or from a file of games that were written down.
club-studying = Looking through the mistakes…
club-reviewing = Reviewing game { $number } of { $count }…
club-review =
    { $count ->
        [one] Review { $count } more game
       *[other] Review { $count } more games
    }
club-add-games = Add games from a file
# Over the names that a file of games has.
club-which-is = Which of these is { $name }?
club-worksheet = Print a worksheet of these mistakes
