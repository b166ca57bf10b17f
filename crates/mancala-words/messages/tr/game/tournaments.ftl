tournament-untitled = { $game } turnuvası
tournament-swiss = İsviçre
tournament-round-robin = Lig usulü
tournament-double-round-robin = Çift devreli lig
tournament-knock-out = Eleme
tournament-by-forfeit = hükmen { $score }
tournament-byes = { $names } bay { $count ->
        [one] geçiyor
       *[other] geçiyor
    }.
tournament-resting = { $names } bu turda { $count ->
        [one] oynamıyor
       *[other] oynamıyorlar
    }.

tournament-head-to-head = Aralarındaki maç
tournament-sonneborn-berger = Sonneborn-Berger
tournament-buchholz = Buchholz
tournament-stone-difference = Taş averajı
tournament-set-difference = Set averajı
tournament-wins = Galibiyet

tournament-step-set = Ayarlar değişti
tournament-step-add-one = { $name } eklendi
tournament-step-add = { $count } oyuncu eklendi
tournament-step-edit = { $name } için bilgiler değişti
tournament-step-away = { $name }, { $round }. turda { $away ->
        [yes] yok
       *[no] var
    }
tournament-step-leave = { $name } { $left ->
        [yes] ayrıldı
       *[no] geri döndü
    }
tournament-step-pair = { $round }. tur eşlendirildi
tournament-step-unpair = { $round }. turun eşlendirmesi kaldırıldı
tournament-step-seat = { $round }. tur: { $south } ile { $north } karşılaşıyor
tournament-step-bye = { $round }. tur: { $name } bay geçiyor
tournament-step-result = { $round }. tur, { $board }. masa: { $result }
tournament-step-clear = { $round }. tur, { $board }. masa: sonuç silindi

tournament-sheet-boards = Masaya göre eşlendirme
tournament-sheet-names = Ada göre eşlendirme
tournament-sheet-slips = Sonuç fişleri
tournament-sheet-standings = Sıralama
tournament-sheet-cross-table = Çapraz tablo
tournament-sheet-certificates = Belgeler
tournament-sheet-heading = { $sheet }, { $round }. tur
tournament-column-board = Masa
tournament-column-starts = Güney (başlar)
tournament-column-points = Puan
tournament-column-result = Sonuç
tournament-column-name = Ad
tournament-column-side = Taraf
tournament-column-opponent = Rakip
tournament-column-store = Hazine
tournament-column-set = { $set }. set
tournament-column-signature = İmza
tournament-column-rank = Sıra
tournament-column-group = Sınıf ya da kulüp
tournament-column-line = No
tournament-cell-bye = bay
tournament-cell-not-playing = oynamıyor
tournament-slip = { $title }. { $round }. tur, { $board }. masa. { $starter } başlar.
tournament-grid-legend = Her sütunda, o numaralı oyuncuya karşı alınan puan yazar.
tournament-rounds-legend = Her sütun bir turdur: alınan puan ve ayraç içinde rakibin numarası.
tournament-certificate = Belge
tournament-first-place = Birincilik
tournament-second-place = İkincilik
tournament-third-place = Üçüncülük
tournament-took-part = Katılımı için

tournament-no-pairing = Kimsenin aynı rakiple yeniden karşılaşmadığı ve ikinci kez bay geçmediği bir eşlendirme yok. Burada bitirmek için tur sayısını azalt ya da oynayanları değiştir.
tournament-no-game-left = Eşlendirme yapılamıyor: kalan her oyun için burada olmayan bir oyuncu gerekiyor.
tournament-results-missing = { $round }. turda { $count ->
        [one] şu masanın sonucu
       *[other] şu masaların sonuçları
    } eksik: { $boards }.
