openings-in-game = { $file }, partie { $number } : { $cause }
