# Later days and repeats. commands.yaml explains how phrases are written.
words:
  # These lead up to a day. After those under starting it is the first of several, and after around_day it is unsure.
  on_day: on|in|of (the), the, move|push|change it|that to (the), make it|that (the)
  starting: starting|beginning|commencing (from), start|starts|begin|from, (with) (the) first one|payment|transfer
  # Beside the day in a correction, these say that a payment is not to repeat after all.
  only_then: just|only (for), just|only send|pay|do (it|that), just|only (the) one (payment|transfer), alone
  around_day: by|before|after|around|about|sometime
  # "Next Friday" may be either of two.
  next: next, the following
  coming_day: this|coming, this coming
  also_a_name: mon|wed|sat|sun
  ordinal_ending: st|nd|rd|th
  # "In a week", "3 days from now".
  in_time: in
  one_unit: a|an
  from_now: from now|today, time
  every: every|each
  some_cadence: recurring|repeating|regular|regularly|repeatedly
  open_ended: until|till further notice, until|till i cancel|stop (it), until|till cancelled|canceled, indefinitely|ongoing|forever
  # An end, which no tool can be given: "until June", "for 3 months", "6 times".
  ending_on: until|till|til|through|thru|ending|ends|stopping (on|in|after) (the)
  lasting: for|over, for|over (the) next|coming, for (the) rest of the|this, for a couple|few (of), stop|stopping|ending after
  occasions: times|payments|instalments|installments|fortnight|fortnights
  # These may give a day or a repeat.
  two_way_schedule: a week|fortnight|month from|on, a week today|tomorrow
  # An hour, which no tool can be given either.
  at_hour: at|by|before|around|@
  after_hour: am|pm|oclock|h
  time_of_day: (in|at) (the) morning|afternoon|evening|night|noon|midday|midnight|lunchtime, first thing
  # A word that looks like one of these is never part of a note.
  mistyped_times: >-
    tomorrow|tonight|weekly|biweekly|fortnightly|monthly|yearly|daily|every|month|months|weeks,
    monday|tuesday|wednesday|thursday|friday|saturday|sunday
  # After "at" and a number, these make it a price.
  per_item: each|a|an|per|apiece|/
  # After one of needing, a deadline is met by acting now.
  deadline: by|before
  needing: i|she|he|they (really) need|needs|owe

