lesson-castling = L'arrocco
    .summary = Re e torre in una mossa sola, a quattro condizioni.

lesson-castling-1 = Una sola volta per partita, il re e la torre possono muoversi insieme. Il re fa due passi verso la torre, e la torre lo scavalca e si ferma sulla casa che lui ha attraversato. Questa mossa è l'arrocco.
    .task = Fai l'arrocco corto: porta il re in g1.
    .otherwise-1 = Questa è una normale mossa di { NOUN($piece) }. Sposta il re di due case, in g1, e la torre lo seguirà da sola.
    .hint = Si comincia sempre dal re: da e1 a g1.
    .done = Il re è in g1, al sicuro dietro i suoi pedoni, e la torre è in f1.

lesson-castling-2 = Puoi anche arroccare sul lato di donna. Il re fa sempre due passi soltanto, ma la torre fa più strada: per questo si chiama arrocco lungo.
    .task = Fai l'arrocco lungo.
    .wrong-1 = Questo è l'arrocco corto. Vai verso la torre in a1.
    .otherwise-1 = Questa è una normale mossa di { NOUN($piece) }. Sposta il re di due case verso sinistra.
    .hint = Porta il re da e1 a c1.
    .done = Il re arriva in c1 e la torre in d1.

lesson-castling-3 = Per arroccare ci sono quattro condizioni. La prima: il re e quella torre non devono essersi mai mossi, nemmeno per poi tornare al loro posto. Guarda con attenzione.
    .task = Arrocca dal lato in cui puoi ancora farlo.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non è un arrocco. Sposta il re di due case verso la torre che non si è mai mossa.
    .hint = La torre in h1 è andata via e poi è tornata.
    .done = Sì. Se si fosse mosso il re, non avresti più potuto arroccare da nessun lato.

lesson-castling-4 = La seconda condizione: tutte le case tra il re e la torre devono essere libere.
    .task = Indica i pezzi bianchi che impediscono l'arrocco.
    .otherwise-1 = In { $square } non c'è niente che dia fastidio. Guarda la prima traversa, tra il re e le due torri.
    .hint = Ce n'è uno a destra del re e uno a sinistra.
    .done = Sì. Conta anche il cavallo: per b1 non passa il re, ma ci passa la torre.

lesson-castling-5 = La terza condizione: non puoi arroccare mentre sei sotto scacco. Se però ti liberi dallo scacco senza muovere né il re né quella torre, potrai arroccare più tardi.
    .task = Il Bianco può arroccare adesso?
    .answer-1 = Sì, per sfuggire allo scacco
    .but-1 = Non si esce mai dallo scacco con l'arrocco, nemmeno se il re arriverebbe su una casa sicura.
    .answer-2 = No
    .hint = Guarda la colonna e.
    .done = Esatto. Il Bianco deve uscire dallo scacco in uno dei soliti modi.

lesson-castling-6 = La quarta condizione: il re non può attraversare una casa attaccata, e nemmeno fermarcisi. Guarda quali case attacca l'alfiere nero.
    .task = Arrocca dal lato in cui è permesso.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non è un arrocco. Sposta il re di due case, dal lato che l'alfiere non controlla.
    .hint = L'alfiere attacca f1.
    .done = Sì. Conta solo la strada del re: la torre può essere attaccata, o passare su una casa attaccata.
