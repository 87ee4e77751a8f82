# Model-translated. No native speaker has reviewed it.

type-read-label = पढ़ें
type-read-ask = इसे पढ़ें, फिर पूरा हुआ चिह्नित करें।
type-answer-label = जवाब दें
type-answer-ask = आपका जवाब क्या है?
type-decide-label = फ़ैसला करें
type-decide-ask = आपका फ़ैसला क्या है?
type-do-label = करें
type-do-ask = इसे करें, फिर पूरा हुआ चिह्नित करें।
type-custom-ask = इसे देखें, फिर पूरा हुआ चिह्नित करें।
