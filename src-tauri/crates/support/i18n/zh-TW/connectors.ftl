# Model-translated. No native speaker has reviewed it.

connector-grant = 授權
connector-refuse = 拒絕
connector-confirm = 確認
connector-deny = 拒絕
connector-revoke = 撤銷
connector-open = 檢視
connector-more = 「待你處理」中還有 { $count } 項
