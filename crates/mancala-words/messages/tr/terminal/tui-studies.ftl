tui-help-study = Bir oyun dosyasını analiz tahtasında aç
tui-help-openings = Açılış gezgini için, kendi oyunlarına ek oyun dosyaları ve klasörleri

tui-key-note = not
tui-key-mark = işaret
tui-key-promote = öne al
tui-key-delete = sil
tui-key-ends = baş, son
tui-key-save-as = adlandır
tui-key-openings = açılışlar
tui-key-practise = alıştırma
tui-key-games = oyunlar
tui-key-side = taraf

tui-study-note-on = { $played } için not: { $text }
tui-study-first-note = Başlangıç notu: { $text }
tui-study-name = Çalışmanın adı: { $text }
tui-study-marked = { $played }: { $mark }.
tui-study-clock = Süre: { $time }.
tui-study-likely-line = Olası devam, kanıtlı değil: { $moves }
tui-study-of-game = { $title }, oyun { $number } / { $count }
tui-study-saved = Kayıtlı, { $status }
tui-study-not-saved = çalışma kaydedilmedi

tui-studies = Çalışmalar
tui-studies-help = Varyantların, notların ve alıştırmada kaçırdığın hamleler.
tui-studies-none = Henüz kayıtlı çalışma yok. Analiz bölümünde bir varyant ya da not ekle, buraya kaydedilir.
tui-studies-missed = Kaçan hamleler
tui-studies-missed-help = Bir çalışmada kaçırdığın hamle, üst üste dört kez bulana kadar yine gelir.
tui-studies-moves = { $moves } hamle

tui-practice-title = Alıştırma
tui-practice-nothing = Çalışmada buradan sonra bu tarafın ({ $name }) hamlesi yok. Geri git ya da öteki tarafa geçmek için f tuşuna bas.
tui-practice-score = { $right } doğru, { $missed } yanlış
tui-practice-find = Çalışmadaki hamleyi bul ({ $name }).
tui-practice-right = Doğru.
tui-practice-missed = Çalışmada burada { $moves } var. Devam etmek için oyna.
tui-practice-line-ends = Bu varyant burada bitiyor.
tui-practice-all-done = Sırası gelenlerin sonuncusu buydu.

tui-openings-reading = Oyunlar okunuyor: { $games }
tui-openings-player = Oyuncu (herkes için boş bırak): { $text }
tui-openings-no-player = Hiçbir oyunda “{ $name }” adlı bir oyuncu yok.
tui-openings-of-player = Yalnız { $name } adlı oyuncunun oyunları.
tui-openings-of-side = Yalnız { $name } adlı oyuncunun { $side } olduğu oyunlar.
tui-openings-faults = { $count ->
        [one] Dışarıda bırakıldı: { $first }
       *[other] { $count } tanesi dışarıda bırakıldı. İlki: { $first }
    }
