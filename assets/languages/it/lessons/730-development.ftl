lesson-development = Sviluppa i pezzi
    .summary = A ogni mossa un pezzo nuovo, prima quelli leggeri.

lesson-development-1 = Sviluppa in fretta: a ogni mossa fai uscire un pezzo nuovo. Non muovere due volte lo stesso pezzo senza motivo, e spingi solo i pochi pedoni che servono.
    .task = Sviluppa un altro cavallo o un alfiere su una casa dove sia attivo.
    .wrong-1 = Quel cavallo era già uscito. Mentre lui va a spasso, gli altri pezzi restano fermi.
    .wrong-2 = Sul bordo il cavallo combina poco. Per lui c'è una casa più vicina al centro.
    .wrong-3 = Lì l'alfiere blocca il pedone d, che a sua volta chiude la strada all'altro alfiere.
    .wrong-4 = Questa mossa di pedone si può giocare, ma non sviluppa niente. Fai uscire un pezzo.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non porta in gioco né un altro cavallo né un alfiere.
    .hint = Il tuo alfiere in f1 ha la diagonale libera.
    .done = Bene. Due pezzi sviluppati in tre mosse.

lesson-development-2 = Prima escono i cavalli e gli alfieri, poi le torri e la donna. Se la donna esce troppo presto, i pezzi che valgono meno le danno la caccia, e ogni volta le tocca scappare.
    .task = Con una sola mossa, sviluppa un cavallo e attacca la donna.
    .wrong-1 = Così attacchi la donna, ma una mossa di pedone non sviluppa niente.
    .wrong-2 = Così sviluppi un cavallo, ma non attacchi d5.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non fa tutte e due le cose. Quale cavallo può attaccare d5?
    .hint = Usa il cavallo del lato di donna.
    .done = Il Nero ha dovuto muovere di nuovo la donna, così il tuo cavallo è uscito gratis.

lesson-development-3 = Un attacco fatto troppo presto, con uno o due pezzi, si para facilmente. Hai il Nero, e la donna bianca minaccia di prendere un pedone dando matto. Rispondi con una mossa che volevi fare comunque.
    .task = Para il matto sviluppando un cavallo verso il centro.
    .wrong-1 = Così difendi f7, ma dal bordo. Per il cavallo c'è una casa migliore.
    .wrong-2 = Così pari il matto, ma il tuo cavallo non è ancora uscito. Può pensarci lui.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non è quella giusta. Metti un cavallo tra la donna e la casa f7.
    .hint = Sbarra la colonna f.
    .done = L'attacco è finito. La donna bianca si è mossa due volte, e ora ruba al suo cavallo la casa migliore.

lesson-development-4 = In apertura fai poche mosse di pedone. Qui il Nero ha fatto quattro mosse, e tutte con i pedoni.
    .task = Perché il Bianco sta meglio?
    .answer-1 = Il Bianco ha più materiale
    .but-1 = Non c'è stata nessuna cattura, quindi il materiale è pari.
    .answer-2 = Il Bianco ha dei pezzi in gioco
    .answer-3 = Il re nero è sotto scacco
    .but-3 = Nessun pezzo bianco attacca e8. L'alfiere è fermato dal pedone in f7.
    .hint = Conta i pezzi sviluppati del Bianco e quelli del Nero.
    .done = Sì: tre pezzi a zero, e in più il centro. Ogni mossa di pedone che non serve è una mossa persa.
