live-who-are-you = Sen kimsin?
live-find-name = Adını bul
live-are-you = Adın bu mu: { $name }?
live-yes-me = Evet, benim
live-not-me = Hayır, geri dön
live-name-not-listed = Listede yok musun? Adını yaz
live-type-name = Önce adını yaz.
live-ask-organiser = Adın burada yoksa düzenleyiciye sor.
live-joining-closed = Artık kimse katılamaz

live-back = Turnuvaya dön
live-wait-first = Katıldın! Bu sayfayı açık tut ve ilk turu bekle.
live-round-board = { $round }. tur, { $board }. masa
live-opponent = Rakibin: { $name }
live-game-open = Oyunun açıldı.
live-on-wood = Gerçek tahtada oyna. { $starts ->
        [yes] Sen başlıyorsun
       *[no] Rakibin başlıyor
    }.
live-opponent-absent = Rakibin katılınca oyunun burada açılır. Cihazı yoksa gerçek tahtada oynayın. { $starts ->
        [yes] Sen başlıyorsun
       *[no] Rakibin başlıyor
    }.
live-wait-result = Oyunun bitti. Düzenleyiciyi bekle.
live-wait-next = Sonucun girildi. Sonraki turu bekle.
live-bye = Bay geçiyorsun: bu turda oyunun yok.
live-no-board = Bu turda oyunun yok.
live-finished = Turnuva bitti. Oynadığın için teşekkürler!
live-points = Puan: { $points }
live-rank = Sıra: { $rank }. Puan: { $points }
live-leave = Çıkış yap
live-leave-question = Bu cihazda { $name } olarak oynamayı bırakıyor musun? Ad turnuvada kalır.
live-stay = Kal

live-go = Ekranda oyna
live-go-detail = Oyuncular bir kodla katılır, sonuçları kendiliğinden girilir. Adlar bu sunucuya gönderilir.
live-title = Ekranda
live-how-to-join = Bunu tara ya da { $address } adresini açıp kodu yaz.
live-joined = Katılan: { $joined } / { $players }
live-options = Süre, bağlantılar ve cihazlar
live-admit = Kim katılabilir
live-admit-listed = Listedekiler
live-admit-listed-detail = Kodu bilen, adını listeden seçer.
live-admit-anyone = Herkes
live-admit-anyone-detail = Kodu bilen, kendi adını da ekleyebilir.
live-admit-nobody = Artık hiç kimse
live-admit-nobody-detail = Kod hiçbir adı göstermez. Katılmış olanlar oynamayı sürdürür.
live-clocks = Sonraki oyunların süresi
live-devices = Kimler katıldı
live-devices-detail = Pil bitince ya da yanlış dokununca adı serbest bırak.
live-not-joined-names = Katılmadığı için gerçek tahtada oynayanlar: { $names }
live-free = Adı serbest bırak
live-free-question = { $name } adı serbest bırakılsın mı? Cihazının oturumu kapanır, bu adla bundan sonra ilk katılan oyunu devralır.
live-keep = Böyle kalsın
live-share = Sıralamayı paylaş
live-share-detail = Sıralamayı canlı gösteren bir bağlantı.
live-share-warning = Bu bağlantıya sahip herkes adları ve sonuçları görür, ama hiçbir şeyi değiştiremez.
live-second-device = Başka cihazdan yönet
live-second-device-detail = Projeksiyonun bilgisayarı ya da yedek bir telefon için.
live-second-device-warning = Bu bağlantıya sahip olan her şeyi değiştirebilir. Oyunculara gösterme.
live-save-games = Oyunları kaydet
live-save-games-detail = Ekranda oynanan bütün oyunlar, incelemek için tek dosyada.
live-no-games = Ekranda henüz hiç oyun oynanmadı.
live-end = Sunucudan kaldır
live-end-detail = Turnuva ve oyunları bu cihazda kalır.
live-end-question = Turnuva sunucudan kaldırılsın mı? Kodu ve bağlantıları artık çalışmaz, süren oyunlar da sayılmaz.
live-gone = Bu turnuva artık sunucuda yok. Bu cihazdaki kopyadan devam ediyor.
live-put-back = Sunucu bu turnuvadaki bazı değişiklikleri kaybetmiş. Bu cihazdaki kopya ikinci bir turnuva olarak saklandı.

live-board-wood = Tahtada
live-board-watch = İzle
live-board-see = Oyunu gör
live-to-wood = Tahtaya taşı
live-to-wood-question = { $board }. masa gerçek tahtada mı oynasın? Ekrandaki oyunu sayılmayacak.
live-to-screens = Ekrana taşı
live-board-enter = { $result } gir
live-board-again = Yeniden oynat
