documents-other-version = { $name } (öteki sürüm)
documents-too-large = “{ $name }” saklanamayacak kadar büyük. Sınır { $megabytes } MB.
documents-full = Bu cihazın depolama alanı dolu, bu yüzden bu saklanmadı.
documents-refused = Bu tarayıcı depolama alanını açmıyor, bu yüzden hiçbir şey okunamıyor ve saklanamıyor.
documents-in-backup = Ayrıca çalışma ya da turnuva gibi { $count } belge var.
documents-not-in-backup = Bu tarayıcıdaki çalışmalar ve turnuvalar okunamadı, bu yüzden dosyada yoklar.
