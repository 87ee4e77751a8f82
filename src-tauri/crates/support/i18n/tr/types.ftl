# Model-translated. No native speaker has reviewed it.

type-read-label = Oku
type-read-ask = Okuyun, sonra tamamlandı olarak işaretleyin.
type-answer-label = Yanıtla
type-answer-ask = Yanıtınız nedir?
type-decide-label = Karar ver
type-decide-ask = Kararınız nedir?
type-do-label = Yap
type-do-ask = Yapın, sonra tamamlandı olarak işaretleyin.
type-custom-ask = Göz atın, sonra tamamlandı olarak işaretleyin.
