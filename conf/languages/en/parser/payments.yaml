# Notes, accounts, recipients and payees. commands.yaml explains the fields, and how phrases are written.
words:
  # What follows these is a note, in any words that give no term of the payment. So is what follows before_note.
  note_label: >-
    (with|add|and|attach|include) (a|the) note|memo|message|reference|ref|description (saying|is|of) (:|.|-), saying (:),
    change|set|update|edit (the) note|memo|message|reference|description to (say|read) (:), make the note|memo|message|reference|description (say|read) (:),
    (the) note|memo|message|reference|ref|description should|must|can|to say|read|be (:), (the) note|memo|message|reference|ref|description needs|has to say|read|be (:),
    (with|add|and|attach|include) (a|the) note|memo|message|reference|description (that|which) says|reads (:),
    with|add|and|attach|include (a|the) note|memo|message to say (:)
  # A label that ends in one of these is followed by the note's very words.
  note_verb: "say|says|saying|read|reads|be|to|:"
  no_note: no|without (a|the) note|memo|reference, remove|drop|delete the note|memo|reference
  # Just before "for", these show that no note follows.
  not_before_note: thanks|thx|thank|ty|cheers|sorry|wait|waiting|looking|ask|asking|asked|good|enough|ready
  # These end a note, as do dates, numbers, currencies and the lists later, condition and multiplying.
  not_note: >-
    minus|less|plus|extra|more|x|apiece|both|all|everyone|everybody|rest|remainder|including|excluding|incl|excl|without|except|net|shared|equally|evenly,
    fee|fees|free|real|sure|good|ever|forever|always|while|bit|again|asap|urgently|provided|providing|assuming|pending|otherwise|ago|early|late,
    wensday|wendsday|wednsday|thurday|tmrrw|tomoro|tomm|eom|eod|eow|pcm|pm|pw|pa|wk|wkly|mo|mth|mthly|yr|fortnight|annual|ongoing|onwards|hence|upcoming|coming|following,
    account|accounts|savings|checking|how|why|not|but|cancel|stop|due|nothing|jk|lol|kidding|joking|maybe,
    should|shouldnt|must|needs|isnt|wrong|incorrect|missing|empty|blank|optional
  # A time that has passed can only be what the money is for.
  past_in_note: >-
    yesterday|yesterdays, last night|nights|week|weeks|weekend|month|months, this weeks|months,
    last monday|tuesday|wednesday|thursday|friday|saturday|sunday
  in_note: at|for
  before_place: at
  # Before these, "30th" is no date.
  anniversary: birthday|anniversary
  # One of these may be who is to be paid.
  people: mum|mom|mother|dad|father|sister|brother|wife|husband|son|daughter|partner|friend|friends|boss|landlord|nan|gran|grandma|grandpa|aunt|uncle
  purpose: >-
    invoice|deposit|payment|repayment|refund|fare|tip|wages|expenses|holiday|vacation|christmas|xmas|subscription|membership|netflix|spotify|airbnb,
    bread|milk|burger|burgers|chips|popcorn|dessert|tax|toll|tolls|council|broadband|vet|dentist|doctor|plumber|electrician|cleaner,
    school|tuition|legal|club|nursery fee|fees, pocket|lunch|petrol|gas|rent|birthday money, birthday|gift|christmas card,
    monday|tuesday|wednesday|thursday|friday|saturday|sunday breakfast|brunch|lunch|dinner|roast|drinks

  # Before an account's name, these say where the money comes from. After it, those under after_account show that it is one.
  paying_with: using|with|use
  # After these, a name needs no such word.
  before_source: using, of whats (left) in, of what is (left) in, of what i have in
  # After "from", these are the money that is not invested.
  own_cash: (my|the) cash
  after_account: account|acct|sub-account|subaccount|pot|balance|wallet, sub account

  # Between a name and its identifier, and between an identifier and its holder's name.
  before_identifier: >-
    at|on|with|via|whose|his|her|their|is|iban|email|e-mail|phone|mobile|number|handle|address|pix|key|wallet|account|acct|#
  before_holder: name|named|holder|beneficiary, account name|holder, in the name of, belonging to

  # In the answer to a choice these tell nothing apart, and those under last_choice mean the last option.
  around_choice: the|one|to|from|my|its|it|is|use|option|number|choice|account|card|ending|ends|in|with|on, i mean|meant|want, ill take, go with
  last_choice: last|latter|bottom
  # These choose among options that each have a day.
  newest_choice: latest|newest|later, (most|more) recent
  oldest_choice: oldest|earliest|older|earlier

  # In a description of an item these tell nothing apart.
  around_item: >-
    my|the|a|an|our|that|this|one|to|from|for|of|on|at|in|with|by|and|i|is|was|made|ending|ends|number|id|please|most|going|due|called,
    payment|payments|transaction|charge|purchase|transfer|transfers|card|bank|debit|credit|wallet|scheduled|dispute|lost|stolen|own|new|old
  # A gap in a frame never holds these, since they put a condition on the request or take it back.
  not_in_gap: if|unless|when|whenever|until|till|after|before|not|dont|never|but|except|or|because|instead|why|how|what|cant|isnt|wont
  # Shortly before a frame, these show that it is not meant.
  not_meant: >-
    if|when|whether|unless|case|suppose|imagine|not|dont|didnt|never|wont|cant|havent|hasnt|wasnt|isnt|nobody|almost|nearly|thought|how|why|what|whats|who|did|should, no need
  because: because|as|since|cos|cause

