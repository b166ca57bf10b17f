error-table-stopped-at = құру тоқтатылды; кесте { $stones } құмалаққа дейін сақталды, дәл осы пәрмен сол жерден жалғастырады
cli-solve-no-checkpoint = { $game } ойынында бақылау нүктесі жоқ; `mancala tablebase build` әр дәлелдеуге көмектесетін жұмысты сақтайды
cli-solve-no-more = Бұдан артық ештеңе дәлелденбеді. Үлкенірек ойын соңы кестесі көмектесуі мүмкін: `mancala tablebase build --help` пәрменін қара.
