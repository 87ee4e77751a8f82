# The first launch, and choosing a language.

welcome-title = Welcome to Roost
welcome-message = Results, questions and failures from your scripts and agents land here. Try one from a terminal.
welcome-demo = Look around a made-up day, in a window of its own

welcome-connect-title = Connect your agents
welcome-connect-found = Found on this computer: { $names }. Once connected, their waiting chats show here.
welcome-connect-start = Set up…
welcome-connect-later = You see each change before it is made. Settings can do or undo this later.

welcome-language = Language
welcome-language-hint = All but English are model-translated. What scripts and agents read stays English.
welcome-language-system = Same as the system
welcome-language-complete = Model-translated
welcome-language-partial = Model-translated in part
