# Model-translated. No native speaker has reviewed it.

type-read-label = 阅读
type-read-how = 仅供了解，无需决定；{"{user}"}读过即完成。
type-read-ask = 读完后标为完成。
type-answer-label = 回答
type-answer-how = 只有{"{user}"}能回答的问题，回答后即完成。
type-answer-ask = 你的回答是？
type-decide-label = 决定
type-decide-how = 需要{"{user}"}做出的选择。决定之前不会继续。
type-decide-ask = 你的决定是？
type-do-label = 待办
type-do-how = 需要{"{user}"}去做或转交的事，做完即完成。
type-do-ask = 做完后标为完成。
type-custom-how = 按{"{user}"}的指示处理。
type-custom-ask = 看过后标为完成。
