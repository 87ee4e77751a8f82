# Model-translated. No native speaker has reviewed it.

connector-grant = Дозволити
connector-refuse = Відмовити
connector-confirm = Підтвердити
connector-deny = Заборонити
connector-revoke = Відкликати
connector-open = Переглянути
connector-more = Ще { $count } у розділі «Чекають на вас»
