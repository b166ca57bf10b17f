error-table-too-large = bu tablo, bu makinenin belleği için çok büyük
error-table-no-room = bu tabloyu oluşturmak için { $needed_mib } MiB gerekiyor, bu makine ise { $spare_mib } MiB ayırabiliyor; daha az taş iste
error-table-stopped = oluşturma durduruldu, hiçbir şey yazılmadı
error-unusable-file = { $path } kullanılamıyor: { $cause }
error-table-newer = { $path } daha yeni bir sürümden geliyor, ona dokunulmadı: { $cause }

error-not-a-table = bir oyun sonu tablosu değil
error-table-version = biçim sürümü { $version }, bu program ise yalnız sürüm 1’i okur
error-table-header = başlığı bozuk
error-table-foreign = adındaki kurallar için değil, { $rules } için oluşturulmuş
error-table-length = yarım kalmış ya da bozuk: { $expected } bayt olmalıyken { $found } bayt
error-table-layer = { $stones } taş için olan değerleri bozuk
error-table-unknown-rules = bu programın bilmediği kurallar için oluşturulmuş
error-not-a-checkpoint = bir ara kayıt değil
error-checkpoint-version = biçim sürümü { $version }, bu program ise sürüm 1’i okur
error-checkpoint-damaged = bozuk, sağlama toplamı tutmuyor
error-checkpoint-foreign = başka bir tahtanın ara kaydı: { $board }
