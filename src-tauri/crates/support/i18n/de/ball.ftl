# Model-translated. No native speaker has reviewed it.

ball-your-move = Du bist dran
ball-stalled = Stockt
ball-working = Arbeitet
ball-done = Erledigt
ball-guess = { $state } (vermutet)
ball-quoted = „{ $note }“
ball-interrupted = Du hast ihn unterbrochen.
ball-gone = Sein Prozess endete mitten in einem Durchgang.
ball-minutes = { $count } Min.
ball-hours = { $count } Std.
ball-days = { $count } Tg.
ball-this-chat = Dieser Chat
ball-unknown = Über diesen Chat ist nichts bekannt.
ball-waiting = { $count ->
        [0] Kein Chat wartet auf dich.
        [one] 1 Chat wartet auf dich:
       *[other] { $count } Chats warten auf dich:
    }
ball-count = { $state }: { $count }
ball-more = … und { $count } mehr
ball-elsewhere = Anderswo wartend: { $count }. Frag per Direktnachricht, um zu sehen, welche.
ball-forgotten = Dieser Chat ist bis zu seiner nächsten Nachricht vergessen.
ball-forgotten-stale = Vergessene inaktive Chats: { $count }
ball-direct-only = Das geht nur in einer Direktnachricht.
ball-trouble = Roost kann seine Chats nicht lesen: { $cause }
ball-help =
    /ball: wer in diesem Chat dran ist
    /ball all: was am längsten wartet und was stockt, arbeitet oder erledigt ist
    /ball all hide: dasselbe ohne Namen
    /ball more: alle wartenden Chats
    /ball done: die erledigten Chats
    /ball forget: diesen Chat vergessen
    /ball forget stale: die als inaktiv ausgeblendeten Chats vergessen
ball-ask-waiting = Er wartet auf dich.
ball-ask-silent = Seit einer Weile ist keine Arbeit zu erkennen.
ball-ask-promised = Darauf folgte nichts: „{ $note }“
ball-ask-failed = Der Durchgang ist fehlgeschlagen. { $note }
ball-ask-background = Die Arbeit läuft im Hintergrund.
ball-ask-approve = Erlauben? { $what }
ball-ask-plan = Plan genehmigen?
ball-closed-ended = die Sitzung wurde beendet
ball-closed-idle = seit Tagen inaktiv
ball-closed-muted = die Quelle ist stummgeschaltet
ball-closed-forgotten = der Chat wurde vergessen
ball-closed-elsewhere = im Chat selbst geklärt
ball-allow = Erlauben
ball-deny = Ablehnen
ball-no-command = „{ $arguments }“ ist kein Befehl von `roost ball`. Versuche all, more, done, all hide, forget stale oder judge.
ball-not-a-chat = Roost verfolgt diesen Chat nicht mehr.
ball-outside = Dieser Chat findet außerhalb von Roost statt, daher lässt sich dazu keine Unterhaltung beginnen.
ball-reply-terminal = Deine Antwort setzt die Sitzung über die Befehlszeile von Hermes fort. Ein noch offenes Terminal zeigt sie nicht an.
ball-reply-api = Deine Nachricht geht über den API-Server von Hermes. Die Antwort erscheint hier und wird nicht auf { $platform } gepostet.
ball-reply-platform = Antworte auf { $platform }. Mit eingeschaltetem API-Server von Hermes könntest du auch hier antworten.
ball-reply-busy = Der Chat ist mitten in einem Durchgang. Antworte dort, wo er läuft.
ball-closed-no-window = nur noch im Terminal zu beantworten
