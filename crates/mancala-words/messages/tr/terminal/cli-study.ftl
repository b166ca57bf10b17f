cli-chart-in-words =
    { $who ->
        [you] Senin
       *[other] { $who }
    } için hamle hamle { $is_proven ->
        [yes] değer
       *[no] tahminî değer
    }: { $values }.
cli-chart-above = çizginin üstü: { $meaning }
cli-chart-below = çizginin altı: { $meaning }

cli-seconds = { $seconds } sn
cli-searching = arıyor
cli-preparing-table = { $stones } taşlık oyun sonu tablosu hazırlanıyor
cli-value-range = { $lower } ile { $upper } arası
cli-search-so-far = arıyor: { $millions } milyon konum, { $mib } MiB, değer { $value }
cli-search-by-move = hamlelere göre, { $values }

cli-value-exact = kesin
cli-value-bound = sınır
cli-value-estimate = tahmin
cli-move-best = en iyi
cli-move-best-found = bulunan en iyi
cli-best-turn =
    { $is_proven ->
        [yes] { $side } için en iyi tur: { $turn }.
       *[no] { $side } için bulunan en iyi tur: { $turn }.
    }
cli-verdict =
    { $is_estimate ->
        [yes] { $verdict } (tahmin).
       *[no] { $verdict }.
    }
cli-move-pit = Kuyu { $pit }
cli-move-swap = Takas
cli-values-explained = Değer, oradan sonra iki taraf da en iyi oynarsa oyun sonundaki hazine farkıdır: { $side } eksi { $other }.
cli-searched = { $seconds } saniyede { $positions } konum arandı.

cli-analyze-add-all = Her hamleyi değeri ve nedeniyle görmek için --all ekle.
cli-analyze-threats = Şimdi { $side } oynayacak olsaydı:

cli-review-one-file = --annotate ve --game birkaç dosya ya da klasör değil, tek bir dosya alır
cli-review-no-games = bu dosyaların hiçbirinde oyun yok
cli-review-game = Oyun { $number } / { $games }
cli-review-passed-over = atlandı: { $cause }
cli-review-empty-folder = { $folder } klasöründe dosya yok
cli-review-unreadable-folder = { $folder } klasörü okunamıyor
cli-reviewing = inceliyor
cli-review-progress = inceliyor: { $done } / { $moves } hamle
cli-review-about = yaklaşık { $accuracy }
cli-column-games = oyun
cli-column-accuracy = isabet
cli-column-mistakes = hata
cli-column-blunders = büyük hata
cli-column-missed = en sık kaçan fikirler
cli-review-about-explained = “yaklaşık” yazan satırlar tahmine dayanır.
cli-review-turn =
    { $who ->
        [you] sen { $moves }
       *[other] { $who } { $moves }
    }
cli-review-line = Devamı: { $turns }.
cli-review-no-moves = Hiç hamle yapılmamış, incelenecek bir şey yok.
cli-column-move = hamle
cli-column-player = oyuncu
cli-column-pit = kuyu
cli-column-value = değer
cli-column-grade = not
cli-review-forced = zorunlu
cli-review-costs = { $grade } (kayıp { $stones }; daha iyisi: { $turn })
cli-review-looks-better = { $grade } (tahmin; daha iyi görünen: { $turn })
cli-review-estimated = { $grade } (tahmin)
cli-review-turning-point =
    { $is_proven ->
        [yes] Dönüm noktası { $number }. hamleydi
       *[no] Dönüm noktası { $number }. hamle gibi görünüyor
    }; { $who ->
        [you] burada { $played } oynadın:
       *[other] { $who } burada { $played } oynadı:
    }
cli-review-leads =
    { $is_proven ->
        [yes] Sonu buraya varır:
       *[no] Sonu büyük olasılıkla buraya varır:
    }
cli-review-best-move =
    { $is_proven ->
        [yes] Oyunun en iyi hamlesi { $number }. hamleydi
       *[no] Oyunun en iyi hamlesi { $number }. hamle gibi görünüyor
    }; { $who ->
        [you] orada { $played } oynadın.
       *[other] { $who } orada { $played } oynadı.
    }
cli-review-accuracy =
    { $name }: { $is_proven ->
        [yes] isabet { $accuracy }
       *[no] isabet yaklaşık { $accuracy }
    } ({ $inaccuracies } küçük hata, { $mistakes } hata, { $blunders } büyük hata).

cli-solve-checkpoint-for-one = ara kayıt tek bir konum içindir, bu yüzden --position - ile kullanılamaz
cli-solve-going-on = { $file } dosyasından, { $positions } konumdan sonra devam ediliyor
cli-solve-checkpoint = ara kayıt
cli-solve-stopped = kanıt tamamlanmadan durduruldu
cli-solve-too-long = bu oyun çözülemeyecek kadar uzun; `mancala analyze` bir tahmin verir
cli-solve-bound =
    { $is_reached ->
        [yes] Kanıtlandı: { $side } için değer en az { $lead }.
       *[no] Kanıtlandı: { $side } için değer { $lead } sayısından küçük.
    }
cli-solve-best-play = Sonuna kadar en iyi oyun:
