lesson-set-up = La posizione iniziale
    .summary = I sei tipi di pezzi e il posto di ciascuno.

lesson-set-up-1 = Ogni partita comincia così. Gli otto pezzi piccoli che ogni giocatore ha in prima fila sono i pedoni. Dietro di loro, negli angoli, stanno le torri, come in un castello.
    .task = Indica le due torri del Bianco.
    .wrong-1 = È una torre, ma è del Nero. Quelle del Bianco sono dalla tua parte.
    .wrong-2 = Quello è un pedone. Le torri sono negli angoli.
    .otherwise-1 = In { $square } non c'è una torre. Guarda negli angoli più vicini a te.
    .hint = Sono all'inizio e alla fine della prima traversa.
    .done = Sì, in a1 e in h1. Di fronte a loro, in a8 e in h8, ci sono le torri del Nero.

lesson-set-up-2 = Accanto alle torri stanno i cavalli: li riconosci dalla testa, e qui sono cerchiati. Accanto ai cavalli, andando verso il centro, stanno gli alfieri.
    .task = Indica i due alfieri del Bianco.
    .wrong-1 = Quello è un cavallo. L'alfiere è una casa più verso il centro.
    .wrong-2 = È un alfiere, ma è del Nero. Quelli del Bianco sono sulla prima traversa.
    .otherwise-1 = In { $square } non c'è un alfiere. Partendo da ogni angolo, l'ordine è torre, cavallo, alfiere.
    .hint = Sulla prima traversa, cerca la terza casa da sinistra e la terza da destra.
    .done = Sì. Un alfiere parte da una casa scura, l'altro da una casa chiara.

lesson-set-up-3 = I due pezzi alti al centro sono il re e la donna, che si chiama anche regina. La donna parte sul suo colore: quella bianca su una casa chiara, quella nera su una casa scura.
    .task = Indica le due donne.
    .wrong-1 = Quello è un re: parte sul colore opposto al suo. La donna è accanto a lui.
    .otherwise-1 = In { $square } non c'è una donna. Guarda le due case centrali della prima e dell'ottava traversa.
    .hint = Le due donne stanno una di fronte all'altra, sulla stessa colonna.
    .done = Sì. Le donne partono sulla colonna d, i re sulla colonna e.

lesson-set-up-4 = Ogni metà della scacchiera prende il nome dal pezzo che parte da lì: il re oppure la donna. Il nome resta quello anche quando i due pezzi se ne vanno altrove.
    .task = Come si chiama la metà colorata?
    .answer-1 = Lato di re
    .answer-2 = Lato di donna
    .but-2 = Le donne stanno sulla colonna d, che non è colorata. Il lato di donna va dalla colonna a alla d.
    .hint = Quale dei due pezzi alti sta in e1?
    .done = Sì. Le colonne dalla e alla h sono il lato di re, quelle dalla a alla d il lato di donna.

lesson-set-up-5 = Qualcuno ha preparato questa scacchiera troppo in fretta, e ha scambiato di posto due pezzi del Bianco.
    .task = Indica i due pezzi fuori posto.
    .otherwise-1 = In { $square } è tutto a posto. Confronta la prima traversa, del Bianco, con l'ottava, del Nero.
    .hint = La donna bianca è sul suo colore?
    .done = Sì. La donna bianca va in d1, che è una casa chiara, e il re va in e1.

lesson-set-up-6 = Comincia sempre il Bianco. Poi si gioca a turno, una mossa per uno, e nessuno può passare. Guarda come inizia una partita.
    .task = A chi tocca adesso?
    .answer-1 = Al Bianco
    .but-1 = Il Bianco ha appena mosso un cavallo, e nessuno muove due volte di seguito.
    .answer-2 = Al Nero
    .hint = L'ultimo pezzo che si è mosso è un cavallo bianco.
    .done = Esatto. Adesso imparerai come si muove ogni pezzo.
