analysis-title = Доска для анализа
analysis-open = Открыть доску для анализа
analysis-tabs = Что показать
analysis-tab-review = Разбор
analysis-tab-openings = Дебюты
analysis-undo = Откат
analysis-edit = Правка
analysis-start = Начало
analysis-no-moves = Нажми на лунку, чтобы сделать ход. Вернись и сыграй иначе — получится вариант.
analysis-earlier-moves = Предыдущие ходы
analysis-later-moves = Следующие ходы
analysis-main-line = Главная линия
analysis-variation = Вариант, уровень { $depth }
analysis-move-blamed = { $move }, по разбору — ошибка
analysis-go-on-with = Продолжить: { $move }
analysis-off-the-game = Это вариант. Разбор относится к главной линии.
analysis-back-to-game = К главной линии
analysis-keep-again = Не сохранено. Повторить

analysis-engine = Оценка компьютера
analysis-engine-off = Компьютер не считает.
analysis-best-line =
    { $exact ->
        [yes] Лучшее, доказано: { $moves }
       *[no] Похоже, лучшее: { $moves }
    }
analysis-add-line = Добавить этот вариант в студию

analysis-this-move = Ход { $move }
analysis-note = Заметка
analysis-mark = Знак
analysis-no-mark = Без знака
analysis-save = Готово
analysis-promote = Повысить этот вариант
analysis-delete = Удалить с этого хода
analysis-deleted = Удалено. «Откат» всё вернёт.

analysis-redo = Вернуть
analysis-redo-detail = Отменённое изменение.
analysis-share = Поделиться студией
analysis-share-detail = В ссылке будут все варианты и заметки.
analysis-download-detail = Со всеми вариантами и заметками.
analysis-export = Скачать как { $format }
analysis-export-detail = Для других программ.
analysis-keep = Сохранить как студию
analysis-keep-detail = Любое изменение тоже её сохранит.
analysis-rename = Название
analysis-rename-detail = Каждое изменение сохраняется на этом устройстве.
analysis-name = Название студии
analysis-turn = Повернуть доску
analysis-turn-detail = Посмотреть с другой стороны.
analysis-switch-engine =
    { $on ->
        [yes] Выключить расчёт
       *[no] Включить расчёт
    }
analysis-engine-detail = Показывает оценки и лучший вариант.
analysis-keys = Клавиши: ← и → — шаг, ↑ и ↓ — другой вариант, Home и End — в начало и в конец, цифра — ход из этой лунки, Delete — удалить, Ctrl+Z — откат.

studies-title = Студии
studies-detail = Все, что есть на этом устройстве.
studies-explanation = Студия — это партия или дебют с твоими вариантами и заметками. Начни её здесь или сделай ход в любом разборе.
studies-new = Новая студия
studies-row = { $game }, ходов: { $count }, { $date }
studies-remove = Удалить «{ $name }»
studies-remove-question = Удалить «{ $name }» навсегда?
studies-remove-yes = Удалить
studies-remove-no = Оставить
studies-not-here = Этой студии нет на этом устройстве. Перенести её можно файлом или кнопкой «Поделиться студией».

practice-title = Учить вариант
practice-detail = Найди ходы из студии. Что не получится, вернётся позже.
practice-from-here = С этой позиции. За кого ты играешь?
practice-from-start = С начала. За кого ты играешь?
practice-side =
    { $who ->
        [you] За себя
       *[other] За игрока { $who }
    }
practice-page-title = Тренировка · { $name }
practice-lines-left = Ещё вариантов: { $count }
practice-question = Какой ход здесь в студии?
practice-right = Да, { $move }.
practice-wrong = Хода { $move } здесь в студии нет. Попробуй другой.
practice-bad = Ход { $move } отмечен в студии как слабый. Попробуй другой.
practice-shown = В студии ход { $move }.
practice-reply = Соперник играет { $move }.
practice-line-ends = Здесь вариант кончается.
practice-done =
    { $count ->
        [0] Все варианты пройдены без ошибок!
       *[other] Все варианты пройдены. Ходов для повторения: { $count }.
    }
practice-show = Покажи
practice-next-line = Дальше
practice-again = Ещё раз
practice-leave = К студии
practice-from-study = Из студии «{ $name }».
practice-line-gone = В студии «{ $name }» больше нет хода, который у тебя не получился.
