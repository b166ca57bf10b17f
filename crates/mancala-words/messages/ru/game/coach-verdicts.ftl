coach-stones = { $stones } { $stones ->
        [one] камень
        [few] камня
        [many] камней
       *[other] камней
    }
coach-margin = { $margin } { $margin ->
        [one] камень
        [few] камня
        [many] камней
       *[other] камней
    }
coach-extra-moves = { $extra_moves } { $extra_moves ->
        [one] дополнительный ход
        [few] дополнительных хода
        [many] дополнительных ходов
       *[other] дополнительных ходов
    }
coach-at-own = { $who ->
        [you] у тебя
       *[other] у игрока { $who }
    }
coach-to-who = { $who ->
        [you] тебе
       *[other] игроку { $who }
    }
coach-at-their = { $who ->
        [you] у соперника
       *[other] { $opponent ->
            [you] у тебя
           *[other] у игрока { $opponent }
        }
    }
coach-to-them = { $who ->
        [you] сопернику
       *[other] { $opponent ->
            [you] тебе
           *[other] игроку { $opponent }
        }
    }
coach-towards-them = к { coach-to-them }
coach-wins = { $who ->
        [you] Ты побеждаешь
       *[other] { $who } побеждает
    }
coach-ahead = { $who ->
        [you] ты будешь впереди
       *[other] { $who } будет впереди
    }
coach-move = { $form ->
        [swap] обмен
        [written] ход { $move }
       *[pit] ход из лунки { $move }
    }
coach-move-first = { $form ->
        [swap] Обмен
        [written] Ход { $move }
       *[pit] Ход из лунки { $move }
    }
coach-after-move = После { $form ->
        [swap] обмена
        [written] хода { $move }
       *[pit] хода из лунки { $move }
    }
coach-other-move = { $other_form ->
        [swap] обмен
        [written] ход { $other }
       *[pit] ход из лунки { $other }
    }
coach-after-other-move = После { $other_form ->
        [swap] обмена
        [written] хода { $other }
       *[pit] хода из лунки { $other }
    }
coach-place = { $owner ->
        [you] { $landing ->
            [store] в твоём казане
           *[pit] в твоей лунке { $landing }
        }
       *[other] { $landing ->
            [store] в казане игрока { $owner }
           *[pit] в лунке { $landing } у игрока { $owner }
        }
    }
coach-claim = { $claim ->
        [draw] Ничья
        [win] { coach-wins } с перевесом в { coach-margin }
        [draw-at-least] { $who ->
            [you] Ты добиваешься
           *[other] { $who } добивается
        } как минимум ничьей
        [even] Похоже, игра равная
       *[better] Похоже, { coach-ahead } примерно на { coach-margin }
    }

value-description = { coach-claim }
value-caption = { coach-claim }{ $assumes ->
        [yes] {" "}при лучшей игре
       *[no] {""}
    }
value-verdict = { value-caption }.
value-at-least = не менее { $value }
value-at-most = не более { $value }
value-about = около { $value }
values-explained = Оценка — это итоговый перевес того, кто сделал ход, если дальше оба играют наилучшим образом.
value-chart-proven = { coach-wins } при лучшей игре
value-chart-estimated = похоже, { coach-ahead }

hint-play = Сыграй { $turn }.
hint-play-estimated = Сыграй { $turn }: похоже, так лучше всего.
hint-swap = Поменяйся сторонами.
hint-swap-estimated = Поменяйся сторонами: похоже, так лучше всего.
hint-safety = { $is_safe ->
        [yes] , и { coach-to-them } будет нечего забрать
       *[no] {""}
    }
hint-sends-nothing = Ход из лунки { $pit } не отдаёт { coach-to-them } ни одного камня{ hint-safety }.
hint-ends-in = Ход из лунки { $pit } кончается { $who ->
        [you] { puzzle-place }
       *[other] { coach-place }
    }{ hint-safety }.
hint-stores = Ход из лунки { $pit } приносит { coach-stones } { narration-to-own-store }{ hint-safety }.
hint-only-move = Это единственный ход.
hint-none-seems-better = Если заглянуть вперёд, другие ходы, похоже, не лучше.
hint-none-better = Если доиграть до конца, ни один другой ход не лучше.
hint-others-cost = Любой другой ход в итоге теряет как минимум { coach-stones }.

judgement-right = Да! Нет хода лучше, чем { $move }.
judgement-seems-right = { coach-move-first }, похоже, не хуже любого другого хода (не доказано).
judgement-costs = { coach-move-first } — ошибка: он теряет { coach-stones }.
judgement-costs-at-least = { coach-move-first } — ошибка: он теряет как минимум { coach-stones }.
judgement-seems-to-cost = { coach-move-first } похож на ошибку: кажется, он теряет примерно { coach-stones } (не доказано).

threat-can = { $then ->
        [yes] Тогда { $who ->
            [you] ты сможешь
           *[other] { $who } сможет
        }
       *[no] { $who ->
            [you] Ты можешь
           *[other] { $who } может
        }
    }
threat-targets = { coach-at-their } { $count ->
        [1] опустеет лунка
       *[other] опустеют лунки
    } { $targets }
threat-capture = { threat-can } сделать { coach-move } и забрать { coach-stones }: { threat-targets }.
threat-chain = { threat-can } с помощью дополнительных ходов ({ $turn }) забрать { coach-stones }: { threat-targets }.
threat-wrap = { threat-can } пустить { $sown } { $sown ->
        [one] камень
        [few] камня
        [many] камней
       *[other] камней
    } из лунки { $pit } вокруг доски и забрать { coach-stones }: { threat-targets }.
threat-tuzdik = { threat-can } сделать { coach-move }, получить туздык в лунке { $targets } { coach-at-their } и забрать из неё { coach-stones }.
threat-long-turn = { threat-can } за одну очередь положить в казан { coach-stones }: { $turn }.
warning-throws-away-win = { coach-move-first } упускает верную победу.
