lesson-king = Il re
    .summary = Un passo alla volta, e mai dove c'è pericolo.

lesson-king-1 = Il re si muove di una casa, in qualsiasi direzione. È lento, ma è il pezzo più importante: vince la partita chi mette in trappola il re avversario.
    .task = Fermati su ogni stella.
    .hint = Comincia con un passo in diagonale, in e5.
    .done = Bene. Dritto o in diagonale, il passo è sempre uno solo.

lesson-king-2 = Il re non può mai andare su una casa attaccata da un pezzo avversario. La torre nera attacca le case tra lei e il tuo pedone, ma quelle oltre il pedone sono al riparo.
    .task = Porta il re in e6.
    .hint = Supera la quinta traversa a destra del tuo pedone, passando per e5.
    .done = Sì. Per tutta la strada il re è rimasto fuori dal tiro della torre.

lesson-king-3 = Un pezzo è difeso quando un suo compagno potrebbe catturare chi lo prende. Il re cattura come gli altri, ma non può mai prendere un pezzo difeso. Ricorda che i pedoni neri vanno verso il basso.
    .task = Indica il pezzo che il tuo re può catturare.
    .wrong-1 = Il pedone in e6 difende il cavallo: lì attaccherebbe il tuo re.
    .wrong-2 = Il cavallo in f5 difende quel pedone: lì attaccherebbe il tuo re.
    .wrong-3 = Quel pedone è a due case di distanza, e il re fa un passo solo.
    .otherwise-1 = In { $square } non c'è un pezzo nero. Accanto al tuo re ce ne sono tre.
    .hint = Un pedone non difende la casa che ha proprio davanti.
    .done = Sì. Nessun pezzo nero attacca e5, perciò lì il re sarebbe al sicuro.

lesson-king-4 = Il re attacca tutte le case intorno a sé. Per questo i due re non possono mai toccarsi: tra loro resta sempre almeno una casa.
    .task = Indica le case accanto al re bianco in cui non può andare.
    .wrong-1 = In { $square } il re bianco può andare: quella casa non tocca il re nero.
    .otherwise-1 = La casa { $square } non è accanto al re bianco. Guarda le otto case intorno a e4.
    .hint = Quali case toccano tutti e due i re?
    .done = Sì. I due re si sbarrano la strada a vicenda.
