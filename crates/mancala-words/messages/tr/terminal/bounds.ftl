error-table-stopped-at = oluşturma durduruldu; tablo { $stones } taşa kadar kaydedildi, aynı komut oradan devam eder
cli-solve-no-checkpoint = { $game } için ara kayıt yok; `mancala tablebase build` her kanıta yarayan hesapları saklar
cli-solve-no-more = Daha fazlası kanıtlanamadı. Daha büyük bir oyun sonu tablosu işe yarayabilir: bkz. `mancala tablebase build --help`.
