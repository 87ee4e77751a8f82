# Model-translated. No native speaker has reviewed it.

connector-grant = Toestaan
connector-refuse = Weigeren
connector-confirm = Bevestigen
connector-deny = Weigeren
connector-revoke = Intrekken
connector-open = Bekijken
connector-more = Nog { $count } onder ‘Wacht op jou’