meanings:
  # A number is so many days from today.
  coming:
    "0": today, starting|from|beginning now (on)
    "1": tomorrow|tmrw|tmr|tmw|tomorow|tommorow|tommorrow
    "2": (the) day after tomorrow
    "14": in a fortnight
    this_week: this week
    next_week: next week
    this_month: (of) this month
    next_month: (of) next month
    month_end: (at|on) (the) end of (the|this) month, (at) month end, (on) (the) last day of (the|this) month
    vague: >-
      later (on), (on) payday, (this|next) weekend, at|on|over the weekend, next year, in a few|couple (of) days|weeks|months,
      (at|in) (the) end|start|beginning|middle of (the|next|this) week|year, (at|in) (the) start|beginning|middle of (the|this) month,
      (at|in) (the) end|start|beginning|middle of next month
  cadences:
    once: (just|only) once, one time (only), one-off|one-time, one off
    weekly: >-
      weekly, every|each|per|a|/ (single) week, once a|per|every week, on a weekly basis,
      every|each monday|tuesday|wednesday|thursday|friday|saturday|sunday|mon|tue|tues|wed|thu|thur|thurs|fri|sat|sun,
      (on) mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays
    biweekly: >-
      biweekly|bi-weekly|fortnightly, bi weekly, (once) every other|second week, (once) every two|2 weeks, (once) every|each|per|a fortnight,
      every other monday|tuesday|wednesday|thursday|friday|saturday|sunday
    monthly: monthly, (of) every|each (single) month, per|a|/ month, once a|per|every month, on a monthly basis
    # No tool has these.
    other: >-
      daily|nightly|hourly|quarterly|yearly|annually|bimonthly|bi-monthly|semimonthly|semi-monthly, bi|semi|tri|twice monthly|yearly|annually,
      twice|tri weekly, (once) every|each|per|a (single) day|weekday|hour|quarter|year, every|each morning|evening|night|weekend|payday,
      every other|second day|month|year, twice|thrice a|per|every day|week|fortnight|month|year, on weekdays|weekends
  weekdays:
    "1": monday|mondays|mon
    "2": tuesday|tuesdays|tue|tues
    "3": wednesday|wednesdays|wed|weds
    "4": thursday|thursdays|thu|thur|thurs
    "5": friday|fridays|fri
    "6": saturday|saturdays|sat
    "7": sunday|sundays|sun
  ordinals:
    "1": first
    "2": second
    "3": third
    "4": fourth
    "5": fifth
    "6": sixth
    "7": seventh
    "8": eighth
    "9": ninth
    "10": tenth
    "11": eleventh
    "12": twelfth
    "13": thirteenth
    "14": fourteenth
    "15": fifteenth
    "16": sixteenth
    "17": seventeenth
    "18": eighteenth
    "19": nineteenth
    "20": twentieth
    "21": twenty-first, twenty first
    "22": twenty-second, twenty second
    "23": twenty-third, twenty third
    "24": twenty-fourth, twenty fourth
    "25": twenty-fifth, twenty fifth
    "26": twenty-sixth, twenty sixth
    "27": twenty-seventh, twenty seventh
    "28": twenty-eighth, twenty eighth
    "29": twenty-ninth, twenty ninth
    "30": thirtieth
    "31": thirty-first, thirty first

tools:
  transfer:
    later: schedule_transfer
    # These speak of a repeat that exists already.
    beyond: my|her|his|their|our|that weekly|biweekly|fortnightly|monthly|recurring|regular
    with: set up (a|an), a|the payment|transfer (of)
  schedule_transfer:
    say: >-
      schedule, set|create|start|make (up) (a) (new) standing order, set up (a|an) scheduled|future|automatic payment|transfer,
      set|create|start (up) a weekly|biweekly|fortnightly|monthly|recurring|regular payment|transfer
    with: payment|transfer|of|for
    nouns: scheduled|recurring|monthly|weekly payment|transfer, standing order
    cues: send|pay|transfer|wire|give|move|standing|set
    arguments:
      recipient: {after: into, bare: true}
  list_scheduled_transfers:
    say: >-
      scheduled|upcoming|future|recurring|repeating|regular|planned|automatic transfers|payments, standing orders,
      transfers|payments (do|are|have) (i) (have) scheduled
    with: which
    frames: what|whats (is|do|have) (i) (have|got) scheduled
    hints: scheduled|upcoming|recurring transfers|payments, standing orders
  cancel_scheduled_transfer:
    frames: >-
      cancel|stop|delete|remove|end <scheduledTransferId> scheduled|upcoming|future|recurring|repeating|regular|automatic|planned transfer|payment|transfers|payments <scheduledTransferId>,
      cancel|stop|delete|remove|end <scheduledTransferId> standing order <scheduledTransferId>
    guesses: >-
      cancel|stop|delete|remove|end <scheduledTransferId> transfer|payment|transfers|payments to|for|of|on <scheduledTransferId>,
      cancel|stop|delete|remove|end <scheduledTransferId> transfer|payment|transfers|payments,
      cancel|stop|delete|remove|end <scheduledTransferId> one to <scheduledTransferId>,
      stop paying|sending <scheduledTransferId>
    # These are about a payment that has been made, or about several.
    unless: last|previous|latest|just|already|sent|yesterday|yesterdays|earlier|pending|card|debit|all|both|messages|texts|notifications|alerts, sending me
    cues: cancel|stop|delete|remove|end|drop|standing, no more
    arguments:
      scheduledTransferId: {described: true}
