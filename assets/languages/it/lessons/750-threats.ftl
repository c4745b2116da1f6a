lesson-threats = Che cosa vuole l'avversario?
    .summary = Cerca la minaccia e, se serve, cambia piano.

lesson-threats-1 = Dopo ogni mossa dell'avversario, chiediti che cosa ha in mente. Una minaccia è quello che ti farebbe alla prossima mossa, se tu lo lasciassi fare.
    .task = Indica il pedone che il Nero minaccia di prendere.
    .otherwise-1 = Il cavallo in f6 non minaccia niente in { $square }. Quale pedone bianco sta attaccando?
    .hint = Guarda quali case attacca il cavallo in f6.
    .done = Sì. È attaccato, e nessuno lo difende.

lesson-threats-2 = Volevi arroccare, ma un piano si può sempre cambiare: prima viene la minaccia. Le risposte migliori sono quelle che ti servono anche per qualcos'altro.
    .task = Difendi il pedone in e4.
    .wrong-1 = Così lo difendi, ma muovi l'alfiere per la seconda volta, e su una casa peggiore. Ci sono difese più utili.
    .wrong-2 = Anche i giocatori forti a volte offrono il pedone così. Tu però stavolta tienilo: è ancora indifeso.
    .otherwise-1 = Dopo questa mossa di { NOUN($piece) } il pedone in e4 è ancora indifeso.
    .hint = Puoi difenderlo con un pedone o con un cavallo.
    .done = Bene. Il pedone è salvo, e potrai arroccare più tardi.

lesson-threats-3 = Ogni regola ha le sue eccezioni. In apertura è meglio non muovere sempre lo stesso pezzo, ma guarda che cosa attacca il Nero con la sua ultima mossa.
    .task = Trova la mossa migliore.
    .otherwise-1 = Il pedone in b5 minacciava il tuo alfiere, e questa mossa di { NOUN($piece) } non lo salva.
    .hint = Il tuo alfiere ha una sola casa sicura.
    .done = Sì. Salvare un pezzo conta più di qualsiasi regola generale.

lesson-threats-4 = Fatti anche una seconda domanda: che cosa ha lasciato senza difesa l'avversario? La donna nera minaccia il tuo pedone in e4, ma c'è dell'altro.
    .task = Trova la mossa migliore.
    .otherwise-1 = Con questa mossa di { NOUN($piece) } ti lasci sfuggire un regalo. Guarda che cosa attacca il tuo cavallo.
    .hint = Puoi catturare qualcosa?
    .done = Una donna in regalo! Prima di scegliere una mossa tranquilla, guarda sempre tutte le catture.
