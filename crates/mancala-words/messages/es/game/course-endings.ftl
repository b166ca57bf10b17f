lesson-title-slow = Sin prisa
lesson-slow-1-text = Cerca del final, suele perder quien tiene que mandar semillas al otro lado primero. Las jugadas dentro de tu fila te dan tiempo.
lesson-slow-1-praise = Ahora tu victoria está demostrada, haga lo que haga Norte. La otra jugada la deja escapar.
lesson-slow-2-text = Tu granero va por detrás, pero decidirán las semillas de los hoyos. Deja que Norte se quede antes sin jugadas de espera.
lesson-slow-2-praise = Sigue despacio, y Norte tendrá que mandarte las semillas. Así ganas, y está demostrado.
lesson-run-dry-text = A Norte solo le quedan 2 semillas. Cada semilla que le mandas le da más jugadas.
lesson-run-dry-praise = Norte tiene que seguir solo con esas 2, y tu victoria está demostrada.
