# Model-translated. No native speaker has reviewed it.

type-read-label = Прочитати
type-read-ask = Прочитайте й позначте як готове.
type-answer-label = Відповісти
type-answer-ask = Яка ваша відповідь?
type-decide-label = Вирішити
type-decide-ask = Що ви вирішили?
type-do-label = Зробити
type-do-ask = Зробіть і позначте як готове.
type-custom-ask = Перегляньте й позначте як готове.
