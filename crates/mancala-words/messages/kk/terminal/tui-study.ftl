tui-lessons-title = Үйрену: { $game }
tui-lessons-finished = { $finished } / { $count } аяқталды
tui-lessons-rules = Ережелер, бір-бірден.
tui-lessons-has-badge = Сенде «{ $badge }» белгісі бар!
tui-lessons-earns-badge = «{ $chapter }» бөлімі үшін «{ $badge }» белгісі беріледі.
tui-practice = Санау жаттығуы
tui-practice-help = Таусылмайтын сұрақтар: құмалақ қайда түседі, нешеуін ұтып аласың?
tui-practice-answered = { $count } жауап
tui-lesson-step = қадам { $number } / { $count }
tui-lesson-how-many = Нешеу? { $typed }

tui-puzzle-title = Жұмбақ: { $game }, { $difficulty }, { $theme }
tui-puzzle-any-theme = әр тақырып
tui-puzzle-solved = { $solved } шешілді
tui-puzzle-daily = Бүгінгі жұмбақ
tui-puzzle-streak = қатарынан { $days } күн
tui-puzzle-mistake = Жұмбақ: сенің қатең, { $game }
tui-puzzle-mistakes = Жұмбақ: сенің қателерің
tui-puzzle-due = { $count } қалды
tui-puzzle-skipped = Өткізіп жібергендерің келесі жолға қалады.
tui-puzzle-finding = Жұмбақ ізделуде...
tui-puzzle-right = Дұрыс! { $sentence }
tui-puzzle-hint = Кеңес: { $sentence }

tui-review = Талдау
tui-review-of-game = { $number }-ойынды талдау
tui-review-accuracies = Дәлдік: { $players }
tui-review-accuracy = { $is_exact ->
    [yes] { $name } { $percent }%
   *[no] { $name } шамамен { $percent }%
}
tui-review-progress = Талдауда: { $done } / { $count } жүріс
tui-review-move = Жүріс { $number } / { $count }: { $nth_move } — { $played }.
tui-review-turning-point = { $is_exact ->
    [yes] Шешуші сәт осы еді.
   *[no] Шешуші сәт осы болған сияқты.
}
tui-review-best-of-game = { $is_exact ->
    [yes] Ойынның ең жақсы жүрісі осы еді.
   *[no] Ойынның ең жақсы жүрісі осы болған сияқты.
}
tui-review-best = { $is_exact ->
    [yes] Ең жақсы жүріс.
   *[no] Ең жақсысы сияқты (болжам).
}
tui-review-forced = Бұл жалғыз жүріс еді.
tui-review-after = Одан кейін: { $sentence }
tui-review-note-played = жүрді
tui-review-note-move = жүріс
tui-review-note-best = { $is_exact ->
    [yes] үздік
   *[no] үздік?
}

tui-retry-why-not = Неге қате?
tui-retry-step = Қадам { $number } / { $count }
tui-retry-again = Қайталау
tui-retry-playing-on = Ойын жалғасы
tui-retry-not-saved = Бұл ойын сақталмайды
tui-retry-play-on = Осы жерден әрі ойна.
tui-retry-find = { $who ->
    [you] Өзіңе ең жақсы жүрісті тап.
   *[other] { $who } үшін ең жақсы жүрісті тап.
}

tui-analysis-title = Зерттеу: { $game }
tui-analysis-proving = дәлелдеуде...
tui-analysis-proven = дәлелденген
tui-analysis-estimate = ~ — болжам
tui-analysis-type-pit = { $name } жағындағы { $pit }-отаудың құмалақ санын тер, келесісіне өту үшін бос орын пернесін бас.
tui-analysis-type-store = { $name } қазанындағы құмалақ санын тер, келесісіне өту үшін бос орын пернесін бас.
tui-analysis-miscount = Тақтада { $usual } орнына { $found } құмалақ бар.
