cli-chart-in-words =
    { $who ->
        [you] Сен
       *[other] { $who }
    } үшін әр жүрістегі { $is_proven ->
        [yes] баға
       *[no] болжам баға
    }: { $values }.
cli-chart-above = сызықтан жоғары: { $meaning }
cli-chart-below = сызықтан төмен: { $meaning }

cli-seconds = { $seconds } с
cli-searching = іздеуде
cli-preparing-table = { $stones } құмалақтық ойын соңы кестесі дайындалуда
cli-value-range = { $lower }…{ $upper }
cli-search-so-far = іздеуде: { $millions } млн позиция, { $mib } МиБ, баға { $value }
cli-search-by-move = жүрістер бойынша: { $values }

cli-value-exact = дәл
cli-value-bound = шек
cli-value-estimate = болжам
cli-move-best = үздік
cli-move-best-found = әзірге үздік
cli-best-turn =
    { $is_proven ->
        [yes] { $side } үшін ең жақсысы: { $turn }.
       *[no] { $side } үшін табылғанның ең жақсысы: { $turn }.
    }
cli-verdict =
    { $is_estimate ->
        [yes] { $verdict } (болжам).
       *[no] { $verdict }.
    }
cli-move-pit = { $pit }-отау
cli-move-swap = Ауысу
cli-values-explained = Баға — осыдан кейін екі жақ та қатесіз ойнаса, ойын соңында { $side } қазанынан { $other } қазанын шегергендегі айырма.
cli-searched = { $seconds } с ішінде { $positions } позиция қаралды.

cli-analyze-add-all = Әр жүрістің бағасы мен себебін көру үшін --all қос.
cli-analyze-threats = Егер қазір { $side } жүрсе:

cli-review-one-file = --annotate және --game бірнеше файлды не қалтаны емес, бір файлды қабылдайды
cli-review-no-games = бұл файлдардың ешқайсысында ойын жоқ
cli-review-game = Ойын { $number } / { $games }
cli-review-passed-over = өткізіп жіберілді: { $cause }
cli-review-empty-folder = { $folder } қалтасында файл жоқ
cli-review-unreadable-folder = { $folder } қалтасы оқылмады
cli-reviewing = талдауда
cli-review-progress = талдауда: { $done } / { $moves } жүріс
cli-review-about = шамамен { $accuracy }
cli-column-games = ойын
cli-column-accuracy = дәлдік
cli-column-mistakes = қате
cli-column-blunders = өрескел
cli-column-missed = жиі байқалмаған тәсілдер
cli-review-about-explained = «Шамамен» деген жол болжамға сүйенеді.
cli-review-turn =
    { $who ->
        [you] сен { $moves }
       *[other] { $who } { $moves }
    }
cli-review-line = Жалғасы: { $turns }.
cli-review-no-moves = Әлі жүріс жасалмаған, сондықтан талдайтын ештеңе жоқ.
cli-column-move = жүріс
cli-column-player = ойыншы
cli-column-pit = отау
cli-column-value = баға
cli-column-grade = сапа
cli-review-forced = мәжбүрлі
cli-review-costs = { $grade } (шығын: { $stones }; жақсырағы: { $turn })
cli-review-looks-better = { $grade } (болжам; { $turn } жақсырақ сияқты)
cli-review-estimated = { $grade } (болжам)
cli-review-turning-point =
    { $is_proven ->
        [yes] Шешуші сәт — { $number }-жүріс
       *[no] Шешуші сәт { $number }-жүріс болған сияқты
    }. Мына жерде { $who ->
        [you] сен { $played } жүрісін жасадың:
       *[other] { $who } { $played } жүрісін жасады:
    }
cli-review-leads =
    { $is_proven ->
        [yes] Ол мынаған әкеледі:
       *[no] Ол мынаған әкелуі ықтимал:
    }
cli-review-best-move =
    { $is_proven ->
        [yes] Ойынның ең жақсы жүрісі — { $number }-жүріс
       *[no] Ойынның ең жақсы жүрісі { $number }-жүріс болған сияқты
    }: { $who ->
        [you] сен { $played } жүрісін жасадың.
       *[other] { $who } { $played } жүрісін жасады.
    }
cli-review-accuracy =
    { $name }: { $is_proven ->
        [yes] дәлдік { $accuracy }
       *[no] дәлдік шамамен { $accuracy }
    } ({ $inaccuracies } ағаттық, { $mistakes } қате, { $blunders } өрескел қате).

cli-solve-checkpoint-for-one = бақылау нүктесі бір позицияға арналған, сондықтан --position - параметрімен бірге қолданылмайды
cli-solve-going-on = { $file } файлынан, { $positions } позициядан кейін жалғасуда
cli-solve-checkpoint = бақылау нүктесі
cli-solve-stopped = дәлелдеу аяқталмай тоқтатылды
cli-solve-too-long = бұл ойын шешу үшін тым ұзақ; `mancala analyze` болжам береді
cli-solve-bound =
    { $is_reached ->
        [yes] Дәлелденді: { $side } үшін баға кемінде { $lead }.
       *[no] Дәлелденді: { $side } үшін баға { $lead } санынан кем.
    }
cli-solve-best-play = Соңына дейінгі ең жақсы жүрістер:
