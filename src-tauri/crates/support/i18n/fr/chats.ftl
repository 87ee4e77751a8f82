# Model-translated. No native speaker has reviewed it.

chats-your-move = À vous
chats-stalled = Au point mort
chats-working = En cours
chats-done = Terminé
chats-guess = { $state } (supposé)
chats-quoted = « { $note } »
chats-interrupted = Vous l’avez interrompu.
chats-gone = Son processus s’est arrêté en plein tour.
chats-minutes = { $count } min
chats-hours = { $count } h
chats-days = { $count } j
chats-this-chat = Ce chat
chats-unknown = Aucune information sur ce chat.
chats-waiting = { $count ->
        [0] Aucun chat ne vous attend.
        [one] 1 chat vous attend :
       *[other] { $count } chats vous attendent :
    }
chats-count = { $state } : { $count }
chats-more = … et { $count } de plus
chats-elsewhere = En attente ailleurs : { $count }. Demandez en message privé pour savoir lesquels.
chats-forgotten = Ce chat est oublié jusqu’à son prochain message.
chats-forgotten-stale = Chats inactifs oubliés : { $count }
chats-direct-only = Cela ne fonctionne qu’en message privé.
chats-error = Roost ne peut pas lire ses chats : { $cause }
chats-help =
    /ball : à qui de jouer dans ce chat
    /ball all : les plus longues attentes, et ce qui est au point mort, en cours ou terminé
    /ball all hide : idem, sans les noms
    /ball more : tous les chats en attente
    /ball done : les chats terminés
    /ball forget : oublier ce chat
    /ball forget stale : oublier les chats masqués pour inactivité
chats-ask-waiting = Il vous attend.
chats-ask-silent = Aucun signe d’activité depuis un moment.
chats-ask-promised = Resté sans suite : « { $note } »
chats-ask-failed = Le tour a échoué. { $note }
chats-ask-background = Le travail se poursuit en arrière-plan.
chats-ask-approve = Autoriser ceci ? { $what }
chats-ask-plan = Approuver le plan ?
chats-closed-ended = la session a pris fin
chats-closed-idle = il est inactif depuis des jours
chats-closed-muted = sa source est en sourdine
chats-closed-forgotten = il a été oublié
chats-closed-elsewhere = il a été traité dans le chat même
chats-allow = Autoriser
chats-deny = Refuser
chats-no-command = « { $arguments } » n’est pas une commande de `roost ball`. Essayez all, more, done, all hide, forget stale ou judge.
chats-not-a-chat = Roost ne suit plus ce chat.
chats-outside = Ce chat se déroule hors de Roost, on ne peut donc pas y ouvrir de conversation.
chats-reply-terminal = Votre réponse poursuit la session via la ligne de commande de Hermes. Un terminal encore ouvert ne l’affichera pas.
chats-reply-api = Votre message passe par le serveur d’API de Hermes. La réponse s’affiche ici et n’est pas publiée sur { $platform }.
chats-reply-platform = Répondez sur { $platform }. En activant le serveur d’API de Hermes, vous pourriez aussi répondre ici.
chats-reply-busy = Le chat est en plein tour. Répondez là où il se déroule.
chats-closed-no-window = on ne peut plus y répondre que dans le terminal
