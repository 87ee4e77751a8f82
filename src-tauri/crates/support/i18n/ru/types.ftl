# Model-translated. No native speaker has reviewed it.

type-read-label = Прочитать
type-read-ask = Прочитайте и отметьте как готовое.
type-answer-label = Ответить
type-answer-ask = Каков ваш ответ?
type-decide-label = Решить
type-decide-ask = Что вы решили?
type-do-label = Сделать
type-do-ask = Сделайте и отметьте как готовое.
type-custom-ask = Посмотрите и отметьте как готовое.
