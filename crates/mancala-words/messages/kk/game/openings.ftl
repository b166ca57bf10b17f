openings-in-game = { $file }, { $number }-ойын: { $cause }
