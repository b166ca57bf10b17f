error-table-too-large = эта таблица слишком велика для памяти этой машины
error-table-no-room = чтобы построить эту таблицу, нужно { $needed_mib } МиБ, а машина может выделить { $spare_mib }; укажи меньше камней
error-table-stopped = построение остановлено, ничего не записано
error-unusable-file = файл { $path } нельзя использовать: { $cause }
error-table-newer = файл { $path } создан версией поновее и оставлен как есть: { $cause }

error-not-a-table = это не эндшпильная таблица
error-table-version = версия его формата — { $version }, а эта программа читает только версию 1
error-table-header = его заголовок повреждён
error-table-foreign = он построен для { $rules }, а не для правил из его имени
error-table-length = он обрезан или повреждён: байтов в нём { $found }, а должно быть { $expected }
error-table-layer = в нём повреждены оценки для позиций, где { coach-stones }
error-table-unknown-rules = он построен для правил, которых эта программа не знает
error-not-a-checkpoint = это не контрольная точка
error-checkpoint-version = версия его формата — { $version }, а этот выпуск читает версию 1
error-checkpoint-damaged = он повреждён: контрольная сумма не сходится
error-checkpoint-foreign = это контрольная точка другой позиции, { $board }
