openings-in-game = { $file }, { $number }. oyun: { $cause }
