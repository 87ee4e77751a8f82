# Model-translated. No native speaker has reviewed it.

connector-grant = 허용
connector-refuse = 거절
connector-confirm = 확인
connector-deny = 거부
connector-revoke = 철회
connector-open = 검토
connector-more = ‘확인 필요’에 { $count }개 더 있음
