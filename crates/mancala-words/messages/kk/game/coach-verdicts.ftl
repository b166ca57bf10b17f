coach-stones = { $stones } құмалақ
coach-extra-moves = { $extra_moves } қосымша жүріс
coach-subject = { $who ->
        [you] Сен
       *[other] { $who }
    }
coach-who = { $who ->
        [you] сен
       *[other] { $who }
    }
coach-own = { $who ->
        [you] өз жағыңдағы
       *[other] { $who } жағындағы
    }
coach-into-store = { $who ->
        [you] қазаныңа
       *[other] { $who } қазанына
    }
coach-opponents = { $opponent ->
        [you] сенің жағыңдағы
       *[other] { $opponent } жағындағы
    }
coach-they = { $who ->
        [you] қарсылас
       *[other] { $opponent ->
            [you] сен
           *[other] { $opponent }
        }
    }
coach-their = { $who ->
        [you] қарсылас жағындағы
       *[other] { coach-opponents }
    }
coach-wins = { $who ->
        [you] жеңесің
       *[other] жеңеді
    }
coach-can = { $who ->
        [you] аласың
       *[other] алады
    }
coach-move = { $form ->
        [swap] ауысу
        [written] { $move }
       *[pit] { $move }-отау
    }
coach-move-first = { $form ->
        [swap] Ауысу
        [written] { $move }
       *[pit] { $move }-отау
    }
coach-other-move = { $other_form ->
        [swap] ауысу
        [written] { $other }
       *[pit] { $other }-отау
    }
coach-place = { $owner ->
        [you] { $landing ->
            [store] сенің қазаныңда
           *[pit] сенің { $landing }-отауыңда
        }
       *[other] { $landing ->
            [store] { $owner } қазанында
           *[pit] { $owner } жағындағы { $landing }-отауда
        }
    }
coach-claim = { $claim ->
        [draw] Ойын тең аяқталады
        [win] { coach-subject } { $margin } құмалақ артық жинап { coach-wins }
        [draw-at-least] { $who ->
            [you] Сен кем дегенде тең түсесің
           *[other] { $who } кем дегенде тең түседі
        }
        [even] Жағдай тең сияқты
       *[better] { coach-subject } шамамен { $margin } құмалаққа басым { $who ->
            [you] сияқтысың
           *[other] сияқты
        }
    }

value-description = { coach-claim }
value-caption = { coach-claim }{ $assumes ->
        [yes] {" "}(екі жақ та қатесіз ойнаса)
       *[no] {""}
    }
value-verdict = { value-caption }.
value-at-least = кемінде { $value }
value-at-most = ең көбі { $value }
value-about = шамамен { $value }
values-explained = Баға — осыдан кейін екі жақ та қатесіз ойнаса, жүрген ойыншының ойын соңындағы ұпай айырмасы.
value-chart-proven = қатесіз ойында { coach-who } { coach-wins }
value-chart-estimated = { $who ->
        [you] сен басым сияқтысың
       *[other] { $who } басым сияқты
    }

hint-play = Былай жүр: { $turn }.
hint-play-estimated = Былай жүр: { $turn }. Ең жақсысы осы сияқты.
hint-swap = Ауыс.
hint-swap-estimated = Ауыс: ең жақсысы осы сияқты.
hint-safety = { $is_safe ->
        [yes] {" "}Одан кейін { coach-they } ештеңе ұтып ала { $who ->
            [you] алмайды
           *[other] { $opponent ->
                [you] алмайсың
               *[other] алмайды
            }
        }.
       *[no] {""}
    }
hint-sends-nothing = { $pit }-отау жүрісі { coach-their } отауларға бір де құмалақ салмайды.{ hint-safety }
hint-ends-in = { $pit }-отау жүрісі { coach-place } аяқталады.{ hint-safety }
hint-stores = { $pit }-отау жүрісі { coach-into-store } { coach-stones } қосады.{ hint-safety }
hint-only-move = Бұл — жалғыз жүріс.
hint-none-seems-better = Алға қарап есептесек, бұдан жақсы жүріс жоқ сияқты.
hint-none-better = Соңына дейін есептегенде, бұдан жақсы жүріс жоқ.
hint-others-cost = Басқа кез келген жүріс ақырында кемінде { coach-stones } жоғалтады.

judgement-right = Иә! { $move } жүрісінен жақсы жүріс жоқ.
judgement-seems-right = { coach-move-first } жүрісі ешбір жүрістен кем емес сияқты (болжам).
judgement-costs = { coach-move-first } жүрісі қате: ол { coach-stones } жоғалтады.
judgement-costs-at-least = { coach-move-first } жүрісі қате: ол кемінде { coach-stones } жоғалтады.
judgement-seems-to-cost = { coach-move-first } жүрісі қате сияқты: ол шамамен { coach-stones } жоғалтуы мүмкін (болжам).

threat-subject = { $then ->
        [yes] Онда { coach-who }
       *[no] { coach-subject }
    }
threat-targets = { coach-opponents } { $count ->
        [one] { $targets }-отауды
       *[other] { $targets }-отауларды
    } босатып, { coach-stones } ұтып ала { coach-can }
threat-capture = { threat-subject } { coach-move } жүрісімен { threat-targets }.
threat-chain = { threat-subject } қосымша жүрістер арқылы ({ $turn }) { threat-targets }.
threat-wrap = { threat-subject } { $pit }-отаудағы { $sown } құмалақты тақтаны айналдыра таратып, { threat-targets }.
threat-tuzdik = { threat-subject } { coach-move } жүрісімен { coach-opponents } { $targets }-отауды тұздық етіп, ондағы { $stones } құмалақты ұтып ала { coach-can }.
threat-long-turn = { threat-subject } бір кезекте қазанға { coach-stones } жинай { coach-can }: { $turn }.
warning-throws-away-win = { coach-move-first } жүрісі анық жеңісті қолдан шығарады.
