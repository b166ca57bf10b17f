desk-tournaments = Турнирлер
desk-home-detail = Сыныпқа не клубқа: жұптар, нәтижелер және кесте
desk-new = Жаңа турнир
desk-all = Барлық турнир
desk-open-file = Турнир файлын ашу
desk-file-known = Бұл турнир файлдағы бар дерегімен мұнда бұрыннан бар.
desk-file-newer = Турнир файл бойынша жаңартылды.
desk-not-here = Бұл турнир осы құрылғыда жоқ.
desk-row =
    { $date } · { $count } ойыншы · { $round ->
        [0] басталмаған
       *[other] { $round }-тур
    }
desk-row-finished = { $date } · { $count } ойыншы · аяқталды

entry-names = Аттар, әр жолға біреуден
entry-names-example =
    Айгүл
    Бекзат
    Дана
entry-paste = Қою
entry-file = Файлдан
entry-members = Клубтан
entry-nothing-to-paste = Ештеңе қойылмады. Аттарды көшіріп ал да, өріске қой.
entry-count =
    { $count ->
        [0] Қаласаң, әр аттан кейін үтір қойып, сыныбын жаз.
       *[other] { $count } ойыншы
    }
entry-terms =
    { $system }{ $rounds ->
        [0] { "" }
       *[other] , { $rounds } тур
    }{ $sets ->
        [1] { "" }
       *[other] , әр кездесуде { $sets } ойын
    }
entry-settings = Атауы, жүйесі және турлары
entry-later = Сақтап, кейін жұптау
entry-title = Атауы
entry-date = Күні
entry-system = Жүйесі
entry-swiss = Әркім әр турда ұпайы шамалас қарсыласпен ойнайды. Сыныпқа ең қолайлысы.
entry-round-robin = Әркім әркіммен бір рет кездеседі. Он ойыншыға дейін ең қолайлысы.
entry-double-round-robin = Әркім әркіммен екі рет кездесіп, бірінде өзі бастайды.
entry-knock-out = Жеңілген шығып қалады. Тең ойын қайта ойналады.
entry-rounds = Тур саны
entry-sets = Әр кездесудегі ойын саны
entry-apart = Сыныптастарды жұптамау
entry-apart-detail = Олар басқа амал болмағанда ғана кездеседі.
entry-tie-break = { $number }-көрсеткіш
entry-no-tie-break = Жоқ
entry-head-to-head = Ұпайы тең ойыншылардың өзара ойындарындағы ұпай.
entry-sonneborn-berger = Өзі жеңген қарсыластардың ұпайы және тең түскен қарсыластар ұпайының жартысы.
entry-buchholz = Барлық қарсыластың ұпай қосындысы.
entry-stones = Ұтқан және ұтқызған құмалақ айырмасы. Әр ойынның қазан есебі керек.
entry-most-sets = Ұтқан және ұтылған ойын айырмасы.
entry-most-wins = Жеңіс саны.

desk-boards = Тақталар
desk-standings = Кесте
desk-players = Ойыншылар
desk-pair = { $round }-турды жұптау
desk-not-paired =
    { $count ->
        [0] Әлі ешкім жазылмаған. Аттарды «Ойыншылар» бөлімінде қос.
        [one] Бір ғана ойыншы жазылды. «Ойыншылар» бөлімінде тағы қос.
       *[other] { $count } ойыншы жазылды. Бәрі жиналғанда бірінші турды жұпта.
    }
desk-undo = Болдырмау
desk-redo = Қайта жасау: { $step }
desk-round = { $round }-тур
desk-round-of = Тур: { $round } / { $rounds }
desk-round-before = Алдыңғы тур
desk-round-after = Келесі тур
desk-results-in = Нәтижелер: { $done } / { $boards }
desk-print-pairings = Жұптарды басу
desk-projector = Проектор
desk-how-to-enter = Аты бірінші тұрған бастайды. Жеңімпазды, ал тең ойында ½ белгісін бас. Басқа жағдайда нөмірді бас.
desk-earlier-round = Түзету үшін нәтижені бас. Кесте жаңарады, ал кейінгі жұптар өзгермейді.
desk-find = Атын іздеу
desk-find-board = Атын не тақтаны іздеу
desk-none-found = Мұнда ондай атты ешкім жоқ.
desk-open-only = Тек нәтижесі жоқ тақталар
desk-rematch = Бұл екеуі бұрын кездескен.
desk-bye = жұпсыз
desk-has-bye = Жұпсыз: бұл турда қарсыласы жоқ
desk-has-no-board = Бұл турда жоқ. Қарсылас таңдау үшін бас.
desk-unpair = Осы жұптарды жою

