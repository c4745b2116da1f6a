lesson-pawn = Il pedone
    .summary = Avanza dritto e cattura in diagonale.

lesson-pawn-1 = Il pedone avanza dritto, di una casa alla volta. È l'unico pezzo che non può mai tornare indietro.
    .task = Porta il pedone in e6.
    .hint = Sali lungo la colonna e, una casa alla volta.
    .done = Bene. I pedoni bianchi salgono lungo la scacchiera, quelli neri scendono.

lesson-pawn-2 = Dalla sua casa di partenza, e solo da lì, il pedone può avanzare di due case, se sono libere tutte e due. È il doppio passo. Se preferisci, puoi fare anche un passo solo.
    .task = Arriva in d5 in due mosse.
    .hint = Il doppio passo va fatto per primo.
    .done = Sì. Ogni pedone può scegliere una volta sola, alla sua prima mossa.

lesson-pawn-3 = Il pedone non cattura nello stesso modo in cui avanza. Cattura in diagonale, una casa in avanti, a destra o a sinistra.
    .task = Cattura i tre pezzi neri.
    .hint = Prendi prima il cavallo. Poi guarda di nuovo avanti, in diagonale.
    .done = Ottimo. Il pedone può cambiare colonna soltanto con una cattura.

lesson-pawn-4 = Un pezzo che sta proprio davanti a un pedone lo blocca. Il pedone non può né prenderlo né superarlo.
    .task = Indica il pezzo che il pedone bianco può catturare.
    .wrong-1 = Quel pedone sta proprio davanti al tuo: lo blocca, e il tuo non può prenderlo.
    .wrong-2 = L'alfiere è alle spalle del tuo pedone, e i pedoni non catturano mai all'indietro.
    .otherwise-1 = In { $square } non c'è un pezzo nero. Da e4 guarda avanti, in diagonale.
    .hint = Il pedone in e4 attacca d5 e f5.
    .done = Sì, il cavallo: è una casa più avanti, in diagonale.

lesson-pawn-5 = Ora metti insieme tutto quello che sai. Pensa prima di muovere, perché il pedone non torna indietro.
    .task = Cattura i due pezzi con la stella, cominciando dal cavallo.
    .hint = Per catturare in c5, il tuo pedone deve trovarsi in b4.
    .done = Bene. Il pedone in b5 chiudeva la colonna, e tu l'hai aggirato catturando.
