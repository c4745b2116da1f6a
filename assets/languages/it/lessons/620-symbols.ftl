lesson-symbols = Segni e simboli
    .summary = Arrocco, promozione, scacco, mosse buone e mosse cattive.

lesson-symbols-1 = L'arrocco si scrive in un modo tutto suo: O-O è l'arrocco corto, O-O-O è l'arrocco lungo.
    .task = Gioca O-O-O.
    .wrong-1 = Questo è O-O. Il segno più lungo è per l'arrocco più lungo, sul lato di donna.
    .otherwise-1 = Hai mosso { NOUN($piece, "il") } in { $square }. O-O-O è l'arrocco sul lato di donna.
    .hint = Sposta il re di due case verso sinistra.
    .done = Sì. La torre si sposta di tre case, e il segno ha tre O.

lesson-symbols-2 = La promozione si scrive con il segno = e la lettera del nuovo pezzo. Quindi a8=D vuol dire «il pedone va in a8 e diventa una donna».
    .task = Gioca c8=C.
    .wrong-1 = La casa è giusta, ma C è il cavallo.
    .otherwise-1 = Hai mosso { NOUN($piece, "il") } in { $square }. Con c8=C, il pedone va in c8 e diventa un cavallo.
    .hint = Spingi il pedone della colonna c e scegli il cavallo.
    .done = Sì. La lettera dopo il segno = è sempre quella del nuovo pezzo.

lesson-symbols-3 = Il segno + dopo una mossa vuol dire scacco, il segno # vuol dire scacco matto. Guarda la partita più corta che possa finire con un matto.
    .task = Come si scrive l'ultima mossa del Nero?
    .answer-1 = Dh4+
    .but-1 = È più di uno scacco: il Bianco non può spostare il re, né coprirlo, né catturare.
    .answer-2 = Dxh4#
    .but-2 = La x indica una cattura, ma la casa h4 era vuota.
    .answer-3 = Dh4#
    .hint = La donna ha preso qualcosa? Il Bianco può salvarsi?
    .done = Sì. La partita è tutta qui: 1. f3 e5 2. g4 Dh4#.

lesson-symbols-4 = Chi commenta una partita dà il suo giudizio sulle mosse. Il segno ! indica una buona mossa e !! una mossa brillante. Il segno ? indica un errore e ?? un errore grave.
    .task = Con g4 il Bianco permette subito il matto. Scegli il segno giusto.
    .answer-1 = g4!
    .but-1 = Il punto esclamativo premia una buona mossa, e questa fa perdere la partita.
    .answer-2 = g4!!
    .but-2 = Due punti esclamativi sono per una mossa brillante, e questa fa perdere la partita.
    .answer-3 = g4?
    .but-3 = Un solo punto interrogativo è per un errore normale. Permettere il matto è il peggio che si possa fare.
    .answer-4 = g4??
    .hint = Quanto è grave permettere il matto?
    .done = Sì, è un errore grave.

lesson-symbols-5 = Alla fine di una serie di mosse, un segno giudica la posizione: +- vuol dire che sta vincendo il Bianco, -+ che sta vincendo il Nero, = che la posizione è pari.
    .task = Scegli il segno giusto per questa posizione.
    .answer-1 = +-
    .answer-2 = =
    .but-2 = I pedoni sono in parità, ma il Bianco ha anche una donna.
    .answer-3 = -+
    .but-3 = Questo dice che sta vincendo il Nero. Il + sta dalla parte di chi vince, e il Bianco viene per primo.
    .hint = Chi ha più pezzi?
    .done = Sì. Con una donna in più, il Bianco sta vincendo.
