analysis-title = Analiz tahtası
analysis-open = Analiz tahtasını aç
analysis-tabs = Ne gösterilsin
analysis-tab-review = İnceleme
analysis-tab-openings = Açılışlar
analysis-undo = Geri al
analysis-edit = Not
analysis-start = Baş
analysis-no-moves = Hamle yapmak için bir kuyuya dokun. Varyant açmak için geri dönüp başka bir hamle oyna.
analysis-earlier-moves = Önceki hamleler
analysis-later-moves = Sonraki hamleler
analysis-main-line = Ana varyant
analysis-variation = Varyant, düzey { $depth }
analysis-move-blamed = { $move }, incelemeye göre hata
analysis-go-on-with = { $move } ile devam et
analysis-off-the-game = Bu bir yan varyant. İnceleme ana varyant içindir.
analysis-back-to-game = Ana varyanta dön
analysis-keep-again = Saklanmadı. Yine dene

analysis-engine = Motorun verdiği değer
analysis-engine-off = Motor kapalı.
analysis-best-line = { $exact ->
        [yes] Kanıtlı en iyi
       *[no] En iyi görünen
    }: { $moves }
analysis-add-line = Bu varyantı çalışmaya ekle

analysis-this-move = { $move } hamlesi
analysis-note = Not
analysis-mark = İşaret
analysis-no-mark = İşaretsiz
analysis-save = Kaydet
analysis-promote = Bu varyantı öne al
analysis-delete = Bu hamleden itibaren sil
analysis-deleted = Silindi. “Geri al” ile geri gelir.

analysis-redo = Yinele
analysis-redo-detail = Geri aldığın değişikliği.
analysis-share = Bu çalışmayı paylaş
analysis-share-detail = Bütün varyantlar ve notlar bağlantının içindedir.
analysis-download-detail = Bütün varyantlar ve notlarla.
analysis-export = { $format } olarak indir
analysis-export-detail = Başka programlar için.
analysis-keep = Çalışma olarak sakla
analysis-keep-detail = Bir değişiklik yapınca da saklanır.
analysis-rename = Ad ver
analysis-rename-detail = Her değişiklik bu cihazda saklanır.
analysis-name = Çalışmanın adı
analysis-turn = Tahtayı çevir
analysis-turn-detail = Öteki taraftan bak.
analysis-switch-engine = Motoru { $on ->
        [yes] kapat
       *[no] aç
    }
analysis-engine-detail = Değerleri ve en iyi devam yolunu gösterir.
analysis-keys = Tuşlar: ← ve → adım adım gider, ↑ ve ↓ varyantı değiştirir, Home ve End başa ve sona atlar, bir sayı o kuyuyu oynar, Delete siler, Ctrl+Z geri alır.

studies-title = Çalışmalar
studies-detail = Bu cihazda saklananların hepsi.
studies-explanation = Çalışma, kendi varyantlarını ve notlarını eklediğin bir oyun ya da açılıştır. Burada bir tane başlat ya da herhangi bir incelemede hamle yap.
studies-new = Yeni çalışma
studies-row = { $game }, { $count } hamle, { $date }
studies-remove = Sil: { $name }
studies-remove-question = “{ $name }” kalıcı olarak silinsin mi?
studies-remove-yes = Sil
studies-remove-no = Kalsın
studies-not-here = Bu çalışma bu cihazda yok. Bir çalışma başka cihaza dosya olarak ya da “Bu çalışmayı paylaş” ile gider.

practice-title = Varyant alıştırması
practice-detail = Çalışmadaki hamleleri bul. Kaçırdıkların sonra yine gelir.
practice-from-here = Bu konumdan itibaren. Hangi tarafı oynuyorsun?
practice-from-start = En baştan. Hangi tarafı oynuyorsun?
practice-side = { $who ->
        [you] Kendi tarafım
       *[other] { $who } tarafı
    }
practice-page-title = Alıştırma · { $name }
practice-lines-left = { $count } varyant kaldı
practice-question = Çalışmada burada ne oynanıyor?
practice-right = Evet, { $move }.
practice-wrong = Çalışmada burada { $move } oynanmıyor. Başka bir hamle dene.
practice-bad = Çalışmada { $move } zayıf hamle olarak işaretli. Başka bir hamle dene.
practice-shown = Çalışmada { $move } oynanıyor.
practice-reply = Karşı taraf { $move } oynuyor.
practice-line-ends = Varyant burada bitiyor.
practice-done = { $count ->
        [0] Bütün varyantlar bitti, hiç kaçırmadın!
       *[other] Bütün varyantlar bitti. { $count } hamle yine gelecek.
    }
practice-show = Göster
practice-next-line = Sonraki
practice-again = Bir daha
practice-leave = Çalışmaya dön
practice-from-study = “{ $name }” çalışmasından.
practice-line-gone = Kaçırdığın hamle artık “{ $name }” çalışmasında yok.
