# Model-translated. No native speaker has reviewed it.

connector-grant = Autorizza
connector-refuse = Rifiuta
connector-confirm = Conferma
connector-deny = Nega
connector-revoke = Revoca
connector-open = Esamina
connector-more = Ancora { $count } in «In attesa di te»
