lesson-doubled-pawns = I pedoni doppiati
    .summary = Due pedoni sulla stessa colonna si intralciano.

lesson-doubled-pawns-1 = Due pedoni dello stesso colore sulla stessa colonna si dicono doppiati. Non possono difendersi a vicenda, e quello davanti blocca l'altro.
    .task = Indica i pedoni doppiati del Nero.
    .otherwise-1 = In { $square } non c'è un pedone nero doppiato. Cerca la colonna con due pedoni neri.
    .hint = Guarda davanti al re nero.
    .done = Sì. Il pedone g ha catturato in f6 e ha lasciato un buco davanti al re.

lesson-doubled-pawns-2 = I pedoni si doppiano quando catturano. Se puoi scegliere con che cosa riprendere, pensa ai tuoi pedoni.
    .task = Riprendi senza doppiare i tuoi pedoni.
    .wrong-1 = Ora hai due pedoni sulla colonna f, e sulla colonna g nessuno che ripari il tuo re.
    .otherwise-1 = Con questa mossa di { NOUN($piece) } resti con un cavallo in meno. Cattura l'alfiere.
    .hint = Puoi catturare in f3 in due modi.
    .done = Il materiale è pari, e i tuoi pedoni sono sani come prima.

lesson-doubled-pawns-3 = Anche tu puoi doppiare i pedoni all'avversario: fai un cambio in cui lui possa riprendere solo con un pedone.
    .task = Doppia i pedoni del Nero.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non costringe nessun pedone nero a lasciare la sua colonna. Cerca un cambio.
    .hint = Chi difende il cavallo in f6?
    .done = È un cambio alla pari, ma i pedoni neri in f7, f6 e h7 resteranno deboli a lungo.
