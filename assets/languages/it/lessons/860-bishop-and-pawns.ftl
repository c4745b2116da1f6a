lesson-bishop-and-pawns = Pedoni sani, alfiere buono
    .summary = Pedoni non doppiati, e non sul colore dell'alfiere.

lesson-bishop-and-pawns-1 = Guarda su che colore si muove il tuo alfiere, e tieni i pedoni sull'altro: così non lo intralciano, e controllano le case dove lui non arriva. Qui tutti e due gli alfieri sono su case chiare.
    .task = Indica l'alfiere intralciato dai suoi stessi pedoni.
    .wrong-1 = I pedoni bianchi sono tutti su case scure, quindi nessuno di loro blocca questo alfiere.
    .otherwise-1 = In { $square } non c'è un alfiere. Confronta i due alfieri sulla colonna d.
    .hint = Chi ha i pedoni sulle case chiare?
    .done = Sì. L'alfiere nero è chiuso dietro un muro di pedoni, e l'alfiere bianco può anche attaccarli.

lesson-bishop-and-pawns-2 = Il tuo alfiere si muove sulle case chiare, e anche quello del Nero. Su una casa scura, un pedone non intralcia il tuo alfiere e non può essere attaccato dal suo.
    .task = Hai un solo pedone su una casa chiara: portalo su una casa scura.
    .wrong-1 = Quel pedone stava bene dov'era. In { $square } è su una casa chiara, come il tuo alfiere.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non cambia niente per i tuoi pedoni. Quale di loro sta su una casa chiara?
    .hint = Guarda sul lato di donna.
    .done = Ora i tuoi pedoni controllano le case scure, e l'alfiere quelle chiare.

lesson-bishop-and-pawns-3 = È nel finale che i pedoni doppiati danno più guai. Il Bianco ha due pedoni contro uno, ma guarda come sono messi.
    .task = Che cosa può fare il pedone in più del Bianco?
    .answer-1 = Difendere il pedone in b4
    .but-1 = I pedoni difendono in diagonale, quindi due pedoni sulla stessa colonna non si difendono mai a vicenda.
    .answer-2 = Avanzare fino alla promozione
    .but-2 = È fermo dietro il suo gemello, che è bloccato dal pedone nero.
    .answer-3 = Niente: non può neanche muoversi
    .hint = Prova a cercare una mossa per il pedone in b3.
    .done = Giusto. Un solo pedone nero li ferma tutti e due. Se fossero affiancati, potrebbero aprirsi la strada.

lesson-bishop-and-pawns-4 = Perciò nel finale, prima di riprendere, guarda che cosa succede ai tuoi pedoni. Sul lato di donna ne hai due contro uno, e devono restare sani.
    .task = Riprendi senza doppiare i tuoi pedoni.
    .wrong-1 = Ora i due pedoni sono sulla colonna c, e non possono difendersi a vicenda.
    .otherwise-1 = Con questa mossa di { NOUN($piece) } resti con un cavallo in meno. Cattura il cavallo nero.
    .hint = Adesso anche il re combatte.
    .done = I tuoi pedoni sono affiancati, e intanto il re ha fatto un passo avanti.

lesson-bishop-and-pawns-5 = Guarda che cosa sanno fare due pedoni sani contro uno. Si mettono fianco a fianco, poi uno avanza mentre l'altro lo difende. Dopo il cambio resta un pedone passato.
    .task = Promuovi il pedone a donna.
    .otherwise-1 = Il re nero sta arrivando. Spingi il pedone e, quando è in fondo, scegli la donna.
    .hint = Il pedone non ha bisogno di aiuto.
    .done = Ecco una nuova donna. Due pedoni doppiati non ce l'avrebbero mai fatta.

lesson-bishop-and-pawns-6 = Ora fallo tu sull'altro lato, contro la difesa migliore. Il re nero è lontano, ma arriverà.
    .task = Promuovi un pedone senza perderlo.
    .hint = Metti i pedoni fianco a fianco. Poi spingi quello che non ha nessun pedone davanti.
    .done = Ecco una nuova donna. Due pedoni sani ne battono uno.
