### A server's refusals about a live tournament: one that it holds, so that pupils can play its games on their own devices.

live-no-such-event = This tournament is not on the server. Its organiser may have ended it.
live-not-organiser = Only the tournament's organiser can do that.
live-wrong-code = That is not this tournament's code; check each letter.
live-not-joined = This device has not joined the tournament.
live-closed = The organiser lets nobody more join.
live-name-taken = Another device has joined with that name. If it is yours, ask the organiser to free it.
live-not-on-list = That player is not on the tournament's list. Ask the organiser.
live-no-such-board = That round has no such board.
live-changed-meanwhile = The tournament has just changed, so nothing was done. Look again, and try once more.
live-too-many-changes = This tournament has had too many changes. Its organiser can take it off the server, and put it on again.
live-barred = A tournament's game has no hints, take-backs or extra games.
