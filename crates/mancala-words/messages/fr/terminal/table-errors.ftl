error-table-too-large = cette table est trop grande pour la mémoire de cette machine
error-table-no-room = il faut { $needed_mib } Mio pour construire cette table, et cette machine dispose de { $spare_mib } ; demande moins de graines
error-table-stopped = la construction a été interrompue, et rien n’a été écrit
error-unusable-file = { $path } est inutilisable : { $cause }
error-table-newer = { $path } vient d’une version plus récente, et reste tel quel : { $cause }

error-not-a-table = ce n’est pas une table de finales
error-table-version = son format est en version { $version }, et ce programme ne lit que la version 1
error-table-header = son en-tête est abîmé
error-table-foreign = il a été construit pour { $rules }, et non pour les règles indiquées dans son nom
error-table-length = il est coupé ou abîmé : sa taille en octets est { $found } au lieu de { $expected }
error-table-layer = ses valeurs pour { coach-stones } sont abîmées
error-table-unknown-rules = il a été construit pour des règles que ce programme ne connaît pas
error-not-a-checkpoint = ce n’est pas un point de reprise
error-checkpoint-version = son format est en version { $version }, et ce programme lit la version 1
error-checkpoint-damaged = il est abîmé, et ne correspond pas à sa somme de contrôle
error-checkpoint-foreign = c’est le point de reprise d’un autre plateau, { $board }
