# Model-translated. No native speaker has reviewed it.

connector-grant = منح الإذن
connector-refuse = رفض
connector-confirm = تأكيد
connector-deny = منع
connector-revoke = سحب الإذن
connector-open = مراجعة
connector-more = المزيد في «بانتظارك»: { $count }
