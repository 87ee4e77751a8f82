# Model-translated. No native speaker has reviewed it.

custom-approve = Onayla
custom-reject = Reddet
custom-open = Özel bileşenler…
custom-revoke = Onayı kaldır
