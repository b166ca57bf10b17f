refutation-doubt = { $is_proven ->
        [yes] {""}
       *[no] {" "}(скорее всего)
    }
refutation-gain = { $gain ->
        [avalanche] одной лавиной положить в казан { coach-stones }
        [extra-moves] положить в казан { coach-stones }, сделав { coach-extra-moves }
        [tuzdik] получить туздык
        [swap] занять лучшую сторону
       *[capture] забрать { coach-stones }
    }
refutation-later = { $later ->
        [1] на следующем ходу
        [one] спустя { $later } ход
        [few] спустя { $later } хода
        [many] спустя { $later } ходов
       *[other] спустя { $later } ходов
    }
refutation-going-on = { $who ->
        [you] Ты продолжаешь
       *[other] { $who } продолжает
    }: { $rest }
refutation-answering = { $goes_on ->
        [yes] { refutation-going-on }; { $opponent ->
            [you] ты можешь
           *[other] { $opponent } может
        }
       *[no] { $opponent ->
            [you] Ты можешь
           *[other] { $opponent } может
        }
    } ответить { $answer }
refutation-shares = { coach-to-who } { $own_swept } { $own_swept ->
        [one] камень
        [few] камня
        [many] камней
       *[other] камней
    }, а { coach-to-them } — { $their_swept }
refutation-will = { $who ->
        [you] ты сможешь
       *[other] { $who } сможет
    }
refutation-would = { $later ->
        [0] { refutation-will }
       *[other] { refutation-will } { refutation-later } сыграть { $turn } и
    } { refutation-gain }
refutation-stores = { $is_over ->
        [yes] партия закончится со счётом
       *[no] счёт в казанах станет
    } { $own }:{ $theirs }{ refutation-doubt }

refutation-goes-on = { refutation-going-on }.
refutation-answer = { refutation-answering }.
refutation-answer-gains = { refutation-answering } и { refutation-gain }.
refutation-sweep = Сбор камней в конце даёт { refutation-shares }.
refutation-wrong-side = Обмен отдаёт лучшую сторону.
refutation-wrong-side-estimated = Похоже, обмен отдаёт лучшую сторону.
refutation-unseen = В казанах потери не видно: просто по прикидке компьютера позиция хуже.
refutation-ends = { $who ->
        [you] Ты { $standing ->
            [ahead] побеждаешь
            [level] играешь вничью
           *[behind] проигрываешь
        }
       *[other] { $who } { $standing ->
            [ahead] побеждает
            [level] играет вничью
           *[behind] проигрывает
        }
    } со счётом { $own }:{ $theirs }{ refutation-doubt }.

refutation-better = Лучше было сыграть { $turn }.
refutation-better-estimated = Возможно, лучше было сыграть { $turn }.

refutation-best-gains = { coach-after-move } { refutation-would }{ refutation-doubt }.
refutation-best-sweep = { coach-after-move } сбор камней в конце даст { refutation-shares }{ refutation-doubt }.
refutation-best-avoids = { $is_worse ->
        [yes] { coach-move-first }
       *[no] Похоже, { coach-move }
    } лучше, чем { coach-other-move }. { coach-after-other-move } будет вот что. { $reply }

grade-best = лучший
grade-inaccuracy = неточность
grade-mistake = ошибка
grade-blunder = зевок
graded-proven = { $grade ->
        [inaccuracy] Неточность
        [blunder] Зевок
       *[mistake] Ошибка
    }
graded-estimated = Возможно, { $grade ->
        [inaccuracy] неточность
        [blunder] зевок
       *[mistake] ошибка
    }
graded-change = превращает { $before ->
        [win] победу
        [loss] поражение
       *[draw] ничью
    } в { $after ->
        [win] победу
        [draw] ничью
       *[loss] поражение
    }
graded-costs = { graded-proven }: ход теряет { coach-stones }.
graded-changes-result = { graded-proven }: ход теряет { coach-stones } и { graded-change }.
graded-seems-to-cost = { graded-estimated }: похоже, ход теряет примерно { coach-stones } (не доказано).
graded-game-unfinished = Партия не доиграна.

takeaway-nth-move = { $who ->
        [you] твой { $nth }-й ход
       *[other] { $nth }-й ход игрока { $who }
    }
takeaway-on-nth-move = { $who ->
        [you] На твоём { $nth }-м ходу
       *[other] На { $nth }-м ходу игрока { $who }
    }
takeaway-praise = Без ошибок! { takeaway-on-nth-move } в самый раз был { coach-move }.
takeaway-praise-estimated = Ошибок не найдено (не доказано). { takeaway-on-nth-move }, похоже, верным был { coach-move }.
takeaway-better = { takeaway-on-nth-move } лучше был { coach-move }, а не { coach-other-move }.
takeaway-better-estimated = { takeaway-on-nth-move }, похоже, лучше был { coach-move }, а не { coach-other-move } (не доказано).
