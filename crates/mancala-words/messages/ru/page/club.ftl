desk-tournaments = Турниры
desk-home-detail = Для класса или клуба: пары, результаты и таблица
desk-new = Новый турнир
desk-all = Все турниры
desk-open-file = Открыть файл турнира
desk-file-known = Этот турнир уже здесь, со всем, что есть в файле.
desk-file-newer = Турнир обновлён из файла.
desk-not-here = Этого турнира нет на этом устройстве.
desk-row =
    { $date } · игроков: { $count } · { $round ->
        [0] не начат
       *[other] тур { $round }
    }
desk-row-finished = { $date } · игроков: { $count } · окончен

entry-names = Имена, по одному в строке
entry-names-example =
    Аня
    Боря
    Вера
entry-paste = Вставка
entry-file = Из файла
entry-members = Из клуба
entry-nothing-to-paste = Вставить не получилось. Скопируй имена и вставь их в поле.
entry-count =
    { $count ->
        [0] Если хочешь, укажи после каждого имени класс через запятую.
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игроков
    }
entry-terms =
    { $system }{ $rounds ->
        [0] { "" }
        [one] , { $rounds } тур
        [few] , { $rounds } тура
        [many] , { $rounds } туров
       *[other] , { $rounds } туров
    }{ $sets ->
        [1] { "" }
       *[other] , партий в матче: { $sets }
    }
entry-settings = Название, система и туры
entry-later = Сохранить, а пары потом
entry-title = Название
entry-date = Дата
entry-system = Система
entry-swiss = Все играют в каждом туре с теми, у кого примерно столько же очков. Лучше всего для класса.
entry-round-robin = Каждый играет с каждым один раз. Лучше всего, если игроков не больше десяти.
entry-double-round-robin = Каждый играет с каждым дважды и один раз из двух начинает.
entry-knock-out = Проигравший выбывает. Ничья переигрывается.
entry-rounds = Туры
entry-sets = Партий в каждом матче
entry-apart = Разводить одноклассников
entry-apart-detail = Они встретятся, только если иначе нельзя.
entry-tie-break = Показатель { $number }
entry-no-tie-break = Нет
entry-head-to-head = Очки в партиях между теми, у кого очков поровну.
entry-sonneborn-berger = Очки побеждённых соперников и половина очков тех, с кем была ничья.
entry-buchholz = Сумма очков всех соперников.
entry-stones = Выигранные камни минус проигранные. Нужен счёт в казанах в каждой партии.
entry-most-sets = Выигранные партии минус проигранные.
entry-most-wins = Число побед.

desk-boards = Доски
desk-standings = Таблица
desk-players = Игроки
desk-pair = Жеребьёвка тура { $round }
desk-not-paired =
    { $count ->
        [0] Пока никто не записан. Добавь имена на вкладке «Игроки».
        [1] Записан только один игрок. Добавь ещё на вкладке «Игроки».
       *[other] Записано игроков: { $count }. Проведи жеребьёвку первого тура, когда все соберутся.
    }
desk-undo = Отменить
desk-redo = Вернуть: { $step }
desk-round = Тур { $round }
desk-round-of = Тур { $round } из { $rounds }
desk-round-before = Предыдущий тур
desk-round-after = Следующий тур
desk-results-in = Результаты: { $done } из { $boards }
desk-print-pairings = Печать пар
desk-projector = Проектор
desk-how-to-enter = Начинает тот, кто указан первым. Нажми на победителя, а при ничьей — на ½. Для остального нажми на номер.
desk-earlier-round = Нажми на результат, чтобы исправить его. Таблица обновится, а пары следующих туров не изменятся.
desk-find = Найти имя
desk-find-board = Найти имя или доску
desk-none-found = Здесь нет никого с таким именем.
desk-open-only = Только доски без результата
desk-rematch = Эти двое уже встречались.
desk-bye = без пары
desk-has-bye = Без пары: в этом туре нет соперника
desk-has-no-board = Не играет в этом туре. Нажми, чтобы выбрать соперника.
desk-unpair = Отменить эти пары

