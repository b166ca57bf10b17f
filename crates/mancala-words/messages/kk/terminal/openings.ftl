cli-about-openings = Ойындарыңда не кез келген файлда бір позицияда не жүрілгенін және оның нәтижесін көрсету
cli-help-openings-paths = Ойын файлдары және олардың қалталары [әдепкі: сақталған ойындарың]
cli-help-openings-mine = Сол файлдарға сақталған ойындарыңды қосу
cli-help-openings-rules = Қаралатын ойын; ойыны көрсетілмеген файлдарға да қолданылады [әдепкі: файлдарда ең жиі кездесетіні]
cli-help-openings-player = Тек осы ойыншының ойындарын санау
cli-help-openings-side = Тек сол ойыншы south не north жағында болған ойындарды санау

cli-openings-not-a-side = жақ south не north болуы керек
cli-openings-no-player = ешбір ойында «{ $name }» деген ойыншы жоқ
cli-openings-other-players = ешбір ойында «{ $name }» деген ойыншы жоқ; мынаны байқап көр: { $alike }
cli-openings-stopped = ерте тоқтатылды, сондықтан { $games } ойын ғана есептелді
cli-openings-other-rules = { $games } ойынның ережесі басқа; көру үшін: --rules { $rules }
cli-openings-reached =
    { $games ->
        [0] Бұл позиция ешбір ойында кездеспеген.
       *[other] Бұл позиция { $games } ойында кездескен.
    }
cli-openings-duplicates = Қайталанған { $games } ойын есепке алынбады.
cli-openings-explained = Нәтижелер { $side } үшін берілген. Ұпайда тең ойын жарты деп саналады, нәтижесі жоқ ойындар есептелмейді.
cli-openings-place = { $file }, { $number }-ойын, { $line }-жол

openings-in-file = { $file }: { $cause }
openings-reading = ойындар оқылуда: { $games }
openings-players = { $south } — { $north }
openings-newest = Ең соңғы ойындар

openings-move = Жүріс
openings-games = Ойын
openings-won = Ұтты
openings-drawn = Тең
openings-lost = Ұтылды
openings-score = Ұпай
openings-value = Баға
