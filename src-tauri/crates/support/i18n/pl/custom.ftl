# Model-translated. No native speaker has reviewed it.

custom-approve = Zatwierdź
custom-reject = Odrzuć
custom-open = Własne widżety…
custom-revoke = Cofnij zgodę
