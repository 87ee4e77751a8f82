# Model-translated. No native speaker has reviewed it.

type-read-label = อ่าน
type-read-ask = อ่านแล้วทำเครื่องหมายว่าเสร็จ
type-answer-label = ตอบ
type-answer-ask = คำตอบของคุณคืออะไร
type-decide-label = ตัดสินใจ
type-decide-ask = คุณตัดสินใจอย่างไร
type-do-label = ทำ
type-do-ask = ทำแล้วทำเครื่องหมายว่าเสร็จ
type-custom-ask = ดูแล้วทำเครื่องหมายว่าเสร็จ
