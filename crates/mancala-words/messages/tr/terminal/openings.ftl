cli-about-openings = Oyunlarındaki ya da herhangi bir dosyadaki bir konumda ne oynandığını ve kaç puan getirdiğini göster
cli-help-openings-paths = Oyun dosyaları ve bunların klasörleri [varsayılan: kayıtlı oyunların]
cli-help-openings-mine = O dosyalara kayıtlı oyunlarını da ekle
cli-help-openings-rules = Bakılacak oyun; oyun belirtmeyen dosyalar için de geçerlidir [varsayılan: dosyalarda en sık geçen]
cli-help-openings-player = Yalnız bu oyuncunun oyunlarını say
cli-help-openings-side = Yalnız o oyuncunun south ya da north tarafında olduğu oyunları say
cli-openings-not-a-side = taraf south ya da north olmalı
cli-openings-no-player = oyunların hiçbirinde “{ $name }” adlı bir oyuncu yok
cli-openings-other-players = oyunların hiçbirinde “{ $name }” adlı bir oyuncu yok; şunu dene: { $alike }
cli-openings-stopped = erken durduruldu, bu yüzden yalnız { $games } oyun sayılıyor
cli-openings-other-rules = { $games } oyunun kuralları farklı; görmek için --rules { $rules } kullan
cli-openings-reached = { $games ->
        [0] Hiçbir oyun bu konuma gelmedi.
       *[other] { $games } oyun bu konuma geldi.
    }
cli-openings-duplicates = Yinelenen { $games } oyun dışarıda bırakıldı.
cli-openings-explained = Sonuçlar { $side } açısındandır. Puanda beraberlik yarım sayılır, sonucu olmayan oyunlar sayılmaz.
cli-openings-place = { $file }, { $number }. oyun, { $line }. satır
openings-in-file = { $file }: { $cause }
openings-reading = oyunlar okunuyor: { $games }
openings-players = { $south } – { $north }
openings-newest = En yeni oyunlar

openings-move = Hamle
openings-games = Oyun
openings-won = Gal.
openings-drawn = Ber.
openings-lost = Yen.
openings-score = Puan
openings-value = Değer
