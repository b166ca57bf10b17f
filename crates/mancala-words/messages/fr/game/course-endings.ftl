lesson-title-slow = Prends ton temps
lesson-slow-1-text = Vers la fin, le premier qui doit envoyer des graines en face perd souvent. Les coups qui restent dans ta rangée te font gagner du temps.
lesson-slow-1-praise = Ta victoire est maintenant prouvée, quoi que fasse Nord. L’autre coup la laisse filer.
lesson-slow-2-text = Ton grenier est en retard, mais ce sont les graines des trous qui décideront. Laisse Nord épuiser ses coups d’attente avant toi.
lesson-slow-2-praise = Continue doucement, et Nord devra t’envoyer les graines. Tu gagnes ainsi, et c’est prouvé.
lesson-run-dry-text = Nord n’a plus que 2 graines. Chaque graine que tu envoies en face lui donne des coups en plus.
lesson-run-dry-praise = Nord doit continuer avec ces 2 graines seulement, et ta victoire est prouvée.
