# Model-translated. No native speaker has reviewed it.

type-read-label = Do przeczytania
type-read-ask = Przeczytaj i oznacz jako gotowe.
type-answer-label = Do odpowiedzi
type-answer-ask = Jaka jest Twoja odpowiedź?
type-decide-label = Do decyzji
type-decide-ask = Jaka jest Twoja decyzja?
type-do-label = Do zrobienia
type-do-ask = Zrób to i oznacz jako gotowe.
type-custom-ask = Sprawdź i oznacz jako gotowe.
