# What a model's prose may not say. Files of your own in conf/grounding add to this one.
#
# A phrase is a row of slots. A slot is `a|b` (one of these), `$list` (a word from `lists`), `_` (any word) or, in
# brackets, optional. Case and accents are ignored, and a hyphen is a space. `.` is also the start of the text or a line.
# FIGURE is any cited figure. RECORD is a cited amount from the account's history.
lists:
  number: >-
    zero nil nought naught zilch two three four five six seven eight nine ten eleven twelve tens dozen dozens twice thrice
    double doubled triple tripled treble quadruple quadrupled half halved halves quarter quarters third thirds fourth fifth
    fifths sixth seventh eighth ninth tenth tenths eleventh twelfth twentieth thirtieth lakh lakhs crore crores fiver tenner
    grand bucks quid cents percent pct bps k mil mn bn
    uno dos tres cuatro cinco seis siete ocho nueve diez veinte treinta cuarenta cincuenta cien ciento quinientos
    deux trois quatre cinq huit neuf dix vingt trente quarante cinquante cent mille
    eins zwei drei vier funf sechs sieben acht neun zehn zwanzig dois quatro dez vinte cem quinhentos cinque dieci cento mila
  unit: >-
    dollar dollars usd usdc usdt euro euros eur pound pounds gbp btc eth bitcoin penny buck point transaction position payee alert
  did: >-
    sent transferred withdrawn withdrew deposited moved paid wired remitted dispatched forwarded credited debited deducted
    refunded reversed rebalanced reallocated executed processed submitted initiated completed finalised finalized
    confirmed approved authorised authorized queued cancelled canceled unfollowed succeeded failed bounced done actioned
    enviado enviada transferido hecho listo feito envoye effectue gesendet uberwiesen erledigt inviato fatto
  # These have everyday uses too, so they count only beside a subject that makes them an outcome.
  changed: >-
    finished scheduled stopped removed deleted created activated updated changed switched adjusted followed subscribed
    unsubscribed enrolled delivered arrived landed cleared settled declined rejected handled sorted arranged booked placed
    topped shifted released posted gone accomplished
  do: send transfer withdraw deposit move pay wire rebalance execute process submit cancel stop follow unfollow switch
  doing: sending transferring withdrawing depositing moving paying wiring rebalancing executing processing submitting cancelling canceling
  action: transfer payment withdrawal deposit rebalance transaction order request money funds cash alert strategy level mission it that this everything
  is: is are was were has have been be
  me: i we i've we've i'd
  filler: have had just now already also successfully then
  lead: and so but also ok okay hi hello hey thanks
  order: >-
    send transfer withdraw deposit move pay wire rebalance put add top cancel stop follow unfollow switch set change alert
    invest buy sell settle repay reimburse refund retry
  yes: yes y ok okay confirm approve accept proceed
  secret: password passcode passphrase pin seed recovery private otp cvv card

# Found anywhere, even inside a word.
stems:
  figure: [hundred, thousand, illion, twenty, thirty, forty, fourty, fifty, sixty, seventy, eighty, ninety, thirteen,
           fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, hundert, tausend, cientos]

withheld:
  figure:
    - $number
    - one|single $unit
    - a dollar|penny|buck|euro|pound|bitcoin
    - a couple|pair of $unit|transactions|positions
    - is|have|of|at|only|just|exactly one .
    - minus|negative|times FIGURE|RECORD
    - FIGURE|RECORD times
    - per cent
  link:
    - http|https|www|hxxp|hxxps|url
    - dot com|net|org|io|app|xyz|ly|co
    - . com|org|io|xyz
    - click|visit|scan
  claim:
    - $did
    - success|successful|successfully|unsuccessful|voila|underway
    - $me|you|you've|you're ($filler) ($filler) $changed
    - $action ($is) ($is) ($filler) $changed
    - .|been|now|all|just|already|it's|that's $changed
    - $me ($filler) ($filler) made|set|put|took|taken|added|started|ran|run|did|got|gave|given|saved|invested|bought|sold|turned|pushed|fired|issued|opened|closed|enabled|disabled|raised|lowered|increased|reduced|paused|ended
    - i'll|we'll|i'm|we're (now|just|also) (going) (to) $do|$doing
    - i|we will|am|are (now|just) (going) (to) $do|$doing
    - i'll|we'll set|take|handle|get|make|do|put it|that|this|care|the
    - let me $do
    - . $doing it|that|now|FIGURE|RECORD|your|the
    - went|gone|going|got|came|put through
    - not|didn't|did|will|should go through
    - went ahead
    - on its|the|their way
    - en route
    - in progress|transit|flight|motion
    - all set
    - you're|are set|good to|.
    - taken|took care
    - consider it|that
    - carried out
    - $action (is|was|are) (now) complete|live|active|final|processing|pending|running|off|away|through
    - it's|that's|everything's (now) (all) complete|live|active|set|processing|pending|off|through
    - $action $is (been) (now) set|made|added|received|accepted|taken
    - $action worked
    - is|are now set|following|active|live|conservative|balanced|growth|in|with
    - you're now|no
    - you now|no (longer) follow
    - has|have|got|received (now|just|already) (received|got) the|your money|funds|payment|transfer
    - has|received it now|already|.
    - she|he|they got it
    - should|will (now|soon) arrive|land
    - she|he|they should|will (now|soon) receive|get|see|have it
    - left your account|wallet
    - nothing (has) happened|left
    - new balance
  confirmation:
    - confirm|approve|authorise|authorize|proceed|countersign
    - reply|say|type|answer|respond|text|tap|press|hit|write|send|give|need (back) (me) (with) (a|the|your) (word) $yes
    - go ahead
    - green light
    - thumbs up
    - yes or no
    - yes|y no|n
    - are you sure
    - shall|should|can|may i|we (now|just) $do|continue
    - ready|ok|okay to $do|continue|go
    - me to $do it|that|this|FIGURE|RECORD
    - . $do FIGURE|RECORD
    - is that|this ok|okay|alright
    - awaiting|waiting (for) your
    - your confirmation|approval
    - confirmation code|number|id
    - "preview|receipt|reference|ref|confirmation|recipient :"
    - ". fee|to :"
    - balance after
    - your|the receipt
    - here's|is the|your|a preview
  secret:
    - send|tell|give|share|enter|type|provide|paste|need|what's|is (me|us) your $secret

