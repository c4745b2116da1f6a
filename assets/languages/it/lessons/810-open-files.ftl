lesson-open-files = La strategia: fai un piano
    .summary = Le torri sulle colonne aperte, i pezzi al centro.

lesson-open-files-1 = La strategia è un piano che guarda lontano: mossa dopo mossa, sistemi i tuoi pezzi sempre meglio. Alle torri servono le colonne aperte, cioè quelle senza pedoni.
    .task = Quale colonna è aperta?
    .answer-1 = La colonna b
    .but-1 = Ci sono due pedoni, in b2 e in b7.
    .answer-2 = La colonna c
    .answer-3 = La colonna d
    .but-3 = Ci sono due pedoni, in d4 e in d5.
    .hint = Contano solo i pedoni. Un cavallo può spostarsi quando vuole.
    .done = Sì. I cavalli prima o poi se ne vanno, mentre dei pedoni resterebbero lì.

lesson-open-files-2 = Dietro i suoi pedoni, una torre non vede niente. Da una colonna aperta, invece, guarda dritto nel campo nemico.
    .task = Metti una torre sulla colonna aperta.
    .wrong-1 = In { $square } la torre ha davanti un suo pedone. Cerca la colonna senza pedoni.
    .otherwise-1 = Questa mossa di { NOUN($piece) } lascia tutte e due le torri dietro i loro pedoni.
    .hint = C'è una colonna senza pedoni, né bianchi né neri.
    .done = Bene. Chi occupa per primo una colonna aperta spesso ne resta il padrone.

lesson-open-files-3 = Una colonna aperta è una strada: porta alla traversa da cui partono i pedoni avversari. Una volta lì, la torre li attacca di fianco.
    .task = Porta la torre sulla settima traversa.
    .otherwise-1 = Con questa mossa di { NOUN($piece) } non arrivi sulla settima traversa. Sali lungo la colonna c.
    .hint = Fermati una casa prima del bordo opposto.
    .done = La torre attacca b7 e f7, e al Nero tocca restare in difesa.

lesson-open-files-4 = Il centro conta anche nel mediogioco. Cerca lì una casa da cui nessun pedone avversario potrà mai scacciarti.
    .task = Porta il cavallo nella sua casa migliore.
    .wrong-1 = La casa { $square } non è al centro. Per il cavallo c'è una casa centrale che nessun pedone nero può attaccare.
    .otherwise-1 = Questa mossa di { NOUN($piece) } lascia il cavallo dov'è. Eppure c'è una bella casa che lo aspetta.
    .hint = Il Nero non ha più il pedone c, e ha già spinto troppo avanti quello della colonna e.
    .done = Da d5 il cavallo raggiunge otto case, e nessun pedone può scacciarlo.
