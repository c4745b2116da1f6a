### Why a move is good or bad. `$subject` is a move, or none where the sentence follows one.

number-in-words = { $count ->
    [1] una
    [2] due
    [3] tre
    [4] quattro
    [5] cinque
    [6] sei
    [7] sette
    [8] otto
    [9] nove
   *[other] { $count }
}

bad-stalemates = { $subject ->
    [none] Porta allo stallo, che è patta.
   *[other] { $subject } porta allo stallo, che è patta.
}
bad-misses-mate = { $subject ->
    [none] Si lascia sfuggire un matto in { number-in-words }.
   *[other] { $subject } si lascia sfuggire un matto in { number-in-words }.
}
bad-allows-mate-in-one = { $subject ->
    [none] Permette il matto in una, con { $reply }.
   *[other] { $subject } permette il matto in una, con { $reply }.
}
bad-allows-mate = { $subject ->
    [none] Permette un matto in { number-in-words }, che comincia con { $reply }.
   *[other] { $subject } permette un matto in { number-in-words }, che comincia con { $reply }.
}
bad-misses-material = { $subject ->
    [none] Perde l'occasione di guadagnare { $missed }.
   *[other] { $subject } perde l'occasione di guadagnare { $missed }.
}
bad-trade = { $subject ->
    [none] Perde { $lost }, perché l'avversario riprende con { $reply }.
   *[other] { $subject } perde { $lost }, perché l'avversario riprende con { $reply }.
}
bad-loses-after = { $subject ->
    [none] Perde { $lost } dopo { $line }.
   *[other] { $subject } perde { $lost } dopo { $line }.
}
bad-allows-win = { $subject ->
    [none] Permette { $reply }, che guadagna { $lost }.
   *[other] { $subject } permette { $reply }, che guadagna { $lost }.
}
bad-allows-fork = { $subject ->
    [none] { $one ->
        [king] Permette { $reply }, una forchetta al re e { NOUN($other, "al") } in { $other-square }.
       *[other] Permette { $reply }, una forchetta { NOUN($one, "al") } in { $one-square } e { NOUN($other, "al") } in { $other-square }.
    }
   *[other] { $one ->
        [king] { $subject } permette { $reply }, una forchetta al re e { NOUN($other, "al") } in { $other-square }.
       *[other] { $subject } permette { $reply }, una forchetta { NOUN($one, "al") } in { $one-square } e { NOUN($other, "al") } in { $other-square }.
    }
}
bad-puts-en-prise = { $subject ->
    [none] Mette { NOUN($piece, "il") } in presa in { $piece-square }.
   *[other] { $subject } mette { NOUN($piece, "il") } in presa in { $piece-square }.
}
bad-leaves-en-prise = { $subject ->
    [none] Lascia in presa { NOUN($piece, "il") } in { $piece-square }.
   *[other] { $subject } lascia in presa { NOUN($piece, "il") } in { $piece-square }.
}
bad-turns = { $subject ->
    [none] Trasforma una posizione { NOUN($before) } in una { NOUN($after) }
   *[other] { $subject } trasforma una posizione { NOUN($before) } in una { NOUN($after) }
}
bad-gives-up-advantage = { $subject ->
    [none] Butta via una parte del vantaggio
   *[other] { $subject } butta via una parte del vantaggio
}
bad-helps-opponent = { $subject ->
    [none] Rende la vita più facile all'avversario
   *[other] { $subject } rende la vita più facile all'avversario
}
bad-this-move = Questa mossa

best-checkmate = È scacco matto.
best-forces-mate = Forza il matto in { number-in-words } mosse.
best-promotes = Promuove il pedone { NOUN($piece, "a") }.
best-takes = Cattura { NOUN($piece, "il") } in { $piece-square }.
best-forks = { $one ->
    [king] Fa una forchetta al re e { NOUN($other, "al") } in { $other-square }.
   *[other] Fa una forchetta { NOUN($one, "al") } in { $one-square } e { NOUN($other, "al") } in { $other-square }.
}
best-wins = Porta a guadagnare { $material }.
best-only-move = È l'unica mossa legale.
best-escapes-check = È il modo migliore di parare lo scacco.
best-stops-mate = Para una minaccia di matto.
best-saves = Salva { NOUN($piece, "il") } in { $piece-square }, che era sotto attacco.
best-castles = L'arrocco mette il re al riparo e fa entrare in gioco una torre.
best-pins = { $behind ->
    [king] Inchioda { NOUN($pinned, "il") } in { $pinned-square } davanti al re.
   *[other] Inchioda { NOUN($pinned, "il") } in { $pinned-square } davanti { NOUN($behind, "al") } in { $behind-square }.
}
best-develops = Fa entrare in gioco { NOUN($piece, "il") }.
best-takes-open-file = Porta una torre sulla colonna { $file }, che è aperta.
best-pushes-passed-pawn = Spinge un pedone passato.
best-centralises = Porta { NOUN($piece, "un") } al centro.
best-activates-king = Avvicina il re al centro.
best-checks = Dà scacco, e obbliga a rispondere.
best-threatens = Minaccia di catturare { NOUN($piece, "il") } in { $piece-square }.
best-quiet = È una mossa tranquilla, che ti lascia le possibilità migliori.

bad-with-reply = { $statement }: { NOUN($side, "il") } può rispondere { $reply }.

material-two = { $won } e { $more }
material-trade = { $won } per { $given }
material-exchange = la qualità
material-mixed = materiale
material-pieces = { $count ->
    [one] { $piece ->
        [queen] la donna
       *[other] { NOUN($piece, "un") }
    }
   *[other] { number-in-words } { NOUN($piece, "plural") }
}

coach-left-to-be-taken = { $played } ha lasciato in presa { NOUN($piece, "il") } in { $piece-square }. Prima di muovere, controlla le catture.
coach-early-queen = { $played } ha fatto uscire la donna troppo presto. Prima vengono cavalli e alfieri.
coach-moved-twice = Con { $played } hai mosso di nuovo { NOUN($piece, "il") }, mentre altri pezzi sono ancora al loro posto.
coach-pin = { NOUN($pinned, "gender") ->
    [feminine] { $behind ->
        [king] { $played } ha lasciato { NOUN($pinned, "il") } in { $pinned-square } inchiodata davanti al re. Cerca di evitare le inchiodature.
       *[other] { $played } ha lasciato { NOUN($pinned, "il") } in { $pinned-square } inchiodata davanti { NOUN($behind, "al") } in { $behind-square }. Cerca di evitare le inchiodature.
    }
   *[masculine] { $behind ->
        [king] { $played } ha lasciato { NOUN($pinned, "il") } in { $pinned-square } inchiodato davanti al re. Cerca di evitare le inchiodature.
       *[other] { $played } ha lasciato { NOUN($pinned, "il") } in { $pinned-square } inchiodato davanti { NOUN($behind, "al") } in { $behind-square }. Cerca di evitare le inchiodature.
    }
}
coach-doubled-pawns = { $played } ha doppiato i tuoi pedoni sulla colonna { $file }, dove non possono difendersi tra loro.
coach-king-in-centre = { $played } ha lasciato il tuo re al centro. Era un buon momento per arroccare.
coach-open-file = { $played } ha trascurato la colonna { $file }, che era aperta: il posto migliore per una torre.
