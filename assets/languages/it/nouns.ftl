# The words that sentences are filled in with. A form with an article is named after the masculine
# one: `NOUN($piece, "dal")` gives "dal cavallo", "dall'alfiere" or "dalla torre".

noun-pawn = pedone
    .gender = masculine
    .plural = pedoni
    .white = pedone bianco
    .black = pedone nero
    .il = il pedone
    .Il = Il pedone
    .del = del pedone
    .al = al pedone
    .dal = dal pedone
    .con-il = con il pedone
    .un = un pedone
    .Un = Un pedone
    .quel = quel pedone
    .Quel = Quel pedone
    .il-tuo = il tuo pedone
    .Il-tuo = Il tuo pedone

noun-knight = cavallo
    .gender = masculine
    .plural = cavalli
    .white = cavallo bianco
    .black = cavallo nero
    .il = il cavallo
    .Il = Il cavallo
    .del = del cavallo
    .al = al cavallo
    .dal = dal cavallo
    .con-il = con il cavallo
    .un = un cavallo
    .Un = Un cavallo
    .quel = quel cavallo
    .Quel = Quel cavallo
    .il-tuo = il tuo cavallo
    .Il-tuo = Il tuo cavallo
    .a = a cavallo

noun-bishop = alfiere
    .gender = masculine
    .plural = alfieri
    .white = alfiere bianco
    .black = alfiere nero
    .il = l'alfiere
    .Il = L'alfiere
    .del = dell'alfiere
    .al = all'alfiere
    .dal = dall'alfiere
    .con-il = con l'alfiere
    .un = un alfiere
    .Un = Un alfiere
    .quel = quell'alfiere
    .Quel = Quell'alfiere
    .il-tuo = il tuo alfiere
    .Il-tuo = Il tuo alfiere
    .a = ad alfiere

noun-rook = torre
    .gender = feminine
    .plural = torri
    .white = torre bianca
    .black = torre nera
    .il = la torre
    .Il = La torre
    .del = della torre
    .al = alla torre
    .dal = dalla torre
    .con-il = con la torre
    .un = una torre
    .Un = Una torre
    .quel = quella torre
    .Quel = Quella torre
    .il-tuo = la tua torre
    .Il-tuo = La tua torre
    .a = a torre

noun-queen = donna
    .gender = feminine
    .plural = donne
    .white = donna bianca
    .black = donna nera
    .il = la donna
    .Il = La donna
    .del = della donna
    .al = alla donna
    .dal = dalla donna
    .con-il = con la donna
    .un = una donna
    .Un = Una donna
    .quel = quella donna
    .Quel = Quella donna
    .il-tuo = la tua donna
    .Il-tuo = La tua donna
    .a = a donna

noun-king = re
    .gender = masculine
    .plural = re
    .white = re bianco
    .black = re nero
    .il = il re
    .Il = Il re
    .del = del re
    .al = al re
    .dal = dal re
    .con-il = con il re
    .un = un re
    .Un = Un re
    .quel = quel re
    .Quel = Quel re
    .il-tuo = il tuo re
    .Il-tuo = Il tuo re

noun-white = Bianco
    .adjective = bianco
    .il = il Bianco
    .Il = Il Bianco
    .del = del Bianco
    .al = al Bianco
noun-black = Nero
    .adjective = nero
    .il = il Nero
    .Il = Il Nero
    .del = del Nero
    .al = al Nero

## The languages of piece letters

noun-letters-en = inglese
    .title = Inglese
noun-letters-it = italiano
    .title = Italiano
noun-letters-de = tedesco
    .title = Tedesco
noun-letters-fr = francese
    .title = Francese
noun-letters-es = spagnolo
    .title = Spagnolo
noun-letters-pt = portoghese
    .title = Portoghese
noun-letters-nl = olandese
    .title = Olandese
noun-letters-figurine = figurine
    .title = Figurine

## How a position stands

noun-winning = vinta
noun-better = migliore
noun-level = pari
noun-worse = peggiore
noun-lost = persa
