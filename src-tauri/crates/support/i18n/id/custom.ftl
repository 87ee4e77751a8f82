# Model-translated. No native speaker has reviewed it.

custom-approve = Setujui
custom-reject = Tolak
custom-open = Widget kustom…
custom-revoke = Cabut
