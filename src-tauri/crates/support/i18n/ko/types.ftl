# Model-translated. No native speaker has reviewed it.

type-read-label = 읽기
type-read-ask = 읽은 뒤 완료로 표시하세요.
type-answer-label = 답변
type-answer-ask = 어떻게 답하시겠어요?
type-decide-label = 결정
type-decide-ask = 어떻게 결정하시겠어요?
type-do-label = 할 일
type-do-ask = 처리한 뒤 완료로 표시하세요.
type-custom-ask = 살펴본 뒤 완료로 표시하세요.
