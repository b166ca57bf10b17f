tui-lessons-title = { $game } öğren
tui-lessons-finished = { $finished } / { $count } bitti
tui-lessons-rules = Kurallar, birer birer.
tui-lessons-has-badge = { $badge } rozeti senin!
tui-lessons-earns-badge = “{ $chapter }” bölümü { $badge } rozetini kazandırır.
tui-practice = Sayma alıştırması
tui-practice-help = Sınırsız sorular: son taş nereye düşer, kaç taş alırsın?
tui-practice-answered = { $count } cevap
tui-lesson-step = adım { $number } / { $count }
tui-lesson-how-many = Kaç tane? { $typed }

tui-puzzle-title = Bulmaca: { $game }, { $difficulty }, { $theme }
tui-puzzle-any-theme = her konu
tui-puzzle-solved = { $solved } çözüldü
tui-puzzle-daily = Günün bulmacası
tui-puzzle-streak = üst üste { $days } gün
tui-puzzle-mistake = Bulmaca: { $game } oyunundaki hatan
tui-puzzle-mistakes = Bulmaca: hataların
tui-puzzle-due = { $count } kaldı
tui-puzzle-skipped = Atladıkların bir dahaki sefere seni bekliyor.
tui-puzzle-finding = Bulmaca aranıyor...
tui-puzzle-right = Doğru! { $sentence }
tui-puzzle-hint = İpucu: { $sentence }

tui-review = İnceleme
tui-review-of-game = { $number }. setin incelemesi
tui-review-accuracies = İsabet: { $players }
tui-review-accuracy = { $is_exact ->
    [yes] { $name } %{ $percent }
   *[no] { $name } yaklaşık %{ $percent }
}
tui-review-progress = İnceleniyor: { $done } / { $count } hamle
tui-review-move = Hamle { $number } / { $count }, { $nth_move }: { $played }.
tui-review-turning-point = { $is_exact ->
    [yes] Dönüm noktası buydu.
   *[no] Dönüm noktası bu gibi görünüyor.
}
tui-review-best-of-game = { $is_exact ->
    [yes] Oyunun en iyi hamlesi buydu.
   *[no] Oyunun en iyi hamlesi bu gibi görünüyor.
}
tui-review-best = { $is_exact ->
    [yes] En iyi hamle.
   *[no] En iyisi gibi görünüyor (tahmin).
}
tui-review-forced = Başka hamle yoktu.
tui-review-after = Sonrası: { $sentence }
tui-review-note-played = oynadı
tui-review-note-move = hamle
tui-review-note-best = { $is_exact ->
    [yes] en iyi
   *[no] iyi?
}

tui-retry-why-not = Niye olmaz?
tui-retry-step = Adım { $number } / { $count }
tui-retry-again = Yine dene
tui-retry-playing-on = Oyuna devam
tui-retry-not-saved = Bu oyun kaydedilmez
tui-retry-play-on = Buradan devam et.
tui-retry-find = { $who ->
    [you] Kendin için en iyi hamleyi bul.
   *[other] { $who } için en iyi hamleyi bul.
}

tui-analysis-title = Analiz: { $game }
tui-analysis-proving = kanıtlıyor...
tui-analysis-proven = hepsi kanıtlı
tui-analysis-estimate = ~ tahmin demek
tui-analysis-type-pit = { $name }, kuyu { $pit }: taş sayısını yaz, sonraki için Boşluk tuşuna bas.
tui-analysis-type-store = { $name }, hazine: taş sayısını yaz, sonraki için Boşluk tuşuna bas.
tui-analysis-miscount = Tahtada { $usual } yerine { $found } taş var.
