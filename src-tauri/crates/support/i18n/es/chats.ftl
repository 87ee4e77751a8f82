# Model-translated. No native speaker has reviewed it.

chats-your-move = Te toca
chats-stalled = Estancado
chats-working = Trabajando
chats-done = Hecho
chats-guess = { $state } (suposición)
chats-quoted = «{ $note }»
chats-interrupted = Lo interrumpiste.
chats-gone = Su proceso terminó en mitad de un turno.
chats-minutes = { $count } min
chats-hours = { $count } h
chats-days = { $count } d
chats-this-chat = Este chat
chats-unknown = No se sabe nada de este chat.
chats-waiting = { $count ->
        [0] Ningún chat te espera.
        [one] 1 chat te espera:
       *[other] { $count } chats te esperan:
    }
chats-count = { $state }: { $count }
chats-more = … y { $count } más
chats-elsewhere = En espera en otros sitios: { $count }. Pregunta por mensaje directo para ver cuáles.
chats-forgotten = Este chat queda olvidado hasta su próximo mensaje.
chats-forgotten-stale = Chats inactivos olvidados: { $count }
chats-direct-only = Eso solo funciona en un mensaje directo.
chats-error = Roost no puede leer sus chats: { $cause }
chats-help =
    /ball: a quién le toca en este chat
    /ball all: las esperas más largas, y lo estancado, en curso y hecho
    /ball all hide: lo mismo, sin nombres
    /ball more: todos los chats en espera
    /ball done: los chats terminados
    /ball forget: olvidar este chat
    /ball forget stale: olvidar los chats ocultos por inactividad
chats-ask-waiting = Te está esperando.
chats-ask-silent = Lleva un rato sin dar señales de actividad.
chats-ask-promised = Sin novedades desde: «{ $note }»
chats-ask-failed = El turno falló. { $note }
chats-ask-background = Hay trabajo en curso en segundo plano.
chats-ask-approve = ¿Permitir esto? { $what }
chats-ask-plan = ¿Aprobar el plan?
chats-closed-ended = la sesión terminó
chats-closed-idle = lleva días inactivo
chats-closed-muted = su origen está silenciado
chats-closed-forgotten = se olvidó
chats-closed-elsewhere = se resolvió en el propio chat
chats-allow = Permitir
chats-deny = Denegar
chats-no-command = «{ $arguments }» no es un comando de `roost ball`. Prueba con all, more, done, all hide, forget stale o judge.
chats-not-a-chat = Roost ya no sigue este chat.
chats-outside = Este chat tiene lugar fuera de Roost, así que no se puede iniciar una conversación sobre él.
chats-reply-terminal = Tu respuesta continúa la sesión mediante la línea de comandos de Hermes. No aparecerá en una terminal que siga abierta.
chats-reply-api = Tu respuesta pasa por el servidor de API de Hermes. La contestación aparece aquí y no se publica en { $platform }.
chats-reply-platform = Responde en { $platform }. Con el servidor de API de Hermes activado, también podrías responder aquí.
chats-reply-busy = El chat está en mitad de un turno. Responde donde se ejecuta.
chats-closed-no-window = ya solo se puede responder en la terminal
