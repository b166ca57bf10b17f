coach-stones = { $stones } { $stones ->
        [one] semilla
       *[other] semillas
    }
coach-extra-moves = { $extra_moves } { $extra_moves ->
        [one] jugada extra
       *[other] jugadas extra
    }
# These two go around a masculine noun: «tu hoyo 3», «el hoyo 3 de Ada». Never put «a» or «de» before them.
coach-own = { $who ->
        [you] tu
       *[other] el
    }
coach-of-own = { $who ->
        [you] {""}
       *[other] {" "}de { $who }
    }
# The same pair for the opponent.
coach-their = { $opponent ->
        [you] tu
       *[other] el
    }
coach-of-their = { $who ->
        [you] {" "}de tu rival
       *[other] { coach-of-opponent }
    }
coach-of-opponent = { $opponent ->
        [you] {""}
       *[other] {" "}de { $opponent }
    }
coach-own-store = { coach-own } granero{ coach-of-own }
coach-for-who = { $who ->
        [you] ti
       *[other] { $who }
    }
# «te» or «le», and then whom «le» means.
coach-to-them = { $opponent ->
        [you] te
       *[other] le
    }
coach-to-whom = { $who ->
        [you] {" "}a tu rival
       *[other] { $opponent ->
            [you] {""}
           *[other] {" "}a { $opponent }
        }
    }
coach-wins = { $who ->
        [you] Ganas
       *[other] { $who } gana
    }
coach-move = { $form ->
        [swap] el cambio de lado
        [written] { $move }
       *[pit] el hoyo { $move }
    }
coach-move-first = { $form ->
        [swap] El cambio de lado
        [written] { $move }
       *[pit] El hoyo { $move }
    }
coach-other-move = { $other_form ->
        [swap] el cambio de lado
        [written] { $other }
       *[pit] el hoyo { $other }
    }
coach-spot = { $landing ->
        [store] granero
       *[pit] hoyo { $landing }
    }
coach-place = { $owner ->
        [you] tu { coach-spot }
       *[other] el { coach-spot } de { $owner }
    }
coach-claim = { $claim ->
        [draw] Es empate
        [win] { coach-wins } por { $margin }
        [draw-at-least] { $who ->
            [you] Consigues
           *[other] { $who } consigue
        } al menos un empate
        [even] Parece igualado
       *[better] Parece mejor para { coach-for-who }, por { $margin } más o menos
    }

value-description = { coach-claim }
value-caption = { coach-claim }{ $assumes ->
        [yes] {" "}con juego perfecto
       *[no] {""}
    }
value-verdict = { value-caption }.
value-at-least = al menos { $value }
value-at-most = máximo { $value }
value-about = aprox. { $value }
values-explained = Un valor es la diferencia final para quien hizo la jugada, si desde ahí ambos juegan lo mejor posible.
value-chart-proven = { coach-wins } con juego perfecto
value-chart-estimated = parece mejor para { coach-for-who }

hint-play = Juega { $turn }.
hint-play-estimated = Juega { $turn }: parece lo mejor.
hint-swap = Cambia de lado.
hint-swap-estimated = Cambia de lado: parece lo mejor.
hint-safety = { $is_safe ->
        [yes] , y no { coach-to-them } deja ninguna captura{ coach-to-whom }
       *[no] {""}
    }
hint-sends-nothing = El hoyo { $pit } no { coach-to-them } manda ninguna semilla{ coach-to-whom }{ $is_safe ->
        [yes] {" "}ni { coach-to-them } deja ninguna captura
       *[no] {""}
    }.
hint-ends-in = El hoyo { $pit } termina en { coach-place }{ hint-safety }.
hint-stores = El hoyo { $pit } pone { coach-stones } en { coach-own-store }{ hint-safety }.
hint-only-move = Es la única jugada.
hint-none-seems-better = Mirando más adelante, ninguna otra jugada parece mejor.
hint-none-better = Jugando hasta el final, ninguna otra jugada es mejor.
hint-others-cost = Cualquier otra jugada acaba costando al menos { coach-stones }.

judgement-right = ¡Sí! Ninguna jugada es mejor que { $move }.
judgement-seems-right = Ninguna jugada parece mejor que { coach-move } (es una estimación).
judgement-costs = { coach-move-first } no es lo mejor: cuesta { coach-stones }.
judgement-costs-at-least = { coach-move-first } no es lo mejor: cuesta al menos { coach-stones }.
judgement-seems-to-cost = { coach-move-first } no parece lo mejor: quizá cueste alrededor de { coach-stones } (es una estimación).

threat-can = { $then ->
        [yes] Entonces { $who ->
            [you] puedes
           *[other] { $who } puede
        }
       *[no] { $who ->
            [you] Puedes
           *[other] { $who } puede
        }
    }
threat-targets = { $count ->
        [one] { coach-their } hoyo
       *[other] { $opponent ->
            [you] tus
           *[other] los
        } hoyos
    } { $targets }{ coach-of-opponent }
threat-capture = { threat-can } jugar { coach-move } y capturar { coach-stones }, vaciando { threat-targets }.
threat-chain = { threat-can } usar jugadas extra ({ $turn }) para capturar { coach-stones }, vaciando { threat-targets }.
threat-wrap = { threat-can } dar la vuelta al tablero con { $sown ->
        [one] la semilla
       *[other] las { $sown } semillas
    } del hoyo { $pit } y capturar { coach-stones }, vaciando { threat-targets }.
threat-tuzdik = { threat-can } jugar { coach-move } y ganar como tuzdik { coach-their } hoyo { $targets }{ coach-of-opponent }, con { coach-stones }.
threat-long-turn = { threat-can } guardar { coach-stones } en un solo turno: { $turn }.
warning-throws-away-win = { coach-move-first } deja escapar una victoria segura.
