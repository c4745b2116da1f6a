lesson-pins = L'inchiodatura
    .summary = Il pezzo che non può muoversi, e come liberarlo.

lesson-pins-1 = Un pezzo è inchiodato quando, spostandosi, lascerebbe sotto attacco il suo re o un pezzo che vale più di lui. Se dietro c'è il re, non può proprio uscire da quella linea.
    .task = Indica il pezzo bianco inchiodato.
    .wrong-1 = Quell'alfiere è il pezzo che inchioda. Quale pezzo tiene fermo?
    .wrong-2 = Il re è quello che sta al riparo del pezzo inchiodato. Guarda tra lui e l'alfiere.
    .otherwise-1 = In { $square } non c'è un pezzo inchiodato. Segui la diagonale dall'alfiere nero al re bianco.
    .hint = Segui la diagonale da b4 a e1.
    .done = Sì. Finché dura l'inchiodatura, quel cavallo non può muoversi.

lesson-pins-2 = I pezzi che possono inchiodare sono l'alfiere, la torre e la donna. Un pezzo inchiodato sulla donna ha il permesso di muoversi, ma poi la donna verrebbe presa.
    .task = Inchioda un cavallo nero sulla sua donna.
    .otherwise-1 = Da { $square } { NOUN($piece, "il-tuo") } non inchioda niente sulla donna. Guarda la diagonale che parte da d8 e passa per f6.
    .hint = Il tuo alfiere in c1 può raggiungere quella diagonale.
    .done = Inchiodato! Se il cavallo si sposta, il tuo alfiere attacca la donna.

lesson-pins-3 = Evita le inchiodature, o liberatene presto: un pezzo inchiodato difende male ed è un bersaglio facile. Adesso hai il Nero. Un rimedio è mettere un altro pezzo dietro a quello inchiodato.
    .task = Liberati dall'inchiodatura con un alfiere.
    .wrong-1 = Scacciare l'alfiere si può, ma lui può ritirarsi in h4 e mantenere l'inchiodatura.
    .otherwise-1 = Non è questa mossa di { NOUN($piece) } che ti serve. Metti un alfiere tra il tuo cavallo e la tua donna.
    .hint = Tra f6 e d8 c'è una casa libera.
    .done = Il cavallo è di nuovo libero, e ora puoi anche arroccare.

lesson-pins-4 = Un pezzo inchiodato non può scappare. Perciò non avere fretta di prenderlo: attaccalo ancora, con un pezzo che vale poco.
    .task = Guadagna il cavallo senza perdere la torre.
    .wrong-1 = Il pedone riprende, e tu hai dato una torre per un cavallo.
    .otherwise-1 = Questa mossa di { NOUN($piece) } dà al Nero il tempo di liberarsi dall'inchiodatura. Attacca il cavallo con un pedone.
    .otherwise-2 = Il cavallo non è più inchiodato: prendilo subito, con il pedone.
    .hint = Quale pedone può attaccare e5 con una sola mossa?
    .done = Hai preso un cavallo, e ti costa al massimo un pedone. L'inchiodatura l'ha tenuto fermo quanto bastava.
