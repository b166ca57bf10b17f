bad-record-on-line = satır { $line }: { $cause }
bad-record-in-rules = kurallarda: { $cause }
bad-record-in-position = başlangıç konumunda: { $cause }

bad-record-empty = içinde oyun yok: ne etiket var ne de hamle
bad-record-too-large = { $most } MiB sınırını aşıyor
bad-record-too-many-moves = bir oyun { $most } hamle sınırını aşıyor
bad-record-too-many-games = bir dosya için { $games } oyun ya da { $moves } hamle sınırını aşıyor
bad-record-several-games = içinde { $games } oyun var, oysa bir oyun bekleniyordu
bad-record-not-text = UTF-8 metni değil; ya bozuk ya da bir oyun kaydı değil
bad-record-not-utf8 = metnin bir bölümü UTF-8 değil; bir düzenleyicide açıp UTF-8 olarak kaydet
bad-record-not-oware = OGN yalnız takas kuralı olmayan Oware oyunlarını tutar
bad-record-not-one-game = bir OGN dosyası bütün maçı değil, tek bir oyunu tutar

bad-record-malformed-tag = etiket tek satırda ve [Ad "değer"] biçiminde olmalı
bad-record-repeated-tag = { $tag } etiketi bir oyunda iki kez verilmiş
bad-record-no-winner = { $tag } etiketi “{ $text }” diyor ama S ya da N diyen bir Winner etiketi yok
bad-record-finished = { $tag } etiketi “{ $text }” diyor ama hamleler oyunu bitiriyor
bad-record-unfinished = { $tag } etiketi “{ $text }” diyor ama hamleler oyunu bitirmiyor
bad-record-other-ending = { $tag } etiketi “{ $text }” diyor ama hamleler oyunu { $south }-{ $north } bitiriyor (neden: { $reason })

bad-record-unclosed = burada açılan { $bracket } hiç kapanmıyor
bad-record-not-a-move = “{ $text }” bir hamle değil; hamle bir kuyunun numarası ya da harfidir, yorumlar ise { "{" } ile { "}" } arasına yazılır
bad-record-wrong-side = { $ply } numaralı yarım hamle { $side } için yazılmış ama sırası gelen { $mover }
bad-record-illegal-move = { $ply } numaralı yarım hamle ({ $written }) kurallara aykırı: { $cause }
bad-record-ends-in-pit = { $ply } numaralı yarım hamle “{ $text }” diye yazılmış ama bu hamle { $side } tarafındaki { name-which-pit } kuyuda bitiyor
bad-record-ends-in-store = { $ply } numaralı yarım hamle “{ $text }” diye yazılmış ama bu hamle { $side } tarafındaki hazinede bitiyor

bad-record-two-games = “{ $text }” hem { $one } hem de { $other } olarak okunabilir; oyunun adını belirt
bad-record-board-or-moves = “{ $text }” hem tahta hem de hamleler olarak okunabilir; tahtaya sırası gelen tarafı ekle ya da hamlelerin önüne “moves” yaz
bad-record-two-numberings = “{ $text }” içinde Kuzey’in kuyuları hem { $first }–{ $last } hem de { $other_first }–{ $other_last } olarak okunabilir; her bölgeyi 1’den başlayarak numarala
bad-record-number-among-letters = “{ $text }” hem hamle hem de hamle numarası olarak okunabilir; hamlelerin hepsini harfle ya da hepsini sayıyla yaz
bad-record-number-with-sign = “{ $text }” hem hamle hem de hamle numarası olarak okunabilir; hamleden sonraki işareti kaldır

storage-no-data-folder = kaydedilecek bir ev klasörü yok; MANCALA_HOME değişkenini ayarla
storage-cannot-read = { $path } okunamıyor: { $cause }
storage-cannot-write = { $path } yazılamıyor: { $cause }
storage-cannot-save-as = { $path } olarak kaydedilemiyor: { $cause }
storage-exists = { $path } zaten var
storage-changed = { $path } dosyasını başka bir program değiştirmiş
storage-in-use = { $path } başka bir programda açık
storage-not-a-file = sıradan bir dosya değil

reader-in-game = oyun { $number }: { $note }
reader-not-utf8 = bazı harfler UTF-8 değil ve { "\uFFFD" } olarak okundu; onları korumak için dosyayı bir düzenleyicide açıp UTF-8 olarak kaydet
reader-guessed-game = oyunun adı verilmemiş, bu yüzden { $rules } olarak okundu
reader-read-as-board = sayılar kurallara uygun hamleler değil, bu yüzden tahta olarak okundu
reader-empty-stores = yalnız iki bölge verilmiş, bu yüzden hazineler boş ve sıra Güney’de
reader-stores-last = tireli sayılar Oware sırasıyla okundu: Güney’in kuyuları, Kuzey’in kuyuları, sonra iki hazine; önce Güney’in kuyuları ile hazinesi, sonra Kuzey’inkiler gelsin istersen [ ] içinde liste olarak yaz
reader-store-after-row = yalın sayılar önce Güney’in kuyuları ile hazinesi, sonra Kuzey’inkiler olarak okundu; önce iki bölge, sonra iki hazine gelsin istersen aralarına tire koy
reader-miscount = konumda { $usual } yerine { $found } taş var; sayıları ve hazineleri kontrol et
reader-renumbered = Kuzey’in kuyuları { $first }–{ $last } olarak okundu
reader-played-on = oyun { $moves } hamle sonunda { $south }-{ $north } bitiyor; ondan sonra oynanan { $late } hamle yorum olarak saklandı
reader-stated-result = hamleler belirtilen sonuca ({ $result }) varmıyor; o sonuç { $tag } etiketinde saklandı