tournament-many-results-missing = { $round }. turda { $count } sonuç eksik.
tournament-all-rounds-played = Bütün turlar oynandı. Devam etmek için tur sayısını artır.
tournament-over = Turnuva bitti.
tournament-too-few-players = Bir tur için en az iki oyuncu gerekir.
tournament-under-way = Bir tur eşlendirildikten sonra oyun, sistem ve set sayısı değişemez.
tournament-already-paired = { $round }. tur zaten eşlendirildi. Hükmen sonuç gir ya da eşlendirmeyi değiştir.
tournament-away-in-knock-out = Eleme usulünde kimse tur atlayamaz. Bunun yerine hükmen sonuç gir.
tournament-draw-in-knock-out = Eleme usulünde bir kazanan gerekir. İkisini yeniden oynat ve o sonucu gir.
tournament-round-has-results = Son turda girilmiş sonuçlar var. Önce onları sil.
tournament-board-has-result = { $board }. masanın sonucu girilmiş. Önce onu sil.
tournament-seated-twice = Bir oyuncu bir turda yalnız bir yerde olabilir.
tournament-nothing-to-undo = Geri alınacak bir şey yok.
tournament-nothing-to-redo = Yinelenecek bir şey yok.
tournament-no-round-yet = Henüz hiçbir tur eşlendirilmedi.
tournament-no-such-round = { $round }. tur eşlendirilmedi.
tournament-no-such-board = { $round }. turda { $board }. masa yok; sonuncusu { $last }. masa.
tournament-no-such-player = { $number } numaralı oyuncu yok.
tournament-not-a-result = “{ $text }” bir sonuç değil. 1-0, 0-1, 1/2, iki hazine (30-18 gibi) ya da hükmen sonuç için +- veya -+ yaz.
tournament-not-a-match-result = “{ $text }”, { $sets } setlik bir maçın sonucu değil. 1-0, 0-1, 1/2, kazanılan setler (2-1 gibi), her setin hazineleri ya da hükmen sonuç için +- veya -+ yaz.
tournament-too-many-stones = Bu hazinelerin toplamı { $given }, oysa oyunda yalnız { $stones } taş var.
tournament-bad-rounds = Turnuvanın tur sayısı 1 ile { $most } arasında olmalı.
tournament-bad-sets = Maçın set sayısı 1 ile { $most } arasında olmalı.
tournament-too-many-players = Oyuncu sayısı çok fazla: en çok { $most } olabilir.
tournament-too-many-steps = Bu turnuvada çok fazla değişiklik var: en çok { $most } olabilir.
tournament-too-much-at-once = Tek bir istek için çok fazla adım var.
tournament-name-empty = Oyuncunun bir adı olmalı.
tournament-name-too-long = “{ $start }…” bir ad için çok uzun: en çok { $most } harf olabilir.
tournament-rating-too-high = Reyting en çok { $most } olabilir.

tournament-no-names = Orada hiç ad yok. Her satıra bir oyuncu yaz.
tournament-not-a-rating = { $name } için verilen reyting (“{ $text }”), 1500 gibi bir sayı değil.
tournament-workbook = Bu, hesap tablosu programının kendi dosyası. CSV olarak kaydet ya da adları kopyalayıp yapıştır.
tournament-not-text = Bu dosya okunabilen bir metin değil. CSV UTF-8 olarak kaydet.
tournament-not-one = Bu bir turnuva dosyası değil.
tournament-newer = Bu turnuva Mankala’nın daha yeni bir sürümüyle kaydedilmiş. Açmak için güncelle.
tournament-damaged = Turnuva dosyası bozuk: { $cause }.
tournament-bad-step = Turnuva dosyası { $step }. adımda bozuk: { $cause }
tournament-trf-unreadable = TRF dosyasının { $line }. satırı okunamıyor: kendine ait bir numarası ve bir adı olmalı, her alan da kendi sütununda durmalı.
tournament-trf-disagrees = TRF dosyasının { $line }. satırı ile rakibin satırı { $round }. tur için birbirini tutmuyor.
