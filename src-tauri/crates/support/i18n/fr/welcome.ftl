# Model-translated. No native speaker has reviewed it.

welcome-title = Bienvenue dans Roost
welcome-message = Les résultats, questions et échecs de vos scripts et agents arrivent ici. Essayez depuis un terminal.
welcome-demo = Explorer une journée fictive, dans une fenêtre à part
welcome-connect-title = Connectez vos agents
welcome-connect-found = Sur cet ordinateur : { $names }. Une fois ces agents connectés, leurs chats en attente s’affichent ici.
welcome-connect-start = Configurer…
welcome-connect-later = Chaque modification vous est d’abord montrée. Vous pourrez le faire ou l’annuler plus tard dans les réglages.
welcome-language = Langue
welcome-language-hint = Toutes sauf l’anglais sont traduites par un modèle d’IA. Ce que lisent les scripts et les agents reste en anglais.
welcome-language-system = Comme le système
welcome-language-complete = Traduit par IA
welcome-language-partial = Traduit en partie par IA
