tui-help-study = Открыть файл с партиями на доске для анализа
tui-help-openings = Файлы и папки с партиями для дебютной базы, помимо твоих

tui-key-note = текст
tui-key-mark = знак
tui-key-promote = повысить
tui-key-delete = удалить
tui-key-ends = начало, конец
tui-key-save-as = сохранить
tui-key-openings = дебюты
tui-key-practise = учить
tui-key-games = партии
tui-key-side = ряд

tui-study-note-on = Заметка к ходу { $played }: { $text }
tui-study-first-note = Заметка к началу: { $text }
tui-study-name = Название студии: { $text }
tui-study-marked = { $played }: { $mark }.
tui-study-clock = Часы: { $time }.
tui-study-likely-line = Вероятный вариант, не доказано: { $moves }
tui-study-of-game = { $title }, партия { $number } из { $count }
tui-study-saved = Сохранено, { $status }
tui-study-not-saved = студия не сохранена

tui-studies = Студии
tui-studies-help = Твои варианты и заметки, а также ходы, которые не получились на тренировке.
tui-studies-none = Сохранённых студий пока нет. Добавь вариант или заметку в разделе «Анализ», и студия появится здесь.
tui-studies-missed = Ненайденные ходы
tui-studies-missed-help = Ненайденный ход из студии возвращается, пока ты не найдёшь его четыре раза подряд.
tui-studies-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } ходов
    }

tui-practice-title = Тренировка
tui-practice-nothing = Дальше в студии нет ходов игрока { $name }. Вернись назад или нажми f, чтобы сменить сторону.
tui-practice-score = верно: { $right }, ошибок: { $missed }
tui-practice-find = Найди ход из студии за игрока { $name }.
tui-practice-right = Верно.
tui-practice-missed = В студии здесь { $moves }. Сыграй так, чтобы продолжить.
tui-practice-line-ends = Здесь вариант кончается.
tui-practice-all-done = Больше повторять пока нечего.

tui-openings-reading = Читаем партии: { $games }
tui-openings-player = Игрок (пусто — все): { $text }
tui-openings-no-player = Ни в одной партии нет игрока «{ $name }».
tui-openings-of-player = Только партии игрока { $name }.
tui-openings-of-side = Только партии игрока { $name } за { $side }.
tui-openings-faults =
    { $count ->
        [1] Пропущено: { $first }
       *[other] Пропущено партий: { $count }. Первая: { $first }
    }
