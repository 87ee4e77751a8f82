# Model-translated. No native speaker has reviewed it.

type-read-label = Baca
type-read-ask = Baca, lalu tandai selesai.
type-answer-label = Jawab
type-answer-ask = Apa jawaban Anda?
type-decide-label = Putuskan
type-decide-ask = Apa keputusan Anda?
type-do-label = Kerjakan
type-do-ask = Kerjakan, lalu tandai selesai.
type-custom-ask = Periksa, lalu tandai selesai.
