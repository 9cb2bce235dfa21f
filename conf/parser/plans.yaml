# Words that a model's plan must not pass over. commands.yaml explains how phrases are written.
words:
  # The amount after these stays where it is.
  kept_back: >-
    leave|leaves|leaving|keep|keeping|retain (me|myself) (with) (at) (least) (about|around|only|just), except|excluding (for),
    apart|aside from, other than, all|everything but|bar|above|over, until|till i|it|theres (have|has|is|hits|reaches), left with,
    dejar|deja|dejame|deixar|deixa|deixe|excepto|exceto
  # The amount before these is what remains, or a part of the real amount.
  remaining: left|remains|remaining|stays, is|are left, short
  # After an amount, these make it a change to an earlier one.
  relative: more|extra|less|fewer|off|higher|lower, on top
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
    payday|bimonthly|bi-weekly|bi-monthly|semi-monthly|semimonthly|quarterly|nightly|overnight|eventually|manana|amanha|demain,
    bi|semi|tri|twice weekly|monthly|yearly|annually, once|twice|thrice|times a|per day|week|fortnight|month|quarter|year,
    a|an|per|/ day|week|fortnight|month|quarter|year, from now, monday|tuesday|wednesday|thursday|friday|saturday|sunday,
    on mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays|weekends|weekdays, every|each fortnight|quarter|night|weekend|time,
    every two|2 weeks, every other|second week, in a|an (few|couple) (of) bit|while|minutes|hours|days|weeks|months|fortnight|year,
    this|next evening|afternoon|weekend|quarter, at|on|over (the) noon|midnight|weekend|christmas, in the morning|afternoon|evening,
    end|start|beginning|middle|first|last of (the|next|this) day|week|month|year, month end, on the first|last day,
    when|once|after my|he|she|they|it, when|once the, when|once|after i get|am|have|receive, as soon as i|my|the|he|she|they|it,
    after lunch|work|dinner|christmas, if my|the balance|salary|pay|wages|rate,
    cada|todo|toda|proximo|proxima dia|semana|mes, todos los|os dias|meses, semana|mes que viene|vem
  # Before a date or a length of time, these make it the time to act.
  acting_at: on|in|at|by|after|before|every|each|next|starting|until (the)
  # Before a time, these make it part of what the money is for.
  about_then: for|last|since|from|of (the|my|this|last)
  repeating: every|each|per|daily|weekly|biweekly|fortnightly|monthly|quarterly|yearly|annually|recurring|regularly
  right_now: now|today|immediately|asap, right|straight away, from now on
  # A schedule that exists already, so that setting one up would make two.
  existing_schedule: >-
    make|change|raise|increase|lower|reduce|bump|update|up|adjust|edit|stop|cancel|end|pause|skip my|the (current|existing) weekly|biweekly|fortnightly|monthly|recurring|automatic
  # The number after these must go with a withdrawal for it to arrive.
  destination_tag: memo|tag
  # Before "account" or "balance", or after "in", these name no other account or position.
  no_place: bank|overall|full|new|latest|actual|exact|real|usable|spendable|sub|general|short|brief|detail|numbers|figures|english|hand
