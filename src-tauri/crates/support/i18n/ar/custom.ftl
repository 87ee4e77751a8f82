# Model-translated. No native speaker has reviewed it.

custom-approve = موافقة
custom-reject = رفض
custom-open = ودجات مخصّصة…
custom-revoke = سحب الموافقة
