lesson-fifty-moves = Cinquanta mosse, accordo e orologio
    .summary = Gli altri modi in cui una partita finisce patta.

lesson-fifty-moves-1 = Dopo 50 mosse a testa senza catture e senza mosse di pedone, si può chiedere la patta: è la regola delle cinquanta mosse. A 75 la partita finisce da sola. Qui ne sono passate 49, e tu vuoi ancora vincere.
    .task = Fai ripartire il conto da zero.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non cattura niente: il conto va avanti, e con la prossima mossa il Nero può chiedere la patta.
    .hint = Non c'è niente da catturare. Che cos'altro azzera il conto?
    .done = Sì. Ogni cattura e ogni mossa di pedone, tua o dell'avversario, riporta il conto a zero.

lesson-fifty-moves-2 = Stavolta la tua mossa è l'ultima delle cinquanta, e non hai né pedoni né qualcosa da prendere. Ma il matto viene prima di ogni altra regola.
    .task = Vinci subito la partita.
    .hint = Il tuo re controlla g7 e h7. Dai scacco sull'ottava traversa.
    .done = Matto, appena in tempo. Ormai il Nero non può più chiedere niente.

lesson-fifty-moves-3 = I giocatori possono anche accordarsi per la patta, dopo aver mosso tutti e due. Uno la propone, e la proposta resta valida fino a quando l'altro accetta oppure muove. Una patta veloce, senza lottare, non è ben vista.
    .task = Ti propongono la patta, ma tu fai una mossa. Che cosa succede?
    .answer-1 = La proposta è rifiutata
    .answer-2 = Posso accettarla più tardi
    .but-2 = Muovendo hai rifiutato la proposta. Dovresti farne tu una nuova.
    .answer-3 = La partita è patta
    .but-3 = Per la patta d'accordo devono dire di sì tutti e due i giocatori.
    .hint = Fino a quando vale una proposta di patta?
    .done = Esatto. E con la partita appena cominciata, la cosa giusta è continuare a giocare.

lesson-fifty-moves-4 = Quando si gioca con l'orologio, chi finisce il tempo perde, come se avesse abbandonato. C'è una sola eccezione: se l'avversario non potrebbe mai dare matto, è patta.
    .task = Qui il Bianco finisce il tempo. Qual è il risultato?
    .answer-1 = Vince il Bianco
    .but-1 = Una donna in più non serve, quando il tempo è scaduto. Il Bianco doveva dare matto prima.
    .answer-2 = Vince il Nero
    .but-2 = Il Nero ha soltanto il re, e un re da solo non può mai dare matto.
    .answer-3 = È patta
    .hint = Il Nero potrebbe mai dare matto?
    .done = Esatto. Al Nero sarebbe bastato un solo pedone per vincere.
