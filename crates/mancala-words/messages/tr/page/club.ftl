desk-tournaments = Turnuvalar
desk-home-detail = Sınıf ya da kulüp için: eşlendirme, sonuçlar ve sıralama
desk-new = Yeni turnuva
desk-all = Tüm turnuvalar
desk-open-file = Turnuva dosyası aç
desk-file-known = Bu turnuva, dosyadaki her şeyle birlikte zaten burada.
desk-file-newer = Dosya bu turnuvayı güncelledi.
desk-not-here = Bu turnuva bu cihazda yok.
desk-row = { $date } · { $count } oyuncu · { $round ->
        [0] başlamadı
       *[other] { $round }. tur
    }
desk-row-finished = { $date } · { $count } oyuncu · bitti

entry-names = Adlar, her satıra bir tane
entry-names-example =
    Ayşe
    Berk
    Ceren
entry-paste = Yapıştır
entry-file = Dosyadan
entry-members = Kulüpten
entry-nothing-to-paste = Hiçbir şey yapıştırılamadı. Adları kopyala, sonra kutuya yapıştır.
entry-count = { $count ->
        [0] İstersen her adın yanına, virgülden sonra sınıfını yaz.
       *[other] { $count } oyuncu
    }
entry-terms = { $system }{ $rounds ->
        [0] {""}
       *[other] , { $rounds } tur
    }{ $sets ->
        [1] {""}
       *[other] , { $sets } setlik maçlar
    }
entry-settings = Başlık, sistem ve turlar
entry-later = Kaydet, sonra eşlendir
entry-title = Başlık
entry-date = Tarih
entry-system = Sistem
entry-swiss = Herkes her turda, puanı kendine yakın biriyle oynar. Sınıf için en iyisi.
entry-round-robin = Herkes herkesle bir kez oynar. En çok on oyuncu için en iyisi.
entry-double-round-robin = Herkes herkesle iki kez oynar ve bunların birinde başlar.
entry-knock-out = Kaybeden elenir. Berabere biten oyun yeniden oynanır.
entry-rounds = Turlar
entry-sets = Her maçtaki set (oyun) sayısı
entry-apart = Sınıf arkadaşlarını ayır
entry-apart-detail = Yalnız başka yol yoksa karşılaşırlar.
entry-tie-break = Eşitlik bozma { $number }
entry-no-tie-break = Yok
entry-head-to-head = Puanı eşit olanların kendi aralarındaki oyunlardan aldığı puanlar.
entry-sonneborn-berger = Yenilen rakiplerin puanları ile berabere kalınan rakiplerin puanlarının yarısı.
entry-buchholz = Bütün rakiplerin puanlarının toplamı.
entry-stones = Kazanılan taşlar eksi kaybedilen taşlar. Her oyunun hazineleri girilmelidir.
entry-most-sets = Kazanılan setler eksi kaybedilen setler.
entry-most-wins = Galibiyet sayısı.

desk-boards = Masalar
desk-standings = Sıralama
desk-players = Oyuncular
desk-pair = { $round }. turu eşlendir
desk-not-paired = { $count ->
        [0] Henüz kimse kaydolmadı. Adları “Oyuncular” sekmesinde ekle.
        [one] Yalnız bir oyuncu kaydoldu. “Oyuncular” sekmesinde başkalarını ekle.
       *[other] { $count } oyuncu kaydoldu. Herkes gelince ilk turu eşlendir.
    }
desk-undo = Geri al
desk-redo = Yinele: { $step }
desk-round = { $round }. tur
desk-round-of = Tur { $round } / { $rounds }
desk-round-before = Önceki tur
desk-round-after = Sonraki tur
desk-results-in = Sonuçlar: { $done } / { $boards }
desk-print-pairings = Eşlendirmeyi yazdır
desk-projector = Projeksiyon
desk-how-to-enter = Adı önce yazılan başlar. Kazanana dokun, beraberlik için ½ seç. Başka her şey için numaraya dokun.
desk-earlier-round = Düzeltmek için sonuca dokun. Sıralama güncellenir, sonraki eşlendirmeler değişmez.
desk-find = Ad ara
desk-find-board = Ad ya da masa ara
desk-none-found = Burada bu adda kimse yok.
desk-open-only = Yalnız sonucu olmayan masalar
desk-rematch = Bu ikisi daha önce karşılaştı.
desk-bye = bay
desk-has-bye = Bay geçiyor: bu turda rakibi yok
desk-has-no-board = Bu turda yok. Rakip seçmek için dokun.
desk-unpair = Bu eşlendirmeyi geri al

