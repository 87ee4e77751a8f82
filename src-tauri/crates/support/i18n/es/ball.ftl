# Model-translated. No native speaker has reviewed it.

ball-your-move = Te toca
ball-stalled = Estancado
ball-working = Trabajando
ball-done = Hecho
ball-guess = { $state } (suposición)
ball-quoted = «{ $note }»
ball-interrupted = Lo interrumpiste.
ball-gone = Su proceso terminó en mitad de un turno.
ball-minutes = { $count } min
ball-hours = { $count } h
ball-days = { $count } d
ball-this-chat = Este chat
ball-unknown = No se sabe nada de este chat.
ball-waiting = { $count ->
        [0] Ningún chat te espera.
        [one] 1 chat te espera:
       *[other] { $count } chats te esperan:
    }
ball-count = { $state }: { $count }
ball-more = … y { $count } más
ball-elsewhere = En espera en otros sitios: { $count }. Pregunta por mensaje directo para ver cuáles.
ball-forgotten = Este chat queda olvidado hasta su próximo mensaje.
ball-forgotten-stale = Chats inactivos olvidados: { $count }
ball-direct-only = Eso solo funciona en un mensaje directo.
ball-trouble = Roost no puede leer sus chats: { $cause }
ball-help =
    /ball: a quién le toca en este chat
    /ball all: las esperas más largas, y lo estancado, en curso y hecho
    /ball all hide: lo mismo, sin nombres
    /ball more: todos los chats en espera
    /ball done: los chats terminados
    /ball forget: olvidar este chat
    /ball forget stale: olvidar los chats ocultos por inactividad
ball-ask-waiting = Te está esperando.
ball-ask-silent = Lleva un rato sin dar señales de actividad.
ball-ask-promised = Sin novedades desde: «{ $note }»
ball-ask-failed = El turno falló. { $note }
ball-ask-background = Hay trabajo en curso en segundo plano.
ball-ask-approve = ¿Permitir esto? { $what }
ball-ask-plan = ¿Aprobar el plan?
ball-closed-ended = la sesión terminó
ball-closed-idle = lleva días inactivo
ball-closed-muted = su origen está silenciado
ball-closed-forgotten = se olvidó
ball-closed-elsewhere = se resolvió en el propio chat
ball-allow = Permitir
ball-deny = Denegar
ball-no-command = «{ $arguments }» no es un comando de `roost ball`. Prueba con all, more, done, all hide, forget stale o judge.
ball-not-a-chat = Roost ya no sigue este chat.
ball-outside = Este chat tiene lugar fuera de Roost, así que no se puede iniciar una conversación sobre él.
ball-reply-terminal = Tu respuesta continúa la sesión mediante la línea de comandos de Hermes. No aparecerá en una terminal que siga abierta.
ball-reply-api = Tu respuesta pasa por el servidor de API de Hermes. La contestación aparece aquí y no se publica en { $platform }.
ball-reply-platform = Responde en { $platform }. Con el servidor de API de Hermes activado, también podrías responder aquí.
ball-reply-busy = El chat está en mitad de un turno. Responde donde se ejecuta.
ball-closed-no-window = ya solo se puede responder en la terminal
