explorer-reached =
    { $games ->
        [0] Эта позиция не встретилась ни в одной партии.
       *[other] Партий с этой позицией: { $games }.
    }
explorer-empty = Партий здесь пока нет. Сыграй или добавь файлы с партиями.
explorer-reading = Читаем партии: { $games }
explorer-stop = Стоп

explorer-move = Ход
explorer-games = Партий
explorer-score = Очки
explorer-value = Оценка

explorer-results = Побед: { $won }, ничьих: { $drawn }, поражений: { $lost }
explorer-play = Ход { $move }
explorer-key = Очки и оценки даны для того, чей ход. Оценка — его итоговый перевес в камнях: просто число доказано, а число с «?» — прикидка.

explorer-newest = Последние партии
explorer-players = { $south } — { $north }
explorer-game-went-on = { $result }, сыграно { $move }
explorer-game-stopped = { $result }, здесь ходы кончаются
explorer-no-result = Без итога

explorer-filter = Отбор по игроку
explorer-filtered = Только партии игрока { $name }
explorer-player = Игрок
explorer-anybody = Любой
explorer-side = Сторона
explorer-either-side = Любая

explorer-sources = В каких партиях искать
explorer-own-games = Сыгранные здесь
explorer-count =
    { $games ->
        [one] { $games } партия
        [few] { $games } партии
        [many] { $games } партий
       *[other] { $games } партий
    }
explorer-add-files = Файлы…
explorer-add-folder = Папка…
explorer-kept-here = Добавленные файлы остаются на этом устройстве и не входят в резервную копию. Партия, которая встречается дважды, считается один раз.
explorer-several-files =
    { $first } и ещё { $others } { $others ->
        [one] файл
        [few] файла
        [many] файлов
       *[other] файлов
    }
explorer-remove = Убрать «{ $name }»
explorer-remove-question = Убрать «{ $name }» из дебютной базы? Сами твои файлы не изменятся.
explorer-remove-yes = Убрать
explorer-remove-no = Оставить
explorer-faults = Проблем: { $count }
explorer-first-faults = Показано только начало списка: { $count }.
explorer-too-large = Файл «{ $file }» больше предела в { $most } МиБ.
explorer-game-too-large = В файле «{ $file }» есть слишком длинная партия, поэтому дальше он не прочитан.
explorer-unreadable = Не удалось открыть «{ $file }».
explorer-not-utf8 = Некоторые буквы в файле «{ $file }» не прочитаны. Сохрани его в UTF-8, чтобы их не потерять.
explorer-too-many = Партий на этом устройстве может быть не больше { $most }, поэтому остальные не прочитаны.
explorer-not-kept = В браузере нет места для этих партий, или он не даёт их сохранить.
