# Model-translated. No native speaker has reviewed it.

type-read-label = Lezen
type-read-ask = Lees het en markeer het als klaar.
type-answer-label = Antwoorden
type-answer-ask = Wat is je antwoord?
type-decide-label = Beslissen
type-decide-ask = Wat beslis je?
type-do-label = Doen
type-do-ask = Doe het en markeer het als klaar.
type-custom-ask = Bekijk het en markeer het als klaar.
