cli-about = Mankala oyna, öğren ve çöz. Komut verilmezse bilgisayara karşı bir oyun başlatır
cli-examples = Örnekler:
cli-example-play = bilgisayarla oyna (`play` seçeneklerini alır)
cli-example-learn = oyunu beş dakikada öğren
cli-where-games-are = Oyunlar sistemin veri klasörüne, MANCALA_HOME ayarlıysa oraya kaydedilir.
cli-about-play = Bilgisayara ya da başka birine karşı bir oyun ya da maç oyna
cli-about-learn = Kuralları ve stratejileri kısa derslerle öğren
cli-about-puzzle = Kazandıran tek hamleyi bul
cli-about-stats = Sonuçlarını, merdivenlerini, reytingini, bulmacalarını ve günlük serini göster
cli-about-rules = Bir oyunun kurallarını sade bir dille anlat
cli-about-show = Birkaç hamle sonraki tahtayı çiz
cli-about-analyze = Belli bir sürede her hamleyi değerlendir ve açıkla
cli-about-solve = Ne kadar sürerse sürsün, bir konumun kesin değerini kanıtla
cli-about-sample = Çözmek ya da öğrenmek için rastgele oyunlardan farklı konumlar yazdır
cli-about-review = Kayıtlı bir oyunun her hamlesine not ver
cli-about-convert = Bir kaydı .mancala ya da Oware’nin OGN biçiminde yaz
cli-about-perft = Belli uzunluktaki hamle dizilerini say
cli-about-tablebase = Oyun sonu tablolarını diskte sakla
cli-about-arena = Seviyeleri, botları ya da UCI motorlarını karşılaştır ve derecelendir
cli-about-engine = Aualé gibi UCI konuşan bir programın motoru ol
cli-about-bench = Sabit konumları çöz, düğüm sayısını ve hızı bildir
cli-about-kgp = Bir Kalah Game Protocol sunucusunda oyna
cli-about-completions = Bir kabuk için tamamlama betiği yazdır

cli-heading-engine = Motor

cli-heading-output = Çıktı

cli-help-rules-of-file = Dosyada adı yazmıyorsa oyun [varsayılan: hamlelerden tahmin edilir]

cli-help-sample = Her konum ayrı bir rastgele oyundan gelir. Değerlerini yanlarına yazmak için:

cli-help-from-input = --position - verilirse standart girdiden her satırda bir konum okur.

cli-about-tablebase-build = Bir tablo oluştur ve aynı kuralların daha küçük tablosunun yerine sakla
cli-about-tablebase-verify = Saklanan tablolardaki her değeri sağlama toplamlarıyla denetle
cli-help-tablebase-only = Yalnız bu kuralların tablosunu denetle
cli-about-tablebase-list = Saklanan tabloları listele
cli-about-tablebase-remove = Saklanan bir tabloyu sil

cli-help-common-file = Bir kayıt, hamle listesi ya da konum (standart girdi için -); maçın son seti kullanılır
cli-help-common-position = Her biri 1. kuyudan başlayarak Güney’in / Kuzey’in kuyuları, sonra hazineler ve sırası gelen: "4,4,0,5,5,5/4,4,4,4,4,4 1-0 S"
cli-help-common-moves = Önce oynanacak hamleler, örneğin "3 6 2", "F f B" ya da "76(10) 98"
cli-help-common-ply = Dosyadaki (dosya yoksa --moves içindeki) bu kadar hamleden sonraki konumu al; 0 başlangıçtır
cli-help-common-threads = Aramada kullanılacak iş parçacığı sayısı [varsayılan: çekirdek başına bir]
cli-help-common-memory = Kullanılacak en çok bellek, MiB olarak [varsayılan: 480, solve için 3072; saklanan bir tablo gerektirirse daha çok, makinede yoksa daha az]
cli-help-common-table = İşe uygun olanın yerine bu kadar taşlık bir oyun sonu tablosu kullan
cli-help-common-no-book = Açılış kitabını kullanma
cli-help-common-keep-going = --position - ile, hatalı satırı yerinde bildirip devam et; çıkış kodu o zaman 2 olur
cli-help-common-json = Her satıra bir JSON nesnesi yazdır
cli-help-common-ascii = Düz ASCII ile çiz
cli-help-common-words = Ekran okuyucular için tahtayı yalnız sözle anlat

cli-help-analyze-all = Ayrıca her hamleyi değerlendirip açıkla ve kötü olanları çürüt
cli-help-analyze-time = Bir konuma ayrılacak en uzun süre

cli-help-arena-players = Hepsi birbiriyle oynayacak iki ya da daha çok oyuncu: numarası ya da adıyla bir seviye, "random", "json:COMMAND" ya da "uci:COMMAND"
cli-help-arena-rules = Oynanacak kurallar
cli-help-arena-games = Her iki oyuncu arasındaki oyun sayısı; taraf değiştirerek ikişer oynanır, tek sayı yukarı yuvarlanır
cli-help-arena-from-start = Her oyuna iki üç rastgele turdan sonra değil, olağan dizilişten başla
cli-help-arena-seed = Açılışları ve oyuncuların seçimlerini belirler
cli-help-arena-time = Bir hamle için en uzun süre [varsayılan: seviyenin kendi süresi; başka bir program oynuyorsa 0.1]
cli-help-arena-grace = Başka bir programın hamlesi, oyunu kaybetmeden ne kadar gecikebilir
cli-help-arena-first-option = Birinci oyuncunun bir UCI seçeneğini ayarla; yinelenebilir
cli-help-arena-second-option = İkinci oyuncunun bir UCI seçeneğini ayarla; yinelenebilir
cli-help-arena-jobs = Aynı anda oynanacak oyun sayısı; seviyeler çekirdekleri paylaşır
cli-help-arena-save = Her oyunu bu klasöre game-001.mancala gibi adlarla kaydet
cli-help-arena-force = O klasörde bulunan oyunların üzerine yaz

