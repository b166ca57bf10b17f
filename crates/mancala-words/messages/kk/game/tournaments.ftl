tournament-untitled = { $game } турнирі
tournament-swiss = Швейцариялық
tournament-round-robin = Айналмалы
tournament-double-round-robin = Екі айналымды
tournament-knock-out = Олимпиадалық
tournament-by-forfeit = { $score } (келмеді)
tournament-byes = { $count ->
    [one] { $names } ойнамай ұпай алады.
   *[other] { $names } ойнамай бір-бір ұпайдан алады.
}
tournament-resting = { $count ->
    [one] { $names } бұл турда демалады.
   *[other] Бұл турда демалатындар: { $names }.
}

tournament-head-to-head = Өзара кездесу
tournament-sonneborn-berger = Бергер
tournament-buchholz = Бухгольц
tournament-stone-difference = Құмалақ айырмасы
tournament-set-difference = Ойын айырмасы
tournament-wins = Жеңіс

tournament-step-set = Баптаулар өзгерді
tournament-step-add-one = { $name } қосылды
tournament-step-add = { $count } ойыншы қосылды
tournament-step-edit = { $name } туралы дерек өзгерді
tournament-step-away = { $away ->
    [yes] { $name } { $round }-турға қатыспайды
   *[no] { $name } { $round }-турға қатысады
}
tournament-step-leave = { $left ->
    [yes] { $name } кетті
   *[no] { $name } оралды
}
tournament-step-pair = { $round }-тур жұптары құрылды
tournament-step-unpair = { $round }-тур жұптары жойылды
tournament-step-seat = { $round }-тур: { $south } және { $north } кездеседі
tournament-step-bye = { $round }-тур: { $name } жұпсыз
tournament-step-result = { $round }-тур, { $board }-тақта: { $result }
tournament-step-clear = { $round }-тур, { $board }-тақта: нәтиже өшірілді

tournament-sheet-boards = Тақта бойынша жұптар
tournament-sheet-names = Аты бойынша жұптар
tournament-sheet-slips = Нәтиже парақтары
tournament-sheet-standings = Кесте
tournament-sheet-cross-table = Өзара кесте
tournament-sheet-certificates = Мадақтамалар
tournament-sheet-heading = { $sheet }, { $round }-тур
tournament-column-board = Тақта
tournament-column-starts = Оңтүстік (бастайды)
tournament-column-points = Ұпай
tournament-column-result = Нәтиже
tournament-column-name = Аты
tournament-column-side = Жағы
tournament-column-opponent = Қарсылас
tournament-column-store = Қазан
tournament-column-set = { $set }-ойын
tournament-column-signature = Қолы
tournament-column-rank = Орын
tournament-column-group = Сынып не клуб
tournament-column-line = №
tournament-cell-bye = жұпсыз
tournament-cell-not-playing = ойнамайды
tournament-slip = { $title }. { $round }-тур, { $board }-тақта. { $starter } бастайды.
tournament-grid-legend = Әр бағанда сол нөмірлі ойыншыдан алынған ұпай тұр.
tournament-rounds-legend = Әр баған — бір тур: алынған ұпай, жақшада қарсыластың нөмірі.
tournament-certificate = Мадақтама
tournament-first-place = Бірінші орын
tournament-second-place = Екінші орын
tournament-third-place = Үшінші орын
tournament-took-part = Қатысқаны үшін

