# Model-translated. No native speaker has reviewed it.

custom-approve = 核准
custom-reject = 駁回
custom-open = 自訂小工具…
custom-revoke = 撤銷
