# Model-translated. No native speaker has reviewed it.

type-read-label = Lire
type-read-how = Pour information. Rien à décider ; c’est terminé dès que {"{user}"} l’a lu.
type-read-ask = Lisez-le, puis marquez-le comme terminé.
type-answer-label = Répondre
type-answer-how = Une question dont la réponse revient à {"{user}"} uniquement. C’est terminé dès la réponse donnée.
type-answer-ask = Quelle est votre réponse ?
type-decide-label = Décider
type-decide-how = Un choix qui revient à {"{user}"}. Rien n’avance tant qu’il n’est pas fait.
type-decide-ask = Que décidez-vous ?
type-do-label = Faire
type-do-how = Un travail que {"{user}"} doit faire ou déléguer. C’est terminé une fois le travail achevé.
type-do-ask = Faites-le, puis marquez-le comme terminé.
type-custom-how = À traiter comme l’indique {"{user}"}.
type-custom-ask = Jetez-y un œil, puis marquez-le comme terminé.
