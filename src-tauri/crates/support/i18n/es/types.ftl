# Model-translated. No native speaker has reviewed it.

type-read-label = Leer
type-read-how = Solo informativo. No hay nada que decidir; está hecho cuando {"{user}"} lo ha leído.
type-read-ask = Léelo y márcalo como hecho.
type-answer-label = Responder
type-answer-how = Una pregunta que solo {"{user}"} puede responder. Está hecho cuando se da la respuesta.
type-answer-ask = ¿Cuál es tu respuesta?
type-decide-label = Decidir
type-decide-how = Una decisión que debe tomar {"{user}"}. Nada avanza hasta que la tome.
type-decide-ask = ¿Qué decides?
type-do-label = Hacer
type-do-how = Algo que {"{user}"} debe hacer o delegar. Está hecho cuando el trabajo termina.
type-do-ask = Hazlo y márcalo como hecho.
type-custom-how = Trátalo como indique {"{user}"}.
type-custom-ask = Échale un vistazo y márcalo como hecho.