tools:
  list_accounts:
    say: my|all|list|show accounts, which|what accounts (do) (i) (have), account list, my (own) currencies
    with: bank|own
    hints: which|what|list .. accounts .. have|open
  add_payee:
    frames: >-
      add|save <recipient> as (a|my) (new) payee|beneficiary|recipient|contact,
      add|save <recipient> to my payees|beneficiaries|recipients|contacts,
      add|save <recipient> as (a|my) (new) payee|beneficiary|recipient|contact (called|named) <name>,
      add|save <recipient> to my payees|beneficiaries|recipients|contacts as|under <name>,
      add|save (payee) <recipient> as|under " <name> ",
      add|save (payee) <recipient> as|under <name>,
      add|save|create|new (a) (new) payee|beneficiary|recipient|contact (called|named) <name> <recipient>,
      add|save <name> as (a|my) (new) payee|beneficiary|recipient|contact <recipient>,
      add|save <name> to my payees|beneficiaries|recipients|contacts <recipient>,
      add|save <name> <recipient> as (a|my) (new) payee|beneficiary|recipient|contact,
      add|save <name> <recipient> to my payees|beneficiaries|recipients|contacts,
      add|save|create|new (a) (new) payee|beneficiary|recipient|contact (called|named) <name>,
      add|save <name> as (a|my) (new) payee|beneficiary|recipient|contact,
      add|save <name> to my payees|beneficiaries|recipients|contacts,
      add|save|create|set (up) (a) (new) payee|beneficiary|recipient
    cues: add|save|store|remember|beneficiary|contact|contacts|payees
    arguments:
      name: {text: true}
  remove_payee:
    frames: >-
      remove|delete|forget|drop (my|the) (saved) payee|beneficiary|recipient|contact <payee>,
      remove|delete|take|drop (my|the) <payee> from|off (my|the) (saved) (list) (of) payees|beneficiaries|recipients|contacts|payee (list),
      remove|delete (my|the) <payee> (as) (a) payee|beneficiary|recipient,
      remove|delete (a|my) (saved) payee|beneficiary|recipient
    guesses: remove|delete (my) <payee>
    cues: delete|forget|drop|rid|off|beneficiary|contact|contacts|payees
    arguments:
      payee: {text: true, saved: true}
