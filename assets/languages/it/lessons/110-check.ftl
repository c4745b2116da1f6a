lesson-check = Lo scacco
    .summary = L'attacco al re, e i tre modi per salvarsi.

lesson-check-1 = Una mossa che attacca il re avversario si chiama scacco. Da qui in poi valgono le regole di una partita vera, e il Nero ti risponde.
    .task = Dai scacco con la torre.
    .otherwise-1 = Da { $square } { NOUN($piece, "il-tuo") } non attacca il re. Porta la torre sulla colonna o sulla traversa del re nero.
    .hint = Il re nero si trova sulla colonna e, in ottava traversa.
    .done = Scacco! Il Nero deve rimediare subito. Il re non viene mai catturato davvero.

lesson-check-2 = Quando sei sotto scacco, devi liberartene subito, con la tua mossa. I modi sono tre. Il primo è spostare il re su una casa che non è attaccata.
    .task = Togli il tuo re dallo scacco.
    .otherwise-1 = Porta il re fuori dalla colonna e.
    .hint = La torre attacca tutta la colonna e, quindi fai un passo di lato.
    .done = Il re è salvo. Una mossa che lo lascia sotto scacco non è permessa.

lesson-check-3 = Il secondo modo è coprire il re: metti un pezzo tra lui e chi lo attacca. Con lo scacco di cavallo non funziona, perché il cavallo salta.
    .task = Copri il re dallo scacco.
    .otherwise-1 = Metti un pezzo sulla prima traversa, tra la torre e il tuo re.
    .hint = Sia il cavallo sia l'alfiere possono arrivare sulla prima traversa.
    .done = Ecco fatto. La torre non arriva più al tuo re.

lesson-check-4 = Il terzo modo è catturare il pezzo che dà scacco. Spesso è il migliore, perché in più guadagni un pezzo.
    .task = Cattura il pezzo che dà scacco.
    .otherwise-1 = Così esci dallo scacco, ma il cavallo si salva. Hai due pezzi che possono prenderlo.
    .hint = Quali dei tuoi pezzi attaccano f3?
    .done = Sì. Sotto scacco, pensa sempre a tutti e tre i modi: spostare, coprire, catturare.

lesson-check-5 = L'alfiere dà scacco. Prova uno per uno i tre modi per salvarsi.
    .task = Quale dei tre qui non è possibile?
    .answer-1 = Spostare il re
    .but-1 = Il re può uscire dalla diagonale e andare in d1, in e2 o in f1.
    .answer-2 = Coprire il re
    .but-2 = Il cavallo può coprirlo andando in c3 o in d2.
    .answer-3 = Catturare l'alfiere
    .hint = C'è un pezzo bianco che attacca b4?
    .done = Esatto. Nessuno attacca l'alfiere, quindi il Bianco deve spostare il re oppure coprirlo.
