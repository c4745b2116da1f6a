# The reader knows the Italian letters already, so here this lesson teaches the English ones.

lesson-italian-letters = Le lettere inglesi
    .summary = K, Q, R, B e N, e la lettera che trae in inganno.

lesson-italian-letters-1 = Ogni lingua ha le sue lettere, e nei libri stranieri e su internet troverai spesso quelle inglesi. N è il cavallo (knight) e B è l'alfiere (bishop). Le case e le mosse di pedone si scrivono come in italiano.
    .task = Gioca le mosse del Bianco: 2. Nf3 Nc6 3. Bb5
    .otherwise-1 = Hai mosso { NOUN($piece, "il") } in { $square }. Nf3 è un cavallo che va in f3.
    .otherwise-2 = Hai mosso { NOUN($piece, "il") } in { $square }. Bb5 è un alfiere che va in b5.
    .hint = N sta per knight, il cavallo: in questa parola la k non si pronuncia.
    .done = Sì. In italiano si scrive 2. Cf3 Cc6 3. Ab5.

lesson-italian-letters-2 = Q è la donna (queen) e R è la torre (rook). I segni della cattura, dello scacco e del matto restano gli stessi.
    .task = Gioca le mosse del Bianco: 1. Ra8+ Kh7 2. Qd3+
    .otherwise-1 = Hai mosso { NOUN($piece, "il") } in { $square }. In inglese, Ra8+ è la torre che va in a8 e dà scacco.
    .otherwise-2 = Hai mosso { NOUN($piece, "il") } in { $square }. Qd3+ è la donna che va in d3 e dà scacco.
    .hint = Qui R sta per rook, la torre.
    .done = Bene. Hai visto quale pezzo ha mosso il Nero con Kh7?

lesson-italian-letters-3 = Ecco il tranello: in italiano R è il re, ma in inglese è la torre. Per il re, in inglese si usa la K (king).
    .task = Gioca la mossa che in inglese si scrive Kf1.
    .wrong-1 = Hai mosso la torre: in inglese questa mossa si scrive Rf1. La K indica il re.
    .otherwise-1 = Hai mosso { NOUN($piece, "il") } in { $square }. In inglese, Kf1 è il re che va in f1.
    .hint = K sta per king, il re.
    .done = Sì. In italiano questa mossa si scrive Rf1.

lesson-italian-letters-4 = Per questo una partita si scrive in una sola lingua, dall'inizio alla fine. Prima di leggere una R, scopri qual è la lingua. Immagina una partita che comincia così: 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Rf1.
    .task = Quale pezzo va in f1?
    .answer-1 = La torre
    .answer-2 = Il re
    .but-2 = La N e la B ti dicono che la partita è scritta in inglese, dove il re è K.
    .hint = Quale lingua usa le lettere N e B?
    .done = Esatto. Le altre lettere ti dicono che è inglese, quindi R è la torre.
