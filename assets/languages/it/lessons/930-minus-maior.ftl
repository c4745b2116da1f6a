lesson-minus-maior = Minus-maior
    .summary = Un pedone ne ferma due.

lesson-minus-maior-1 = «Minus-maior» è latino e vuol dire «minore e maggiore»: un pedone solo può fermarne due. Il Nero vuole affiancare i suoi pedoni. Blocca subito quello più avanzato, così l'altro non potrà raggiungerlo senza farsi prendere.
    .task = Ferma tutti e due i pedoni con una sola mossa.
    .wrong-1 = I pedoni neri si affiancano, e con uno solo non puoi più fermarli tutti e due.
    .otherwise-1 = Blocca con il tuo pedone il pedone nero più avanzato.
    .hint = Usa il doppio passo.
    .done = Ora un pedone nero è bloccato, e l'altro, se avanza, si fa prendere.

lesson-minus-maior-2 = Vediamo perché funziona. Il tuo pedone blocca il pedone nero più avanzato, e quello della colonna a è rimasto indietro.
    .task = Indica la casa in cui il tuo pedone catturerebbe il pedone rimasto indietro.
    .otherwise-1 = Non è { $square }. Il pedone rimasto indietro può andare in una sola casa: il tuo pedone la attacca?
    .hint = Il tuo pedone in b4 attacca a5 e c5.
    .done = Sì. Quel pedone non può avanzare senza farsi prendere, e lì nessun pedone nero può difenderlo.

lesson-minus-maior-3 = Guarda: il Nero ci prova lo stesso, e dà un pedone per liberare l'altro. Il Bianco prende, e così ha anche lui un pedone passato. Il re nero deve inseguirlo e lasciare solo il suo.
    .task = Prendi l'ultimo pedone del Nero.
    .otherwise-1 = Ora nessuno difende il pedone nero: prendilo.
    .hint = È proprio davanti al tuo re.
    .done = È patta. Al Nero il sacrificio non è servito a niente.

lesson-minus-maior-4 = Il Nero può tentare un'altra strada: fare il giro con il re e prenderti il pedone. Tienilo fuori con l'opposizione.
    .task = Mettiti per due volte di fronte al re nero.
    .otherwise-1 = In { $square } il tuo re lascia passare il re nero. Mettiti di fronte a lui, con una sola casa in mezzo.
    .hint = Fai un passo di lato, sulla colonna del re nero.
    .done = Il suo re non può entrare, e i suoi pedoni sono fermi. È patta.

lesson-minus-maior-5 = Ora gioca tutto dall'inizio, contro l'attacco migliore. Ferma i due pedoni con il tuo, poi non far entrare il re nero.
    .task = Tieni la patta per sei mosse.
    .wrong-1 = I pedoni neri si affiancano, e con uno solo non puoi più fermarli tutti e due. Vince il Nero.
    .hint = Blocca con il tuo pedone il pedone nero più avanzato. Poi, ogni volta che il re nero si fa avanti, mettiti di fronte a lui.
    .done = Hai resistito. Il tuo pedone ha lavorato per due, e al Nero il pedone in più non è servito a niente.

lesson-minus-maior-6 = Il Nero dà un pedone per liberare l'altro, come hai già visto. Stavolta però giochi tu.
    .task = Tieni la patta.
    .hint = Prendi il pedone. Poi tieni il re dove può fermare il pedone b.
    .done = È patta. Al Nero il sacrificio non è servito a niente.

lesson-minus-maior-7 = Ora hai il Nero, e si gioca sull'altro lato della scacchiera. Il pedone h del Bianco sta per affiancare il suo compagno.
    .task = Ferma tutti e due i pedoni con una sola mossa.
    .otherwise-1 = Dopo questa mossa di { NOUN($piece) } i pedoni bianchi si affiancano. Blocca con il tuo pedone quello più avanzato.
    .hint = Usa il doppio passo.
    .done = Il tuo pedone ne blocca uno, ed è pronto a prendere l'altro in h4.

lesson-minus-maior-8 = Ora gioca questo finale contro l'attacco migliore.
    .task = Tieni la patta per sei mosse.
    .hint = Blocca con il tuo pedone il pedone bianco più avanzato. Poi resta sempre di fronte al re bianco.
    .done = Hai resistito. Pensa a questo trucco ogni volta che, di due pedoni avversari, uno è rimasto indietro.
