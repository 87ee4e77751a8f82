# Model-translated. No native speaker has reviewed it.

ball-your-move = À vous
ball-stalled = Au point mort
ball-working = En cours
ball-done = Terminé
ball-guess = { $state } (supposé)
ball-quoted = « { $note } »
ball-interrupted = Vous l’avez interrompu.
ball-gone = Son processus s’est arrêté en plein tour.
ball-minutes = { $count } min
ball-hours = { $count } h
ball-days = { $count } j
ball-this-chat = Ce chat
ball-unknown = Aucune information sur ce chat.
ball-waiting = { $count ->
        [0] Aucun chat ne vous attend.
        [one] 1 chat vous attend :
       *[other] { $count } chats vous attendent :
    }
ball-count = { $state } : { $count }
ball-more = … et { $count } de plus
ball-elsewhere = En attente ailleurs : { $count }. Demandez en message privé pour savoir lesquels.
ball-forgotten = Ce chat est oublié jusqu’à son prochain message.
ball-forgotten-stale = Chats inactifs oubliés : { $count }
ball-direct-only = Cela ne fonctionne qu’en message privé.
ball-trouble = Roost ne peut pas lire ses chats : { $cause }
ball-help =
    /ball : à qui de jouer dans ce chat
    /ball all : les plus longues attentes, et ce qui est au point mort, en cours ou terminé
    /ball all hide : idem, sans les noms
    /ball more : tous les chats en attente
    /ball done : les chats terminés
    /ball forget : oublier ce chat
    /ball forget stale : oublier les chats masqués pour inactivité
ball-ask-waiting = Il vous attend.
ball-ask-silent = Aucun signe d’activité depuis un moment.
ball-ask-promised = Resté sans suite : « { $note } »
ball-ask-failed = Le tour a échoué. { $note }
ball-ask-background = Le travail se poursuit en arrière-plan.
ball-ask-approve = Autoriser ceci ? { $what }
ball-ask-plan = Approuver le plan ?
ball-closed-ended = la session a pris fin
ball-closed-idle = il est inactif depuis des jours
ball-closed-muted = sa source est en sourdine
ball-closed-forgotten = il a été oublié
ball-closed-elsewhere = il a été traité dans le chat même
ball-allow = Autoriser
ball-deny = Refuser
ball-no-command = « { $arguments } » n’est pas une commande de `roost ball`. Essayez all, more, done, all hide, forget stale ou judge.
ball-not-a-chat = Roost ne suit plus ce chat.
ball-outside = Ce chat se déroule hors de Roost, on ne peut donc pas y ouvrir de conversation.
ball-reply-terminal = Votre réponse poursuit la session via la ligne de commande de Hermes. Un terminal encore ouvert ne l’affichera pas.
ball-reply-api = Votre message passe par le serveur d’API de Hermes. La réponse s’affiche ici et n’est pas publiée sur { $platform }.
ball-reply-platform = Répondez sur { $platform }. En activant le serveur d’API de Hermes, vous pourriez aussi répondre ici.
ball-reply-busy = Le chat est en plein tour. Répondez là où il se déroule.
ball-closed-no-window = on ne peut plus y répondre que dans le terminal
