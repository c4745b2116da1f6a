lesson-skewer = L'infilata
    .summary = Il pezzo grosso deve spostarsi, e cade quello dietro.

lesson-skewer-1 = L'infilata è un'inchiodatura al contrario. Attacchi un pezzo importante, lui deve spostarsi, e tu prendi quello che gli stava dietro.
    .task = Fai un'infilata al re e guadagna la donna.
    .otherwise-1 = Da { $square } { NOUN($piece, "il-tuo") } non è sulla linea del re e della donna.
    .otherwise-2 = Il re si è fatto da parte. Prendi il pezzo che gli stava dietro.
    .hint = Il re e la donna del Nero sono sulla stessa colonna.
    .done = Il re ha dovuto farsi da parte, e il Nero ha perso la donna.

lesson-skewer-2 = L'alfiere fa le sue infilate in diagonale. Ogni volta che due pezzi avversari sono sulla stessa linea, guarda se puoi arrivarci anche tu.
    .task = Guadagna la torre.
    .otherwise-1 = Da { $square } { NOUN($piece, "il-tuo") } non è sulla linea del re e della torre.
    .otherwise-2 = Il re si è fatto da parte. Prendi il pezzo che gli stava dietro.
    .hint = Il re e la torre sono sulla grande diagonale chiara.
    .done = Sì. L'alfiere ha visto la torre attraverso il re.

lesson-skewer-3 = Un'infilata si può fare anche lungo una traversa. Dai scacco dal lato giusto: il re deve trovarsi tra il tuo pezzo e la tua preda.
    .task = Guadagna la torre.
    .otherwise-1 = Da { $square } { NOUN($piece, "il-tuo") } non è sulla linea del re e della torre.
    .otherwise-2 = Il re si è fatto da parte. Prendi il pezzo che gli stava dietro.
    .hint = Il re e la torre del Nero sono tutti e due sulla settima traversa.
    .done = Ottimo. E tu non lasciare sulla stessa linea il tuo re e i tuoi pezzi più forti.
