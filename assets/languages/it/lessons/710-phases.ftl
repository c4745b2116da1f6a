lesson-phases = Le tre fasi
    .summary = Apertura, mediogioco e finale.

lesson-phases-1 = Una partita ha tre fasi. La prima è l'apertura: i pezzi lasciano le case di partenza ed entrano in gioco. Si dice che li sviluppi.
    .task = Indica i due pezzi bianchi già sviluppati.
    .wrong-1 = Quel pedone ha aperto la strada, ma a svilupparsi sono i pezzi che stanno dietro i pedoni.
    .wrong-2 = Quel cavallo è sviluppato, ma è del Nero.
    .otherwise-1 = In { $square } non c'è un pezzo bianco sviluppato. Cerca i due che hanno lasciato la prima traversa.
    .hint = Si sono mossi un cavallo e un alfiere.
    .done = Sì. In apertura si fa a gara a chi porta prima in gioco tutti i pezzi.

lesson-phases-2 = Quando i pezzi sono usciti e i re sono al sicuro, comincia il mediogioco: è il momento dei piani e degli attacchi. Quando restano pochi pezzi, siamo nel finale.
    .task = In che fase è questa partita?
    .answer-1 = In apertura
    .but-1 = Tutti e due hanno arroccato, e i cavalli e gli alfieri sono già usciti. L'apertura è finita.
    .answer-2 = Nel mediogioco
    .answer-3 = Nel finale
    .but-3 = Il Bianco e il Nero hanno ancora tutti i pezzi, comprese le donne.
    .hint = I pezzi sono sviluppati? Ce ne sono ancora molti sulla scacchiera?
    .done = Sì. Non c'è un confine preciso: da una fase si passa all'altra a poco a poco.

lesson-phases-3 = Ecco un'altra partita. Guarda quanti pezzi sono stati cambiati e dove si trovano i re.
    .task = In che fase è questa partita?
    .answer-1 = In apertura
    .but-1 = Non c'è più niente da sviluppare, e quasi tutti i pezzi sono stati cambiati.
    .answer-2 = Nel mediogioco
    .but-2 = Nel mediogioco questi re sarebbero in grave pericolo. Qui invece non è rimasto quasi nessuno ad attaccarli.
    .answer-3 = Nel finale
    .hint = Conta i pezzi, lasciando da parte i re e i pedoni.
    .done = Sì. Ora che il matto non fa più tanta paura, i re escono a combattere.
