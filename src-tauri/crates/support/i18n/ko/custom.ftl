# Model-translated. No native speaker has reviewed it.

custom-approve = 승인
custom-reject = 거부
custom-open = 사용자 지정 위젯…
custom-revoke = 철회
