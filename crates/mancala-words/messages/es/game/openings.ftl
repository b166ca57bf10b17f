openings-in-game = { $file }, partida { $number }: { $cause }
