# Model-translated. No native speaker has reviewed it.

connector-grant = Izinkan
connector-refuse = Tolak
connector-confirm = Konfirmasi
connector-deny = Tolak
connector-revoke = Cabut
connector-open = Tinjau
connector-more = { $count } lagi di “Menunggu Anda”
