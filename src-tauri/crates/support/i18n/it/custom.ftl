# Model-translated. No native speaker has reviewed it.

custom-approve = Approva
custom-reject = Rifiuta
custom-open = Widget personalizzati…
custom-revoke = Revoca
