explorer-reached =
    { $games ->
        [0] Бұл позиция ешбір ойында кездеспеген.
       *[other] Бұл позиция { $games } ойында кездескен.
    }
explorer-empty = Мұнда әлі ойын жоқ. Ойнап көр немесе ойын файлдарын қос.
explorer-reading = Ойындар оқылуда: { $games }
explorer-stop = Тоқта

explorer-move = Жүріс
explorer-games = Ойын
explorer-score = Ұпай
explorer-value = Баға

explorer-results = Жеңіс: { $won }, тең: { $drawn }, жеңіліс: { $lost }
explorer-play = Жүру: { $move }
explorer-key = Ұпай мен баға кезегі келген ойыншы үшін берілген. Баға — оның ойын соңындағы құмалақ басымдығы: жай сан дәлелденген, ал «?» белгісі бар сан — болжам.

explorer-newest = Ең соңғы ойындар
explorer-players = { $south } — { $north }
explorer-game-went-on = { $result }, жүрісі: { $move }
explorer-game-stopped = { $result }, осында тоқтаған
explorer-no-result = Нәтиже жоқ

explorer-filter = Ойыншы бойынша сүзу
explorer-filtered = Тек { $name } ойындары
explorer-player = Ойыншы
explorer-anybody = Кез келген
explorer-side = Жағы
explorer-either-side = Екі жақ та

explorer-sources = Қаралатын ойындар
explorer-own-games = Осында ойналғандар
explorer-count = { $games } ойын
explorer-add-files = Файл қосу
explorer-add-folder = Қалта қосу
explorer-kept-here = Қосқан файлдарың осы құрылғыда қалады, сақтық көшірмеге кірмейді. Екі рет кездескен ойын бір рет саналады.
explorer-several-files = { $first } және тағы { $others } файл
explorer-remove = Өшіру: { $name }
explorer-remove-question = «{ $name }» дебют қорынан өшірілсін бе? Өз файлдарың өзгермейді.
explorer-remove-yes = Өшіру
explorer-remove-no = Қалсын
explorer-faults = { $count } ақау
explorer-first-faults = Тек алғашқы { $count } ақау көрсетілген.
explorer-too-large = «{ $file }» файлы { $most } МиБ шегінен асады.
explorer-game-too-large = «{ $file }» файлында тым ұзын ойын бар, сондықтан файлдың қалғаны оқылмады.
explorer-unreadable = «{ $file }» файлы ашылмады.
explorer-not-utf8 = «{ $file }» файлының кейбір әріптері оқылмады. Олар жоғалмауы үшін файлды UTF-8 түрінде сақта.
explorer-too-many = Бұл құрылғы ең көбі { $most } ойын сақтайды, сондықтан қалғаны оқылмады.
explorer-not-kept = Браузерде бұл ойындарға орын жоқ немесе ол сақтамай тұр.
