error-table-stopped-at = la creación se detuvo; la tabla está guardada hasta { $stones } { $stones ->
        [one] semilla
       *[other] semillas
    }, y el mismo comando sigue desde ahí
cli-solve-no-checkpoint = { $game } no tiene puntos de control; `mancala tablebase build` guarda cálculos que ayudan en toda demostración
cli-solve-no-more = No se pudo demostrar más. Quizá ayude una tabla de finales más grande: consulta `mancala tablebase build --help`.
