lesson-fork = La forchetta
    .summary = Un pezzo ne attacca due.

lesson-fork-1 = La tattica è il calcolo di poche mosse che non lasciano scelta all'avversario e ti fanno guadagnare qualcosa. Nella forchetta un pezzo ne attacca due insieme, e se ne può salvare uno solo.
    .task = Fai una forchetta a re e torre, poi prendi il tuo premio.
    .otherwise-1 = Da { $square } { NOUN($piece, "il-tuo") } non attacca tutti e due. Cerca uno scacco di cavallo che colpisca anche a8.
    .otherwise-2 = Il re si è spostato e la torre è ancora attaccata. Prendila.
    .hint = Quale casa è a un salto di cavallo sia da e8 sia da a8?
    .done = Il Nero doveva rispondere allo scacco, e non ha avuto il tempo di salvare la torre.

lesson-fork-2 = Tutti i pezzi possono fare una forchetta, anche il pedone. La sua funziona perfino contro i pezzi difesi, perché valgono molto più di lui.
    .task = Fai una forchetta ai due cavalli, poi prendine uno.
    .otherwise-1 = Da { $square } { NOUN($piece, "il-tuo") } non attacca tutti e due i cavalli. Un pedone attacca due case insieme.
    .otherwise-2 = Un cavallo è scappato. Prendi l'altro, prima che scappi anche lui.
    .hint = Spingi un pedone sulla casa da cui tocca in diagonale tutti e due i cavalli.
    .done = Hai preso un cavallo, e ti costa al massimo un pedone.

lesson-fork-3 = La donna è maestra di forchette, perché guarda in otto direzioni. Cerca un pezzo indifeso, e poi uno scacco che attacchi anche quel pezzo.
    .task = Fai una forchetta a re e torre, poi prendi la torre.
    .wrong-1 = È scacco, ma da b3 la donna non attacca la torre.
    .wrong-2 = Così attacchi la torre, ma senza dare scacco: alla torre basta spostarsi.
    .otherwise-1 = Da { $square } { NOUN($piece, "il-tuo") } non attacca insieme il re e la torre.
    .otherwise-2 = Il re si è spostato e la torre è ancora attaccata. Prendila.
    .hint = Cerca la casa in cui la diagonale del re incrocia quella della torre.
    .done = Una torre intera! I pezzi indifesi sono il boccone preferito delle forchette.
