lesson-king-safety = Arrocca presto
    .summary = Re al sicuro e torre in gioco, in una sola mossa.

lesson-king-safety-1 = Le prime linee ad aprirsi sono quelle del centro, perciò lì il re sta male. Arrocca presto: così porti anche una torre verso il centro.
    .task = Metti al sicuro il tuo re.
    .wrong-1 = Ora non potrai più arroccare, e la tua torre resta chiusa nell'angolo.
    .otherwise-1 = Questa mossa di { NOUN($piece) } lascia il tuo re al centro. La strada per l'arrocco è libera.
    .hint = Tra il tuo re e la torre in h1 non c'è nessun pezzo.
    .done = Il re è al riparo dietro tre pedoni, e la torre è pronta ad andare in e1.

lesson-king-safety-2 = Sviluppa i pezzi in modo da poter arroccare presto. Qui ce n'è ancora uno di mezzo.
    .task = Arrocca in due mosse.
    .wrong-1 = Così liberi la strada, ma un pedone para lo scacco e attacca il tuo alfiere, che deve muoversi di nuovo.
    .otherwise-1 = Dopo questa mossa di { NOUN($piece) } non puoi arroccare subito. Sviluppa l'alfiere che sta in f1.
    .otherwise-2 = La strada è libera: ora arrocca.
    .hint = Trova una casa sicura per l'alfiere che sta in f1.
    .done = Bene. Dopo sole cinque mosse il tuo re è già al sicuro.

lesson-king-safety-3 = Tu hai arroccato, il Nero no. Non è rimasto nessun pedone sulla colonna e. La donna nera sta proprio lì, davanti al suo re.
    .task = Porta in gioco la torre e guadagna la donna.
    .otherwise-1 = Questa mossa di { NOUN($piece) } dà al Nero il tempo di togliersi dalla colonna e. Usa la torre che è uscita con l'arrocco.
    .otherwise-2 = Il Nero ti ha preso la torre. Ora tu prendigli la donna.
    .hint = Se la donna deve fare da scudo al suo re, non può lasciare la colonna e.
    .done = Una donna per una torre. Ecco quanto costa lasciare il re al centro.