cli-help-convert-input = Herhangi bir yazımda bir kayıt ya da hamle listesi (standart girdi için -)
cli-help-convert-output = Yazılacak dosya [varsayılan: standart çıktı]
cli-help-convert-game = Maçın yalnız bu setini dönüştür; 1’den sayılır
cli-help-convert-force = OUTPUT varsa üzerine yaz

cli-help-engine-rules = Rules seçeneği ayarlanana kadar oynanacak kurallar

cli-help-kgp-address = Sunucu: TCP için HOST ya da HOST:PORT, veya bir ws:// ya da wss:// adresi
cli-help-kgp-time = Sunucu daha önce durdurmazsa bir hamleyi düşünme süresi
cli-help-kgp-name = Oynarken kullanılacak ad
cli-help-kgp-token = Sunucunun bu oyuncuyu tanıdığı belirteç

cli-help-learn-lesson = Başlanacak dersin numarası ya da adı [varsayılan: bitirmediğin ilk ders]
cli-help-learn-rules = Öğrenilecek oyun, varsa seçenekleriyle
cli-help-learn-list = Dersleri ve hangilerini bitirdiğini listele
cli-help-learn-practice = Sınırsız sorularla sayma alıştırması yap
cli-help-learn-seed = Alıştırma sorularını belirler

cli-help-perft-depth = Her dizideki hamle sayısı; ek hamle de bir hamle sayılır

cli-help-play-seed = Karışık dizilişi ve bilgisayarın seçimlerini belirler
cli-help-play-save = Veri klasöründe yeni bir dosya yerine bu dosyaya kaydet
cli-help-play-force = O dosya varsa üzerine yaz
cli-help-play-rematch = Bitmiş bir oyunun ya da maçın rövanşını oyna; kaybeden, Oware’de ise kazanan başlar [varsayılan: sonuncusu]
cli-help-play-coach = Tehlikeye atan ya da galibiyeti kaçıran hamleden önce uyar

cli-help-puzzle-difficulty = easy (kolay), medium (orta) ya da hard (zor)
cli-help-puzzle-theme = Cevabın uyguladığı strateji, örneğin capture, chain, evade ya da starve
cli-help-puzzle-rules = Oyun, varsa seçenekleriyle
cli-help-puzzle-seed = İlk bulmacanın numarası; aynı numara hep aynı bulmacayı verir
cli-help-puzzle-daily = Günün bulmacası; herkes için aynı
cli-help-puzzle-from-games = En yenisinden başlayarak kayıtlı oyunlarındaki ya da FILE... içindeki büyük hatalardan bulmacalar
cli-help-puzzle-mistakes = İncelediğin oyunlardan, tekrar günü gelen kendi hataların
cli-help-puzzle-files = --from-games ile: oyun dosyaları ya da bunların klasörleri
cli-help-puzzle-worksheet = Bulmacaları yazdırılacak bir sayfa (HTML) olarak yaz; cevaplar ayrı sayfada olur
cli-help-puzzle-force = Çalışma kâğıdı varsa üzerine yaz
cli-help-puzzle-count = Bu kadar bulmacadan sonra dur [varsayılan: sınırsız; --daily ya da --json ile 1; çalışma kâğıdında 6]

cli-help-review-files = Herhangi bir yazımda bir kayıt ya da hamle listesi (standart girdi için -); birkaç dosya ya da bir klasör de olur
cli-help-review-game = Maçın yalnız bu setini incele; 1’den sayılır
cli-help-review-force = O dosya varsa üzerine yaz

cli-help-rules-rules = Aynısı, öteki komutların aldığı biçimde

cli-help-sample-count = Konum sayısı
cli-help-sample-stones = Hâlâ kuyularda olan taş sayısı [varsayılan: herhangi bir sayı]
cli-help-sample-seed = Aynı tohum değeri aynı konumları verir

cli-help-show-flip = Kuzey’i yakın tarafa çiz

cli-help-solve-all = Yalnız en iyisinin değil, her hamlenin değerini kanıtla
cli-help-solve-to-end = İki tarafın en iyi oyununu oyunun sonuna kadar göster
cli-help-solve-at-least = Yalnızca sırası gelen tarafın değerinin en az bu kadar olup olmadığını kanıtla; Kalah'ta bu çok daha hızlıdır
cli-help-solve-checkpoint = İlerlemeyi en az dakikada bir bu dosyaya kaydet; dosya varsa oradan devam et

cli-help-stats-player = Yalnız bu adla oynanan oyunlar [varsayılan: hepsi; iki kişi oynadıysa Güney olarak]

cli-help-tablebase-all = Bütün tabloları sil
cli-help-tablebase-stones = Kuyularında en çok bu kadar taş olan her konumu tut
cli-help-tablebase-rules = Tablonun kuralları
cli-help-tablebase-threads = Oluştururken kullanılacak iş parçacığı sayısı [varsayılan: çekirdek başına bir]
cli-help-tablebase-memory = Kullanılacak en çok bellek, MiB olarak; tablonun tamamı bellekte oluşturulur [varsayılan: makinenin ayırabildiği kadar]
cli-help-tablebase-force = En az bu büyüklükte sağlam bir tablo saklı olsa da oluştur
