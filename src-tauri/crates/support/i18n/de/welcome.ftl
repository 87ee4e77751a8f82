# Model-translated. No native speaker has reviewed it.

welcome-title = Willkommen bei Roost
welcome-message = Ergebnisse, Fragen und Fehler deiner Skripte und Agenten landen hier. Probiere es im Terminal aus.
welcome-demo = Einen Beispieltag in einem eigenen Fenster ansehen
welcome-connect-title = Verbinde deine Agenten
welcome-connect-found = Auf diesem Rechner gefunden: { $names }. Nach dem Verbinden erscheinen ihre wartenden Chats hier.
welcome-connect-start = Einrichten…
welcome-connect-later = Du siehst jede Änderung vorher. In den Einstellungen kannst du das später nachholen oder rückgängig machen.
welcome-language = Sprache
welcome-language-hint = Alle außer Englisch sind von einem KI-Modell übersetzt. Was Skripte und Agenten lesen, bleibt englisch.
welcome-language-system = Wie das System
welcome-language-complete = KI-übersetzt
welcome-language-partial = Teilweise KI-übersetzt
