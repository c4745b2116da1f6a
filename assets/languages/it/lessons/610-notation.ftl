lesson-notation = Leggere le mosse
    .summary = Come si scrive una mossa.

lesson-notation-1 = Per scrivere una mossa si mette la lettera del pezzo e poi la casa di arrivo. R è il re, D la donna, T la torre, A l'alfiere e C il cavallo. Quindi Cf3 vuol dire «cavallo in f3».
    .task = Gioca Cf3.
    .otherwise-1 = Hai mosso { NOUN($piece, "il") } in { $square }. Cf3 è un cavallo che va in f3.
    .hint = Solo il cavallo in g1 può arrivare in f3.
    .done = Sì. È facile da ricordare: ogni lettera è l'iniziale del pezzo.

lesson-notation-2 = Il pedone non ha una lettera, perciò e4 vuol dire «pedone in e4». Le mosse si numerano a coppie, prima quella del Bianco: 1. e4 e5 2. Ac4. Il Nero giocherà la sua parte.
    .task = Gioca le mosse del Bianco: 1. e4 e5 2. Ac4 Cc6 3. De2
    .otherwise-1 = Hai mosso { NOUN($piece, "il") } in { $square }. Senza la lettera del pezzo, e4 è un pedone che va in e4.
    .otherwise-2 = Hai mosso { NOUN($piece, "il") } in { $square }. Ac4 è un alfiere che va in c4.
    .otherwise-3 = Hai mosso { NOUN($piece, "il") } in { $square }. De2 è la donna che va in e2.
    .hint = Comincia con il pedone davanti al re: spingilo di due case.
    .done = Bene. Una mossa del Nero scritta da sola ha i puntini davanti: 1... e5.

lesson-notation-3 = La x indica una cattura: Cxd5 vuol dire «il cavallo prende in d5». Quando a catturare è un pedone, si scrive prima la sua colonna: exd5 vuol dire «il pedone della colonna e prende in d5».
    .task = Gioca 3. exd5 Cxd5 4. Cxd5
    .otherwise-1 = Hai mosso { NOUN($piece, "il") } in { $square }. Con exd5, il pedone della colonna e prende in d5.
    .otherwise-2 = Hai mosso { NOUN($piece, "il") } in { $square }. Con Cxd5, il tuo cavallo prende in d5.
    .hint = La e minuscola indica il pedone della colonna e.
    .done = Sì. Non si scrive mai quale pezzo viene preso, ma soltanto la sua casa.

lesson-notation-4 = Tutte e due le torri possono andare in d1, perciò Td1 non sarebbe chiaro. Allora si aggiunge la colonna da cui parte il pezzo: Tad1 oppure Tfd1. Si fa soltanto quando serve.
    .task = Gioca Tfd1.
    .wrong-1 = Questa è Tad1: la torre è partita dalla colonna a. Usa quella sulla colonna f.
    .otherwise-1 = Hai mosso { NOUN($piece, "il") } in { $square }. Tfd1 è la torre della colonna f che va in d1.
    .hint = Leggila così: torre, dalla colonna f, in d1.
    .done = Sì. Se i due pezzi sono sulla stessa colonna, si aggiunge invece la traversa.

lesson-notation-5 = Le due torri sono sulla colonna a, e tutte e due potevano andare in a3. Guarda quale ci va.
    .task = Come si scrive questa mossa?
    .answer-1 = Ta3
    .but-1 = Così non si capisce quale torre si è mossa: in a3 potevano arrivare tutte e due.
    .answer-2 = Taa3
    .but-2 = Le torri erano tutte e due sulla colonna a, quindi la colonna non basta a distinguerle.
    .answer-3 = T1a3
    .answer-4 = T5a3
    .but-4 = La torre in a5 non si è mossa. L'altra è partita dalla prima traversa.
    .hint = La torre è partita da a1.
    .done = Sì: torre, dalla prima traversa, in a3.
