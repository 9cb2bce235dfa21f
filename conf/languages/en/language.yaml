# What this language is called, and how it is told from the others.
name: English
# A folder is offered to customers only once this is true.
ready: true
# How numbers and dates are written for a customer whose locale is unknown.
locale: en
# The marks with which its speakers write decimals: ".", "," or ".,". With both, a number such as 1.500 is asked about
# unless the customer's locale names their country.
decimals: "."
# Whole messages that ask for this language. Those of every language are understood in every conversation.
requests: >-
  (in) english (please|pls), (please) speak|talk|write|reply|answer|respond|continue (to|with) (me) (in) english (please),
  can|could|do you|we speak|talk|write|reply|answer|continue (to|with) (me) (in) english (please),
  (please) switch|change|go (back) (the) (language) to english (please), (i) prefer|want english (please), i (only) speak english,
  (en|em) ingles (por) (favor), habla|hablame|responde|respondeme|escribe|escribeme|hablas en ingles (por) (favor),
  fale|fala|responda|responde|escreva (comigo) em ingles (por) (favor), cambia|cambiar a|al ingles,
  quiero|prefiero (hablar) (en) ingles, quero|prefiro (falar) (em) ingles, mude|muda|mudar para (o) ingles
# Signs that only this language writes. A word that has one counts as a word of the language.
letters: ""
# The words that customers write most. List those that other languages share too: only a word that one language has and
# another lacks tells the two apart.
words: >-
  a about account accounts actually add after again ago agent alert alerts all already also am amount an and another any
  anyone anything are around as ask at available away back bad balance bank be because been before best better between big
  biggest bill bills block both bought bucks but buy by bye call came can cancel cannot cant card cards cash change charge
  charged charges check close come confirm cost could current customer daily day days deposit deposits did didnt dinner
  dispute do does doesnt doing dollar dollars done dont down each earn earned earnings else enough euro euros even ever
  every everything explain failed far fee fees few find fine first follow for forget forgot freeze friday friend from funds
  get give go goal going gone good got great had half happened has have havent he hello help her here hey hi him his
  history how human i id if ill im in instead interest into invest invested is isnt it its ive just keep know largest last
  later latest left less let lets like limit link list little long look lost lot made make many may maybe me mean meant
  might mine monday money month monthly months more morning most move much must my name need never new next night no nope
  not note nothing now number of off ok okay old on once one only open or other our out over owe paid password pay payee
  payees payment payments pending people per person phone please portfolio position positions put rate rates real really
  receive received recent recently recurring refund remove rent right said same saturday save saved savings say schedule
  scheduled see send sending sent set she should show since so some someone something sorry speak spend spending spent
  start statement status still stolen stop strategy sunday support sure take talk tell than thank thanks that thats the
  their them then there these they thing think this those three through thursday time to today told tomorrow too total
  transaction transactions transfer transfers try tuesday two under undo unfreeze until up us use very wait wallet want
  wanted was wasnt way we wednesday week weekly weeks well went were what whats when where wheres which while who why will
  with withdraw withdrawal without wont work worth would wrong yeah year yep yes yesterday yet yield you your
