refutation-answer-leads-to-gain = { refutation-answering } verip { refutation-later } { $turn } oynayarak { refutation-gain } { refutation-can-take }{ refutation-doubt }.
refutation-answer-sweep = { refutation-answering } { $opponent ->
        [you] verebilirsin
       *[other] verebilir
    }; oyun sonunda { refutation-shares } çıkar{ refutation-doubt }.
refutation-answer-stands = { refutation-answering } { $opponent ->
        [you] verebilirsin
       *[other] verebilir
    }; { $is_over ->
        [yes] sonunda { $who ->
            [you] sen oyunu { $own }–{ $theirs } { $standing ->
                [ahead] kazanırsın
                [level] berabere bitirirsin
               *[behind] kaybedersin
            }
           *[other] { $who } oyunu { $own }–{ $theirs } { $standing ->
                [ahead] kazanır
                [level] berabere bitirir
               *[behind] kaybeder
            }
        }
       *[no] iki taraf da { $turns } tur oynayınca { $who ->
            [you] sen { $own }–{ $theirs } { $standing ->
                [ahead] önde
                [level] başa baş
               *[behind] geride
            } olursun
           *[other] { $who } { $own }–{ $theirs } { $standing ->
                [ahead] önde
                [level] başa baş
               *[behind] geride
            } olur
        }
    }{ refutation-doubt }.
refutation-unseen-proven = Kayıp kanıtlı, ama kısa bir devam yolunda görünmeyecek kadar yavaş geliyor.

refutation-better-was = { $is_worse ->
        [yes] Daha
       *[no] Belki daha
    } iyisi { $best } olurdu
refutation-better-gains = { refutation-better-was }: { refutation-would }{ refutation-doubt }.
refutation-better-sweep = { refutation-better-was }: oyun sonunda { refutation-shares } çıkardı{ refutation-doubt }.
refutation-better-stands = { refutation-better-was }: { $is_over ->
        [yes] oyun { $own }–{ $theirs } biterdi
       *[no] hazinelerde durum { $own }–{ $theirs } olurdu
    }{ refutation-doubt }.

grade-unclear = belirsiz
graded-unclear = Belirsiz: { $is_settled ->
        [yes] buradan sonra sonuç kanıtlı ve göründüğünden yaklaşık { $stones } taş daha kötü
       *[no] oyunun dengesi burada yaklaşık { $stones } taş değişiyor
    }, ama motor başka bir hamlenin daha iyi olduğunu söyleyemiyor.
graded-proven-change = { graded-proven }: { graded-change }; bu kanıtlı.
graded-gives-away = { graded-proven }: { $was_won ->
        [yes] kanıtlı bir galibiyeti elden kaçırıyor
       *[no] en azından beraberlik kanıtlıyken oyunu kaybettiriyor
    }.
annotation-refutation = Bu devam yolu hatayı cezalandırır.
review-stopped = İnceleme erken durduruldu, bu yüzden ilk hamlelere yalnızca göz atıldı.

value-proven-win = { $who ->
        [you] Senin
       *[other] { $who }
    } için kanıtlı galibiyet, en az { $margin } farkla
value-proven-win-sentence = { value-proven-win }.
judgement-wins = Evet! { coach-move-first } kazandırır; bu kanıtlı.
