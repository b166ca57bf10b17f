tui-lessons-title = Уроки: { $game }
tui-lessons-finished = пройдено { $finished } из { $count }
tui-lessons-rules = Правила, одно за другим.
tui-lessons-has-badge = У тебя есть значок «{ $badge }»!
tui-lessons-earns-badge = За главу «{ $chapter }» дают значок «{ $badge }».
tui-practice = Тренировка счёта
tui-practice-help = Вопросы без конца: куда попадёт камень и сколько ты заберёшь?
tui-practice-answered = ответов: { $count }
tui-lesson-step = шаг { $number } из { $count }
tui-lesson-how-many = Сколько? { $typed }

tui-puzzle-title = Задача: { $game }, { $difficulty }, { $theme }
tui-puzzle-any-theme = любая тема
tui-puzzle-solved = решено: { $solved }
tui-puzzle-daily = Задача дня
tui-puzzle-streak = { stats-streak } подряд
tui-puzzle-mistake = Задача: твоя ошибка ({ $game })
tui-puzzle-mistakes = Задача: твои ошибки
tui-puzzle-due = ещё { $count }
tui-puzzle-skipped = Пропущенные задачи остаются на следующий раз.
tui-puzzle-finding = Ищем задачу...
tui-puzzle-right = Верно! { $sentence }
tui-puzzle-hint = Совет: { $sentence }

tui-review = Разбор
tui-review-of-game = Разбор партии { $number }
tui-review-accuracies = Точность: { $players }
tui-review-accuracy = { $is_exact ->
    [yes] { $name } { $percent }%
   *[no] { $name } около { $percent }%
}
tui-review-progress = Разобрано ходов: { $done } из { $count }
tui-review-move = Ход { $number } из { $count }: { $nth_move } — { $played }.
tui-review-turning-point = { $is_exact ->
    [yes] Это был переломный момент.
   *[no] Похоже, это был переломный момент.
}
tui-review-best-of-game = { $is_exact ->
    [yes] Это был лучший ход партии.
   *[no] Похоже, это был лучший ход партии.
}
tui-review-best = { $is_exact ->
    [yes] Лучший ход.
   *[no] Похоже, лучший (не доказано).
}
tui-review-forced = Это был единственный ход.
tui-review-after = После него: { $sentence }
tui-review-note-played = сыгран
tui-review-note-move = ход
tui-review-note-best = { $is_exact ->
    [yes] лучший
   *[no] лучше?
}

tui-retry-why-not = Чем плох?
tui-retry-step = Шаг { $number } из { $count }
tui-retry-again = Заново
tui-retry-playing-on = Доигрываем
tui-retry-not-saved = Эта партия не сохраняется
tui-retry-play-on = Играй отсюда дальше.
tui-retry-find = { $who ->
    [you] Найди свой лучший ход.
   *[other] Найди лучший ход за игрока { $who }.
}

tui-analysis-title = Анализ: { $game }
tui-analysis-proving = идёт расчёт...
tui-analysis-proven = всё доказано
tui-analysis-estimate = ~ — прикидка
tui-analysis-type-pit = { $name }, лунка { $pit }: введи число камней. Пробел — дальше.
tui-analysis-type-store = { $name }, казан: введи число камней. Пробел — дальше.
tui-analysis-miscount = Камней на доске: { $found } из { $usual }.