desk-board-number = { $board }. masa
desk-board-of-round = { $round }. tur, { $board }. masa
desk-result-now = { $south } ile { $north }: { $result }
desk-won = { $name } kazandı
desk-draw = Berabere
desk-draw-at = { $board }. masada beraberlik (½)
desk-board-changed = O masada artık başka oyuncular var. Yeniden bak.
desk-clear = Sonucu sil
desk-or-stores = Ya da her hazinedeki taşlar
desk-or-sets = Ya da kazanılan setler (berabere biten set iki tarafa da 0.5)
desk-both-numbers = Her oyuncu için bir sayı gir.
desk-forfeit = Oynamayan var
desk-absent = { $name } oynamadı
desk-both-absent = İkisi de oynamadı
desk-by-hand = Bu eşlendirmeyi değiştir
desk-let-start = { $name } başlasın
desk-other-opponent = { $name } için başka rakip
desk-who-plays = { $name } ile kim oynayacak?
desk-who-plays-detail = İki oyuncu rakipsiz kalırsa birbiriyle oynar. Tek kalan bay geçer.
desk-all-have-played = Öteki herkesin bu turdaki sonucu zaten girilmiş.
desk-name-at-board = { $name } ({ $board }. masa)
desk-nobody = Hiç kimse: bay
desk-seat = Eşlendir

desk-place = Sıra
desk-name = Ad
desk-points = Puan
desk-ties = EB
desk-ties-explained = Eşitlik bozma (EB) sırası: { $names }.
desk-board = Masa
desk-starts = Başlar
desk-result = Sonuç
desk-opponent = Rakip
desk-standings-in = { $round }. { $complete ->
        [yes] turdan sonra
       *[no] tur sürerken
    }
desk-final-standings = Son sıralama
desk-certificates = Belgeleri yazdır

desk-add-players = Oyuncu ekle
desk-roster = { $count } oyuncu. Bir turu kaçıracak ya da eve gidecek olana dokun.
desk-left = Ayrıldı
desk-left-detail = Artık hiçbir turda oynamaz. Şimdiye kadarki sonuçları sayılır.
desk-misses = Bu turlarda yok
desk-away = { $count ->
        [one] Olmadığı tur
       *[other] Olmadığı turlar
    }: { $rounds }
desk-still-at-board = { $round }. tur zaten eşlendirildi. Bu oyuncu o turda yoksa “Masalar” sekmesinde { $board }. masanın numarasına dokun.
desk-rename = Adı ya da sınıfı değiştir
desk-group = Sınıf ya da okul

desk-save = Dosya kaydet
desk-save-json = Turnuvanın tamamı
desk-save-json-detail = Başka bir cihazda da açılan yedek kopya.
desk-save-csv = Hesap tablosu (CSV)
desk-save-csv-detail = Bütün turlarıyla sıralama.
desk-save-html = Web sayfası (HTML)
desk-save-html-detail = Göndermek ya da başka yerde yazdırmak için çizelgeler.
desk-save-trf = FIDE raporu (TRF)
desk-save-trf-detail = Başka eşlendirme programları için.
desk-remove = Bu turnuvayı sil
desk-remove-question = { $title } kalıcı olarak silinsin mi? Oyunları artık kulüp reytinglerinde sayılmayacak.

projector-find-board = { $round }. tur: masanı bul
projector-starts-against = başlar, rakibi: { $name }
projector-against = rakibi: { $name }
projector-points = { $points } { $count ->
        [one] puan
       *[other] puan
    }
projector-show = Göster
projector-full-screen = Tam ekran
projector-minutes = Dakika
projector-start = Başlat
projector-pause = Durdur
projector-add-minute = +1 dakika
projector-reset = Sıfırla
projector-time-up = Süre doldu

club-title = Kulüp
club-detail = Herkesin reytingi, sonuçları ve çalışacağı konular
club-explained = Bu cihazdaki turnuvalarda yer alan herkes, reytinge göre. Reyting 1500’den başlar ve en çok güçlü oyuncuları yenince yükselir.
club-record = { $won } galibiyet, { $drawn } beraberlik, { $lost } yenilgi
club-no-tournament = Henüz bir turnuvada yok
club-rating = Reyting: { $provisional ->
        [yes] yaklaşık { $rating }
       *[no] { $rating }
    }
club-placed = { $players } oyuncu arasında { $points } { $count ->
        [one] puanla
       *[other] puanla
    } { $rank }. sırada
club-round = Tur
club-ideas = En çok kaçan fikirler
club-missed = { $count } kez kaçırıldı
club-from-mistakes = { $count ->
        [0] Son hataların hiçbiri şu an kanıtlanamadı.
        [one] Kanıtlı { $count } hataya göre.
       *[other] Kanıtlı son { $count } hataya göre.
    }
club-no-mistakes = Henüz bilinen bir hata yok. Hatalar, bu adla ekranda oynanan oyunlardan ya da yazılmış oyunların dosyasından gelir.
club-studying = Hatalara bakılıyor…
club-reviewing = Oyun inceleniyor: { $number } / { $count }…
club-review = { $count } oyun daha incele
club-add-games = Dosyadan oyun ekle
club-which-is = Bunlardan hangisi { $name }?
club-worksheet = Bu hatalardan çalışma kâğıdı yazdır
