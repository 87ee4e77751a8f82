# Model-translated. No native speaker has reviewed it.

custom-approve = Goedkeuren
custom-reject = Afwijzen
custom-open = Aangepaste widgets…
custom-revoke = Intrekken
