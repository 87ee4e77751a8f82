# Model-translated. No native speaker has reviewed it.

welcome-title = Te damos la bienvenida a Roost
welcome-message = Aquí llegan los resultados, las preguntas y los fallos de tus scripts y agentes. Haz una prueba desde una terminal.
welcome-demo = Explora un día ficticio, en una ventana aparte
welcome-connect-title = Conecta tus agentes
welcome-connect-found = Encontrado en esta máquina: { $names }. Tras la conexión, sus chats en espera aparecen aquí.
welcome-connect-start = Configurar…
welcome-connect-later = Verás cada cambio antes de que se aplique. Puedes hacerlo o deshacerlo más tarde en Ajustes.
welcome-language = Idioma
welcome-language-hint = Salvo el inglés, todos están traducidos por un modelo. Lo que leen los scripts y los agentes sigue en inglés.
welcome-language-system = El del sistema
welcome-language-complete = Traducido por un modelo
welcome-language-partial = Traducido en parte por un modelo
