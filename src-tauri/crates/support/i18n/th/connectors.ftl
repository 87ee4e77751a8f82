# Model-translated. No native speaker has reviewed it.

connector-grant = ให้สิทธิ์
connector-refuse = ปฏิเสธ
connector-confirm = ยืนยัน
connector-deny = ไม่อนุญาต
connector-revoke = เพิกถอน
connector-open = ตรวจสอบ
connector-more = อีก { $count } รายการใน “รอคุณอยู่”
