refutation-doubt = { $is_proven ->
        [yes] {""}
       *[no] {" "}(ең ықтимал жалғасы бойынша)
    }
refutation-gain = { $gain ->
        [avalanche] бір көшкінмен қазанға { coach-stones } жинап
        [extra-moves] { coach-extra-moves } арқылы қазанға { coach-stones } жинап
        [tuzdik] тұздық
        [swap] тиімді жақты таңдап
       *[capture] { coach-stones } ұтып
    }
refutation-later = { $later ->
        [1] келесі кезекте
       *[other] { $later } кезектен кейін
    }
refutation-going-on = { $who ->
        [you] Сен әрі қарай { $rest } жүрісін жасайсың
       *[other] { $who } әрі қарай { $rest } жүрісін жасайды
    }
refutation-answering = { $goes_on ->
        [yes] { refutation-going-on }; { $opponent ->
            [you] сен
           *[other] { $opponent }
        }
       *[no] { $opponent ->
            [you] Сен
           *[other] { $opponent }
        }
    } «{ $answer }» жүрісімен жауап
refutation-can = { $opponent ->
        [you] аласың
       *[other] алады
    }
refutation-shares = { coach-into-store } { $own_swept } құмалақ, { $opponent ->
        [you] сенің қазаныңа
       *[other] { $opponent } қазанына
    } { $their_swept } құмалақ
refutation-would = { coach-who } { $later ->
        [0] {""}
       *[other] { refutation-later } «{ $turn }» жүрісімен{" "}
    }{ refutation-gain } { $who ->
        [you] алар едің
       *[other] алар еді
    }
refutation-stores = { $is_over ->
        [yes] ойын { $own }:{ $theirs } есебімен аяқталар еді
       *[no] қазандағы есеп { $own }:{ $theirs } болар еді
    }{ refutation-doubt }

refutation-goes-on = { refutation-going-on }.
refutation-answer = { refutation-answering } бере { refutation-can }.
refutation-answer-gains = { refutation-answering } беріп, { refutation-gain } ала { refutation-can }.
refutation-sweep = Ойын соңында қатарда қалғанынан { refutation-shares } түседі.
refutation-wrong-side = Ауысу тиімді жақты беріп қояды.
refutation-wrong-side-estimated = Ауысу тиімді жақты беріп қоятын сияқты.
refutation-unseen = Қазандарда шығын көрінбейді: іздеу позицияны нашарлау деп қана бағалайды.
refutation-ends = { $who ->
        [you] Сен { $own }:{ $theirs } есебімен { $standing ->
            [ahead] жеңесің
            [level] тең түсесің
           *[behind] жеңілесің
        }
       *[other] { $who } { $own }:{ $theirs } есебімен { $standing ->
            [ahead] жеңеді
            [level] тең түседі
           *[behind] жеңіледі
        }
    }{ refutation-doubt }.

refutation-better = «{ $turn }» жүрісі жақсырақ еді.
refutation-better-estimated = Бәлкім, «{ $turn }» жүрісі жақсырақ болар еді.

refutation-best-gains = { coach-move-first } жүрісінен кейін { refutation-would }{ refutation-doubt }.
refutation-best-sweep = { coach-move-first } жүрісінен кейін ойын соңында қатарда қалғанынан { refutation-shares } түсер еді{ refutation-doubt }.
refutation-best-avoids = { coach-move-first } жүрісі { coach-other-move } жүрісінен { $is_worse ->
        [yes] жақсы
       *[no] жақсы сияқты
    }. Ал { coach-other-move } жүрісінен кейін: { $reply }

grade-best = ең жақсы
grade-inaccuracy = ағаттық
grade-mistake = қате
grade-blunder = өрескел қате
graded-proven = { $grade ->
        [inaccuracy] Ағаттық
        [blunder] Өрескел қате
       *[mistake] Қате
    }
graded-estimated = { graded-proven } болуы мүмкін
graded-change = { $before ->
        [win] жеңісті
        [loss] жеңілісті
       *[draw] тең ойынды
    } { $after ->
        [win] жеңіске
        [draw] тең ойынға
       *[loss] жеңіліске
    } айналдырады
graded-costs = { graded-proven }: бұл жүріс { coach-stones } жоғалтады.
graded-changes-result = { graded-proven }: бұл жүріс { coach-stones } жоғалтып, { graded-change }.
graded-seems-to-cost = { graded-estimated }: бұл жүріс шамамен { coach-stones } жоғалтатын сияқты (болжам).
graded-game-unfinished = Ойын аяқталмаған.

takeaway-nth-move = { $who ->
        [you] сенің { $nth }-жүрісің
       *[other] { $who } жасаған { $nth }-жүріс
    }
takeaway-on-nth-move = { $who ->
        [you] Сенің { $nth }-жүрісіңде
       *[other] { $who } жасаған { $nth }-жүрісте
    }
takeaway-praise = Бірде-бір қате жоқ! { takeaway-on-nth-move } { coach-move } дәл таңдау болды.
takeaway-praise-estimated = Қате табылмады (болжам). { takeaway-on-nth-move } { coach-move } дұрыс таңдау сияқты.
takeaway-better = { takeaway-on-nth-move } { coach-other-move } орнына { coach-move } жүрісі жақсырақ еді.
takeaway-better-estimated = { takeaway-on-nth-move } { coach-other-move } орнына { coach-move } жүрісі жақсырақ сияқты (болжам).
