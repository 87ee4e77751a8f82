# Model-translated. No native speaker has reviewed it.

webhook-no-secret = Le webhook n’a pas de secret et n’écoute donc pas. Créez-en un avec `roost webhook --token` ou `roost webhook --github-secret`.
webhook-port-roost = Un autre Roost, avec un autre dossier de données, écoute sur le port { $port }. Indiquez un port libre dans webhook_port.
webhook-port-original = Le plugin desktop-inbox de Hermes écoute sur le port { $port }. Désactivez-le, et Roost prendra le relais.
webhook-port-other = Un autre programme écoute sur le port { $port }. Indiquez un port libre dans webhook_port.
webhook-cannot-listen = Impossible d’écouter sur 127.0.0.1:{ $port } : { $cause }.
webhook-origin = Une requête avec un en-tête Origin vient d’une page web, et est refusée.
webhook-route-unknown = Cette route n’existe pas. Les routes sont POST /item, POST /github, GET /answer/TICKET et GET /health.
webhook-token-unset = Cette route est désactivée, faute de jeton. `roost webhook --token` en crée un.
webhook-token-wrong = Le jeton est incorrect ou absent. Envoyez-le sous la forme `Authorization: Bearer TOKEN`.
webhook-secret-unset = Cette route est désactivée, faute de secret GitHub. `roost webhook --github-secret` en crée un.
webhook-signature-wrong = La signature dans X-Hub-Signature-256 est incorrecte ou absente.
webhook-busy = Trop de requêtes sont en cours. Réessayez dans une seconde.
webhook-slow = Le contenu est arrivé trop lentement.
webhook-body-broken = Le contenu est illisible : { $cause }.
webhook-not-utf8 = Le contenu n’est pas du texte UTF-8. Convertissez-le, ou envoyez plutôt le chemin d’un fichier.
webhook-title-missing = Le titre manque. Ajoutez « ?title=TITLE » à l’adresse, ou envoyez du JSON avec title ou question.
webhook-json = Le contenu JSON est inutilisable : { $cause }.
webhook-title-and-question = Indiquez title ou question, pas les deux. Les détails vont dans body.
webhook-not-object = Les données ne sont pas un objet JSON.
webhook-ticket-unknown = Aucune question n’a ce ticket. Utilisez le answer_path renvoyé à sa création.
webhook-ignored-ping = ping
webhook-ignored-event = ce n’est pas un événement de pull request
webhook-ignored-action = l’action est { $action }
webhook-ignored-team = la revue est demandée à une équipe
webhook-ignored-reviewer = la revue est demandée à quelqu’un d’autre
webhook-ignored-login = votre identifiant GitHub est inconnu ; définissez github_login
webhook-ignored-closed = la pull request est fermée
webhook-ignored-overtaken = un événement ultérieur est arrivé avant
webhook-ignored-no-item = aucune revue de cette pull request n’est ouverte
webhook-review-ask = Faites la revue de cette pull request.
webhook-review-body =
    { $title }

    { $link }

    { $requester } vous demande une revue de { $head } → { $base }.
webhook-review-withdrawn = La demande de revue a été retirée.
webhook-review-merged = La pull request a été fusionnée.
webhook-review-closed = La pull request a été fermée.
run-failed = { $name } a échoué
run-overdue = { $name } est en retard
run-exit-status = Code de sortie { $code }
run-signal = Arrêt par { $signal }
run-cannot-start = Impossible de lancer { $program } : { $cause }
run-error = { $cause } : { $line }
run-failed-body = { $cause }. { $printed }
run-output =
    Sa sortie se termine par :

    { $output }
run-no-output = Aucun texte n’a été produit.
run-with-command =
    { $body }

    La commande :

    { $command }
run-silent = Fréquence attendue : { $every }. Dernier signe de vie le { $at }.
run-unfinished = Fréquence attendue : { $every }. L’exécution lancée le { $at } n’est pas terminée, ou a été interrompue.
run-overdue-body =
    { $error }

    Si la tâche n’existe plus, ceci permet de ne plus l’attendre :

    { $stop }
run-recovered = La tâche s’est exécutée avec succès.
run-pinged = La tâche s’est manifestée.
run-stopped = La tâche n’est plus attendue.
run-unknown = Aucune tâche ne s’appelle « { $name } ». { $expected }
run-unknown-ping = Aucune tâche ne s’appelle encore « { $name } ». Indiquez sa fréquence, par exemple --every 1h. { $expected }
run-expected = { $count ->
        [0] Aucune tâche n’est attendue.
       *[other] Tâches attendues : { $names }.
    }
