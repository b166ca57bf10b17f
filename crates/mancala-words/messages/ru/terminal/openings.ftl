cli-about-openings = Показать, что играли в позиции в твоих партиях или в любых файлах и с каким успехом
cli-help-openings-paths = Файлы с партиями и папки с ними [по умолчанию: твои сохранённые партии]
cli-help-openings-mine = Добавить к этим файлам твои сохранённые партии
cli-help-openings-rules = Какую игру смотреть; она же для файлов, где игра не указана [по умолчанию: самая частая в файлах]
cli-help-openings-player = Учитывать только партии этого игрока
cli-help-openings-side = Учитывать только партии, где у этого игрока сторона south или north

cli-openings-not-a-side = сторона — это south или north
cli-openings-no-player = ни в одной партии нет игрока «{ $name }»
cli-openings-other-players = ни в одной партии нет игрока «{ $name }»; попробуй { $alike }
cli-openings-stopped = остановлено досрочно, поэтому учтено партий только { $games }
cli-openings-other-rules = партий с другими правилами: { $games }; чтобы посмотреть, добавь --rules { $rules }
cli-openings-reached =
    { $games ->
        [0] Эта позиция не встретилась ни в одной партии.
       *[other] Партий с этой позицией: { $games }.
    }
cli-openings-duplicates = Пропущено повторов: { $games }.
cli-openings-explained = Результаты даны для стороны { $side }. В очках ничья идёт за половину, а партии без результата не учитываются.
cli-openings-place = { $file }, партия { $number }, строка { $line }

openings-in-file = { $file }: { $cause }
openings-reading = читаем партии: { $games }
openings-players = { $south } — { $north }
openings-newest = Последние партии

openings-move = Ход
openings-games = Партий
openings-won = Поб.
openings-drawn = Нич.
openings-lost = Пор.
openings-score = Очки
openings-value = Оценка
