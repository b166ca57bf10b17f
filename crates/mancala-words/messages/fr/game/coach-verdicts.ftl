coach-stones = { $stones } { $stones ->
        [one] graine
       *[other] graines
    }
coach-extra-moves = { $extra_moves } { $extra_moves ->
        [one] coup bonus
       *[other] coups bonus
    }
coach-who = { $who ->
        [you] toi
       *[other] { $who }
    }
coach-opponent = { $opponent ->
        [you] toi
       *[other] { $opponent }
    }
coach-them = { $who ->
        [you] ton adversaire
       *[other] { coach-opponent }
    }
coach-own = { $who ->
        [you] ton
       *[other] son
    }
coach-their = { $opponent ->
        [you] ton
       *[other] son
    }
coach-their-feminine = { $opponent ->
        [you] ta
       *[other] sa
    }

# Each pair goes around a noun: « ton trou 3 », or « le trou 3 chez Oba ».
coach-own-the = { $who ->
        [you] ton
       *[other] le
    }
coach-own-at = { $who ->
        [you] {""}
       *[other] {" "}chez { $who }
    }
coach-their-the = { $opponent ->
        [you] ton
       *[other] le
    }
coach-their-at = { $opponent ->
        [you] {""}
       *[other] {" "}chez { coach-them }
    }

coach-wins = { $who ->
        [you] Tu gagnes
       *[other] { $who } gagne
    }
coach-move = { $form ->
        [swap] l’échange
        [written] { $move }
       *[pit] le trou { $move }
    }
coach-move-first = { $form ->
        [swap] L’échange
        [written] Le coup { $move }
       *[pit] Le trou { $move }
    }
coach-other-move = { $other_form ->
        [swap] l’échange
        [written] { $other }
       *[pit] le trou { $other }
    }
coach-spot = { $landing ->
        [store] grenier
       *[pit] trou { $landing }
    }
coach-place = { $owner ->
        [you] ton { coach-spot }
       *[other] le { coach-spot } chez { $owner }
    }
coach-claim = { $claim ->
        [draw] Match nul
        [win] { coach-wins } de { $margin }
        [draw-at-least] { $who ->
            [you] Tu fais
           *[other] { $who } fait
        } au moins match nul
        [even] Le jeu semble égal
       *[better] { $who ->
            [you] Tu sembles
           *[other] { $who } semble
        } avoir l’avantage, d’environ { $margin }
    }

value-description = { coach-claim }
value-caption = { coach-claim }{ $assumes ->
        [yes] {" "}si chacun joue au mieux
       *[no] {""}
    }
value-verdict = { value-caption }.
value-at-least = au moins { $value }
value-at-most = au plus { $value }
value-about = environ { $value }
values-explained = Une valeur est l’écart final pour le camp qui a joué, si chacun joue ensuite au mieux.
value-chart-proven = { coach-wins } si chacun joue au mieux
value-chart-estimated = l’avantage semble être pour { coach-who }

hint-play = Joue { $turn }.
hint-play-estimated = Joue { $turn } : cela semble le mieux.
hint-swap = Échange les camps.
hint-swap-estimated = Échange les camps : cela semble le mieux.
hint-safety = { $is_safe ->
        [yes] , sans capture possible pour { coach-them }
       *[no] {""}
    }
hint-sends-nothing = Jouer le trou { $pit } n’envoie aucune graine chez { coach-them }{ hint-safety }.
hint-ends-in = Avec le trou { $pit }, le coup finit dans { coach-place }{ hint-safety }.
hint-stores = Avec le trou { $pit }, { $who ->
        [you] tu ajoutes
       *[other] { $who } ajoute
    } { coach-stones } à { coach-own } grenier{ hint-safety }.
hint-only-move = C’est le seul coup possible.
hint-none-seems-better = En regardant plus loin, aucun autre coup ne semble faire mieux.
hint-none-better = En jouant jusqu’au bout, aucun autre coup ne fait mieux.
hint-others-cost = Tout autre coup coûte au moins { coach-stones } à la fin.

judgement-right = Oui ! Aucun coup n’est meilleur que celui-ci : { $move }.
judgement-seems-right = { coach-move-first } semble aussi bon que tout autre choix (estimation).
judgement-costs = { coach-move-first } n’est pas le bon choix : il coûte { coach-stones }.
judgement-costs-at-least = { coach-move-first } n’est pas le bon choix : il coûte au moins { coach-stones }.
judgement-seems-to-cost = { coach-move-first } ne semble pas le bon choix : il coûterait environ { coach-stones } (estimation).

threat-can = { $then ->
        [yes] Ensuite, { $who ->
            [you] tu peux
           *[other] { $who } peut
        }
       *[no] { $who ->
            [you] Tu peux
           *[other] { $who } peut
        }
    }
threat-targets = { $opponent ->
        [you] { $count ->
            [one] ton trou
           *[other] tes trous
        } { $targets }
       *[other] { $count ->
            [one] le trou
           *[other] les trous
        } { $targets } chez { $opponent }
    }
threat-capture = { threat-can } jouer { coach-move } et capturer { coach-stones }, en vidant { threat-targets }.
threat-chain = { threat-can } enchaîner des coups bonus ({ $turn }) pour capturer { coach-stones }, en vidant { threat-targets }.
threat-wrap = { threat-can } semer { $sown ->
        [1] la graine
       *[other] les { $sown } graines
    } du trou { $pit } tout autour du plateau et capturer { coach-stones }, en vidant { threat-targets }.
threat-tuzdik = { threat-can } jouer { coach-move } et gagner { coach-their-the } trou { $targets }{ coach-their-at } comme tuzdik, avec { coach-stones }.
threat-long-turn = { threat-can } gagner { coach-stones } en un seul tour : { $turn }.
warning-throws-away-win = { $form ->
        [swap] Échanger les camps
       *[other] Jouer { coach-move }
    } laisse filer une victoire certaine.
