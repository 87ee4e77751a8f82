# Model-translated. No native speaker has reviewed it.

connector-grant = Autorizar
connector-refuse = Recusar
connector-confirm = Confirmar
connector-deny = Negar
connector-revoke = Revogar
connector-open = Revisar
connector-more = Mais { $count } em “Precisa de você”
