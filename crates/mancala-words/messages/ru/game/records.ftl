bad-record-newer-format = её формат — «{ $text }», а эта версия читает только «mancala 1» и «mancala 2»; возможно, её прочтёт версия поновее
bad-record-only-read = эту нотацию можно только читать; партии сохраняются как .mancala, .ogn или .pgn
bad-record-no-such-reason = в теге { $tag } стоит «{ $text }», но причина — это row, majority, no-move, repetition, resignation, timeout, agreement, stated или score
bad-record-too-deep = варианты вложены слишком глубоко: предел — { $most }
bad-record-not-a-mark = «{ $text }» — не знак вроде !, ?! или $14
bad-record-in-variation = в варианте «{ $text }»: { $cause }
reader-unread-variation = { $cause }; он сохранён как комментарий

narration-over-by-agreement = Игроки договорились о результате.
narration-over-as-stated = Результат указан в записи.
narration-draw-agreed = Ничья
name-by-agreement = соглашение
name-by-stated = по записи
name-by-score = по счёту

mark-good = Хороший ход
mark-mistake = Ошибка
mark-brilliant = Блестящий ход
mark-blunder = Зевок
mark-interesting = Интересный ход
mark-doubtful = Сомнительный ход

mark-even = Равная позиция
mark-unclear = Неясная позиция
mark-slightly-better = { $side } стоит чуть лучше
mark-better = { $side } стоит лучше
mark-winning = { $side } выигрывает

study-one-source = Укажи только что-то одно: text, link или board.
study-no-such-game = Партии { $number } нет. Всего партий в тексте: { $games }, считая с 0.
study-no-such-node = В этой студии нет хода { $number }.
study-link-too-long = Эта студия слишком велика для ссылки. Отправь её файлом.
