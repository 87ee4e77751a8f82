# Model-translated. No native speaker has reviewed it.

rail-label = Экраны
dialog-close = Закрыть
command-done = Готово
command-dismiss = Пропустить
command-wake = Вернуть
command-reopen = Открыть снова
command-snooze = Отложить
command-undo = Отменить
command-search = Поиск
command-back = Назад
command-palette = Палитра команд
command-keys = Сочетания клавиш
command-inbox = Входящие
command-settings = Настройки
search-placeholder = Поиск
search-clear = Очистить поиск
section-needs-you = Ждут вас
section-inbox = Входящие
section-chats = Чаты
section-snoozed = Отложенные
section-done = Готово
section-results = Результаты
row-time-left = ещё { $span }
row-awaits-answer = Ждёт вашего ответа
time-now = сейчас
time-just-now = только что
time-seconds = { $count } с
time-minutes = { $count } мин
time-hours = { $count } ч
time-days = { $count } дн.
time-ago = { $span } назад
ask-expires = Истекает через { $span }
ask-placeholder = Введите ответ…
ask-sending = Отправка через { $span }: { $answer }
ask-take-back = Отозвать
ask-send-now = Отправить сейчас
empty-title = Всё разобрано
empty-message = Сейчас вас ничего не ждёт. Roost сообщит, когда что-то появится.
no-match-title = Ничего не найдено
snooze-title = { $count ->
        [1] Отложить до…
        [one] Отложить { $count } запись до…
        [few] Отложить { $count } записи до…
        [many] Отложить { $count } записей до…
       *[other] Отложить { $count } записи до…
    }
snooze-later-today = Сегодня позже
snooze-in-three-hours = Через три часа
snooze-this-evening = Сегодня вечером
snooze-tomorrow-evening = Завтра вечером
snooze-tomorrow = Завтра утром
snooze-next-week = На следующей неделе
command-compose = Новый разговор
row-working = Работает…
talk-placeholder = Ответьте агенту…
talk-placeholder-queue = Напишите следующее сообщение…
talk-remove = Убрать
talk-stop = Остановить
talk-send = Отправить
queue-field-label = Сообщение в очереди
queue-waiting = В очереди до конца этого хода
queue-halted = Не отправлено: ход не был завершён
