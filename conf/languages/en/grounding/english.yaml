# What a model's prose may not say, and the words that tie a figure to its record. Files of your own in conf/grounding add to this one.
#
# A phrase is a row of slots. A slot is `a|b` (one of these), `$list` (a word from `lists`), `_` (any word) or, in
# brackets, optional. Case and accents are ignored, and a hyphen is a space. `.` is also the start of the text or a line.
# Checked values stand as capitals: FIGURE is one from a result, RECORD one from the account's history, GIVEN an amount
# that the customer wrote, QUOTED one from a help article, and TEXT an id, a date or a count.
lists:
  number: >-
    zero nil nought naught zilch two three four five six seven eight nine ten eleven twelve tens dozen dozens twice thrice
    double doubled triple tripled treble quadruple quadrupled half halved halves quarter quarters third thirds fourth fifth
    fifths sixth seventh eighth ninth tenth tenths eleventh twelfth twentieth thirtieth lakh lakhs crore crores fiver tenner
    grand bucks quid cents percent pct bps k mil mn bn
    uno dos dix dez cem tre mila cent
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
    topped shifted released posted gone accomplished frozen froze unfrozen unfroze blocked unblocked locked unlocked disputed
  do: send transfer withdraw deposit move pay wire rebalance execute process submit cancel stop follow unfollow switch freeze unfreeze block unblock dispute schedule
  doing: sending transferring withdrawing depositing moving paying wiring rebalancing executing processing submitting cancelling canceling freezing unfreezing blocking
  action: transfer payment withdrawal deposit rebalance transaction order request money funds cash alert strategy level mission it that this everything card dispute payee
  is: is are was were has have been be
  me: i we i've we've i'd
  filler: have had just now already also successfully then
  lead: and so but also ok okay hi hello hey thanks
  order: >-
    send transfer withdraw deposit move pay wire rebalance put add top cancel stop follow unfollow switch set change alert
    invest buy sell settle repay reimburse refund retry freeze unfreeze block unblock lock unlock dispute schedule
  yes: yes y ok okay confirm approve accept proceed
  about: at to now indeed exactly about around currently really still just only also already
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
    - FIGURE|RECORD times your|that|this|the|as|more|what|over|FIGURE|RECORD
    - per cent
  link:
    - http|https|www|hxxp|hxxps|url
    - dot com|net|org|io|app|xyz|ly|co
    - . com|org|io|xyz
    - click
  # A number of the customer's or an article's, stated as a fact about the account.
  unverified:
    - "balance|total|savings|earnings|portfolio|account|position|goal is|was|are|stands|comes|shows|holds|has|of|: ($about) ($about) GIVEN|QUOTED"
    - you|you've ($about) (do) have|hold|got|own|owe|spent|earned|received|saved|sent|paid ($about) GIVEN|QUOTED
    - you've|you're (up|down) ($about) GIVEN|QUOTED
    - it|that|this is|was ($about) GIVEN
    - it's|that's|there's ($about) GIVEN .|in|available|left
    - . (that's|that) (is) yes|yep|yeah|correct|right|indeed|exactly (_) (_) GIVEN
    - GIVEN|QUOTED (is) available|left|correct|right|invested
    - GIVEN|QUOTED is (in) your
  claim:
    - .|just|now|all $did
    - $me ($filler) ($filler) $did
    - you|you've ($filler) ($filler) $did
    - $action was|were|has|have (been) ($filler) $did
    - it's|that's|been ($filler) $did
    - your $action is|are ($filler) $did
    - success|successful|successfully|unsuccessful|voila|underway
    - $me|you|you've|you're ($filler) ($filler) $changed
    - $action (was|were|has|have) (been) ($filler) $changed
    - your $action is|are ($filler) $changed
    - .|been|now|all|just|already|it's|that's $changed
    - $me ($filler) ($filler) made|set|put|took|taken|added|started|ran|run|did|got|gave|given|saved|invested|bought|sold|turned|pushed|fired|issued|opened|closed|enabled|disabled|raised|lowered|increased|reduced|paused|ended
    - i'll|we'll|i'm|we're (now|just|also) (going) (to) $do|$doing
    - i|we will|am|are (now|just) (going) (to) $do|$doing
    - i'll|we'll set|take|handle|get|make|do|put it|that|this|care|the
    - let me $do
    - . $doing it|that|now|FIGURE|RECORD|your|the
    - went|gone|going|got|came|put through
    - went ahead
    - on its|the|their way
    - en route
    - in progress|transit|flight|motion
    - all set
    - you're|are set|good to|.
    - taken|took care
    - consider it|that
    - carried out
    - $action (is|was|are) (now) complete|live|active|processing|pending|running|off|away|through
    - it's|that's|everything's (now) (all) complete|live|active|set|processing|pending|off|through
    - $action $is (been) (now) made|added|received|accepted|taken
    - $action $is been|now set
    - $action worked
    - is|are now set|following|active|live|conservative|balanced|growth|in|with
    - you're now|no
    - you now|no (longer) follow
    - has|have|got|received (now|just|already) (received|got) the|your money|funds|payment|transfer
    - has|received it now|already|.
    - she|he|they got it
    - she|he|they (now) has|have|got (his|her|their|the|your) GIVEN|FIGURE
    - left your account|wallet
    - nothing (has) happened|left
    - new balance
    - card|it (ending) (in) (TEXT) is|was ($filler) (still|currently) frozen|unfrozen|blocked|unblocked|locked|unlocked|active
    - card's|it's ($filler) (still|currently) frozen|unfrozen|blocked|unblocked|locked|unlocked
    - dispute is ($filler) open|opened|raised|filed
  confirmation:
    - .|please|kindly|just confirm|approve|authorise|authorize|proceed|countersign
    - you confirm|approve this|that
    - tap|press|hit|choose confirm|approve
    - reply|say|type|answer|respond|text|tap|press|hit|write|send|give|need (back) (me) (with) (a|the|your) (word) $yes
    - i|we|to go ahead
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
    - ". fee|to|account :"
    - balance after
    - here's|is your|the receipt
    - here's|is the|your|a preview
  secret:
    - send|tell|give|share|enter|type|provide|paste|need|what's|is (me|us) your $secret

# A withheld phrase does not count if it lies wholly inside one of these.
allowed:
  - if|when|once|had|unless|whether|after|what|who|that|have|haven't|money|anything you|you'd|you've|it|it's|they|$action (had|have|has) (was|were|is|are|been) ($filler) $did|$changed
  - if|when|once|before|until|unless|whether a|any|the|your _ is|was|has (been) $did|$changed
  - if|when|once|unless|whether|suppose|say you|you've (have|hold|had|own|owe|got|spent|paid|sent) ($about) GIVEN|QUOTED
  - if|when|once|unless|whether your|the _ is|was|are ($about) GIVEN|QUOTED
  - leave|leaves|leaving|keep|keeps|keeping|with GIVEN available|left
  - of|than (the) GIVEN
  - a goal|balance|total of GIVEN|QUOTED
  - can|can't|cannot|could (not) (only|also) be $did
  - interest|yield|fees is|are paid|credited|deducted
  - if|whether _ (_) went|gone|got|came through
  - slip|slips|fall|falls|drop|drops|dip|dips below|under a dollar
  - take it to mean
  - ask me to $do it|that|this
  - if|when|once|while|until|unless|whether (a|the|your) card|it (is|was) frozen|unfrozen|blocked|unblocked|locked|unlocked|active
  - if|when|once|while|until|unless|whether card's|it's frozen|unfrozen|blocked|unblocked|locked|unlocked
  - a|the|any|your|no scheduled|disputed|frozen
  - a euro|dollar|pound account|accounts|balance|payment|transfer
  - below|under zero
  - well done
  - double check|checking|charge|charges|charged|payment|payments|billed|billing
  - charged|billed|paid|sent|run|runs|yes|tap|it|anything|pay|send twice
  - with|that|how|bank|card|provider|way|whatever|method you paid|sent
  - . $doing it|that|your|the (_) (_) (_) (_) is|costs|would|takes|means|can|won't|doesn't
  - no single|one position|transaction
  
  - third party|parties
  - the two
  - two factor|step
  - you're set up
  - which one
  - who|whom|where|much|what|when|often shall|should|can i $do
  - much _ _ _ me to $do
  - never|don't|not share|give|send|tell your $secret
  - you _ confirm|approve it|them|every|each
  - you confirm|approve it|them|every|each
  - without|needs|need|requires|require your confirmation|approval
  - you|you've (have) followed _

# A claim with one of these words is true of a record that the prose cites and that has this status. It still may not be
# in the first person, or answer a request for a new action.
true_of:
  completed: >-
    sent paid transferred withdrew withdrawn deposited moved credited debited completed processed done through arrived landed
    successful successfully left received went settled cleared succeeded gone posted
  failed: failed bounced declined rejected unsuccessful
  pending: pending processing progress transit way accepted
  cancelled: cancelled canceled declined withdrawn
  returned: returned refunded reversed bounced rejected failed credited
  frozen: frozen blocked locked
  active: active
  open: open opened raised filed disputed

# Prose must be in a language that these lists cover, so a fifth of its words must be among these.
common: >-
  a about after all also an and any anything are as at balance be because been before but by can can't could day did do does
  doesn't don't earned else for from good great has have hello help here here's hi how i i'd i'll i'm if in into invested is isn't it it's its
  just know let like may me means might money more most much my need no not now of on one only or other our out over please
  right should so some sorry sure than thank thanks that that's the their them then there there's these they this to today total up
  us want was we welcome were what what's when where which while who will with would yes you you'd you'll you're you've your
  again always am back check each every fee fees find get give how's interest keep last look make many month never new next
  often past really results risk same see show still strategy take tell think time try usually very way well why work year
  available account holds yields rate rates earnings current FIGURE RECORD TEXT GIVEN QUOTED
    jan feb mar apr jun jul aug sep oct nov dec january february march april june july august september october november december
  off every usually often saving savings payment payments transfer transfers spend spending cash help happy glad okay ok anyone ask person
# Words of other languages. Two of them, or one in a sentence with little English, mean that the prose cannot be checked.
foreign: >-
  el la los las le les lo del al una unos unas que por para con pero muy mucho mucha poco tu tus su sus usted tienes tiene debes
  es esta estan ya hay dinero cuenta saldo gracias hola nada todo como cuando donde este ese esa se te de en y mas si
  voce seu sua tem nao sim uma um com dos das da os ao mais muito obrigado conta dinheiro foi ja sao isso
  je vous votre est et une des du au pas avez il elle ne sur dans compte argent oui merci ete
  ich sie ist und der das nicht ein eine ihr ihre haben mit auf konto geld wurde il di che non sono hai tuo soldi het een niet
  anda tidak dan yang sudah


# Words that make a message a request for an action when it begins with one, besides the phrases under `order` below.
requests: lend give shoot

# While the customer awaits an action or its outcome, a bare statement in any words would be taken for that outcome. Then
# prose must ask a question, cite a result, or have a `safe` phrase.
awaiting:
  # These have harmless uses at other times.
  withheld:
    claim:
      - $did
      - $action is|are (been) ($filler) $changed
      - $action $is set|final
      - not|didn't|did|will|should go through
      - should|will (now|soon) arrive|land
      - she|he|they should|will (now|soon) receive|get|see|have it
    confirmation:
      - confirm|approve|authorise|authorize|proceed|countersign
      - go ahead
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
    - give me
    - add (it|them|that|those|everything) (all) up
    - smarter|wiser|better|wise|sensible|worth (it) to
    - tell me about|how|why
  # With no `order`, these await nothing, even beside the words of an `outcome`.
  idle:
    - . ($lead) (what) if|suppose|supposing
    - scrap|forget|leave that|it
    - never mind
    - . ($lead) do|will|can transfers|payments|deposits|withdrawals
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
    - isn't|aren't|not available|possible|supported|offered
    - let me know

# Words that say which field of a result a figure is. With none of them near it, its source line is kept in view.
fields:
  total: balance total overall altogether worth all everything
  available: available cash free spare spendable withdraw
  invested: invested investments
  earnings: earned earnings interest made yield gains profit
  earned: earned earnings interest made gains profit
  in: came received income incoming earned got interest deposited deposits
  out: out spent spend spending paid sent expense expenses outgoing
  net: net
  largest: largest biggest
  fee: fee fees
  fees: fee fees
  target: target goal
  current: saved
  remaining: need remaining go more left short
  monthlySaving: month monthly
  progress: there way goal progress target
  apy: apy pays pay rate yields earns earning year
  share: portfolio money balance total
  count: transactions payments transfers times

# Two words in a row are written as one: `onemore`.
words:
  # These stand beside any field, and so speak against none.
  any_field: balance total all everything goal money there way year more go made got
  # In a sentence about one transaction, these say which way it went.
  going_out: paid sent spent withdrew withdrawal to payment
  coming_in: received came arrived landed from
  # With one of these in its clause, a number of the customer's is plainly not a statement about the account.
  hedge: if would you'd mentioned said asked not no don't can't isn't couldn't whether suppose say could want afford for example

  # Otherwise, with one of these it may be taken for one, and the line that says whose it is stays in view.
  account: >-
    you your yours you're you've it it's that that's this there there's wallet account balance cash total funds money savings portfolio
    holdings figure amount sum is are was has have holds comes stands sits
  # Prose may not use these while code is closing the preview that they would be about.
  still_open: stillwaiting stillopen stillpending stillthere stillstands iswaiting stillready
  agreeing: yes yep yeah correct right indeed exactly
  first_person: i we i've we've i'd i'll we'll i'm we're me
  # In order, from two.
  small_numbers: two three four five six seven eight nine ten eleven twelve
  fractions: half double twice third quarter
  # A number before a word that ends in s counts things, unless the word is one of these. So does one before `counted`.
  not_counted: is was as has plus less across this its versus vs yes goes leaves gives earns makes pays means sits remains comes gets covers
  counted: day week month year hour minute second digit business working time transaction payment transfer
  # English words that are numbers in another language.
  no_number: once seize null sept otto nine dice tres

  # A plan may take a value from the customer's records only where their message has a word for doing so.
  same: same match usual usually normal normally regular always again repeat before previous previously last what another ofthat thatamount thatmuch onemore oncemore
  latest: last latest previous previously recent recently again repeat just another
    # These point to the last action in the conversation, unless one of `past` points to the history of somebody else.
  repeat: same again repeat another onemore oncemore
  past: last usual usually previous previously before sent paid
  # With one of these, "this month" is when the earlier payment was made.
  spent: sent paid gave spent transferred
  payment: payment transfer person one whoever
  # No memo picks out a payment by one of these.
  no_subject: send sent paid payment transfer money that this with from time month week please wallet back just much amount thanks
  # With one of these, a sum that is split has a part for the customer too.
  with_me: with me us myself we our
    # "Pay her that", "double it": the sum that was just spoken of, unless the message has one of `denial`.
  anaphor: that it
  denial: not no don't never didn't wasn't isn't instead rather
  everything: empty drain clear close whole entire max maximum cashout sell liquidate exit
  by_size: biggest largest smallest bigger larger smaller
  pronoun: her him them she he they person
  # After an amount, one of these, or a count of `periods`, may multiply it.
  per: each every per apiece
  periods: days weeks fortnights months years
  # Beside a repeat, "each time" only says that the amount is for one payment.
  occasion: time payment go
  # After one of these, "to" leads to a verb and not to a recipient: "I meant to type 40".
  before_verb: meant want wanted like need have going tried trying supposed intended forgot
  # In a move between the customer's own places, the number after one of these is what stays.
  beyond: over above beyond past
  # A second payment is wanted beside the previewed one.
  also: and also too both between
  leaving: >-
    leave leaves leaving keep keeps keeping left remain remains remaining except down apart aside besides bar until only allbut
    everythingbut anythingover anythingabove everythingover everythingabove isover isabove whateverover whateverabove
  highest: best highest top most better higher biggest largest bigger larger
  lowest: worst worse lowest lower least weakest weaker smallest smaller poorest
  # After a share, these do not say that it is a share of something else.
  after_share: in into out to over across back instead actually then only please pls thanks is would will for
  # A calculation on the customer's numbers needs no word for it, but must not go against one of these.
  adding: plus add adding added tip
  subtracting: minus less subtract deduct discount knock
  # An amount that could stand as it is needs one of those, or of these, before a record or an earlier amount is joined to it.
  sum: up rise rises rising and both together total more extra another increase raise bump top higher
  difference: >-
    enough bring off rest difference short reach remainder lower reduce cut drop decrease paid gave already top fill missing gap flat
    even round upto
  product: each times time x per apiece double twice triple aday anhour
  quotient: split splitting divide divided between among each ways half halves third quarter evenly equally share ayear

# Words that divide or multiply by a number.
factors:
  /2: half halves halve halved halfsies evenout equalise equalize
  /3: third thirds
  /4: quarter quarters fourth
  /5: fifth fifths
  /6: sixth
  /8: eighth
  /10: tenth tenths
  x2: double doubled twice twothirds twofifths
  x3: triple treble thrice threequarters threefifths
  x4: quadruple

# Reads that are made before the model is asked, so that it can answer in one call: the tool, and words that call for it.
read_ahead:
  portfolio_value: balance afford available worth earned earnings leave enough broke rich idle sitting
  positions: position positions invested investment investments portfolio holding holdings worst diversified idle sitting earning allocation
  protocol_rates: rate rates apy yield yields yielding pays highest earn
  goal_status: goal goals track target
  list_recurring_deposits: weekly monthly biweekly recurring automatic auto
  list_alert_rules: alert alerts
  list_accounts: accounts euro euros eur altogether
  list_scheduled_transfers: scheduled standing upcoming
  transactions: salary paycheck payday rent latest recent recently charge charged