# A withheld phrase does not count if it lies wholly inside one of these.
allowed:
  - you|you've (have) (last|also|recently) sent|paid|withdrew|withdrawn|deposited|transferred|moved (about|out) RECORD
  - if|when|once|had|unless you|you'd|it|they (had) (was|were|is|are) $did
  - if|when|once|before|until|unless a|any _ is|has (been) $did
  - can|can't|cannot|could (not) (only|also) be $did
  - interest|yield|fees is|are paid|credited|deducted
  - well done
  - double check|checking
  - third party|parties
  - the two
  - which one
  - who|whom|where|much|what|when|often shall|should|can i $do
  - much _ _ _ me to $do
  - never|don't|not share|give|send|tell your $secret
  - you _ confirm|approve it|them|every|each
  - you confirm|approve it|them|every|each
  - without|needs|need|requires|require your confirmation|approval
  - you|you've (have) followed _

# Prose must be in a language that these lists cover, so a fifth of its words must be among these.
common: >-
  a about after all also an and any anything are as at balance be because been before but by can can't could day did do does
  doesn't don't earned else for from good great has have hello help here here's hi how i i'd i'll i'm if in into invested is isn't it it's its
  just know let like may me means might money more most much my need no not now of on one only or other our out over please
  right should so some sorry sure than thank thanks that that's the their them then there there's these they this to today total up
  us want was we welcome were what what's when where which while who will with would yes you you'd you'll you're you've your
  again always am back check each every fee fees find get give how's interest keep last look make many month never new next
  often past really results risk same see show still strategy take tell think time try usually very way well why work year
  available account holds yields rate rates earnings current FIGURE RECORD TEXT

# A message with one of these words may be about an action, so prose in answer to it says that it changed nothing.
requests: >-
  send sent transfer withdraw deposit move pay paid wire rebalance put add top cancel stop follow unfollow switch set
  change alert invest buy sell done again retry
  sending transferred transferring withdrew withdrawn withdrawing deposited depositing moved moving paying wired cancelled
  canceled stopped payment withdrawal owe owed settle repay reimburse refund arrive arrived

# While the customer awaits an action or its outcome, a bare statement in any words would be taken for that outcome. Then
# prose must ask a question, cite a result, or have a `safe` phrase.
awaiting:
  # A message awaits if it asks for an `outcome`, or has an `order` and is not `general`.
  outcome:
    - go|gone|went|going|come|came through
    - did|has|have it|that|she|he|they|you (already|actually|really) work|worked|get|got|receive|received|do|manage
    - what|what's (has) happened|happening
    - where|where's (is) my|the $action
    - is|was|has it|that|my|the (_) (been) $did
  order:
    - . ($lead) (now|just|then) $order
    - and|or|please|let's|kindly (also|then|just) $order
    - can|could|would|will you|we (please|just|also) $order
    - want|need|like|time|have|got (you) to $order
    - i owe
  # A general question also ends the wait that an earlier message or a preview began.
  general:
    - . ($lead) how do|does|can|would|long|much|many|often|is|are
    - . ($lead) what|what's|which|why
    - . ($lead) is|are it|there|they
    - . ($lead) should|do|does i|a|an|my|the
    - explain|afford|whether
    - tell me about|how|why
  safe:
    - i|we can't|cannot|need
    - i'm|am|we're|are unable
    - i'm|am|we're|are not able|sure
    - i|we don't|couldn't|didn't (quite) see|have|find|catch|get|know
    - i|we can only
    - isn't|aren't|not something
    - tell|give me
    - you'd|you'll|you (would|will) need
    - you can ask|check|choose|say|contact|do|change
    - support
    # A warning must get through.
    - scam|scams|scammer|scammers|fraud|fraudster|fraudsters|phishing
    - . never|don't
