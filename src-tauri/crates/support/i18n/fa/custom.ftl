# Model-translated. No native speaker has reviewed it.

custom-approve = تأیید
custom-reject = رد کردن
custom-open = ابزارک‌های سفارشی…
custom-revoke = لغو تأیید
