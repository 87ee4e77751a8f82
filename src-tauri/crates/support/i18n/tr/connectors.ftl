# Model-translated. No native speaker has reviewed it.

connector-grant = İzin ver
connector-refuse = Reddet
connector-confirm = Onayla
connector-deny = Reddet
connector-revoke = İzni kaldır
connector-open = İncele
connector-more = “Sizi bekleyenler” altında { $count } tane daha
