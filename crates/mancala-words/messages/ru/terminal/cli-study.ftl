cli-chart-in-words =
    { $is_proven ->
        [yes] Оценка
       *[no] Примерная оценка
    } для { $who ->
        [you] тебя
       *[other] игрока { $who }
    }, ход за ходом: { $values }.
cli-chart-above = над чертой: { $meaning }
cli-chart-below = под чертой: { $meaning }

cli-seconds = { $seconds } с
cli-searching = поиск
cli-preparing-table = готовится эндшпильная таблица на { coach-stones }
cli-value-range = от { $lower } до { $upper }
cli-search-so-far = поиск: { $millions } млн позиций, { $mib } МиБ, оценка { $value }
cli-search-by-move = по ходам: { $values }

cli-value-exact = точно
cli-value-bound = граница
cli-value-estimate = прикидка
cli-move-best = лучший
cli-move-best-found = пока лучший
cli-best-turn =
    { $is_proven ->
        [yes] Лучший ход за { $side }: { $turn }.
       *[no] Лучший найденный ход за { $side }: { $turn }.
    }
cli-verdict =
    { $is_estimate ->
        [yes] { $verdict } (не доказано).
       *[no] { $verdict }.
    }
cli-move-pit = Лунка { $pit }
cli-move-swap = Обмен
cli-values-explained = Оценка — это разница казанов в конце, { $side } минус { $other }, если дальше оба играют наилучшим образом.
cli-searched = Просмотрено позиций: { $positions } за { $seconds } с.

cli-analyze-add-all = Добавь --all, чтобы увидеть каждый ход с оценкой и объяснением.
cli-analyze-threats = Если бы сейчас ходил { $side }:

cli-review-one-file = для --annotate и --game нужен один файл, а не несколько и не папка
cli-review-no-games = ни в одном из этих файлов нет партии
cli-review-game = Партия { $number } из { $games }
cli-review-passed-over = пропущено: { $cause }
cli-review-empty-folder = в папке { $folder } нет файлов
cli-review-unreadable-folder = не удаётся прочитать папку { $folder }
cli-reviewing = разбор
cli-review-progress = разобрано ходов: { $done } из { $moves }
cli-review-about = около { $accuracy }
cli-column-games = партии
cli-column-accuracy = точность
cli-column-mistakes = ошибки
cli-column-blunders = зевки
cli-column-missed = часто упущенные приёмы
cli-review-about-explained = Строка со словом «около» основана на прикидках.
cli-review-turn =
    { $who ->
        [you] ты { $moves }
       *[other] { $who } { $moves }
    }
cli-review-line = Вариант: { $turns }.
cli-review-no-moves = Не сделано ни одного хода, разбирать нечего.
cli-column-move = ход
cli-column-player = игрок
cli-column-pit = лунка
cli-column-value = оценка
cli-column-grade = вывод
cli-review-forced = вынужден
cli-review-costs = { $grade } (теряет { $stones }; лучше было { $turn })
cli-review-looks-better = { $grade } (не доказано; похоже, лучше { $turn })
cli-review-estimated = { $grade } (не доказано)
cli-review-turning-point =
    { $is_proven ->
        [yes] Переломным был ход номер { $number }
       *[no] Похоже, переломным был ход номер { $number }
    }. { $who ->
        [you] Здесь ты играешь { $played }:
       *[other] Здесь { $who } играет { $played }:
    }
cli-review-leads =
    { $is_proven ->
        [yes] Вот к чему это ведёт:
       *[no] Вот к чему это, вероятно, ведёт:
    }
cli-review-best-move =
    { $is_proven ->
        [yes] Лучшим в партии был ход номер { $number }
       *[no] Похоже, лучшим в партии был ход номер { $number }
    }: { $who ->
        [you] ты играешь { $played }.
       *[other] { $who } играет { $played }.
    }
cli-review-accuracy =
    { $name }: { $is_proven ->
        [yes] точность { $accuracy }
       *[no] точность около { $accuracy }
    } (неточностей: { $inaccuracies }, ошибок: { $mistakes }, зевков: { $blunders }).

cli-solve-checkpoint-for-one = контрольная точка относится к одной позиции и несовместима с --position -
cli-solve-going-on = продолжаем с { $file }, уже просмотрено позиций: { $positions }
cli-solve-checkpoint = контрольная точка
cli-solve-stopped = остановлено до конца доказательства
cli-solve-too-long = эта партия слишком длинна, чтобы её решить; `mancala analyze` даст примерную оценку
cli-solve-bound =
    { $is_reached ->
        [yes] Доказано: оценка за { $side } не меньше { $lead }.
       *[no] Доказано: оценка за { $side } меньше { $lead }.
    }
cli-solve-best-play = Лучшая игра до конца:
