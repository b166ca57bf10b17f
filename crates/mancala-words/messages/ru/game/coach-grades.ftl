refutation-answer-leads-to-gain = { refutation-answering }, а { refutation-later } сыграть { $turn } и { refutation-gain }{ refutation-doubt }.
refutation-answer-sweep = { refutation-answering }, и сбор камней в конце даст { refutation-shares }{ refutation-doubt }.
refutation-answer-stands = { refutation-answering }, и { $is_over ->
        [yes] в итоге { $who ->
            [you] ты { $standing ->
                [ahead] побеждаешь
                [level] играешь вничью
               *[behind] проигрываешь
            }
           *[other] { $who } { $standing ->
                [ahead] побеждает
                [level] играет вничью
               *[behind] проигрывает
            }
        }
       *[no] через { $turns } { $turns ->
            [one] ход
            [few] хода
            [many] ходов
           *[other] ходов
        } каждой стороны { $who ->
            [you] ты { $standing ->
                [ahead] ведёшь
                [level] идёшь вровень
               *[behind] отстаёшь
            }
           *[other] { $who } { $standing ->
                [ahead] ведёт
                [level] идёт вровень
               *[behind] отстаёт
            }
        }
    } со счётом { $own }:{ $theirs }{ refutation-doubt }.
refutation-unseen-proven = Потеря доказана, но наступает не скоро, и в коротком варианте её не видно.

refutation-better-was = { $is_worse ->
        [yes] Лучше
       *[no] Возможно, лучше
    } было сыграть { $best }
refutation-better-gains = { refutation-better-was }: тогда { refutation-would }{ refutation-doubt }.
refutation-better-sweep = { refutation-better-was }: тогда сбор камней в конце даст { refutation-shares }{ refutation-doubt }.
refutation-better-stands = { refutation-better-was }: тогда { refutation-stores }.

grade-unclear = неясно
graded-unclear = Неясно: { $is_settled ->
        [yes] отсюда исход доказан, и он примерно на { coach-stones } хуже, чем казалось
       *[no] оценка здесь меняется примерно на { coach-stones }
    }, но компьютер не может сказать, что другой ход был лучше.
graded-proven-change = { graded-proven }: ход { graded-change }, и это доказано.
graded-gives-away = { graded-proven }: { $was_won ->
        [yes] ход упускает доказанную победу
       *[no] ход проигрывает, хотя была доказана как минимум ничья
    }.
annotation-refutation = Этот вариант наказывает за ошибку.
review-stopped = Разбор остановлен досрочно, поэтому первые ходы проверены лишь бегло.

value-proven-win = Доказано: { $who ->
        [you] ты побеждаешь
       *[other] { $who } побеждает
    } с перевесом не менее { $margin }
value-proven-win-sentence = { value-proven-win }.
judgement-wins = Да! { coach-move-first } ведёт к победе, и это доказано.
