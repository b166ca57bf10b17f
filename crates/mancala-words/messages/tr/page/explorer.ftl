explorer-reached = { $games ->
        [0] Hiçbir oyun bu konuma gelmedi.
       *[other] { $games } oyun bu konuma geldi.
    }
explorer-empty = Burada henüz oyun yok. Biraz oyna ya da oyun dosyaları ekle.
explorer-reading = Oyunlar okunuyor: { $games }
explorer-stop = Dur

explorer-move = Hamle
explorer-games = Oyun
explorer-score = Puan
explorer-value = Değer
explorer-results = Galibiyet: { $won }, beraberlik: { $drawn }, yenilgi: { $lost }
explorer-play = { $move } oyna
explorer-key = Puanlar ve değerler, sırası gelen oyuncuya göredir. Değer, o oyuncunun oyun sonundaki taş farkıdır: yalın sayı kanıtlıdır, yanında “?” olan ise tahmindir.
explorer-newest = En yeni oyunlar
explorer-players = { $south } – { $north }
explorer-game-went-on = { $result }, oynanan: { $move }
explorer-game-stopped = { $result }, burada durdu
explorer-no-result = Sonuç yok

explorer-filter = Oyuncuya göre süz
explorer-filtered = Yalnız şu oyuncu: { $name }
explorer-player = Oyuncu
explorer-anybody = Herkes
explorer-side = Tarafı
explorer-either-side = İki taraf da

explorer-sources = Bakılacak oyunlar
explorer-own-games = Burada oynananlar
explorer-count = { $games } oyun
explorer-add-files = Dosya ekle
explorer-add-folder = Klasör ekle
explorer-kept-here = Eklediğin dosyalar bu cihazda kalır ve yedeğe girmez. İki kez bulunan oyun bir kez sayılır.
explorer-several-files = { $first } ve { $others } dosya daha
explorer-remove = Kaldır: { $name }
explorer-remove-question = “{ $name }” açılış gezgininden kaldırılsın mı? Kendi dosyalarına dokunulmaz.
explorer-remove-yes = Kaldır
explorer-remove-no = Kalsın
explorer-faults = { $count } sorun
explorer-first-faults = Yalnız ilk { $count } tanesi gösteriliyor.
explorer-too-large = “{ $file }”, { $most } MiB sınırını aşıyor.
explorer-game-too-large = “{ $file }” dosyasında çok uzun bir oyun var, bu yüzden dosyanın kalanı okunmadı.
explorer-unreadable = “{ $file }” açılamadı.
explorer-not-utf8 = “{ $file }” dosyasındaki bazı harfler okunamadı. Kaybolmamaları için UTF-8 olarak kaydet.
explorer-too-many = Bu cihaz en çok { $most } oyun saklar, bu yüzden kalanlar okunmadı.
explorer-not-kept = Tarayıcıda bu oyunlara yer yok ya da tarayıcı onları saklamıyor.
