# Model-translated. No native speaker has reviewed it.

custom-approve = Phê duyệt
custom-reject = Từ chối
custom-open = Tiện ích tùy chỉnh…
custom-revoke = Thu hồi
