error-table-too-large = esa tabla es demasiado grande para la memoria de este equipo
error-table-no-room = crear esa tabla requiere { $needed_mib } MiB, y este equipo dispone de { $spare_mib }; pide menos semillas
error-table-stopped = la creación se detuvo y no se escribió nada
error-unusable-file = no se puede usar { $path }: { $cause }
error-table-newer = { $path } es de una versión más nueva y no se modificó: { $cause }

error-not-a-table = no es una tabla de finales
error-table-version = tiene la versión { $version } del formato, y este programa solo lee la 1
error-table-header = su cabecera está dañada
error-table-foreign = se creó para { $rules }, no para las reglas que indica su nombre
error-table-length = está cortado o dañado: tiene { $found } bytes y debería tener { $expected }
error-table-layer = sus valores para { $stones } semillas están dañados
error-table-unknown-rules = se creó para unas reglas que este programa no conoce
error-not-a-checkpoint = no es un punto de control
error-checkpoint-version = tiene la versión { $version } del formato, y este programa lee la 1
error-checkpoint-damaged = está dañado y no coincide con su suma de control
error-checkpoint-foreign = es el punto de control de otro tablero, { $board }
