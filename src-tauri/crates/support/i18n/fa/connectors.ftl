# Model-translated. No native speaker has reviewed it.

connector-grant = اعطای مجوز
connector-refuse = رد کردن
connector-confirm = تأیید
connector-deny = رد کردن
connector-revoke = لغو مجوز
connector-open = بررسی
connector-more = { $count } مورد دیگر در «در انتظار شما»
