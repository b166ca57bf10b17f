## Adlara ek gelmez: “Ada’nın kuyusu” yerine “Ada tarafındaki kuyu” denir.

coach-own-side = { $who ->
        [you] senin tarafındaki
       *[other] { $who } tarafındaki
    }
coach-opponents-side = { $opponent ->
        [you] senin tarafındaki
       *[other] { $opponent } tarafındaki
    }
coach-their-side = { $who ->
        [you] rakip taraftaki
       *[other] { coach-opponents-side }
    }
coach-into-own-store = { $who ->
        [you] senin hazinene
       *[other] { $who } tarafındaki hazineye
    }
coach-they = { $who ->
        [you] rakip
       *[other] { $opponent ->
            [you] sen
           *[other] { $opponent }
        }
    }
coach-for-who = { $who ->
        [you] senin için
       *[other] { $who } için
    }
coach-for-them = { $who ->
        [you] rakip için
       *[other] { $opponent ->
            [you] senin için
           *[other] { $opponent } için
        }
    }

## Bu üçü, başka değişkenler için name-which-pit gibidir.

coach-which-move = { $move } { $move ->
        [A] harfli
        [B] harfli
        [C] harfli
        [D] harfli
        [E] harfli
        [F] harfli
        [a] harfli
        [b] harfli
        [c] harfli
        [d] harfli
        [e] harfli
        [f] harfli
       *[other] numaralı
    }
coach-which-other = { $other } { $other ->
        [A] harfli
        [B] harfli
        [C] harfli
        [D] harfli
        [E] harfli
        [F] harfli
        [a] harfli
        [b] harfli
        [c] harfli
        [d] harfli
        [e] harfli
        [f] harfli
       *[other] numaralı
    }
coach-which-landing = { $landing } { $landing ->
        [A] harfli
        [B] harfli
        [C] harfli
        [D] harfli
        [E] harfli
        [F] harfli
        [a] harfli
        [b] harfli
        [c] harfli
        [d] harfli
        [e] harfli
        [f] harfli
       *[other] numaralı
    }

coach-move = { $form ->
        [swap] takas
        [written] { $move } hamlesi
       *[pit] { coach-which-move } kuyu
    }
coach-move-first = { $form ->
        [swap] Takas
        [written] { $move } hamlesi
       *[pit] { coach-which-move } kuyu
    }
coach-other-move = { $other_form ->
        [swap] takas
        [written] { $other } hamlesi
       *[pit] { coach-which-other } kuyu
    }
coach-into-place = { $owner ->
        [you] senin { $landing ->
            [store] hazinene
           *[pit] { coach-which-landing } kuyuna
        }
       *[other] { $owner } tarafındaki { $landing ->
            [store] hazineye
           *[pit] { coach-which-landing } kuyuya
        }
    }
coach-claim = { $claim ->
        [draw] Oyun berabere biter
        [win] { $who ->
            [you] Sen { $margin } farkla kazanırsın
           *[other] { $who } { $margin } farkla kazanır
        }
        [draw-at-least] { $who ->
            [you] En azından berabere kalırsın
           *[other] { $who } en azından berabere kalır
        }
        [even] Durum eşit görünüyor
       *[better] { $who ->
            [you] Yaklaşık { $margin } farkla avantajlı görünüyorsun
           *[other] { $who } yaklaşık { $margin } farkla avantajlı görünüyor
        }
    }

value-description = { coach-claim }
value-caption = { coach-claim }{ $assumes ->
        [yes] {" "}(en iyi oyunla)
       *[no] {""}
    }
value-verdict = { value-caption }.
value-at-least = en az { $value }
value-at-most = en çok { $value }
value-about = yaklaşık { $value }
values-explained = Değer, oradan sonra iki taraf da en iyi oynarsa hamleyi yapanın oyun sonundaki taş farkıdır.
value-chart-proven = { $who ->
        [you] en iyi oyunla sen kazanırsın
       *[other] en iyi oyunla { $who } kazanır
    }
value-chart-estimated = { $who ->
        [you] sen avantajlı görünüyorsun
       *[other] { $who } avantajlı görünüyor
    }

hint-play = Şunu oyna: { $turn }.
hint-play-estimated = En iyi görüneni oyna: { $turn }.
hint-swap = Takas yap.
hint-swap-estimated = Takas yap; en iyisi bu görünüyor.
hint-safety = { $is_safe ->
        [yes] ; { coach-for-them } alınacak taş da kalmaz
       *[no] {""}
    }
hint-sends-nothing = { name-which-pit } kuyu karşıya hiç taş göndermez{ hint-safety }.
hint-ends-in = { name-which-pit } kuyunun son taşı { coach-into-place } düşer{ hint-safety }.
hint-stores = { name-which-pit } kuyu, { coach-into-own-store } { $stones } taş ekler{ hint-safety }.
hint-only-move = Başka hamle yok.
hint-none-seems-better = İleriye bakınca daha iyi bir hamle görünmüyor.
hint-none-better = Sonuna kadar oynanınca bundan iyi hamle yok.
hint-others-cost = Öteki hamlelerin her biri sonunda en az { $stones } taş kaybettirir.

judgement-right = Evet! { $move } hamlesinden daha iyisi yok.
judgement-seems-right = { coach-move-first } en az öteki hamleler kadar iyi görünüyor (tahmin).
judgement-costs = { coach-move-first } yanlış: { $stones } taş kaybettirir.
judgement-costs-at-least = { coach-move-first } yanlış: en az { $stones } taş kaybettirir.
judgement-seems-to-cost = { coach-move-first } yanlış görünüyor: yaklaşık { $stones } taş kaybettiriyor gibi (tahmin).

threat-who = { $then ->
        [yes] O zaman { $who ->
            [you] sen
           *[other] { $who }
        }
       *[no] { $who ->
            [you] Sen
           *[other] { $who }
        }
    }
threat-can-take = { $who ->
        [you] alabilirsin
       *[other] alabilir
    }
threat-targets = { coach-opponents-side } { $count ->
        [one] şu kuyu boşalır
       *[other] şu kuyular boşalır
    }: { $targets }
threat-capture = { threat-who }, { coach-move } ile { $stones } taş { threat-can-take }; { threat-targets }.
threat-chain = { threat-who }, ek hamlelerle ({ $turn }) { $stones } taş { threat-can-take }; { threat-targets }.
threat-wrap = { threat-who }, { name-which-pit } kuyudaki { $sown } taşı tahtada dolaştırıp { $stones } taş { threat-can-take }; { threat-targets }.
threat-tuzdik = { threat-who }, { coach-move } ile { coach-opponents-side } { $targets } numaralı kuyuyu, içindeki { $stones } taşla birlikte tuzdık olarak { threat-can-take }.
threat-long-turn = { threat-who }, tek turda hazineye { $stones } taş { threat-can-take }: { $turn }.
warning-throws-away-win = { coach-move-first }, kesin bir galibiyeti elden kaçırır.
