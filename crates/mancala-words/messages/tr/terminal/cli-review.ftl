cli-help-review-effort = Her zamankinin bu kadar katı ara; aynı çaba hep aynı incelemeyi verir [varsayılan: 1]
cli-help-review-clock = Sabit çaba yerine her hamleye yaklaşık bu kadar süre ayır; o zaman incelemeler farklı çıkabilir
cli-help-review-notes = Kaydı işaretler, yorumlar, çürütmeler ve daha iyi varyantlarla bu dosyaya da yaz
cli-help-review-summary = Yalnız oyuncu tablosunu yazdır
cli-help-review-player = Yalnız bu oyuncunun oyunlarını incele ve yalnız onları özetle
cli-help-review-csv = Yalnız oyuncu tablosunu, hesap tablosu için CSV olarak yazdır
cli-review-bad-effort = { $least } ile { $most } arasında bir sayı olmalı, örneğin 4
cli-review-no-such-player = bu oyunların hiçbirinde { $name } adlı bir oyuncu yok; olanlar: { $players }{ $others ->
        [0] {""}
       *[other] ; { $others } kişi daha var
    }
cli-review-stopped = erken durduruldu, bu yüzden tabloda yalnız tam incelenen { $games } oyun sayılıyor
cli-review-result-proven = { $grade } (sonuç kanıtlı)
cli-review-open-grades = { $grades } nottan { $estimates } tanesi tahmin{ $decided ->
        [0] {""}
       *[other] , ama bunların { $decided } tanesinde sonuç kanıtlı
    }. Daha yüksek bir --effort bunları kanıtlayabilir ya da değiştirebilir.
cli-review-all-proven = Bütün notlar kanıtlı.
