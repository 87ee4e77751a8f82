# Model-translated. No native speaker has reviewed it.

rail-label = Екрани
dialog-close = Закрити
command-done = Готово
command-dismiss = Пропустити
command-wake = Повернути
command-reopen = Відкрити знову
command-snooze = Відкласти
command-undo = Скасувати
command-search = Пошук
command-back = Назад
command-palette = Палітра команд
command-keys = Комбінації клавіш
command-inbox = Вхідні
command-settings = Налаштування
search-placeholder = Пошук
search-clear = Очистити пошук
section-needs-you = Чекають на вас
section-inbox = Вхідні
section-chats = Чати
section-snoozed = Відкладені
section-done = Готово
section-results = Результати
row-time-left = ще { $span }
row-awaits-answer = Чекає на вашу відповідь
time-now = зараз
time-just-now = щойно
time-seconds = { $count } с
time-minutes = { $count } хв
time-hours = { $count } год
time-days = { $count } дн.
time-ago = { $span } тому
ask-expires = Спливає через { $span }
ask-placeholder = Введіть відповідь…
ask-sending = Надсилання через { $span }: { $answer }
ask-take-back = Відкликати
ask-send-now = Надіслати зараз
empty-title = Усе опрацьовано
empty-message = Зараз на вас нічого не чекає. Roost повідомить, коли щось з’явиться.
no-match-title = Нічого не знайдено
snooze-title = { $count ->
        [1] Відкласти до…
        [one] Відкласти { $count } запис до…
        [few] Відкласти { $count } записи до…
        [many] Відкласти { $count } записів до…
       *[other] Відкласти { $count } запису до…
    }
snooze-later-today = Сьогодні пізніше
snooze-in-three-hours = Через три години
snooze-this-evening = Сьогодні ввечері
snooze-tomorrow-evening = Завтра ввечері
snooze-tomorrow = Завтра вранці
snooze-next-week = Наступного тижня
command-compose = Нова розмова
row-working = Працює…
talk-placeholder = Дайте відповідь агентові…
talk-placeholder-queue = Напишіть наступне повідомлення…
talk-remove = Прибрати
talk-stop = Зупинити
talk-send = Надіслати
queue-field-label = Повідомлення в черзі
queue-waiting = У черзі до кінця цього ходу
queue-halted = Не надіслано: хід не було завершено
