lesson-active-king = Il re entra in gioco
    .summary = Usa il tuo re, e muovi con attenzione.

lesson-active-king-1 = Nel finale è difficile prendere matto, e il re diventa un pezzo forte. Portalo al centro: da lì può raggiungere tutti e due i lati.
    .task = Fai tre passi con il re verso il centro.
    .wrong-1 = I pedoni possono aspettare, anche perché non tornano indietro. Prima metti in marcia il re.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non avvicina il tuo re alle quattro case del centro.
    .hint = La via d'uscita passa per f1.
    .done = Bene. Anche il re nero corre verso il centro: spesso vince chi arriva primo.

lesson-active-king-2 = Un re attivo va a caccia di pedoni. Guarda: il re bianco arriva per primo. Poi lascia la colonna del suo pedone e si mette dove può proteggergli tutta la strada che resta.
    .task = Sposta il re di lato, poi spingi due volte il pedone.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non fa parte del piano. Segui la freccia, così il re protegge tutta la strada del pedone.
    .otherwise-2 = Il tuo re protegge già la strada: spingi il pedone.
    .hint = Da a7 il tuo re controlla b6, b7 e b8.
    .done = Ormai nessuno può fermare il pedone. Il re ha fatto quasi tutto il lavoro.

lesson-active-king-3 = Qui il re nero sbarra la strada. Guarda: il re bianco fa spazio al pedone, il pedone costringe il re nero a spostarsi, e il re bianco avanza per controllare la casa di promozione.
    .task = Promuovi il pedone a donna.
    .otherwise-1 = La strada è libera: spingi il pedone e scegli la donna.
    .hint = Il tuo re difenderà la nuova donna.
    .done = Ecco una nuova donna. Il pedone è arrivato sulla settima traversa senza dare scacco, così il re nero ha dovuto spostarsi.

lesson-active-king-4 = Ora prova tu le stesse mosse. Il tuo re ha già fatto spazio, e il pedone può avanzare.
    .task = Spingi due volte il pedone, poi controlla con il re la casa di promozione.
    .otherwise-1 = Il tuo re sta già bene dov'è. Spingi il pedone.
    .otherwise-2 = Spingi ancora il pedone, così il re nero dovrà lasciargli la strada.
    .otherwise-3 = Il re nero si è spostato. Metti il tuo dove protegge sia il pedone sia la casa di promozione.
    .hint = Il tuo re difende il pedone in tutte e due le prossime case.
    .done = Sì. Ormai il Nero non può più fermare il pedone.

lesson-active-king-5 = Ora fai tutto tu, contro la difesa migliore. Muovi con attenzione: basta un passo frettoloso e la vittoria diventa una patta. Manda avanti il re a controllare la casa di promozione.
    .task = Promuovi il pedone senza perderlo.
    .hint = Porta il re sulla settima traversa, accanto alla colonna del pedone: da lì protegge i suoi ultimi passi. Attenzione allo stallo.
    .done = Ecco una nuova donna. Prima il re, poi il pedone.

lesson-active-king-6 = Ora gioca tu il primo finale che hai visto, contro la difesa migliore. Vai a prendere il pedone nero con il re, poi accompagna il tuo fino in fondo.
    .task = Prendi il pedone nero e promuovi il tuo.
    .hint = Punta dritto al pedone nero. Poi tieni il re più avanti del tuo pedone, a controllare le case per cui deve passare.
    .done = Ecco una nuova donna. Il re ha fatto quasi tutto il lavoro.
