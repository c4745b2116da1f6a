lesson-en-passant = La presa en passant
    .summary = Come un pedone ne cattura un altro che gli passa accanto.

lesson-en-passant-1 = Il pedone nero fa il doppio passo e si ferma accanto al tuo. Puoi catturarlo come se avesse fatto un passo solo. È la presa en passant, che in francese vuol dire «di passaggio».
    .task = Cattura il pedone en passant.
    .otherwise-1 = Con questa mossa di { NOUN($piece) } il pedone nero si salva. Muovi il tuo in diagonale, sulla casa che lui ha saltato.
    .hint = Porta il tuo pedone in d6, anche se la casa è vuota.
    .done = Il tuo pedone arriva in d6 e quello nero sparisce da d5. Solo un pedone può catturare così.

lesson-en-passant-2 = La presa en passant si può fare soltanto subito, alla mossa successiva. Qui accanto al tuo pedone ce ne sono due neri, ma uno solo è appena arrivato.
    .task = Cattura en passant.
    .otherwise-1 = Dopo questa mossa di { NOUN($piece) } l'occasione è persa per sempre. Prendi il pedone che si è appena mosso.
    .hint = Il pedone che si è appena mosso ha saltato la casa g6.
    .done = Sì. Per prendere il pedone in e5 era già troppo tardi.

lesson-en-passant-3 = Anche stavolta il pedone nero si ferma accanto al tuo. Guarda bene da dove è partito.
    .task = Puoi prenderlo en passant?
    .answer-1 = Sì
    .but-1 = Ha fatto un passo solo, da c6 a c5. Si prende en passant soltanto dopo un doppio passo.
    .answer-2 = No
    .hint = Di quante case è avanzato? Ricomincia, se vuoi rivederlo.
    .done = Esatto. Senza doppio passo, niente presa en passant.

lesson-en-passant-4 = Adesso hai il Nero, e la regola è la stessa. Come per le altre catture, in partita decidi tu se farla o no.
    .task = Cattura en passant.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non cattura niente. Vai in diagonale, sulla casa che il pedone bianco ha saltato.
    .hint = Il pedone bianco ha saltato la casa e3.
    .done = Ottimo. Ora conosci tutte le mosse degli scacchi.
