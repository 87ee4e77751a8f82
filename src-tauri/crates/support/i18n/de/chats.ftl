# Model-translated. No native speaker has reviewed it.

chats-your-move = Du bist dran
chats-stalled = Stockt
chats-working = Arbeitet
chats-done = Erledigt
chats-guess = { $state } (vermutet)
chats-quoted = „{ $note }“
chats-interrupted = Du hast ihn unterbrochen.
chats-gone = Sein Prozess endete mitten in einem Durchgang.
chats-minutes = { $count } Min.
chats-hours = { $count } Std.
chats-days = { $count } Tg.
chats-this-chat = Dieser Chat
chats-unknown = Über diesen Chat ist nichts bekannt.
chats-waiting = { $count ->
        [0] Kein Chat wartet auf dich.
        [one] 1 Chat wartet auf dich:
       *[other] { $count } Chats warten auf dich:
    }
chats-count = { $state }: { $count }
chats-more = … und { $count } mehr
chats-elsewhere = Anderswo wartend: { $count }. Frag per Direktnachricht, um zu sehen, welche.
chats-forgotten = Dieser Chat ist bis zu seiner nächsten Nachricht vergessen.
chats-forgotten-stale = Vergessene inaktive Chats: { $count }
chats-direct-only = Das geht nur in einer Direktnachricht.
chats-error = Roost kann seine Chats nicht lesen: { $cause }
chats-help =
    /ball: wer in diesem Chat dran ist
    /ball all: was am längsten wartet und was stockt, arbeitet oder erledigt ist
    /ball all hide: dasselbe ohne Namen
    /ball more: alle wartenden Chats
    /ball done: die erledigten Chats
    /ball forget: diesen Chat vergessen
    /ball forget stale: die als inaktiv ausgeblendeten Chats vergessen
chats-ask-waiting = Er wartet auf dich.
chats-ask-silent = Seit einer Weile ist keine Arbeit zu erkennen.
chats-ask-promised = Darauf folgte nichts: „{ $note }“
chats-ask-failed = Der Durchgang ist fehlgeschlagen. { $note }
chats-ask-background = Die Arbeit läuft im Hintergrund.
chats-ask-approve = Erlauben? { $what }
chats-ask-plan = Plan genehmigen?
chats-closed-ended = die Sitzung wurde beendet
chats-closed-idle = seit Tagen inaktiv
chats-closed-muted = die Quelle ist stummgeschaltet
chats-closed-forgotten = der Chat wurde vergessen
chats-closed-elsewhere = im Chat selbst geklärt
chats-allow = Erlauben
chats-deny = Ablehnen
chats-no-command = „{ $arguments }“ ist kein Befehl von `roost ball`. Versuche all, more, done, all hide, forget stale oder judge.
chats-not-a-chat = Roost verfolgt diesen Chat nicht mehr.
chats-outside = Dieser Chat findet außerhalb von Roost statt, daher lässt sich dazu keine Unterhaltung beginnen.
chats-reply-terminal = Deine Antwort setzt die Sitzung über die Befehlszeile von Hermes fort. Ein noch offenes Terminal zeigt sie nicht an.
chats-reply-api = Deine Nachricht geht über den API-Server von Hermes. Die Antwort erscheint hier und wird nicht auf { $platform } gepostet.
chats-reply-platform = Antworte auf { $platform }. Mit eingeschaltetem API-Server von Hermes könntest du auch hier antworten.
chats-reply-busy = Der Chat ist mitten in einem Durchgang. Antworte dort, wo er läuft.
chats-closed-no-window = nur noch im Terminal zu beantworten
