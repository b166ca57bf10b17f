lesson-title-slow = Acele etme
lesson-slow-1-text = Oyunun sonuna doğru, karşıya ilk taş göndermek zorunda kalan çoğu zaman kaybeder. Kendi bölgende kalan hamleler sana zaman kazandırır.
lesson-slow-1-praise = Kuzey ne yaparsa yapsın, artık kazanacağın kanıtlı. Öteki hamle galibiyeti elden kaçırır.
lesson-slow-2-text = Hazinede geridesin, ama sonucu kuyulardaki taşlar belirleyecek. Bırak, önce Kuzey’in bekleme hamleleri bitsin.
lesson-slow-2-praise = Yavaş oynamayı sürdür; Kuzey taşları sana göndermek zorunda kalır. Böyle kazanırsın, bu kanıtlı.
lesson-run-dry-text = Kuzey’in yalnız 2 taşı kaldı. Karşıya gönderdiğin her taş Kuzey’e yeni hamleler verir.
lesson-run-dry-praise = Kuzey yalnız o 2 taşla devam etmek zorunda; kazanacağın kanıtlı.
