error-table-stopped-at = la construction a été interrompue ; la table est enregistrée jusqu’à { $stones } { $stones ->
        [one] graine
       *[other] graines
    }, et la même commande reprend de là
cli-solve-no-checkpoint = { $game } n’a pas de points de reprise ; `mancala tablebase build` enregistre des calculs utiles à toutes les preuves
cli-solve-no-more = Rien de plus n’a pu être prouvé. Une table de finales plus grande peut aider : voir `mancala tablebase build --help`.
