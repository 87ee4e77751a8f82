# Model-translated. No native speaker has reviewed it.

type-read-label = Da leggere
type-read-ask = Leggilo, poi segnalo come fatto.
type-answer-label = Da rispondere
type-answer-ask = Qual è la tua risposta?
type-decide-label = Da decidere
type-decide-ask = Che cosa decidi?
type-do-label = Da fare
type-do-ask = Fallo, poi segnalo come fatto.
type-custom-ask = Dai un’occhiata, poi segnalo come fatto.
