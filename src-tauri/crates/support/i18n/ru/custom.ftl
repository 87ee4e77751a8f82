# Model-translated. No native speaker has reviewed it.

custom-approve = Одобрить
custom-reject = Отклонить
custom-open = Свои виджеты…
custom-revoke = Отозвать
