openings-in-game = { $file }, партия { $number }: { $cause }
