bad-record-on-line = строка { $line }: { $cause }
bad-record-in-rules = в правилах: { $cause }
bad-record-in-position = в начальной позиции: { $cause }

bad-record-empty = здесь нет партии: ни тегов, ни ходов
bad-record-too-large = размер больше предела в { $most } МиБ
bad-record-too-many-moves = в партии слишком много ходов: предел — { $most }
bad-record-too-many-games = превышен предел для одного файла (партий: { $games }, ходов: { $moves })
bad-record-several-games = ожидалась одна партия, а их здесь { $games }
bad-record-not-text = это не текст в UTF-8: файл повреждён или это не запись партии
bad-record-not-utf8 = часть текста не в UTF-8; открой файл в редакторе и сохрани в UTF-8
bad-record-not-oware = в OGN хранятся только партии оваре без правила обмена
bad-record-not-one-game = в файле OGN хранится одна партия, а не матч

bad-record-malformed-tag = тег должен иметь вид [Name "value"] и занимать одну строку
bad-record-repeated-tag = тег { $tag } указан в одной партии дважды
bad-record-no-winner = в теге { $tag } стоит «{ $text }», но нет тега Winner со значением S или N
bad-record-finished = в теге { $tag } стоит «{ $text }», но ходы доводят партию до конца
bad-record-unfinished = в теге { $tag } стоит «{ $text }», но ходы не доводят партию до конца
bad-record-other-ending = в теге { $tag } стоит «{ $text }», но по ходам партия кончается со счётом { $south }-{ $north }, причина — { $reason }

bad-record-unclosed = скобка { $bracket } открыта здесь и нигде не закрыта
bad-record-not-a-move = «{ $text }» — не ход; ход — это номер или буква лунки, а примечание пишут между { "{" } и { "}" }
bad-record-wrong-side = полуход { $ply } записан за сторону { $side }, но ходит { $mover }
bad-record-illegal-move = полуход { $ply }, ход { $written }, невозможен: { $cause }
bad-record-ends-in-pit = полуход { $ply } записан как «{ $text }», но этот ход кончается в лунке { $pit } на стороне { $side }
bad-record-ends-in-store = полуход { $ply } записан как «{ $text }», но этот ход кончается в казане стороны { $side }

bad-record-two-games = «{ $text }» можно прочесть как { $one } или как { $other }; укажи игру
bad-record-board-or-moves = «{ $text }» можно прочесть как позицию или как ходы; допиши к позиции, чей ход, или поставь «moves» перед ходами
bad-record-two-numberings = «{ $text }» можно прочесть, считая лунки Севера от { $first } до { $last } или от { $other_first } до { $other_last }; нумеруй каждый ряд с 1
bad-record-number-among-letters = «{ $text }» можно прочесть как ход или как номер хода; запиши все ходы буквами или все цифрами
bad-record-number-with-sign = «{ $text }» можно прочесть как ход или как номер хода; убери знак после хода

storage-no-data-folder = нет домашней папки для сохранения; задай MANCALA_HOME
storage-cannot-read = не удаётся прочитать { $path }: { $cause }
storage-cannot-write = не удаётся записать { $path }: { $cause }
storage-cannot-save-as = не удаётся сохранить как { $path }: { $cause }
storage-exists = файл { $path } уже существует
storage-changed = файл { $path } изменён другой программой
storage-in-use = файл { $path } открыт в другой программе
storage-not-a-file = это не обычный файл

reader-in-game = партия { $number }: { $note }
reader-not-utf8 = некоторые буквы не в UTF-8 и прочитаны как { "\uFFFD" }; чтобы их не потерять, открой файл в редакторе и сохрани в UTF-8
reader-guessed-game = игра не указана, поэтому запись прочитана как { $rules }
reader-read-as-board = такие ходы невозможны, поэтому числа прочитаны как позиция
reader-empty-stores = даны только два ряда, поэтому казаны пусты, а ходит Юг
reader-stores-last = числа через дефис прочитаны в порядке оваре: лунки Юга, лунки Севера, затем оба казана; для порядка «лунки и казан Юга, затем Севера» запиши их списком в [ ]
reader-store-after-row = числа без знаков прочитаны как лунки и казан Юга, затем Севера; для порядка «оба ряда, затем оба казана» соедини их дефисами
reader-miscount = камней в позиции: { $found } из { $usual }; проверь лунки и казаны
reader-renumbered = лунки Севера прочитаны как идущие от { $first } до { $last }
reader-played-on = партия кончается со счётом { $south }-{ $north } на ходу { $moves }; ходы после него (их { $late }) сохранены как примечание
reader-stated-result = ходы не приводят к указанному результату { $result }; он сохранён в теге { $tag }
