lesson-bishop = L'alfiere
    .summary = Le diagonali, e un solo colore per tutta la vita.

lesson-bishop-1 = L'alfiere si muove in diagonale, avanti o indietro, di quante case vuoi.
    .task = Fermati su ogni stella.
    .hint = Sali verso destra fino in g7. Poi cambia direzione.
    .done = Bene. Hai notato che le case erano tutte scure?

lesson-bishop-2 = Come la torre, l'alfiere cattura andando sulla casa di un pezzo avversario, e non può saltare.
    .task = Cattura i tre pezzi neri in tre mosse.
    .hint = Per ora sulle diagonali dell'alfiere c'è un solo pezzo nero.
    .done = Ottimo: uno zigzag, da una diagonale all'altra.

lesson-bishop-3 = Il tuo pedone chiude una delle diagonali dell'alfiere. Cerca un'altra strada.
    .task = Porta l'alfiere in h6 in tre mosse.
    .hint = Parti verso sinistra. In h6 un alfiere arriva anche da g7 o da f8.
    .done = Sì. L'alfiere ha bisogno di diagonali libere.

lesson-bishop-4 = Il tuo alfiere è su una casa scura, il pedone nero su una casa chiara. Immagina che il pedone resti dov'è.
    .task = Quando riuscirà l'alfiere a catturarlo?
    .answer-1 = In due mosse
    .but-1 = Prova a seguire la strada: le diagonali che partono da c1 sono scure, e anche tutte quelle dopo.
    .answer-2 = In tre mosse
    .but-2 = Fare più mosse non serve. Una diagonale non cambia mai colore, e d5 è una casa chiara.
    .answer-3 = Mai
    .hint = Di che colore sono le case di una diagonale?
    .done = Esatto. L'alfiere resta sul suo colore per tutta la partita. Ecco perché ne hai uno per le case chiare e uno per le scure.
