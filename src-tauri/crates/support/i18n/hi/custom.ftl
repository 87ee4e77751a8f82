# Model-translated. No native speaker has reviewed it.

custom-approve = मंज़ूर करें
custom-reject = नामंज़ूर करें
custom-open = कस्टम विजेट…
custom-revoke = मंज़ूरी वापस लें
