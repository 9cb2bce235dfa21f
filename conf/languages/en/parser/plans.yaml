# Words that a model's plan must not pass over. commands.yaml explains how phrases are written.
words:
  # The amount after these stays where it is.
  kept_back: >-
    leave|leaves|leaving|keep|keeping|retain (me|myself) (with) (at) (least) (about|around|only|just), except|excluding (for),
    apart|aside from, other than, all|everything but|bar|above|over, until|till i|it|theres (have|has|is|hits|reaches), left with,
    so (that) my|the balance is|equals|becomes|hits|reaches,
    dejar|deja|dejame|deixar|deixa|deixe|excepto|exceto
  # The amount before these is what remains, or a part of the real amount.
  remaining: left|remains|remaining|stays, is|are left, short
  # After an amount, these make it a change to an earlier one.
  relative: more|extra|less|fewer|off|higher|lower, on top
  # Between two numbers, or beside one, these make the amount a result that the customer has not given.
  arithmetic: plus|minus|less|times|x|×|*|+|/, divided|multiplied by
  multiplying: double|triple|twice|thrice|split|divide|between|among
  # Any other word that closes an amount may be a unit or a currency that no list has.
  no_unit: >-
    aside|apart|down|along|across|through|straight|directly|direct|quick|quickly|fast|urgently|again|total|even|flat|max|tops|plz|ta|mate|bro,
    worth|first|anyway|maybe|perhaps|though|sure|works|sounds|cash|spare|each|apiece|ya|ahora|agora|hoy|hoje|por|para|pra|al|ao|pro|de|en|na|no
  numbered: for bill
  # A share of these is a share of the balance.
  whole_balance: >-
    it|balance|money|funds|cash|account|accounts|wallet|portfolio|total|available|current|main|own|remaining|whole|entire|whats|there|here,
    that|this account|wallet, (what|whatever|that) i (have|hold|own), (what|whatever|that) ive got, what is|remains, ive got
  # These may follow a share and leave it a share of the balance.
  after_share: to|into|out|over|across|back|away|off|instead|asap|today|immediately|then|is|would|will|should
  # With these in the message, "half" is half of a bill.
  shared_cost: owe|owes|owed|split|splitting|bill, my|her|his|their|your half|share
  possessive: my|the|our|this
  taken_from: from|using, out of, off my|the
  # After a name, these make it an account's.
  kind_of_account: account|sub-account|subaccount|pot|position|vault|wallet, sub account
  # With these and the timing list, a request is not for now, or not for once.
  later: >-
    bi-weekly|overnight|eventually|manana|amanha|demain,
    bi|semi|tri|twice weekly|monthly|yearly|annually, once|twice|thrice|times a|per day|week|fortnight|month|quarter|year,
    a|an|per|/ day|week|fortnight|month|quarter|year, monday|tuesday|wednesday|thursday|friday|saturday|sunday,
    on mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays|weekends|weekdays, every|each fortnight|quarter|night|weekend|time,
    every two|2 weeks, every other|second week, in a|an (few|couple) (of) bit|while|minutes|hours|days|weeks|months|fortnight|year,
    this|next evening|afternoon|weekend|quarter, at|on|over (the) noon|midnight|weekend|christmas, in the morning|afternoon|evening,
    end|start|beginning|middle|first|last of (the|next|this) day|week|month|year, month end, on the first|last day,
    when|once|after my|he|she|they|it, when|once the, when|once|after i get|am|have|receive, as soon as i|my|the|he|she|they|it,
    on mon|tue|tues|wed|thu|thurs|fri|sat|sun, on|by the first|second|third|fifth|tenth|fifteenth|twentieth|thirtieth, in half an hour,
    on my|her|his|their birthday|anniversary, if he|she|they, schedule|scheduled, every single day|week|month,
    after lunch|work|dinner|christmas, if my|the balance|salary|pay|wages|rate,
    cada|todo|toda|proximo|proxima dia|semana|mes, todos los|os dias|meses, semana|mes que viene|vem
  # Before a date or a length of time, these make it the time to act.
  acting_at: on|in|at|by|after|before|every|each|next|starting|until (the)
  # Before a time, these make it part of what the money is for.
  about_then: for|last|since|from|of (the|my|this|last)
  # A time in an opening clause with one of these, or with a past tense, is only the background to the request.
  background: was|were|had|paid|bought|got|lent|went|took|its|what
  # After "weekly", these keep it a schedule, where "her weekly shop" is none.
  of_a_schedule: basis|deposit|deposits|payment|payments|transfer|transfers|withdrawal|one|schedule|plan
  repeating: every|each|per|daily|weekly|biweekly|fortnightly|monthly|quarterly|yearly|annually|recurring|regularly
  right_now: now|today|immediately|asap, right|straight away, from now on
  # A schedule that exists already, so that setting one up would make two.
  existing_schedule: >-
    make|change|raise|increase|lower|reduce|bump|update|up|adjust|edit|stop|cancel|end|pause|skip my|the (current|existing) weekly|biweekly|fortnightly|monthly|recurring|automatic
  # The number after these must go with a withdrawal for it to arrive.
  destination_tag: memo|tag
  # Places to withdraw to that people write without a capital.
  outside_service: paypal|venmo|revolut|wise|zelle|cashapp|mpesa|m-pesa|pix|upi|binance|coinbase|kraken|metamask
  # Before "account" or "balance", or after "in", these and not_narrowing name no other account or position.
  no_place: new|latest|real|usable|spendable|sub|short|brief|numbers|figures|english

tools:
  create_recurring_deposit:
    arguments:
      cadence:
        values:
          weekly: every single week, cada|toda semana, semanal|semanalmente
          monthly: every single month, cada|todo mes, todos los|os meses, mensual|mensal|mensualmente|mensalmente
