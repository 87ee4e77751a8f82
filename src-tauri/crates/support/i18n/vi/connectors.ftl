# Model-translated. No native speaker has reviewed it.

connector-grant = Cấp quyền
connector-refuse = Từ chối
connector-confirm = Xác nhận
connector-deny = Từ chối
connector-revoke = Thu hồi
connector-open = Xem xét
connector-more = Còn { $count } mục trong “Cần bạn xử lý”
