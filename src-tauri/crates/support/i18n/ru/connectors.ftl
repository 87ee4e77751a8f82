# Model-translated. No native speaker has reviewed it.

connector-grant = Разрешить
connector-refuse = Отказать
connector-confirm = Подтвердить
connector-deny = Запретить
connector-revoke = Отозвать
connector-open = Просмотреть
connector-more = Ещё { $count } в разделе «Ждут вас»
