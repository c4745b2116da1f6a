lesson-centre = Conquista il centro
    .summary = Perché le quattro case centrali contano tanto.

lesson-centre-1 = Dal centro della scacchiera un pezzo raggiunge più case e può correre in fretta da un lato o dall'altro. Per questo in apertura si lotta per il centro.
    .task = Indica le quattro case del centro.
    .otherwise-1 = La casa { $square } non è del centro. Guarda dove le due colonne di mezzo incrociano le due traverse di mezzo.
    .hint = Sono sulla colonna d e sulla colonna e.
    .done = Sì: d4, e4, d5 ed e5.

lesson-centre-2 = Il modo più semplice per conquistare il centro è metterci un pedone. Così apri anche la strada ai pezzi che gli stanno dietro.
    .task = Porta un pedone al centro.
    .wrong-1 = Così apri una strada, ma ti fermi prima del centro. Usa il doppio passo.
    .wrong-2 = Anche questa è una buona mossa, perché tiene d'occhio il centro. Stavolta però occupalo con un pedone.
    .wrong-3 = Dal bordo il cavallo non attacca nessuna casa del centro. E poi, lì vogliamo un pedone.
    .otherwise-1 = Il pedone in { $square } non è al centro. Solo due dei tuoi pedoni possono arrivarci.
    .hint = Spingi di due case il pedone davanti al re o quello davanti alla donna.
    .done = Bene. Il pedone è al centro e ha liberato un alfiere e la donna.

lesson-centre-3 = Il Nero non ha ancora messo un pedone al centro. Se l'avversario ti lascia spazio, prenditelo.
    .task = Porta al centro un secondo pedone.
    .wrong-1 = Questo è il pedone di prima. Due pedoni affiancati controllano più case.
    .otherwise-1 = Dopo questa mossa di { NOUN($piece) } hai ancora un solo pedone al centro. Quale altro pedone può arrivarci?
    .hint = Lo difenderà la tua donna.
    .done = Fianco a fianco, i tuoi pedoni attaccano c5, d5, e5 e f5. E ora sono liberi tutti e due gli alfieri.

lesson-centre-4 = Anche i pezzi lottano per il centro, attaccando le sue case. Il posto dei cavalli è lì vicino, non sul bordo.
    .task = Fai uscire un cavallo in modo che attacchi il pedone nero al centro.
    .wrong-1 = Quel cavallo dà una mano al centro, ma non attacca e5.
    .wrong-2 = Sul bordo il cavallo ha poche mosse e non attacca nessuna casa del centro.
    .otherwise-1 = Hai mosso { NOUN($piece, "un") }. Cerca una mossa di cavallo che attacchi e5.
    .hint = Usa il cavallo del lato di re.
    .done = Sì. Il cavallo attacca e5 e d4, e il Nero deve pensare al suo pedone.
