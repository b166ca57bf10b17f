error-table-too-large = бұл кесте компьютердің жадына сыймайды
error-table-no-room = бұл кестені құруға { $needed_mib } МиБ керек, ал компьютер { $spare_mib } МиБ қана бөле алады; құмалақ санын азайт
error-table-stopped = құру тоқтатылды, ештеңе жазылған жоқ
error-unusable-file = { $path } жарамсыз: { $cause }
error-table-newer = { $path } жаңарақ шығарылымда жасалған, сондықтан өзгеріссіз қалды: { $cause }

error-not-a-table = бұл ойын соңы кестесі емес
error-table-version = пішімінің нұсқасы — { $version }, ал бұл бағдарлама тек 1-нұсқаны оқиды
error-table-header = тақырыптамасы бүлінген
error-table-foreign = ол атауындағы ережеге емес, { $rules } ережесіне арнап құрылған
error-table-length = ол толық емес немесе бүлінген: { $expected } байттың орнына { $found } байт бар
error-table-layer = { $stones } құмалаққа арналған мәндері бүлінген
error-table-unknown-rules = ол бұл бағдарлама білмейтін ережеге арнап құрылған
error-not-a-checkpoint = бұл бақылау нүктесі емес
error-checkpoint-version = пішімінің нұсқасы — { $version }, ал бұл шығарылым 1-нұсқаны оқиды
error-checkpoint-damaged = ол бүлінген, бақылау сомасына сәйкес келмейді
error-checkpoint-foreign = бұл басқа тақтаның бақылау нүктесі: { $board }
