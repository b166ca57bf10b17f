### `mancala --help`. cli-about-X says what the command X does, and cli-help-X-Y explains its flag --Y.
### Flags, commands between `marks` and names in capitals (FILE) are typed as they are: do not translate them.
### So are values, such as easy, capture, random and ogn.

cli-about = Play, learn and solve Mancala. With no command, it starts a game against the computer
cli-examples = Examples:
cli-example-play = play the computer (it takes the options of `play`)
cli-example-learn = learn the game in five minutes
cli-where-games-are = Games are saved in the platform's data folder, or in MANCALA_HOME if that is set.
cli-about-play = Play a game or a series against the computer or another person
cli-about-learn = Learn the rules and the strategies in short lessons
cli-about-puzzle = Find the one move that wins
cli-about-stats = Show your results, ladders, rating, puzzles and daily streak
cli-about-rules = Explain a rule set in plain words
cli-about-show = Draw the board after some moves
cli-about-analyze = Value and explain every move, within a time limit
cli-about-solve = Prove a position's exact value, however long it takes
cli-about-sample = Print different positions from random games, to solve or to learn from
cli-about-review = Grade every move of a saved game
cli-about-convert = Write any record as .mancala, or as Oware's OGN
cli-about-perft = Count the move sequences of a given length
cli-about-tablebase = Keep endgame tables on disk
cli-about-arena = Play levels, bots or UCI engines against each other, and rate them
cli-about-engine = Be the engine of a program that speaks UCI, such as Aualé
cli-about-bench = Solve fixed positions and report the nodes and the speed
cli-about-kgp = Play on a server of the Kalah Game Protocol
cli-about-completions = Print a completion script for a shell

# A heading in --help, over the flags for searching.
cli-heading-engine = Engine

# A heading in --help.
cli-heading-output = Output

cli-help-rules-of-file = The game, for a file that names none [default: guessed from its moves]

# A command follows.
cli-help-sample = Each position is from a random game of its own. To label them with their values:

cli-help-from-input = With --position -, it reads one position a line from standard input.

cli-about-tablebase-build = Build a table and keep it, in place of any smaller one for the same rules
cli-about-tablebase-verify = Check every value of the stored tables against their checksums
cli-help-tablebase-only = Check only the table for these rules
cli-about-tablebase-list = List the stored tables
cli-about-tablebase-remove = Delete a stored table

cli-help-common-file = A record, a list of moves or a position (- for standard input); of a series, the last game is used
cli-help-common-position = South's pits / North's pits, each from pit 1, then stores and mover: "4,4,0,5,5,5/4,4,4,4,4,4 1-0 S"
cli-help-common-moves = Moves to play first, such as "3 6 2", "F f B" or "76(10) 98"
cli-help-common-ply = Take the position after this many moves of the file (with no file, of --moves); 0 is the start
cli-help-common-threads = Threads to search with [default: one a core]
cli-help-common-memory = The most memory to use, in MiB [default: 480, and for solve 3072; more if a stored table needs it, and less if the machine has less]
cli-help-common-table = Use an endgame table of this many stones, rather than one that suits the job
cli-help-common-no-book = Do not use the opening book
cli-help-common-keep-going = With --position -, report a bad line in its place and go on; the exit status is then 2
cli-help-common-json = Print one JSON object a line
cli-help-common-ascii = Draw with plain ASCII
cli-help-common-words = Describe boards in words only, for screen readers

cli-help-analyze-all = Also value and explain every move, and refute the worse ones
cli-help-analyze-time = The most time to take for a position

