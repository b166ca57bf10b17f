tournament-untitled = Турнир: { $game }
tournament-swiss = Швейцарская
tournament-round-robin = Круговая
tournament-double-round-robin = Двухкруговая
tournament-knock-out = На выбывание
tournament-by-forfeit = { $score } (неявка)
tournament-byes = { $count ->
    [1] { $names } получает очко без игры.
   *[other] { $names } получают по очку без игры.
}
tournament-resting = { $count ->
    [1] { $names } в этом туре отдыхает.
   *[other] { $names } в этом туре отдыхают.
}

tournament-head-to-head = Личная встреча
tournament-sonneborn-berger = Бергер
tournament-buchholz = Бухгольц
tournament-stone-difference = Разница камней
tournament-set-difference = Разница партий
tournament-wins = Побед

tournament-step-set = Настройки изменены
tournament-step-add-one = Добавлен игрок { $name }
tournament-step-add = Добавлено игроков: { $count }
tournament-step-edit = Изменены данные игрока { $name }
tournament-step-away = { $away ->
    [yes] { $name } пропускает тур { $round }
   *[no] { $name } играет в туре { $round }
}
tournament-step-leave = { $left ->
    [yes] { $name } выбывает
   *[no] { $name } возвращается
}
tournament-step-pair = Пары тура { $round } составлены
tournament-step-unpair = Пары тура { $round } отменены
tournament-step-seat = Тур { $round }: играют { $south } и { $north }
tournament-step-bye = Тур { $round }: { $name } без пары
tournament-step-result = Тур { $round }, доска { $board }: { $result }
tournament-step-clear = Тур { $round }, доска { $board }: результат стёрт

tournament-sheet-boards = Пары по доскам
tournament-sheet-names = Пары по именам
tournament-sheet-slips = Бланки результатов
tournament-sheet-standings = Таблица
tournament-sheet-cross-table = Шахматка
tournament-sheet-certificates = Грамоты
tournament-sheet-heading = { $sheet }, тур { $round }
tournament-column-board = Доска
tournament-column-starts = Юг (начинает)
tournament-column-points = Очки
tournament-column-result = Итог
tournament-column-name = Имя
tournament-column-side = Ряд
tournament-column-opponent = Соперник
tournament-column-store = Казан
tournament-column-set = Партия { $set }
tournament-column-signature = Подпись
tournament-column-rank = Место
tournament-column-group = Класс или клуб
tournament-column-line = №
tournament-cell-bye = без пары
tournament-cell-not-playing = не играет
tournament-slip = { $title }. Тур { $round }, доска { $board }. Начинает { $starter }.
tournament-grid-legend = В каждом столбце — очки, набранные против игрока с этим номером.
tournament-rounds-legend = Каждый столбец — тур: набранные очки, а в скобках номер соперника.
tournament-certificate = Грамота
tournament-first-place = За первое место
tournament-second-place = За второе место
tournament-third-place = За третье место
tournament-took-part = За участие

tournament-no-pairing = Нельзя составить пары так, чтобы никто не встретился повторно и не остался без пары второй раз. Уменьши число туров, чтобы закончить сейчас, или измени состав игроков.
tournament-no-game-left = Нельзя составить пары: для каждой оставшейся партии нужен игрок, которого нет.
tournament-results-missing = { $count ->
    [1] В туре { $round } ещё нет результата на доске { $boards }.
   *[other] В туре { $round } ещё нет результатов на досках { $boards }.
}
tournament-many-results-missing = В туре { $round } не хватает результатов: { $count }.
tournament-all-rounds-played = Все туры сыграны. Чтобы продолжить, увеличь число туров.
tournament-over = Турнир окончен.
tournament-too-few-players = Для тура нужны хотя бы два игрока.
tournament-under-way = После жеребьёвки нельзя менять игру, систему и число партий в матче.
tournament-already-paired = Пары тура { $round } уже составлены. Отметь неявку или измени пару.
tournament-away-in-knock-out = В игре на выбывание нельзя пропустить тур. Отметь неявку.
tournament-draw-in-knock-out = В игре на выбывание нужен победитель. Пусть эти двое сыграют снова, и тогда введи результат.
tournament-round-has-results = В последнем туре есть результаты. Сначала сотри их.
tournament-board-has-result = На доске { $board } есть результат. Сначала сотри его.
tournament-seated-twice = В одном туре игрок может занимать только одно место.
tournament-nothing-to-undo = Отменять нечего.
tournament-nothing-to-redo = Возвращать нечего.
tournament-no-round-yet = Жеребьёвки ещё не было.
tournament-no-such-round = Пары тура { $round } не составлены.
tournament-no-such-board = В туре { $round } нет доски { $board }; последняя — { $last }.
tournament-no-such-player = Игрока { $number } нет.
tournament-not-a-result = «{ $text }» — не результат. Укажи 1-0, 0-1, 1/2, камни в двух казанах, например 30-18, а при неявке +- или -+.
tournament-not-a-match-result = «{ $text }» — не результат матча (партий: { $sets }). Укажи 1-0, 0-1, 1/2, счёт по партиям, например 2-1, камни в казанах в каждой партии, а при неявке +- или -+.
tournament-too-many-stones = Сумма в этих казанах — { $given }, а камней в игре всего { $stones }.
tournament-bad-rounds = Туров в турнире может быть от 1 до { $most }.
tournament-bad-sets = Партий в матче может быть от 1 до { $most }.
tournament-too-many-players = Слишком много игроков: предел — { $most }.
tournament-too-many-steps = В этом турнире слишком много изменений: предел — { $most }.
tournament-too-much-at-once = Слишком много шагов для одного запроса.
tournament-name-empty = Игроку нужно имя.
tournament-name-too-long = Имя «{ $start }…» слишком длинное: букв может быть не больше { $most }.
tournament-rating-too-high = Рейтинг не может быть больше { $most }.

tournament-no-names = Здесь нет имён. Запиши по одному игроку в строке.
tournament-not-a-rating = Рейтинг игрока { $name }, «{ $text }», — не число вроде 1500.
tournament-workbook = Это файл в формате табличного редактора. Сохрани его как CSV или скопируй имена и вставь их.
tournament-not-text = Этот файл не читается как текст. Сохрани его как CSV UTF-8.
tournament-not-one = Это не файл турнира.
tournament-newer = Этот турнир сохранён в более новой версии «Манкалы». Обнови её, чтобы открыть.
tournament-damaged = Файл турнира повреждён: { $cause }.
tournament-bad-step = Файл турнира повреждён на шаге { $step }: { $cause }
tournament-trf-unreadable = Строка { $line } файла TRF не читается: в ней нужны собственный номер и имя, а каждое поле должно стоять в своём столбце.
tournament-trf-disagrees = Строка { $line } файла TRF и строка соперника расходятся в туре { $round }.
