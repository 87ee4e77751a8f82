# Model-translated. No native speaker has reviewed it.

type-read-label = Đọc
type-read-ask = Đọc rồi đánh dấu là xong.
type-answer-label = Trả lời
type-answer-ask = Câu trả lời của bạn là gì?
type-decide-label = Quyết định
type-decide-ask = Bạn quyết định thế nào?
type-do-label = Làm
type-do-ask = Làm rồi đánh dấu là xong.
type-custom-ask = Xem qua rồi đánh dấu là xong.
