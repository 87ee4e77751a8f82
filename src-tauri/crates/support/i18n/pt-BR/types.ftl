# Model-translated. No native speaker has reviewed it.

type-read-label = Ler
type-read-ask = Leia e marque como concluído.
type-answer-label = Responder
type-answer-ask = Qual é a sua resposta?
type-decide-label = Decidir
type-decide-ask = O que você decide?
type-do-label = Fazer
type-do-ask = Faça e marque como concluído.
type-custom-ask = Dê uma olhada e marque como concluído.
