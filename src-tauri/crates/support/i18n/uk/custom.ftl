# Model-translated. No native speaker has reviewed it.

custom-approve = Схвалити
custom-reject = Відхилити
custom-open = Власні віджети…
custom-revoke = Відкликати
