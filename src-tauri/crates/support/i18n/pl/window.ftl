# Model-translated. No native speaker has reviewed it.

rail-label = Ekrany
dialog-close = Zamknij
command-done = Gotowe
command-dismiss = Pomiń
command-wake = Przywróć
command-reopen = Otwórz ponownie
command-snooze = Odłóż
command-undo = Cofnij
command-search = Szukaj
command-back = Wstecz
command-palette = Paleta poleceń
command-keys = Skróty klawiszowe
command-inbox = Skrzynka
command-settings = Ustawienia
search-placeholder = Szukaj
search-clear = Wyczyść wyszukiwanie
section-needs-you = Czeka na Ciebie
section-inbox = Skrzynka
section-chats = Czaty
section-snoozed = Odłożone
section-done = Gotowe
section-results = Wyniki
row-time-left = jeszcze { $span }
row-awaits-answer = Czeka na Twoją odpowiedź
time-now = teraz
time-just-now = przed chwilą
time-seconds = { $count } s
time-minutes = { $count } min
time-hours = { $count } godz.
time-days = { $count ->
        [one] { $count } dzień
       *[other] { $count } dni
    }
time-ago = { $span } temu
ask-expires = Wygasa za { $span }
ask-placeholder = Wpisz odpowiedź…
ask-sending = Wysyłanie za { $span }: { $answer }
ask-take-back = Wycofaj
ask-send-now = Wyślij teraz
empty-title = Skrzynka jest pusta
empty-message = Nic na Ciebie nie czeka. Roost da znać, gdy coś się pojawi.
no-match-title = Nic nie znaleziono
snooze-title = { $count ->
        [one] Odłóż do…
        [few] Odłóż { $count } elementy do…
        [many] Odłóż { $count } elementów do…
       *[other] Odłóż { $count } elementu do…
    }
snooze-later-today = Później dzisiaj
snooze-in-three-hours = Za trzy godziny
snooze-this-evening = Dziś wieczorem
snooze-tomorrow-evening = Jutro wieczorem
snooze-tomorrow = Jutro rano
snooze-next-week = W przyszłym tygodniu
command-compose = Nowa rozmowa
row-working = Pracuje…
talk-placeholder = Odpowiedz agentowi…
talk-placeholder-queue = Napisz następną wiadomość…
talk-remove = Usuń
talk-stop = Zatrzymaj
talk-send = Wyślij
queue-field-label = Wiadomość w kolejce
queue-waiting = W kolejce do końca tej tury
queue-halted = Nie wysłano, bo tura nie została ukończona
