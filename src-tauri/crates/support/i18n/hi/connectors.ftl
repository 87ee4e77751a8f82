# Model-translated. No native speaker has reviewed it.

connector-grant = अनुमति दें
connector-refuse = मना करें
connector-confirm = पुष्टि करें
connector-deny = अस्वीकार करें
connector-revoke = अनुमति वापस लें
connector-open = समीक्षा करें
connector-more = “आपकी ज़रूरत है” में { $count } और
