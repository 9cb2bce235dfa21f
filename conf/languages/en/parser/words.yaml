# The small words around a request. commands.yaml explains how phrases are written.
words:
  # May stand anywhere, and add nothing.
  courtesy: >-
    please|pls|plz|kindly|hi|hiya|hello|hey|heya|yo|thanks|thx|ty|ok|okay|alright|great|yes|yeah|yup|also|now|just|and|then|so|hmm|um|umm|uh|erm|cheers|🙏|🙂|😊,
    thanks for the|your help, thank you for the|your help, thank you|u (very|so) (much), good morning|afternoon|evening, hi|hello|hey there, can|could|would|will you|u, i guess|suppose, for me, right now|away, as well
  thanks: thanks|thx|ty|cheers|🙏, thank you|u
  around_read: >-
    i|id|me|my|the|a|all|of|show|list|see|view|check|get|give|tell|display|what|whats|is|are|current|currently|latest|recent|again|only|today|any,
    is|are|was|were there any, did i get|have|make any,
    (would) like|want|need to, would like, want|need|wanna, can|could|may i, let me, know, pull|bring up, do i have
  around_action: >-
    i|id|me|my|the|a|an|some|it|too|lets|possibly|quickly|exactly|today|immediately|want|need|wanna, (would) like|want|need|wish|have|got to, would like,
    (would) like|want|need you to, can|could|may i, help (me) (to|with), go ahead, (in|for) (the|an) amount of
  # Only in an answer to a question, or in a correction.
  around_reply: >-
    its|that|thats|is|be|should|use|try|say|only|do|amount|of|for|him|her|them, how|what about, go with, is good|fine, fine|well, in that case
  correction: >-
    no|nope|hmm|um|actually|instead|rather|sorry|oops|wait|but, make it|that, i mean|meant, scratch that, on second thought|thoughts,
    change (it|that) to, typo|mistyped|whoops|correction, my bad|mistake
  instead: instead
  # With no model, these are still known with two letters swapped, one doubled or an inner one left out.
  mistyped: >-
    balance|transactions|transaction|positions|portfolio|payees|strategies|strategy|recurring|history,
    send|transfer|withdraw|deposit|wallet|cancel
  # What follows is not wanted.
  rejected: not, instead of, rather than
  before_name: my|the|our|"|@|mr|mrs|ms, (my|the) iban (:), (my|the|our) friend|payee, mr|mrs|ms .
  not_name: >-
    to|into|from|for|of|in|on|at|by|with|via|as|or|out|over|under|is|are|be|this|that|these|those|you|your|him|her|his,
    them|their|someone|someones|somebody|anyone|another|other|any|each|one|whoever|using|because|what|which|who|where|do|make|up|back,
    much|many|more|less|double|twice|half|there|somewhere|neither|both
  then: and|then|also|plus, after that
  # What follows in the clause is denied, or is a report of the past.
  denial: >-
    dont|never|didnt|wont|shouldnt, do|did|will|should not, why did|was|were|is|has|hasnt|isnt|wasnt, did i|you|my,
    i (just|already) sent|withdrew|deposited|transferred|paid|moved|tried, ive sent|withdrawn|deposited|transferred|paid,
    was|got charged, no need to, not to, should i, what if
  not_denial: dont forget|mind, why dont you|we
  # With one of these, a loosely worded message is no request for an action.
  not_request: >-
    not|cant|cannot|couldnt|isnt|hasnt|havent|doesnt|wasnt|unable|never|wants|if|unless|when|whether|should|did|does|was|were|had|has,
    tried|trying|attempted|made|sent|cancel|stop|undo|reverse|cost|costs|limit|said|says|how|what|who|where|without,
    is there|it|my, are there, do you|i, am i, will i|there|my, have been|done, ive, can my|friends, is a
  # With one of these, or a question mark and none of asking_for, a message asks for information.
  inquiry: what|whats|which|why|whether|afford|reckon|wonder|wondered|show|list|explain, how much|many|is|are|do|does|long, hows, tell me about
  asking_for: can|could|would|will you|we, can|could|may i, please|mind|chance|lets, how about
  # Before an action's verb, these outweigh not_request.
  wants: >-
    want|need|like|love|wish|have|got|going|planning|looking|hoping|time|possible (you) to,
    i want|need a, would like a, if you can|could|would, how|what about (we|a), wanna|gotta|please|lets, i should|must, can|could|would|will you (please|also), help me (to)
  # At the start of a message, these outweigh trouble.
  show: show|list|display, pull|bring up, (can|could) i see|view, i want|need to see|view, what are|were my
  # With one of these, it is a complaint or a question about the service, which no tool answers.
  trouble: >-
    why|charged|charge|charges|fee|fees|pending|declined|decline|rejected|failed|fails|error|wrong|incorrect|problem|trouble,
    waiting|missing|refund|reverted|twice|duplicate|fraud|fraudulent|stolen|dispute|recognize|atm|cheque|exchange|still|yet,
    isnt|hasnt|havent|didnt|doesnt|wasnt|not, how long
  timing: >-
    tomorrow|tmrw|tmr|tmw|tomorow|tommorow|tommorrow|tonight|later|daily|weekly|biweekly|fortnightly|monthly|yearly|annually|hourly|recurring|regularly,
    bimonthly|bi-monthly|semimonthly|semi-monthly|quarterly|nightly|payday|paydays,
    every|each (other) day|week|month|year|hour|morning|fortnight|two|2|monday|tuesday|wednesday|thursday|friday|saturday|sunday,
    next week|month|year, per day|week|month, on|next monday|tuesday|wednesday|thursday|friday|saturday|sunday,
    in an|a hour|day|week|month, from now

  # With one of these, words that were not understood may say when or on what condition.
  condition: >-
    if|unless|when|whenever|once|after|before|until|till|every|each|next|per|soon|weekend|morning|afternoon|evening|noon|midnight,
    schedule|scheduled|automatic|automatically|repeat|repeating|twice|thrice|times|manana|amanha|demain
  source: from, out of
  # After a preview, these add to it, where other words would correct it.
  adding: too|also|plus|&|+, as well
  # A note made of these words alone needs no model: "for the team dinner". Only such a one is left off where a tool takes none.
  # Add no purpose that could also be a date, an amount, a currency or a person.
  before_note: for, re (:), its|thats for, to cover, as a|an
  in_note: the|a|an|my|our|your|his|her|their|that|some|and|of
  purpose: >-
    dinner|lunch|breakfast|brunch|supper|meal|meals|food|pizza|sushi|takeaway|takeout|coffee|tea|drinks|drink|beer|beers|wine|snacks|cake|restaurant,
    groceries|grocery|shopping|supplies|clothes|shoes|books|book|furniture|flowers|stuff|things|medicine|pharmacy,
    rent|mortgage|utilities|bill|bills|electricity|electric|gas|water|heating|internet|wifi|phone|insurance|tuition|school|daycare|childcare,
    taxi|cab|uber|ride|fuel|petrol|parking|train|bus|flight|flights|hotel|trip|travel|car,
    ticket|tickets|concert|cinema|movie|movies|game|party|wedding|gift|gifts|present|presents, birthday|anniversary|graduation,
    cleaning|repairs|repair|plumbing|gardening|babysitting|lesson|lessons|class|classes|haircut|gym|laundry|delivery|work|help|loan|donation|charity|team
  # These correct what was asked for, and those under mistake say that something in it is wrong.
  changes: >-
    instead|actually|rather|change, make it|that, i mean|meant, scratch that, on second thought|thoughts, what|how about, should be|go|come, possible to, why not
  mistake: wrong|mistake|incorrect|typo, not him|her|them, someone|somebody else, other|different person|wallet|account|amount, too much|little
  other_way: other|wrong way, opposite|reverse|reversed|backwards|backward|swap|swapped|flip|flipped|direction, vice versa, switch them|those
  # At the start of a message, these choose where the money comes from.
  using: use|using|with|via|charge|debit, take it|that|this
  # Words that ask for time or show attention, and so name nobody.
  musing: >-
    let me think|see|check|look, thinking|interesting|lol|haha|wow|huh|nice|cool, (hang|hold) (on) one|a sec|second|moment|minute|min, give me a|one sec|second|moment|minute|min,
    think|thinking about it|that|this, understand, brb|continue|ready|done, mate|man|dude|bro|buddy|pal
  # With an amount alone after one of these, a message may change the request under way or be a new one.
  adjusting: add (in|on) (another), take (away|out), top up (by), put in|on

  # These stand for something that was said or shown earlier.
  pointer: it|that|this|those|him|her|them
  of_that: of it|that|this|those|these|them
  # With one of these, a share says what it is a share of.
  of_all: everything|balance|money|funds|cash|account|wallet|have|max|maximum
  # "I owe Maria 20, can you pay her?"
  owing: i (still) owe
  settling: pay|repay|reimburse him|her|them|it|that (back), send|transfer it|that (over), send|transfer it|that (over) to him|her|them, settle (it|that) (up)
  # No alert watches these.
  part_of_balance: (available|spare|free) cash (balance), available (balance|funds|money), spending money
  # A destination that no platform could be given.
  own_bank: to|into (my|the|our) (linked|usual|own) bank|checking (account), to|into my|our current account

  # A message asks what a word means if it has one of these, where ".." stands for any words.
  definition: >-
    what|whats .. mean|means|meant, what .. stand|stands for, meaning|definition of, define, difference between, what|whats (exactly) (is) a|an,
    how do|does .. work, how is|are .. calculated|computed
  # It also does if a term is all that follows one of these, unless the term has a word under not_term.
  before_term: what|whats (exactly) is|are, whats, explain
  not_term: balance|balances|rate|rates|current|todays|left|available|best|highest|new|latest|last|recent|total|spent|net
  opens_question: >-
    what|whats|why|who|whos|whose|where|wheres|when|which|how|hows|is|isnt|are|was|does|did|will|show|list|explain, do you|i, tell me

  # A question about an earlier action has an opening and an outcome, or one phrase under status_of, or is like "did I pay".
  status_opening: >-
    did|didnt|has|hasnt|have|was|wasnt|were|is, (i) (want|need) (to) (check|know|see|confirm) if|whether, tell me if|whether, do you know if|whether,
    why did|didnt|has|hasnt|was|wasnt|is|isnt, how come, when will|does|should, how long until|till|before
  status_outcome: >-
    go|gone|went|get|got|come|came through|thru, go|gone|went out, work|worked|arrive|arrived|send|sent|paid|done|succeed|succeeded|successful,
    complete|completed|clear|cleared|processed|happen|happened|fail|failed|pending|made|executed|received|receive|land|landed|withdrawn|deposited,
    bounce|bounced|returned|declined|rejected|refused|reversed|settle|settled|stuck|delayed, come|came back, get|got there, on its|the way,
    get|got it|paid, get|got the|my|that money|payment|transfer|funds
  # Before an amount, these are an outcome too.
  status_received: get|got my|the|that
  status_of: >-
    (what|whats|check) (is) (the) status of|on, (any) update|news on, what happened to|with, where is, wheres,
    payment|transfer|withdrawal|deposit status
  # A question with one of each is about an action that failed or came back.
  asks_why: why, how come
  # With one of these too, one that came back is preferred.
  came_back: bounce|bounced|returned|reversed, come|came|sent back
  failure: fail|failed|bounce|bounced|returned|declined|rejected|refused|reversed|work, come|came|sent back, go through
  # With one of these it is about a payment that is on its way, if there is one. With only_arrival it is about no other.
  arrival: where|wheres|arrive|arrived|land|landed|pending|settle|settled|stuck|delayed, on its|the way
  only_arrival: when will|does|should, how long until|till|before, where is my money, wheres my money
  # With one of these it is about the account's history, and not about one action.
  not_status: anything|anyone|anybody|ever, how much|many|often
  # With one of these, there is more to answer than what became of the action.
  more_than_status: why|says|said|claims|never|but|wrong|should
  did_i: did|have i (just|already)
  some_action: payment|payments|transaction|request, the|my|that money|funds
  around_status: >-
    it|that|this|they|she|he|them|you|one|last|latest|first|second|both|earlier|previous|yet|still|get|got|already|really|actually|successfully|been|ok|okay|fine|there|for|of

  help: help (me), menu|commands|options, what can you|i do, what can i ask (you)
  help_hints: >-
    what|which|how .. can|could|may|should i ask|use, what|which|how .. you .. help|assist|answer|capable|familiar|knowledgeable|knowledgable,
    what .. you able|can, what .. can you do|be, questions|things|queries .. ask|you, anything .. ask,
    subjects|topics|skills|capabilities|commands|abilities|features, subject areas, i should|can ask, able|allowed to ask, ask you about,
    kind|kinds|sort|sorts|type|types of things|stuff|questions|tasks, tasks .. you, help .. anything
  more: (show|see) (me) more, next (page)
  again: try (it|that) again, retry
  switch_to: switch|change (me) (back|over) to (my|the) (sub-account|subaccount|account), act as, use (the) sub-account|subaccount
  switch_back: >-
    (go|switch|change|return) (me) back to my (own|main|primary) account, switch (me) to my (own|main|primary) account, switch back, leave (the|this) sub-account,
    go|switch|change|return|back (me) (back) to (my|the) main|primary (account|wallet|one), take me (back) to (my|the) main|primary (account|wallet|one),
    use (my|the) main|primary (account|wallet|one)
  sub_account: account|sub-account|subaccount, sub account
  own_account: main|primary (account|wallet), own|personal account|wallet
  before_account: of|in|on|for|from|to|into|at|using, out of
  # Words that may stand where an account's name would, and name none.
  not_narrowing: >-
    i|im|id|ive|there|here|bank|total|remaining|overall|moment|exact|actual|present|current|updated|money|funds|cash|left|mine|available|full|whole|entire,
    account|accounts|wallet|general|detail|details|interest|investment|hand
