bad-record-on-line = { $line }-жол: { $cause }
bad-record-in-rules = ережеде: { $cause }
bad-record-in-position = бастапқы позицияда: { $cause }

bad-record-empty = ішінде ойын жоқ: тег те, жүріс те жазылмаған
bad-record-too-large = көлемі { $most } МиБ шегінен асады
bad-record-too-many-moves = бір ойын { $most } жүріс шегінен асады
bad-record-too-many-games = бір файлға арналған { $games } ойын немесе { $moves } жүріс шегінен асады
bad-record-several-games = ішінде { $games } ойын бар, ал біреу ғана болуы керек
bad-record-not-text = бұл UTF-8 мәтіні емес, демек бүлінген немесе ойын жазбасы емес
bad-record-not-utf8 = мәтіннің бір бөлігі UTF-8 кодтауында емес; оны редакторда ашып, UTF-8 түрінде сақта
bad-record-not-oware = OGN пішімінде ауысу ережесі жоқ Овари ойындары ғана сақталады
bad-record-not-one-game = OGN файлында серия емес, бір ғана ойын сақталады

bad-record-malformed-tag = тег бір жолда [Name "value"] түрінде жазылуы керек
bad-record-repeated-tag = { $tag } тегі бір ойында екі рет берілген
bad-record-no-winner = { $tag } тегінде «{ $text }» тұр, бірақ S не N деп жазылған Winner тегі жоқ
bad-record-finished = { $tag } тегінде «{ $text }» тұр, бірақ жүрістер ойынды аяқтайды
bad-record-unfinished = { $tag } тегінде «{ $text }» тұр, бірақ жүрістер ойынды аяқтамайды
bad-record-other-ending = { $tag } тегінде «{ $text }» тұр, бірақ жүрістер ойынды { $south }-{ $north } есебімен аяқтайды, себебі: { $reason }

bad-record-unclosed = осы жерде ашылған { $bracket } белгісі жабылмаған
bad-record-not-a-move = «{ $text }» — жүріс емес; жүріс отаудың нөмірімен не әрпімен, ал түсініктеме { "{" } және { "}" } арасына жазылады
bad-record-wrong-side = { $ply }-жүріс { $side } үшін жазылған, бірақ бұл — { $mover } кезегі
bad-record-illegal-move = { $ply }-жүріс ({ $written }) ережеге қайшы: { $cause }
bad-record-ends-in-pit = { $ply }-жүріс «{ $text }» деп жазылған, бірақ ол { $side } жағындағы { $pit }-отауда аяқталады
bad-record-ends-in-store = { $ply }-жүріс «{ $text }» деп жазылған, бірақ ол { $side } қазанында аяқталады

bad-record-two-games = «{ $text }» мәтінін { $one } деп те, { $other } деп те оқуға болады; ойынды ата
bad-record-board-or-moves = «{ $text }» мәтінін тақта деп те, жүрістер деп те оқуға болады; тақта болса, кім жүретінін қос, жүрістер болса, алдына «moves» деп жаз
bad-record-two-numberings = «{ $text }» мәтінінде Солтүстіктің отауларын { $first }–{ $last } деп те, { $other_first }–{ $other_last } деп те оқуға болады; әр қатарды 1 санынан бастап нөмірле
bad-record-number-among-letters = «{ $text }» жүріс те, жүріс нөмірі де болуы мүмкін; барлық жүрісті не әріппен, не санмен жаз
bad-record-number-with-sign = «{ $text }» жүріс те, жүріс нөмірі де болуы мүмкін; жүрістен кейінгі белгіні алып таста

storage-no-data-folder = сақтайтын үй қалтасы жоқ; MANCALA_HOME айнымалысын орнат
storage-cannot-read = { $path } оқылмады: { $cause }
storage-cannot-write = { $path } жазылмады: { $cause }
storage-cannot-save-as = { $path } атауымен сақталмады: { $cause }
storage-exists = { $path } бұрыннан бар
storage-changed = { $path } файлын басқа бағдарлама өзгертті
storage-in-use = { $path } басқа бағдарламада ашық тұр
storage-not-a-file = бұл кәдімгі файл емес

reader-in-game = { $number }-ойын: { $note }
reader-not-utf8 = кейбір әріптер UTF-8 кодтауында емес, сондықтан { "\uFFFD" } болып оқылды; оларды сақтау үшін файлды редакторда ашып, UTF-8 түрінде сақта
reader-guessed-game = ойын аталмаған, сондықтан { $rules } деп оқылды
reader-read-as-board = бұл сандар ережеге сай жүрістер емес, сондықтан тақта деп оқылды
reader-empty-stores = екі қатар ғана берілген, сондықтан қазандар бос, ал кезек — Оңтүстікте
reader-stores-last = сызықшамен жазылған сандар Овари ретімен оқылады: Оңтүстіктің отаулары, Солтүстіктің отаулары, сосын екі қазан; алдымен Оңтүстіктің, сосын Солтүстіктің отаулары мен қазаны оқылсын десең, оларды [ ] ішіне тізіп жаз
reader-store-after-row = жай сандар алдымен Оңтүстіктің, сосын Солтүстіктің отаулары мен қазаны деп оқылады; алдымен екі қатар, сосын екі қазан оқылсын десең, оларды сызықшамен жалға
reader-miscount = позицияда { $usual } орнына { $found } құмалақ бар; отаулар мен қазандардағы санды тексер
reader-renumbered = Солтүстіктің отаулары { $first }–{ $last } деп оқылды
reader-played-on = ойын { $moves } жүрістен кейін { $south }-{ $north } есебімен аяқталады; одан кейінгі { $late } жүріс түсініктеме ретінде сақталды
reader-stated-result = жүрістер көрсетілген { $result } нәтижесіне әкелмейді; ол { $tag } тегінде сақталды
