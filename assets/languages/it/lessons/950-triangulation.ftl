lesson-triangulation = La triangolazione
    .summary = Perdi una mossa e lascia lo zugzwang all'avversario.

lesson-triangulation-1 = È la posizione dello zugzwang, ma tocca a te, e tu vorresti che toccasse al Nero. Allora disegna un triangolo con il re: tu fai tre passi, mentre il re nero va e torna in due. A quel punto deve muovere il Nero.
    .task = Percorri il triangolo con il re: vai in d5, poi in d6, e torna in c5.
    .otherwise-1 = Comincia il triangolo con un passo a destra.
    .otherwise-2 = Il secondo passo del triangolo è dritto in avanti.
    .otherwise-3 = Il re nero è tornato al punto di partenza. Torna anche tu, e chiudi il triangolo.
    .hint = Comincia dalla freccia che punta a destra.
    .done = La posizione è la stessa, ma ora deve muovere il Nero. Questa è la triangolazione.

lesson-triangulation-2 = Ora completa tu un triangolo. Il tuo re si è allontanato, e quello nero si è fatto avanti. Non farlo entrare nella casa che hai lasciato, e dovrà tornare indietro.
    .task = Torna alla posizione di partenza, con la mossa al Nero.
    .otherwise-1 = Da { $square } il tuo re non può chiudere il triangolo alla prossima mossa. Resta accanto alla casa che hai lasciato.
    .otherwise-2 = Il re nero è tornato al punto di partenza. Torna anche tu, e chiudi il triangolo.
    .hint = Il triangolo è c5, d5, d6.
    .done = Stessa posizione, ma tocca al Nero: è in zugzwang.

lesson-triangulation-3 = Il re nero può anche andare dall'altra parte e controllare la punta del triangolo. Guarda: allora il re bianco fa un giro più lungo.
    .task = Che cosa è cambiato rispetto alla posizione di partenza?
    .answer-1 = Proprio niente
    .but-1 = Tutti i pezzi sono tornati dov'erano, ma guarda chi ha mosso per ultimo.
    .answer-2 = Ora tocca al Nero
    .hint = All'inizio toccava al Bianco. E adesso a chi tocca?
    .done = Sì. Il Nero è in zugzwang, e deve lasciar entrare il re bianco.

lesson-triangulation-4 = Ora fai tu il giro più lungo. Anche stavolta devi tornare al tuo posto subito dopo il re nero.
    .task = Fai il giro e torna alla posizione di partenza, con la mossa al Nero.
    .wrong-1 = Il Nero torna in b7, e tocca di nuovo a te. Non hai guadagnato niente.
    .otherwise-1 = Il giro non passa di lì. Segui la freccia, così il tuo re sarà pronto a entrare appena il re nero cede il passo.
    .otherwise-2 = Il re nero ha ceduto il passo. Avvicinati a lui lungo la tua traversa, e non lasciarlo avanzare.
    .otherwise-3 = Il re nero è tornato al punto di partenza. Torna anche tu.
    .hint = Da e6 il tuo re è pronto a entrare in d6 o in d7.
    .done = È di nuovo zugzwang. Tutte e due le risposte del Nero portano allo stesso punto.

lesson-triangulation-5 = Ora gioca tutto dall'inizio, contro la difesa migliore. Perdi una mossa con il re, così sarà il Nero a dover cedere il passo.
    .task = Promuovi un pedone senza perderlo.
    .hint = Allontanati con il re, e torna al tuo posto subito dopo il re nero. Se lui ti lascia passare prima, entra.
    .done = Ecco una nuova donna. Il tuo re aveva delle case di riserva, quello nero no.

lesson-triangulation-6 = Ora vinci da qui contro la difesa migliore, per la strada che preferisci. Questo è l'ultimo esercizio del corso.
    .task = Promuovi un pedone senza perderlo.
    .hint = Fai il giro più lungo. Ogni volta che il re nero cede il passo, avanza con il tuo.
    .done = Ecco una nuova donna, e il corso è finito. Adesso vai a giocare una partita!
