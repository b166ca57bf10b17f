refutation-answer-leads-to-gain = { refutation-answering } беріп, { refutation-later } «{ $turn }» жүрісімен { refutation-gain } ала { refutation-can }{ refutation-doubt }.
refutation-answer-sweep = { refutation-answering } бере { refutation-can }, сонда ойын соңында қатарда қалғанынан { refutation-shares } түседі{ refutation-doubt }.
refutation-answer-stands = { refutation-answering } бере { refutation-can }, сонда { $is_over ->
        [yes] ақырында { coach-who } { $own }:{ $theirs } есебімен { $who ->
            [you] { $standing ->
                [ahead] жеңесің
                [level] тең түсесің
               *[behind] жеңілесің
            }
           *[other] { $standing ->
                [ahead] жеңеді
                [level] тең түседі
               *[behind] жеңіледі
            }
        }
       *[no] әр жақ { $turns } кезек жүрген соң { coach-who } { $own }:{ $theirs } есебімен { $standing ->
            [ahead] алда
            [level] тең
           *[behind] артта
        } { $who ->
            [you] боласың
           *[other] болады
        }
    }{ refutation-doubt }.
refutation-unseen-proven = Шығын дәлелденген, бірақ ол кеш білінеді, қысқа нұсқада көрінбейді.

refutation-better-was = { $is_worse ->
        [yes] «{ $best }» жүрісі жақсырақ еді
       *[no] Бәлкім, «{ $best }» жүрісі жақсырақ болар еді
    }
refutation-better-gains = { refutation-better-was }: { refutation-would }{ refutation-doubt }.
refutation-better-sweep = { refutation-better-was }: ойын соңында қатарда қалғанынан { refutation-shares } түсер еді{ refutation-doubt }.
refutation-better-stands = { refutation-better-was }: { refutation-stores }.

grade-unclear = белгісіз
graded-unclear = Белгісіз: { $is_settled ->
        [yes] осы жерден нәтиже дәлелденген, ол көрінгеннен шамамен { $stones } құмалаққа нашар
       *[no] мұнда баға шамамен { $stones } құмалаққа өзгереді
    }, бірақ компьютер басқа жүріс жақсырақ еді деп айта алмайды.
graded-proven-change = { graded-proven }: бұл жүріс { graded-change }, бұл дәлелденген.
graded-gives-away = { graded-proven }: { $was_won ->
        [yes] бұл жүріс дәлелденген жеңісті қолдан шығарады
       *[no] кемінде тең ойын дәлелденген еді, ал бұл жүріс жеңіліске апарады
    }.
annotation-refutation = Бұл нұсқа қатені жазалайды.
review-stopped = Талдау ерте тоқтатылды, сондықтан алғашқы жүрістер үстірт қана қаралды.

value-proven-win = Дәлелденген: { coach-who } кемінде { $margin } құмалақ артық жинап { coach-wins }
value-proven-win-sentence = { value-proven-win }.
judgement-wins = Иә! { coach-move-first } жүрісінің жеңіске жеткізетіні дәлелденген.