tournament-no-pairing = Ешкім қайта кездеспейтіндей және екінші рет жұпсыз қалмайтындай жұп құру мүмкін емес. Осымен аяқтау үшін тур санын азайт немесе ойыншылар құрамын өзгерт.
tournament-no-game-left = Жұп құру мүмкін емес: қалған әр ойынға қазір жоқ ойыншы керек.
tournament-results-missing = { $count ->
    [one] { $round }-турда { $boards }-тақтаның нәтижесі әлі жоқ.
   *[other] { $round }-турда мына тақталардың нәтижесі әлі жоқ: { $boards }.
}
tournament-many-results-missing = { $round }-турда әлі { $count } нәтиже жетіспейді.
tournament-all-rounds-played = Барлық тур ойналды. Жалғастыру үшін тур санын көбейт.
tournament-over = Турнир аяқталды.
tournament-too-few-players = Турға кемінде екі ойыншы керек.
tournament-under-way = Жұптар құрылған соң ойын түрін, жүйені және кездесудегі ойын санын өзгертуге болмайды.
tournament-already-paired = { $round }-тур жұптары құрылып қойған. Келмегенін белгіле немесе жұпты өзгерт.
tournament-away-in-knock-out = Олимпиадалық жүйеде турды өткізіп жіберуге болмайды. Оның орнына келмегенін белгіле.
tournament-draw-in-knock-out = Олимпиадалық жүйеде жеңімпаз керек. Екеуін қайта ойнатып, сол нәтижені енгіз.
tournament-round-has-results = Соңғы турда нәтижелер бар. Алдымен оларды өшір.
tournament-board-has-result = { $board }-тақтада нәтиже бар. Алдымен оны өшір.
tournament-seated-twice = Бір турда ойыншы бір ғана жерде отыра алады.
tournament-nothing-to-undo = Кері қайтаратын ештеңе жоқ.
tournament-nothing-to-redo = Қайта жасайтын ештеңе жоқ.
tournament-no-round-yet = Әлі бірде-бір турдың жұбы құрылмаған.
tournament-no-such-round = { $round }-тур жұптары құрылмаған.
tournament-no-such-board = { $round }-турда { $board }-тақта жоқ; соңғысы — { $last }.
tournament-no-such-player = { $number }-ойыншы жоқ.
tournament-not-a-result = «{ $text }» — нәтиже емес. 1-0, 0-1, 1/2, екі қазанның есебін (мысалы, 30-18), ал біреу келмесе, +- не -+ деп жаз.
tournament-not-a-match-result = «{ $text }» — кездесу нәтижесі емес (ойын саны: { $sets }). 1-0, 0-1, 1/2, ұтқан ойын санын (мысалы, 2-1), әр ойындағы қазан есебін, ал біреу келмесе, +- не -+ деп жаз.
tournament-too-many-stones = Бұл қазандардың қосындысы — { $given }, ал ойында { $stones } құмалақ қана бар.
tournament-bad-rounds = Турнирдегі тур саны 1–{ $most } аралығында болады.
tournament-bad-sets = Кездесудегі ойын саны 1–{ $most } аралығында болады.
tournament-too-many-players = Ойыншы тым көп: ең көбі — { $most }.
tournament-too-many-steps = Бұл турнирде өзгеріс тым көп: ең көбі — { $most }.
tournament-too-much-at-once = Бір сұрау үшін қадам тым көп.
tournament-name-empty = Ойыншының аты болуы керек.
tournament-name-too-long = «{ $start }…» деген ат тым ұзын: ең көбі { $most } әріп.
tournament-rating-too-high = Рейтингтің ең жоғарғы шегі — { $most }.

tournament-no-names = Мұнда ешкімнің аты жоқ. Әр жолға бір ойыншыдан жаз.
tournament-not-a-rating = { $name } рейтингі («{ $text }») 1500 сияқты сан емес.
tournament-workbook = Бұл — кесте бағдарламасының өз файлы. Оны CSV түрінде сақта немесе аттарды көшіріп қой.
tournament-not-text = Бұл файл оқылатын мәтін емес. Оны CSV UTF-8 түрінде сақта.
tournament-not-one = Бұл турнир файлы емес.
tournament-newer = Бұл турнир Манкаланың жаңарақ шығарылымында сақталған. Ашу үшін жаңарт.
tournament-damaged = Турнир файлы бүлінген: { $cause }.
tournament-bad-step = Турнир файлы { $step }-қадамда бүлінген: { $cause }
tournament-trf-unreadable = TRF файлының { $line }-жолы оқылмайды: онда жеке нөмір мен ат болуы, ал әр өріс өз бағанында тұруы керек.
tournament-trf-disagrees = TRF файлының { $line }-жолы мен қарсыластың жолы { $round }-тур бойынша сәйкес келмейді.