cli-help-arena-players = Two or more, who all meet: a level by number or name, "random", "json:COMMAND" or "uci:COMMAND"
cli-help-arena-rules = The rules to play by
cli-help-arena-games = Games for each two players, in pairs with the sides changed; an odd number is rounded up
cli-help-arena-from-start = Begin every game at the even start, rather than after two or three random turns
cli-help-arena-seed = Decides the openings and the players' choices
cli-help-arena-time = The most time for a move [default: a level's own; 0.1 if another program plays]
cli-help-arena-grace = How late another program's move may be before it loses the game
cli-help-arena-first-option = Set a UCI option of the first player; may be repeated
cli-help-arena-second-option = Set a UCI option of the second player; may be repeated
cli-help-arena-jobs = Games to play at the same time; the levels share the cores out
cli-help-arena-save = Save each game in this folder, as game-001.mancala and so on
cli-help-arena-force = Replace games that are already in that folder

cli-help-convert-input = A record in any notation, or a list of moves (- for standard input)
cli-help-convert-output = The file to write [default: standard output]
cli-help-convert-game = Convert only this game of a series, counted from 1
cli-help-convert-force = Replace OUTPUT if it exists

cli-help-engine-rules = The rules to play by, until the Rules option is set

cli-help-kgp-address = The server: HOST or HOST:PORT for TCP, or a ws:// or wss:// URL
cli-help-kgp-time = The time to think about a move, unless the server stops it sooner
cli-help-kgp-name = The name to play under
cli-help-kgp-token = The token by which the server knows this player

cli-help-learn-lesson = The lesson to begin with, by number or name [default: the first that you have not finished]
cli-help-learn-rules = The game to learn, with any options
cli-help-learn-list = List the lessons, and which you have finished
cli-help-learn-practice = Practise counting, with endless questions
cli-help-learn-seed = Decides the practice questions

cli-help-perft-depth = The number of moves in each sequence; an extra move counts as one

cli-help-play-seed = Decides the shuffle and the computer's choices
cli-help-play-save = Save to this file, rather than to a new one in the data folder
cli-help-play-force = Replace that file if it exists
cli-help-play-rematch = Play a finished game or series again; the loser starts, or in Oware the winner [default: the latest]
cli-help-play-coach = Warn before a move that walks into a threat or throws away a win

cli-help-puzzle-difficulty = easy, medium or hard
cli-help-puzzle-theme = A strategy that the answer carries out, such as capture, chain, evade or starve
cli-help-puzzle-rules = The game, with any options
cli-help-puzzle-seed = The first puzzle's number; a number always gives the same puzzle
cli-help-puzzle-daily = Today's puzzle, the same for everyone
cli-help-puzzle-from-games = Puzzles from the blunders in your own saved games, the latest first, or in FILE...
cli-help-puzzle-mistakes = Your own mistakes that are due again, from the games that you have reviewed
cli-help-puzzle-files = With --from-games: files of games, or folders of them
cli-help-puzzle-worksheet = Write the puzzles as a page to print (HTML), with the answers on a page of their own
cli-help-puzzle-force = Replace the worksheet if it exists
cli-help-puzzle-count = Stop after this many [default: endless; 1 with --daily or --json; 6 on a worksheet]

cli-help-review-files = A record in any notation, or a list of moves (- for standard input); several, or a folder
cli-help-review-game = Review only this game of a series, counted from 1
cli-help-review-force = Replace that file if it exists

cli-help-rules-rules = The same, as the other commands take it

cli-help-sample-count = How many positions
cli-help-sample-stones = The stones that are still in the pits [default: any number]
cli-help-sample-seed = The same seed gives the same positions

cli-help-show-flip = Draw North nearest

cli-help-solve-all = Prove the value of every move, not only the best
cli-help-solve-to-end = Give best play by both sides to the end of the game
cli-help-solve-at-least = Prove only whether the mover's value is at least this; in Kalah that is much quicker
cli-help-solve-checkpoint = Save the progress in this file at least once a minute, and go on from it if it is there

cli-help-stats-player = Only the games played under this name [default: all, as South where two people played]

cli-help-tablebase-all = Delete every table
cli-help-tablebase-stones = Hold every position with up to this many stones in the pits
cli-help-tablebase-rules = The rules of the table
cli-help-tablebase-threads = Threads to build with [default: one a core]
cli-help-tablebase-memory = The most memory to use, in MiB; the whole table is built in memory [default: what the machine can spare]
cli-help-tablebase-force = Build even if a sound table at least as large is stored
