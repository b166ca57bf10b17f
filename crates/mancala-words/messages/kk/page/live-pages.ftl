live-who-are-you = Сен кімсің?
live-find-name = Атыңды тап
live-are-you = { $name } деген сенсің бе?
live-yes-me = Иә, бұл мен
live-not-me = Жоқ, артқа
live-name-not-listed = Тізімде жоқсың ба? Атыңды жаз
live-type-name = Алдымен атыңды жаз.
live-ask-organiser = Атың мұнда жоқ болса, ұйымдастырушыдан сұра.
live-joining-closed = Енді ешкім қосыла алмайды

live-back = Турнирге оралу
live-wait-first = Сен қосылдың! Бұл бетті жаппай, бірінші турды күт.
live-round-board = { $round }-тур, { $board }-тақта
live-opponent = Қарсыласың: { $name }
live-game-open = Ойының ашық.
live-on-wood =
    { $starts ->
        [yes] Ағаш тақтада ойна. Сен бастайсың.
       *[no] Ағаш тақтада ойна. Қарсыласың бастайды.
    }
live-opponent-absent =
    { $starts ->
        [yes] Қарсыласың қосылғанда ойын осында ашылады. Оның құрылғысы болмаса, ағаш тақтада ойнаңдар. Сен бастайсың.
       *[no] Қарсыласың қосылғанда ойын осында ашылады. Оның құрылғысы болмаса, ағаш тақтада ойнаңдар. Ол бастайды.
    }
live-wait-result = Ойының аяқталды. Ұйымдастырушыны күт.
live-wait-next = Нәтижең жазылды. Келесі турды күт.
live-bye = Сен жұпсыз қалдың: бұл турда ойнамайсың.
live-no-board = Бұл турда ойының жоқ.
live-finished = Турнир аяқталды. Ойнағаныңа рақмет!
live-points = Ұпай: { $points }
live-rank = Орын: { $rank }. Ұпай: { $points }
live-leave = Шығу
live-leave-question = Бұл құрылғыда { $name } атымен ойнауды тоқтатасың ба? Ат турнирде қалады.
live-stay = Қалу

live-go = Экранда ойнау
live-go-detail = Ойыншылар кодпен қосылады, нәтижелері өздігінен жазылады. Аттары осы серверге жіберіледі.
live-title = Экранда
live-how-to-join = Мынаны сканерле немесе { $address } бетін ашып, кодты тер.
live-joined = Қосылды: { $joined } / { $players }
live-options = Сағат, сілтемелер, құрылғылар
live-admit = Кім қосыла алады
live-admit-listed = Тізімдегі
live-admit-listed-detail = Коды бар адам тізімнен өз атын таңдайды.
live-admit-anyone = Әркім
live-admit-anyone-detail = Коды бар адам өз атын өзі де қоса алады.
live-admit-nobody = Енді ешкім
live-admit-nobody-detail = Кодпен аттар көрінбейді. Қосылғандар ойнай береді.
live-clocks = Келесі ойындардың сағаты
live-devices = Кім қосылды
live-devices-detail = Қуат бітсе не қате басылса, атты босат.
live-not-joined-names = Қосылмағандықтан ағаш тақтада ойнайды: { $names }
live-free = Бұл атты босату
live-free-question = { $name } аты босатылсын ба? Оның құрылғысы ажыратылады, ал ойынды осы атпен келесі қосылған жалғастырады.
live-keep = Өзгертпеу
live-share = Кестені бөлісу
live-share-detail = Сілтемедегі кесте өздігінен жаңарып тұрады.
live-share-warning = Бұл сілтемесі бар адам аттар мен нәтижелерді көреді, бірақ ештеңе өзгерте алмайды.
live-second-device = Басқа құрылғыдан басқару
live-second-device-detail = Проектордың компьютері не қосалқы телефон үшін.
live-second-device-warning = Бұл сілтемесі бар адам бәрін өзгерте алады. Оны ойыншыларға көрсетпе.
live-save-games = Ойындарды сақтау
live-save-games-detail = Экранда ойналған барлық ойын, талдауға арналған бір файлда.
live-no-games = Экранда әлі бірде-бір ойын ойналмады.
live-end = Серверден алып тастау
live-end-detail = Турнир мен оның ойындары осы құрылғыда қалады.
live-end-question = Турнир серверден алынсын ба? Коды мен сілтемелері істемей қалады, ал бітпеген ойындар есептелмейді.
live-gone = Серверде бұл турнир енді жоқ. Ол осы құрылғыдағы көшірмеден жалғасады.
live-put-back = Сервер бұл турнирдің кейбір өзгерістерін жоғалтты. Осы құрылғыдағы көшірме екінші турнир болып сақталды.

live-board-wood = Тақтада
live-board-watch = Көру
live-board-see = Ойынды көру
live-to-wood = Тақтаға көшіру
live-to-wood-question = { $board }-тақтадағы ойын ағаш тақтада ойналсын ба? Экрандағы ойыны есептелмейді.
live-to-screens = Экранға көшіру
live-board-enter = Енгізу: { $result }
live-board-again = Қайта ойнау
