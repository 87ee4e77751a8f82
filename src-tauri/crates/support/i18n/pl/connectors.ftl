# Model-translated. No native speaker has reviewed it.

connector-grant = Zezwól
connector-refuse = Odmów
connector-confirm = Potwierdź
connector-deny = Odmów
connector-revoke = Cofnij zgodę
connector-open = Przejrzyj
connector-more = Jeszcze { $count } w sekcji „Czeka na Ciebie”
