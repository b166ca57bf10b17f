documents-other-version = { $name } (басқа нұсқасы)
documents-too-large = «{ $name }» сақтауға тым үлкен. Шегі — { $megabytes } МБ.
documents-full = Бұл құрылғының жады толды, сондықтан бұл сақталмады.
documents-refused = Бұл браузер қоймасын ашпай тұр, сондықтан ештеңе оқылмайды да, сақталмайды да.
documents-in-backup = Тағы зерттеу не турнир сияқты { $count } құжат бар.
documents-not-in-backup = Бұл браузердегі зерттеулер мен турнирлер оқылмады, сондықтан файлда олар жоқ.
