lesson-rook = La torre
    .summary = Le linee dritte, e come si cattura.

lesson-rook-1 = La torre si muove in linea retta, lungo una colonna o una traversa, di quante case vuoi. Per muoverla trascinala, oppure scegli prima la torre e poi la casa di arrivo.
    .task = Fermati su ogni stella.
    .hint = Per prima cosa sali lungo la colonna fino in d7.
    .done = Bene: avanti, di lato o indietro, ma sempre dritto.

lesson-rook-2 = La torre non può saltare gli altri pezzi, e non può fermarsi dove c'è già un pezzo tuo. Qui i tuoi pedoni le sbarrano due strade.
    .task = Porta la torre in h8 in tre mosse.
    .hint = Spostati lungo la seconda traversa fino a una colonna libera, poi sali.
    .done = Sì. Quando la strada è chiusa, la torre fa il giro.

lesson-rook-3 = Per catturare un pezzo avversario, vai sulla sua casa: lui esce dalla scacchiera e il tuo pezzo si mette al suo posto. Catturare si dice anche prendere. Le stelle segnano i pezzi da prendere, e in questi esercizi il Nero sta fermo.
    .task = Cattura i tre pezzi neri in tre mosse.
    .hint = Due pezzi neri sono in linea con la tua torre. Comincia da quello che vuoi.
    .done = Ottimo. In partita catturare non è un obbligo: decidi tu.

lesson-rook-4 = Un pezzo attacca un pezzo avversario quando potrebbe catturarlo alla prossima mossa.
    .task = Indica tutti i pezzi neri attaccati dalla torre.
    .wrong-1 = Il pedone in e5 è vicino, ma non sta né sulla colonna né sulla traversa della torre.
    .wrong-2 = Quella è proprio la torre. Indica i pezzi neri che potrebbe catturare.
    .otherwise-1 = In { $square } non c'è un pezzo nero. Guarda lungo la colonna d e la quarta traversa.
    .hint = Guarda lungo la colonna e la traversa della torre.
    .done = Sì. Il pedone in e5 è al sicuro, perché la torre non va mai in diagonale.
