# Model-translated. No native speaker has reviewed it.

type-read-label = 確認
type-read-how = お知らせです。決めることはなく、{"{user}"}が読めば完了です。
type-read-ask = 読んだら完了にしてください。
type-answer-label = 回答
type-answer-how = {"{user}"}にしか答えられない質問です。回答すれば完了です。
type-answer-ask = 回答をお願いします。
type-decide-label = 判断
type-decide-how = {"{user}"}が決める事柄です。決まるまで先には進みません。
type-decide-ask = どうしますか？
type-do-label = 作業
type-do-how = {"{user}"}が行うか、誰かに任せるタスクです。作業が終われば完了です。
type-do-ask = 作業が済んだら完了にしてください。
type-custom-how = {"{user}"}の指示どおりに扱います。
type-custom-ask = 確認したら完了にしてください。
