# Model-translated. No native speaker has reviewed it.

type-read-label = قراءة
type-read-ask = اقرأه، ثم علّمه كمنجز.
type-answer-label = إجابة
type-answer-ask = ما إجابتك؟
type-decide-label = قرار
type-decide-ask = ما قرارك؟
type-do-label = تنفيذ
type-do-ask = نفّذه، ثم علّمه كمنجز.
type-custom-ask = ألقِ نظرة، ثم علّمه كمنجز.
