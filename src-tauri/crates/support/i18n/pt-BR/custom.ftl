# Model-translated. No native speaker has reviewed it.

custom-approve = Aprovar
custom-reject = Rejeitar
custom-open = Widgets personalizados…
custom-revoke = Revogar
