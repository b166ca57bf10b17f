tui-help-study = Ойындар файлын зерттеу тақтасында ашу
tui-help-openings = Дебют қоры үшін өз ойындарыңа қосымша ойын файлдары мен қалталары

tui-key-note = түсінік
tui-key-mark = белгі
tui-key-promote = көтеру
tui-key-delete = өшіру
tui-key-ends = басы, соңы
tui-key-save-as = сақтау
tui-key-openings = дебюттер
tui-key-practise = жаттығу
tui-key-games = ойындар
tui-key-side = жақ

tui-study-note-on = { $played } жүрісіне түсінік: { $text }
tui-study-first-note = Басына түсінік: { $text }
tui-study-name = Зерттеу атауы: { $text }
tui-study-marked = { $played }: { $mark }.
tui-study-clock = Сағат: { $time }.
tui-study-likely-line = Ықтимал нұсқа, дәлелденбеген: { $moves }
tui-study-of-game = { $title }, ойын { $number } / { $count }
tui-study-saved = Сақталды, { $status }
tui-study-not-saved = зерттеу сақталмаған

tui-studies = Зерттеулер
tui-studies-help = Нұсқаларың мен түсініктерің және жаттығуда таппаған жүрістерің.
tui-studies-none = Әлі сақталған зерттеу жоқ. «Зерттеу» бөлімінде нұсқа не түсінік қоссаң, ол осында сақталады.
tui-studies-missed = Табылмаған жүрістер
tui-studies-missed-help = Зерттеуде таппаған жүрісің қатарынан төрт рет тапқаныңша қайта келе береді.
tui-studies-moves = { $moves } жүріс

tui-practice-title = Жаттығу
tui-practice-nothing = Зерттеуде бұдан әрі { $name } жасайтын жүріс жоқ. Артқа қайт немесе жақты ауыстыру үшін f пернесін бас.
tui-practice-score = { $right } дұрыс, { $missed } қате
tui-practice-find = Зерттеуде { $name } жасайтын жүрісті тап.
tui-practice-right = Дұрыс.
tui-practice-missed = Зерттеудегі жүріс: { $moves }. Жалғастыру үшін солай жүр.
tui-practice-line-ends = Бұл нұсқа осымен бітті.
tui-practice-all-done = Әзірге қайталайтын ештеңе қалмады.

tui-openings-reading = Ойындар оқылуда: { $games }
tui-openings-player = Ойыншы (бос болса, бәрі): { $text }
tui-openings-no-player = Ешбір ойында «{ $name }» деген ойыншы жоқ.
tui-openings-of-player = Тек { $name } ойындары.
tui-openings-of-side = Тек { $name } { $side } жағында ойнаған ойындар.
tui-openings-faults =
    { $count ->
        [one] Есепке алынбады: { $first }
       *[other] { $count } ойын есепке алынбады. Біріншісі: { $first }
    }
