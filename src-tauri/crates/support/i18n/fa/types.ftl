# Model-translated. No native speaker has reviewed it.

type-read-label = خواندن
type-read-ask = بخوانید، سپس علامت انجام‌شده بزنید.
type-answer-label = پاسخ
type-answer-ask = پاسخ شما چیست؟
type-decide-label = تصمیم
type-decide-ask = تصمیم شما چیست؟
type-do-label = انجام
type-do-ask = انجامش دهید، سپس علامت انجام‌شده بزنید.
type-custom-ask = نگاهی بیندازید، سپس علامت انجام‌شده بزنید.
