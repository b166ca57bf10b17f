refutation-doubt = { $is_proven ->
        [yes] {""}
       *[no] {" "}(en olası devama göre)
    }
# Ardından hep “almak” fiili gelir.
refutation-gain = { $gain ->
        [avalanche] tek çığla hazineye { $stones } taş
        [extra-moves] { $extra_moves } ek hamleyle hazineye { $stones } taş
        [tuzdik] tuzdık
        [swap] daha iyi olan tarafı
       *[capture] { $stones } taş
    }
refutation-later = { $later ->
        [1] sonraki turda
       *[other] { $later } tur sonra
    }
refutation-going-on = { $who ->
        [you] Sen { $rest } ile devam edersin
       *[other] { $who }, { $rest } ile devam eder
    }
refutation-answering = { $goes_on ->
        [yes] { refutation-going-on }; { $opponent ->
            [you] sen
           *[other] { $opponent }
        }
       *[no] { $opponent ->
            [you] Sen
           *[other] { $opponent }
        }
    } buna { $answer } ile karşılık
refutation-can-take = { $opponent ->
        [you] alabilirsin
       *[other] alabilir
    }
refutation-shares = kalan taşlar toplanınca { coach-for-who } { $own_swept } taş, { $opponent ->
        [you] senin
       *[other] { $opponent }
    } için { $their_swept } taş
refutation-would = { $who ->
        [you] sen
       *[other] { $who }
    } { $later ->
        [0] hemen
       *[other] { refutation-later } { $turn } oynayıp
    } { refutation-gain } { $who ->
        [you] alırdın
       *[other] alırdı
    }

refutation-goes-on = { refutation-going-on }.
refutation-answer = { refutation-answering } { $opponent ->
        [you] verebilirsin
       *[other] verebilir
    }.
refutation-answer-gains = { refutation-answering } verip { refutation-gain } { refutation-can-take }.
refutation-sweep = Oyun sonunda { refutation-shares } çıkar.
refutation-wrong-side = Takas, daha iyi olan tarafı elden çıkarır.
refutation-wrong-side-estimated = Takas, daha iyi olan tarafı elden çıkarıyor gibi.
refutation-unseen = Hazinelerde bir kayıp görünmüyor: arama yalnızca konumu daha kötü buluyor.
refutation-ends = { $who ->
        [you] Oyunu { $own }–{ $theirs } { $standing ->
            [ahead] kazanırsın
            [level] berabere bitirirsin
           *[behind] kaybedersin
        }
       *[other] { $who } oyunu { $own }–{ $theirs } { $standing ->
            [ahead] kazanır
            [level] berabere bitirir
           *[behind] kaybeder
        }
    }{ refutation-doubt }.

refutation-better = Daha iyisi şuydu: { $turn }.
refutation-better-estimated = Belki daha iyisi şuydu: { $turn }.

refutation-best-gains = { coach-move-first } seçilirse { refutation-would }{ refutation-doubt }.
refutation-best-sweep = { coach-move-first } seçilirse sonda { refutation-shares } çıkardı{ refutation-doubt }.
refutation-best-avoids = { coach-move-first }, { coach-other-move } ile karşılaştırınca daha iyi{ $is_worse ->
        [yes] {""}
       *[no] {" "}görünüyor
    }. Eğer { coach-other-move } seçilirse: { $reply }

grade-best = en iyi
grade-inaccuracy = küçük hata
grade-mistake = hata
grade-blunder = büyük hata
graded-proven = { $grade ->
        [inaccuracy] Küçük hata
        [blunder] Büyük hata
       *[mistake] Hata
    }
graded-estimated = Belki { $grade ->
        [inaccuracy] küçük bir hata
        [blunder] büyük bir hata
       *[mistake] bir hata
    }
graded-change = { $before ->
        [win] galibiyeti
        [loss] yenilgiyi
       *[draw] beraberliği
    } { $after ->
        [win] galibiyete
        [draw] beraberliğe
       *[loss] yenilgiye
    } çeviriyor
graded-costs = { graded-proven }: { $stones } taş kaybettiriyor.
graded-changes-result = { graded-proven }: { $stones } taş kaybettiriyor ve { graded-change }.
graded-seems-to-cost = { graded-estimated }: yaklaşık { $stones } taş kaybettiriyor gibi (tahmin).
graded-game-unfinished = Oyun henüz bitmemiş.

takeaway-nth-move = { $who ->
        [you] senin { $nth }. hamlen
       *[other] { $who } için { $nth }. hamle
    }
takeaway-when = { $who ->
        [you] Senin { $nth }. hamlende
       *[other] { $who } için { $nth }. hamlede
    }
takeaway-praise = Hiç hata yok! { takeaway-when } { coach-move } tam isabetti.
takeaway-praise-estimated = Hata bulunamadı (tahmin). { takeaway-when } { coach-move } doğru seçimmiş gibi görünüyor.
takeaway-better = { takeaway-when } { coach-other-move } yerine { coach-move } daha iyi olurdu.
takeaway-better-estimated = { takeaway-when } { coach-other-move } yerine { coach-move } daha iyi olurmuş gibi görünüyor (tahmin).
