lesson-opposition = L'opposizione
    .summary = Tra due re di fronte, cede il passo chi deve muovere.

lesson-opposition-1 = Due re uno di fronte all'altro si sbarrano la strada, e chi deve muovere è costretto a cedere il passo. Se lasci tra loro un numero dispari di case, toccherà cedere all'avversario: si dice che hai l'opposizione. Le case tra i due re sono colorate.
    .task = Lascia tra i re prima tre case, poi una sola.
    .wrong-1 = Anche con cinque case hai l'opposizione, ma averla non sempre basta. Da così lontano non riesci a passare.
    .otherwise-1 = In { $square } il tuo re non accorcia la distanza nel modo giusto. Vai dritto verso il re nero.
    .hint = Tra i re ci sono quattro case. Con un passo avanti ne restano tre.
    .done = Tra i re c'è una sola casa, e deve muovere il Nero. Hai l'opposizione.

lesson-opposition-2 = Ecco dove siamo arrivati. Tra i re c'è una sola casa, e tocca al Nero. Il suo re non può avanzare: deve spostarsi di lato o tornare indietro.
    .task = Chi ha l'opposizione?
    .answer-1 = Il Bianco
    .answer-2 = Il Nero
    .but-2 = Tocca al Nero muovere, quindi è il suo re che deve cedere il passo.
    .hint = Ce l'ha chi non deve muovere.
    .done = Sì. Il Bianco aspetta di vedere da che parte va il re nero.

lesson-opposition-3 = Guarda: il re nero si sposta di lato, e quello bianco lo segue per rimettersi di fronte a lui. Il Nero deve cedere di nuovo il passo, e stavolta non può impedire al re bianco di arrivare a un pedone.
    .task = Entra con il re e prendi il pedone.
    .otherwise-1 = Il re nero ti ha lasciato passare. Punta dritto al pedone sul lato di donna.
    .hint = Segui le frecce con il re.
    .done = Il tuo re è arrivato per primo, e il tuo pedone b vincerà la corsa.

lesson-opposition-4 = Stavolta il re nero va dall'altra parte. Fai come ha fatto prima il Bianco.
    .task = Rimettiti di fronte a lui. Quando cede il passo, entra e prendi un pedone.
    .otherwise-1 = In { $square } il tuo re non è di fronte al re nero. Mettilo sulla stessa colonna, con una sola casa in mezzo.
    .otherwise-2 = Il re nero ti ha lasciato passare. Punta dritto al pedone sul lato di re.
    .otherwise-3 = Ora prendi il pedone.
    .hint = Fai un passo di lato, sulla colonna del re nero.
    .done = Sì. Il re nero non poteva difendere tutti e due i pedoni.

lesson-opposition-5 = Ora gioca tutto il finale, contro la difesa migliore. Prendi l'opposizione, tienila finché non puoi arrivare a un pedone, poi vai a promozione.
    .task = Prendi l'opposizione, guadagna un pedone e promuovi.
    .wrong-1 = Anche con cinque case hai l'opposizione, ma averla non sempre basta. Da così lontano non riesci a passare, ed è patta.
    .hint = Mettiti di fronte al re nero, il più vicino possibile, con un numero dispari di case in mezzo. Se si sposta di lato seguilo, finché non puoi arrivare a un pedone prima di lui.
    .done = Ecco una nuova donna. Il re nero ha dovuto cedere il passo, e non poteva difendere tutti e due i pedoni.

lesson-opposition-6 = L'opposizione decide il finale di re e pedone contro re. Guarda: il re bianco va davanti al suo pedone e si mette di fronte al re nero. Quando quello si sposta da una parte, lui avanza dall'altra.
    .task = Avanza dall'altra parte, poi rimettiti di fronte al re nero.
    .otherwise-1 = Con questa mossa di { NOUN($piece) } non guadagni terreno. Il re nero è andato a sinistra, quindi tu avanza a destra.
    .otherwise-2 = Il re nero è tornato davanti al pedone. Mettiti di fronte a lui, con una sola casa in mezzo.
    .hint = Segui la freccia, e per ora lascia il pedone dov'è.
    .done = Il Nero deve cedere di nuovo il passo. Il tuo re ha aperto la strada, e il pedone può seguirlo.

lesson-opposition-7 = Ora gioca fino in fondo, contro la difesa migliore. Tieni il re davanti al pedone, e usa l'opposizione per far spostare il re nero.
    .task = Promuovi il pedone senza perderlo.
    .hint = Mettiti di fronte al re nero, con una casa in mezzo. Se va da una parte, avanza dall'altra. Spingi il pedone solo alla fine, o per passare la mossa al Nero.
    .done = Ecco una nuova donna. Il tuo re ha aperto la strada, e il pedone lo ha seguito.

lesson-opposition-8 = L'opposizione serve anche a salvarsi. Hai il Nero. Mettiti di fronte al re bianco da lontano, con un numero dispari di case in mezzo: così, quando avanza, potrai sbarrargli di nuovo la strada.
    .task = Mettiti per tre volte di fronte al re bianco.
    .otherwise-1 = In { $square } il tuo re non ha l'opposizione. Vai sulla colonna del re bianco, con un numero dispari di case in mezzo.
    .hint = Sulla colonna f puoi lasciare tre case tra i re.
    .done = Il re bianco non riesce a superare il tuo, quindi non può aprire la strada al suo pedone.

lesson-opposition-9 = Ora difendi questo finale contro l'attacco migliore. Ogni volta che puoi, mettiti di fronte al re bianco con un numero dispari di case in mezzo.
    .task = Tieni la patta per sei mosse.
    .hint = Quando il re bianco arriva sulla quinta traversa, devi poterti mettere di fronte a lui con una casa in mezzo. Se devi arretrare, vai indietro dritto, sulla colonna del pedone.
    .done = Hai resistito. Finché continui a prendere l'opposizione, il pedone non passa.
