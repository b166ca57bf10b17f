analysis-title = Зерттеу тақтасы
analysis-open = Зерттеу тақтасын ашу
analysis-tabs = Не көрсетілсін
analysis-tab-review = Талдау
analysis-tab-openings = Дебюттер
analysis-undo = Кері
analysis-edit = Өңдеу
analysis-start = Басы
analysis-no-moves = Жүру үшін отауды бас. Артқа қайтып, басқаша жүрсең, нұсқа шығады.
analysis-earlier-moves = Алдыңғы жүрістер
analysis-later-moves = Кейінгі жүрістер
analysis-main-line = Негізгі желі
analysis-variation = Нұсқа, { $depth }-деңгей
analysis-move-blamed = { $move }, талдау бойынша қате
analysis-go-on-with = Жалғастыру: { $move }
analysis-off-the-game = Бұл — нұсқа. Талдау негізгі желіге жасалған.
analysis-back-to-game = Негізгі желіге оралу
analysis-keep-again = Сақталмады. Қайталау

analysis-engine = Компьютер бағасы
analysis-engine-off = Есептеу өшірулі.
analysis-best-line =
    { $exact ->
        [yes] Ең жақсысы, дәлелденген: { $moves }
       *[no] Ең жақсысы сияқты: { $moves }
    }
analysis-add-line = Бұл нұсқаны зерттеуге қосу

analysis-this-move = { $move } жүрісі
analysis-note = Түсінік
analysis-mark = Белгі
analysis-no-mark = Белгі жоқ
analysis-save = Сақтау
analysis-promote = Бұл нұсқаны жоғарылату
analysis-delete = Осы жүрістен бастап өшіру
analysis-deleted = Өшірілді. «Кері» оны қайтарады.

analysis-redo = Қайта
analysis-redo-detail = Өзің кері қайтарған өзгеріс.
analysis-share = Зерттеуді бөлісу
analysis-share-detail = Сілтемеде барлық нұсқа мен түсінік бар.
analysis-download-detail = Барлық нұсқасы мен түсінігі қоса.
analysis-export = { $format } түрінде жүктеу
analysis-export-detail = Басқа бағдарламалар үшін.
analysis-keep = Зерттеу етіп сақтау
analysis-keep-detail = Кез келген өзгеріс те оны сақтайды.
analysis-rename = Атау беру
analysis-rename-detail = Әр өзгеріс осы құрылғыда сақталады.
analysis-name = Зерттеу атауы
analysis-turn = Тақтаны бұру
analysis-turn-detail = Арғы жағынан қарау.
analysis-switch-engine =
    { $on ->
        [yes] Есептеуді өшіру
       *[no] Есептеуді қосу
    }
analysis-engine-detail = Бағалар мен ең жақсы нұсқаны көрсетеді.
analysis-keys = Пернелер: ← және → — қадам, ↑ және ↓ — басқа нұсқа, Home және End — басы мен соңы, сан — сол отаудан жүру, Delete — өшіру, Ctrl+Z — кері қайтару.

studies-title = Зерттеулер
studies-detail = Осы құрылғыда сақталғанның бәрі.
studies-explanation = Зерттеу — өз нұсқаларың мен түсініктерің қосылған ойын не дебют. Оны осында баста немесе кез келген талдауда жүріс жаса.
studies-new = Жаңа зерттеу
studies-row = { $game }, { $count } жүріс, { $date }
studies-remove = Өшіру: { $name }
studies-remove-question = «{ $name }» біржола өшірілсін бе?
studies-remove-yes = Өшіру
studies-remove-no = Қалсын
studies-not-here = Бұл зерттеу осы құрылғыда жоқ. Оны басқа құрылғыға файлмен не «Зерттеуді бөлісу» арқылы жіберуге болады.

practice-title = Нұсқаны жаттау
practice-detail = Зерттеудегі жүрістерді тап. Таппағаның кейін қайта келеді.
practice-from-here = Осы позициядан бастап. Қай жақта ойнайсың?
practice-from-start = Басынан бастап. Қай жақта ойнайсың?
practice-side =
    { $who ->
        [you] Өз жағымда
       *[other] { $who } жағында
    }
practice-page-title = Жаттығу · { $name }
practice-lines-left = { $count } нұсқа қалды
practice-question = Зерттеуде мұнда қандай жүріс бар?
practice-right = Иә, { $move }.
practice-wrong = Зерттеуде мұнда { $move } жүрісі жоқ. Басқасын байқап көр.
practice-bad = Зерттеуде { $move } жүрісі нашар деп белгіленген. Басқасын байқап көр.
practice-shown = Зерттеудегі жүріс: { $move }.
practice-reply = Қарсы жақтың жүрісі: { $move }.
practice-line-ends = Нұсқа осымен бітеді.
practice-done =
    { $count ->
        [0] Барлық нұсқа қатесіз бітті!
       *[other] Барлық нұсқа бітті. { $count } жүріс кейін қайта келеді.
    }
practice-show = Көрсет
practice-next-line = Келесі нұсқа
practice-again = Тағы бір рет
practice-leave = Зерттеуге
practice-from-study = «{ $name }» зерттеуінен.
practice-line-gone = Сен таппаған жүріс «{ $name }» зерттеуінде енді жоқ.
