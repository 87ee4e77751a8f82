# Model-translated. No native speaker has reviewed it.

custom-approve = อนุมัติ
custom-reject = ปฏิเสธ
custom-open = วิดเจ็ตที่กำหนดเอง…
custom-revoke = เพิกถอน
