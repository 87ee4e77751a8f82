# The built-in item types. {"{user}"} in a rule stands for the person's name.

type-read-label = Read
type-read-how = For information. Nothing has to be decided; it is done once {"{user}"} has read it.
type-read-ask = Read it, then mark it done.

type-answer-label = Answer
type-answer-how = A question that only {"{user}"} can answer. It is done once the answer is given.
type-answer-ask = What is your answer?

type-decide-label = Decide
type-decide-how = A choice for {"{user}"} to make. Nothing goes ahead until it is made.
type-decide-ask = What do you decide?

type-do-label = Do
type-do-how = A task for {"{user}"} to do or hand over. It is done once the work is finished.
type-do-ask = Do it, then mark it done.

type-custom-how = Handle it as {"{user}"} says.
type-custom-ask = Take a look, then mark it done.
