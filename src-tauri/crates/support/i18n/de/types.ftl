# Model-translated. No native speaker has reviewed it.

type-read-label = Lesen
type-read-how = Zur Information. Es ist nichts zu entscheiden; erledigt, sobald {"{user}"} es gelesen hat.
type-read-ask = Lesen, dann als erledigt markieren.
type-answer-label = Antworten
type-answer-how = Eine Frage, die nur {"{user}"} beantworten kann. Erledigt, sobald die Antwort vorliegt.
type-answer-ask = Wie lautet deine Antwort?
type-decide-label = Entscheiden
type-decide-how = Eine Entscheidung, die {"{user}"} trifft. Bis dahin geht nichts weiter.
type-decide-ask = Wie entscheidest du?
type-do-label = Ausführen
type-do-how = Eine Aufgabe, die {"{user}"} übernimmt oder abgibt. Erledigt, sobald die Arbeit getan ist.
type-do-ask = Ausführen, dann als erledigt markieren.
type-custom-how = So behandeln, wie {"{user}"} es sagt.
type-custom-ask = Ansehen, dann als erledigt markieren.
