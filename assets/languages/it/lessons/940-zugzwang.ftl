lesson-zugzwang = Lo zugzwang
    .summary = Quando si perde perché si deve muovere.

lesson-zugzwang-1 = Hai il Nero. Il tuo re sta benissimo dov'è, perché non lascia avanzare il re bianco, e ti piacerebbe saltare il turno. Ma muovere è obbligatorio. Quando ogni mossa peggiora le cose, si dice che sei in zugzwang.
    .task = Prova una mossa qualsiasi e guarda che cosa succede.
    .otherwise-1 = Muovi il re.
    .hint = Non c'è una mossa buona da trovare: perdono tutte e cinque. Scegline una.
    .done = Il Bianco sfonda e vincerà. Le tue cinque mosse perdono tutte: ricomincia, se vuoi provarne un'altra.

lesson-zugzwang-2 = Ora passa dalla parte del Bianco e guarda. Il re nero deve spostarsi, e quello bianco entra. A ogni mossa il Nero cede un'altra casa.
    .task = Prendi il pedone nero.
    .otherwise-1 = Nessuno difende il pedone nero. Prendilo con il re.
    .hint = È accanto al tuo re, sul bordo.
    .done = Hai due pedoni in più, e solo perché il Nero non poteva saltare il turno.

lesson-zugzwang-3 = Stavolta il re nero va dall'altra parte, e continua a tenere fuori il tuo. Ma il tuo pedone può ricacciarlo indietro, e il tuo re può passare dalla casa che il pedone lascia libera.
    .task = Dai scacco con il pedone, poi prendi il pedone nero in altre due mosse.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non ricaccia indietro il re nero. Dai scacco con il pedone.
    .otherwise-2 = Porta il re nella casa che il pedone ha lasciato libera. Da lì difende il tuo pedone e attacca quello nero.
    .otherwise-3 = Il Nero ha dovuto cedere di nuovo il passo. Prendi il pedone.
    .hint = Quando il pedone dà scacco, lo difende il tuo re.
    .done = Da qualunque parte vada il re nero, il suo pedone è perduto.

lesson-zugzwang-4 = Ora gioca fino in fondo, contro la difesa migliore. Il re nero ha dovuto spostarsi sul bordo, e il tuo può entrare.
    .task = Promuovi un pedone senza perderlo.
    .hint = Entra con il re, e costringi il re nero a cedere ancora il passo. Attenzione allo stallo nell'angolo.
    .done = Ecco una nuova donna, e solo perché il Nero non poteva saltare il turno.

lesson-zugzwang-5 = Ora gioca fino in fondo l'altro caso. Il tuo pedone può ricacciare indietro il re nero e fare spazio al tuo re.
    .task = Promuovi un pedone senza perderlo.
    .hint = Dai scacco con il pedone b, passa con il re dalla casa che ha lasciato libera e prendi il pedone nero. Attenzione allo stallo.
    .done = Ecco una nuova donna. Da qualunque parte vada il suo re, il Nero perde.

lesson-zugzwang-6 = Lo zugzwang può colpire l'uno o l'altro giocatore. Se ogni re attacca il pedone avversario e difende il proprio, chi deve muovere perde il suo. Perciò fai il giro largo, in modo che il tuo re arrivi per secondo.
    .task = Porta il re in e6, poi in e5, e prendi il pedone.
    .wrong-1 = Troppa fretta. Così arriva per secondo il re nero, e tocca a te abbandonare il pedone.
    .otherwise-1 = Prima attacca il pedone da dietro, come mostra la freccia.
    .otherwise-2 = Il re nero attacca il tuo pedone. Difendilo, senza smettere di attaccare il suo.
    .otherwise-3 = Il Nero ha dovuto abbandonare il suo pedone. Prendilo.
    .hint = Da e6 attacchi il pedone, e ti tieni e5 per la mossa dopo.
    .done = Il Nero ha dovuto muovere, e ci ha rimesso il pedone.

lesson-zugzwang-7 = Ora gioca tutto il finale, contro la difesa migliore. Fai in modo che sia il Nero a restare senza mosse buone.
    .task = Prendi il pedone nero e promuovi il tuo.
    .wrong-1 = Troppa fretta. Il re nero va in c4, e in zugzwang ci finisci tu: devi abbandonare il tuo pedone.
    .hint = Prima attacca il pedone da dietro, e alla mossa dopo difendi il tuo. Più tardi, apri la strada al tuo pedone con il re.
    .done = Ecco una nuova donna. Al momento dello zugzwang, toccava al Nero.
