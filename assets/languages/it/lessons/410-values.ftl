lesson-values = Il valore dei pezzi
    .summary = Contare il materiale prima di catturare.

lesson-values-1 = I tuoi pezzi sono il tuo materiale, e il materiale si conta in pedoni. Il cavallo ne vale 3, l'alfiere 3,15, la torre 5 e la donna 9. Il re non ha prezzo.
    .task = Tra i pezzi che puoi prendere, cattura quello che vale di più.
    .wrong-1 = L'alfiere vale circa 3, e poi la torre ti prende il cavallo.
    .wrong-2 = Un pedone vale soltanto 1. Il tuo cavallo attacca qualcosa di più grosso.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non cattura niente. Confronta i pezzi attaccati dal tuo cavallo.
    .hint = Il cavallo attacca due pedoni, un alfiere e una torre.
    .done = Sì. La torre vale 5, e nessuno la difendeva.

lesson-values-2 = Prima di catturare, chiediti se l'avversario può riprendere. Poi fai il conto di quanto prendi e di quanto dai.
    .task = Trova la cattura che guadagna materiale.
    .wrong-1 = Il pedone riprende: hai preso 5 e hai dato 9.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non guadagna niente. C'è un pezzo nero che nessuno difende.
    .hint = Il pezzo più grosso non è la preda migliore, se è difeso.
    .done = Un cavallo gratis. La torre ti sarebbe costata la donna.

lesson-values-3 = Quando prendi un pezzo e l'avversario riprende il tuo, è un cambio. Alfieri e cavalli sono i pezzi leggeri. Se ne dai uno per una torre guadagni circa 2 pedoni: si dice che guadagni la qualità.
    .task = Guadagna la qualità.
    .otherwise-1 = Questa mossa di { NOUN($piece) } lascia scappare la torre. Prendila con un pezzo leggero.
    .hint = Segui la diagonale dell'alfiere.
    .done = Hai dato circa 3 e hai preso 5: hai guadagnato la qualità.

lesson-values-4 = Con i valori puoi giudicare qualsiasi cambio. Immagina di poter dare la tua donna per queste due torri.
    .task = Che cosa vale di più?
    .answer-1 = La donna
    .but-1 = È il pezzo più forte, ma vale 9, mentre le torri valgono 5 ciascuna.
    .answer-2 = Le due torri
    .answer-3 = Valgono lo stesso
    .but-3 = Quasi, ma fai la somma: 5 più 5, contro 9.
    .hint = Una torre vale 5, la donna vale 9.
    .done = Sì, 10 contro 9.

lesson-values-5 = I valori sono solo una guida. Un pezzo attivo vale di più, e il suo valore cambia man mano che la scacchiera si svuota. E il matto vale più di tutto.
    .task = Lascia stare la torre in regalo e dai matto.
    .wrong-1 = Così prendi una torre, ma avevi qualcosa di meglio di qualsiasi cattura.
    .hint = Prima di prendere qualcosa, guarda tutti gli scacchi che puoi dare.
    .done = Matto. Il Nero ha molto più materiale, eppure ha perso.
