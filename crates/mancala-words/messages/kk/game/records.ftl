bad-record-newer-format = оның пішімі — «{ $text }», ал бұл нұсқа тек «mancala 1» және «mancala 2» пішімдерін оқиды; жаңарақ нұсқа оқуы мүмкін
bad-record-only-read = бұл пішім тек оқылады; ойындар .mancala, .ogn не .pgn түрінде сақталады
bad-record-no-such-reason = { $tag } тегінде «{ $text }» тұр, бірақ себеп row, majority, no-move, repetition, resignation, timeout, agreement, stated не score болуы керек
bad-record-too-deep = нұсқалар тым терең тармақталған: шегі — { $most }
bad-record-not-a-mark = «{ $text }» — !, ?! не $14 сияқты белгі емес
bad-record-in-variation = «{ $text }» нұсқасында: { $cause }
reader-unread-variation = { $cause }; ол түсініктеме ретінде сақталды

narration-over-by-agreement = Ойыншылар нәтижеге келісті.
narration-over-as-stated = Нәтиже жазбада көрсетілген.
narration-draw-agreed = Тең ойын
name-by-agreement = келісім
name-by-stated = жазбадан
name-by-score = есеп

mark-good = Жақсы жүріс
mark-mistake = Қате
mark-brilliant = Тамаша жүріс
mark-blunder = Өрескел қате
mark-interesting = Қызық жүріс
mark-doubtful = Күмәнді жүріс

mark-even = Тең позиция
mark-unclear = Белгісіз позиция
mark-slightly-better = { $side } сәл басым
mark-better = { $side } басым
mark-winning = { $side } жеңіп тұр

study-one-source = Мыналардың біреуін ғана бер: text, link не board.
study-no-such-game = { $number }-ойын жоқ. Мәтінде { $games } ойын бар, санақ 0 санынан басталады.
study-no-such-node = Бұл зерттеуде { $number }-жүріс жоқ.
study-link-too-long = Бұл зерттеу сілтемеге сыймайды. Оны файлмен жібер.
