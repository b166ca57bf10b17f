bad-record-newer-format = biçimi “{ $text }”, bu sürüm ise yalnız “mancala 1” ve “mancala 2” okur; daha yeni bir sürüm okuyabilir
bad-record-only-read = bu yazım yalnız okunur; oyunlar .mancala, .ogn ya da .pgn olarak kaydedilir
bad-record-no-such-reason = { $tag } etiketi “{ $text }” diyor ama neden row, majority, no-move, repetition, resignation, timeout, agreement, stated ya da score olmalı
bad-record-too-deep = iç içe varyantlar { $most } düzeylik sınırı aşıyor
bad-record-not-a-mark = “{ $text }”, !, ?! ya da $14 gibi bir işaret değil
bad-record-in-variation = “{ $text }” varyantında: { $cause }
reader-unread-variation = { $cause }; yorum olarak saklandı

narration-over-by-agreement = Oyuncular sonuçta anlaştı.
narration-over-as-stated = Sonuç kayıtta belirtilmiş.
narration-draw-agreed = Oyun berabere
name-by-agreement = anlaşma
name-by-stated = beyan
name-by-score = skor

mark-good = İyi hamle
mark-mistake = Hata
mark-brilliant = Harika hamle
mark-blunder = Büyük hata
mark-interesting = İlginç hamle
mark-doubtful = Şüpheli hamle

mark-even = Eşit konum
mark-unclear = Belirsiz konum
mark-slightly-better = { $side } biraz daha iyi
mark-better = { $side } daha iyi
mark-winning = { $side } kazanıyor

study-one-source = Şunlardan yalnız birini ver: text, link, board.
study-no-such-game = { $number } numaralı oyun yok. Metinde { $games } oyun var; 0’dan sayılır.
study-no-such-node = Bu çalışmada { $number } numaralı hamle yok.
study-link-too-long = Bu çalışma bir bağlantıya sığmaz. Dosya olarak gönder.
