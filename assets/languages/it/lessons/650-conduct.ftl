lesson-conduct = Le buone maniere
    .summary = Come comportarsi prima, durante e dopo la partita.

lesson-conduct-1 = Non sottovalutare mai un avversario. Hai il Nero contro un bambino piccolo, che ha portato fuori la donna stranamente presto. Prima di muovere, guarda che cosa attaccano la sua donna e il suo alfiere.
    .task = Indica la casa in cui il Bianco minaccia il matto.
    .wrong-1 = La donna attacca il pedone in { $square }, ma è difeso, e prenderlo non dà matto. Segui anche l'alfiere.
    .otherwise-1 = In { $square } non c'è nessun matto. Cerca il pedone attaccato sia dalla donna sia dall'alfiere.
    .hint = Lo difende soltanto il tuo re.
    .done = Sì, Dxf7 sarebbe matto. Prendi sul serio le mosse di ogni avversario.

lesson-conduct-2 = La sala da gioco è un posto per pensare: si sta in silenzio e non si fuma. Immagina di guardare questa partita e di accorgerti che il Bianco può dare matto.
    .task = Che cosa fai?
    .answer-1 = Suggerisco la mossa sottovoce
    .but-1 = Un suggerimento rovina la partita a tutti e due i giocatori, anche se è detto piano.
    .answer-2 = Indico la torre con il dito
    .but-2 = Anche un gesto è un suggerimento. La partita è dei due giocatori.
    .answer-3 = Non dico niente fino alla fine
    .hint = Di chi è la partita?
    .done = Esatto: nelle partite degli altri non si suggerisce. Per questo, quando giocano due persone, il maestro resta spento.

lesson-conduct-3 = Rispetta il tuo avversario, chiunque vinca, e impara a perdere con dignità. Avevi il Bianco, e hai appena preso matto in due mosse.
    .task = Che cosa fai?
    .answer-1 = Do la mano e faccio i complimenti
    .answer-2 = Do la colpa alla stanchezza
    .but-2 = Una scusa toglie il merito al tuo avversario, che la vittoria se l'è guadagnata.
    .answer-3 = Me ne vado senza dire niente
    .but-3 = Perdere dispiace, ma l'avversario merita la stessa gentilezza di quando vinci tu.
    .hint = Che cosa ti piacerebbe sentirti dire, se avessi vinto tu?
    .done = Sì. Tutti i giocatori forti hanno perso moltissime partite.

lesson-conduct-4 = Ogni partita fa storia a sé: l'ultimo risultato, bello o brutto, non muove nessun pezzo nella prossima. Oggi hai vinto una partita e ne hai persa un'altra.
    .task = Scegli la cosa che ti aiuterà di più.
    .answer-1 = Raccontare a tutti che ho vinto
    .but-1 = Vantarsi non insegna niente, e non è gentile verso chi ha perso.
    .answer-2 = Studiare la partita che ho perso
    .answer-3 = Cercare subito la rivincita
    .but-3 = Così ti porti dietro la vecchia partita in quella nuova, e ripeti gli stessi errori.
    .hint = Quale partita ti mostra quello che non sai ancora?
    .done = Sì. Studia le partite che perdi, e non vantarti di quelle che vinci.
