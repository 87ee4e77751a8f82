# Model-translated. No native speaker has reviewed it.

type-read-label = 閱讀
type-read-ask = 讀完後標示為完成。
type-answer-label = 回答
type-answer-ask = 你的回答是什麼？
type-decide-label = 決定
type-decide-ask = 你的決定是什麼？
type-do-label = 執行
type-do-ask = 做完後標示為完成。
type-custom-ask = 看過後標示為完成。