desk-board-number = Доска { $board }
desk-board-of-round = Тур { $round }, доска { $board }
desk-result-now = { $south } — { $north }: { $result }
desk-won = Победа: { $name }
desk-draw = Ничья
desk-draw-at = Ничья (½) на доске { $board }
desk-board-changed = За этой доской теперь другие игроки. Посмотри ещё раз.
desk-clear = Стереть результат
desk-or-stores = Или камни в каждом казане
desk-or-sets = Или выигранные партии (за ничью каждому по 0,5)
desk-both-numbers = Введи число для каждого игрока.
desk-forfeit = Кто-то не играл
desk-absent = Неявка: { $name }
desk-both-absent = Неявка обоих
desk-by-hand = Изменить эту пару
desk-let-start = Пусть начнёт { $name }
desk-other-opponent = Другой соперник для игрока { $name }
desk-who-plays = С кем играет { $name }?
desk-who-plays-detail = Если без соперника останутся двое, они сыграют друг с другом. Если один — он останется без пары.
desk-all-have-played = У всех остальных уже есть результат в этом туре.
desk-name-at-board = { $name } (доска { $board })
desk-nobody = Ни с кем: без пары
desk-seat = Свести в пару

desk-place = Место
desk-name = Имя
desk-points = Очки
desk-ties = Доп.
desk-ties-explained = При равенстве очков по порядку решают: { $names }.
desk-board = Доска
desk-starts = Начинает
desk-result = Итог
desk-opponent = Соперник
desk-standings-in =
    { $complete ->
        [yes] После тура { $round }
       *[no] Идёт тур { $round }
    }
desk-final-standings = Итоговая таблица
desk-certificates = Печать грамот

desk-add-players = Добавить игроков
desk-roster = Игроков: { $count }. Нажми на того, кто пропускает тур или уходит домой.
desk-left = Вне турнира
desk-left-detail = Больше не играет. Прежние результаты остаются в силе.
desk-misses = Пропускает эти туры
desk-away =
    { $count ->
        [1] Пропускает тур { $rounds }
       *[other] Пропускает туры { $rounds }
    }
desk-still-at-board = Пары тура { $round } уже составлены. Если игрок его пропускает, нажми на номер доски { $board } на вкладке «Доски».
desk-rename = Изменить имя или класс
desk-group = Класс или школа

desk-save = Сохранить файл
desk-save-json = Весь турнир
desk-save-json-detail = Запасная копия, которая откроется на другом устройстве.
desk-save-csv = Таблица (CSV)
desk-save-csv-detail = Места и все туры.
desk-save-html = Веб-страница (HTML)
desk-save-html-detail = Листы, чтобы отправить или напечатать в другом месте.
desk-save-trf = Отчёт ФИДЕ (TRF)
desk-save-trf-detail = Для других программ жеребьёвки.
desk-remove = Удалить этот турнир
desk-remove-question = Удалить «{ $title }» навсегда? Его партии больше не будут учитываться в рейтинге клуба.

projector-find-board = Тур { $round }: найди свою доску
projector-starts-against = начинает, соперник: { $name }
projector-against = соперник: { $name }
projector-points =
    { $count ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    }
projector-show = Показать
projector-full-screen = На весь экран
projector-minutes = Минуты
projector-start = Старт
projector-pause = Пауза
projector-add-minute = +1 минута
projector-reset = Сброс
projector-time-up = Время вышло

club-title = Клуб
club-detail = Рейтинг и результаты каждого, и над чем поработать
club-explained = Все участники турниров на этом устройстве, по рейтингу. Рейтинг начинается с 1500 и сильнее всего растёт от побед над сильными игроками.
club-record = побед: { $won }, ничьих: { $drawn }, поражений: { $lost }
club-no-tournament = Турниров пока нет
club-rating =
    { $provisional ->
        [yes] Рейтинг: около { $rating }
       *[no] Рейтинг: { $rating }
    }
club-placed =
    Место { $rank } из { $players }, { $count ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    }
club-round = Тур
club-ideas = Чаще всего упущено
club-missed = Упущено раз: { $count }
club-from-mistakes =
    { $count ->
        [0] Ни одну из последних ошибок сейчас не удалось доказать.
        [1] По одной доказанной ошибке.
        [one] По { $count } последней доказанной ошибке.
        [few] По { $count } последним доказанным ошибкам.
        [many] По { $count } последним доказанным ошибкам.
       *[other] По { $count } последним доказанным ошибкам.
    }
club-no-mistakes = Ошибок пока не известно. Они берутся из партий, сыгранных на экране под этим именем, или из файла с записанными партиями.
club-studying = Просматриваем ошибки…
club-reviewing = Разбираем партию { $number } из { $count }…
club-review =
    { $count ->
        [one] Разобрать ещё { $count } партию
        [few] Разобрать ещё { $count } партии
        [many] Разобрать ещё { $count } партий
       *[other] Разобрать ещё { $count } партий
    }
club-add-games = Добавить партии из файла
club-which-is = Кто из них { $name }?
club-worksheet = Напечатать задания по этим ошибкам