desk-board-number = { $board }-тақта
desk-board-of-round = { $round }-тур, { $board }-тақта
desk-result-now = { $south } — { $north }: { $result }
desk-won = { $name } жеңді
desk-draw = Тең ойын
desk-draw-at = { $board }-тақтада тең ойын (½)
desk-board-changed = Ол тақтада қазір басқа ойыншылар отыр. Қайта қара.
desk-clear = Нәтижені өшіру
desk-or-stores = Немесе әр қазандағы құмалақ
desk-or-sets = Немесе ұтқан ойын саны (тең ойында әрқайсына 0,5)
desk-both-numbers = Әр ойыншыға сан енгіз.
desk-forfeit = Біреу ойнамады
desk-absent = { $name } ойнамады
desk-both-absent = Екеуі де ойнамады
desk-by-hand = Осы жұпты өзгерту
desk-let-start = { $name } бастасын
desk-other-opponent = { $name } үшін басқа қарсылас
desk-who-plays = { $name } кіммен ойнайды?
desk-who-plays-detail = Екі ойыншы қарсылассыз қалса, олар өзара ойнайды. Жалғыз қалған ойыншы жұпсыз болады.
desk-all-have-played = Қалғандарының бәрінде бұл турдың нәтижесі бар.
desk-name-at-board = { $name } ({ $board }-тақта)
desk-nobody = Ешкіммен: жұпсыз
desk-seat = Жұптау

desk-place = Орын
desk-name = Аты
desk-points = Ұпай
desk-ties = Қос.
desk-ties-explained = Ұпай тең болса, мына ретпен шешіледі: { $names }.
desk-board = Тақта
desk-starts = Бастаушы
desk-result = Нәтиже
desk-opponent = Қарсылас
desk-standings-in =
    { $complete ->
        [yes] { $round }-турдан кейін
       *[no] { $round }-тур кезінде
    }
desk-final-standings = Қорытынды кесте
desk-certificates = Мадақтама басу

desk-add-players = Ойыншы қосу
desk-roster = { $count } ойыншы. Турға қатыспайтын не үйіне кететін ойыншыны бас.
desk-left = Үйіне кетті
desk-left-detail = Енді ойнамайды. Осыған дейінгі нәтижелері есепте қалады.
desk-misses = Мына турларға қатыспайды
desk-away =
    { $count ->
        [one] { $rounds }-турға қатыспайды
       *[other] Қатыспайтын турлары: { $rounds }
    }
desk-still-at-board = { $round }-тур жұптары құрылып қойған. Бұл ойыншы қатыспаса, «Тақталар» бөлімінде { $board }-тақтаның нөмірін бас.
desk-rename = Атын не сыныбын өзгерту
desk-group = Сынып не мектеп

desk-save = Файлға сақтау
desk-save-json = Бүкіл турнир
desk-save-json-detail = Басқа құрылғыда ашылатын қосалқы көшірме.
desk-save-csv = Кесте (CSV)
desk-save-csv-detail = Орындар мен барлық тур.
desk-save-html = Веб-бет (HTML)
desk-save-html-detail = Жіберуге не басқа жерде басуға арналған парақтар.
desk-save-trf = ФИДЕ есебі (TRF)
desk-save-trf-detail = Басқа жұптау бағдарламалары үшін.
desk-remove = Бұл турнирді өшіру
desk-remove-question = «{ $title }» біржола өшірілсін бе? Оның ойындары клуб рейтингінде енді есептелмейді.

projector-find-board = { $round }-тур: тақтаңды тап
projector-starts-against = бастайды, қарсыласы: { $name }
projector-against = қарсыласы: { $name }
projector-points =
    { $count ->
       *[other] { $points } ұпай
    }
projector-show = Көрсету
projector-full-screen = Толық экран
projector-minutes = Минут
projector-start = Бастау
projector-pause = Үзіліс
projector-add-minute = +1 минут
projector-reset = Басынан
projector-time-up = Уақыт бітті

club-title = Клуб
club-detail = Әркімнің рейтингі, нәтижелері және жаттығатын тұстары
club-explained = Осы құрылғыдағы турнирлердің барлық ойыншысы, рейтинг бойынша. Рейтинг 1500 ұпайдан басталады, күшті ойыншыны жеңгенде көбірек өседі.
club-record = { $won } жеңіс, { $drawn } тең, { $lost } жеңіліс
club-no-tournament = Әлі турнирге қатыспаған
club-rating =
    { $provisional ->
        [yes] Рейтинг: шамамен { $rating }
       *[no] Рейтинг: { $rating }
    }
club-placed =
    { $players } ойыншы ішінде { $rank }-орын, { $count ->
       *[other] { $points } ұпай
    }
club-round = Тур
club-ideas = Жиі байқалмаған тәсілдер
club-missed = { $count } рет байқалмады
club-from-mistakes =
    { $count ->
        [0] Соңғы қателердің ешқайсысын қазір дәлелдеу мүмкін болмады.
        [one] { $count } дәлелденген қате бойынша.
       *[other] Соңғы { $count } дәлелденген қате бойынша.
    }
club-no-mistakes = Әзірге белгілі қате жоқ. Олар осы атпен экранда ойналған ойындардан не жазып алынған ойындар файлынан алынады.
club-studying = Қателер қаралып жатыр…
club-reviewing = Ойын талданып жатыр: { $number } / { $count }…
club-review = Тағы { $count } ойынды талдау
club-add-games = Файлдан ойын қосу
club-which-is = Бұлардың қайсысы — { $name }?
club-worksheet = Осы қателерден тапсырма парағын басу
