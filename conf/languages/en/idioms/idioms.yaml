# Points of grammar that code asks about. Each is a regular expression, most often a few words with | between them.
# Write them without accents and without capturing groups. Case is ignored. Your own files add alternatives to these.

# Small words, in messages and in a model's prose.

# Before a recipient or a target. Plain words only, with | between them.
to: to
# After a share: "half of that".
of: of
# Before a purpose or a price: "for dinner", "for 2".
for: for
from: from
in: in
# Before an hour.
at: at
every: every
not: not
# Before a day of the month: "on the 5".
the: the
my: my
# Dropped from before a name: "my landlord".
article: the|my
# These point to something that exists already: "my weekly 50".
pointing: the|my|that
# After these, an adverb describes a thing and sets no schedule: "her weekly shop".
owner: the|my|her|his|their|our
adverb: ".*ly"
plural_ending: s
# What follows the digits of a day: "5th".
ordinal_ending: st|nd|rd|th
# A verb that tells of the past, so that a date beside it is no date for a payment.
past_tense: "(?!wanted|needed|hoped|wondered|scheduled).{2,}[^e]ed"
# Whose day a gift is for: "for her birthday", "for Friday".
day_name: ".*day"
# "One more" and "the big one" are no amounts.
one: one
more: more
which: the|whichever
# Before the number of a wallet.
wallet: wallet
# The noun, as in "my weekly deposit".
deposit: deposit
balance: balance
# An account that goes by this word alone.
savings: savings
# Before the name of an account that a question is about.
within: in|of|for|on
# Between a share and what it is a share of.
share_of: of|in|from
# Before an amount that is added to the one under way.
adding: plus|add|another
# "Everything but 20".
except: but|less|save
# These belong to a schedule that the message names.
scheduling: recurring|regularly|schedule|scheduled
# A question may start with one of these.
opening_filler: ok|okay|so|and|well
# A message that starts with one of these is a question, even with no question mark.
opens_question: is|are|was|can|could|should|would|do|did|if
# First words of a question about what is possible: "can I send 500?".
asks_ability: can|could|may|will|would
# First words of a question about a fact: "is my balance 500".
asks_fact: is|do|did|have
# The values of an argument that is true or false. Plain words only.
switched_on: true|on
switched_off: false|off
# Words of tools' titles that say nothing about which tool is meant.
no_subject: your|money

# In a model's prose.

# Between a day and its month, or a month and its year.
date_glue: of
# After these, and at the end of a clause or before `after_year`, a number such as 2026 is a year.
before_year: in|of|for|during
after_year: tax
# The number after these is a wallet's or a card's.
before_id: wallet|ending|ending in|card
percent: percent
dollars: dollars?
euros: euros?
pounds: pounds?
# A number before one of these is a sum, not a count.
not_counted: dollars|euros|pounds|bucks|cents|for|the|and
# A number in words after these is a count.
before_count: those|these|all|last|latest
# A calculated figure before these is a count, and takes no currency.
periods: "(?:more |extra )?(?:days|weeks|months|years|times|payments|deposits)"
# A quoted command that the prose suggests: say "deposit 100".
command: send|move|deposit|withdraw|transfer|pay
joins_clauses: and|but|while|than|versus|vs|compared
# After a verb of paying, this makes the customer the one who was paid.
you: your?
# The same before the verb, as in Spanish "te pagó". English has none.
you_before: ""
# How a refusal starts.
cannot: "(?:sorry,? (?:but )?)?I can(?:['’]t|not)"
# Prose that only leads into a table.
introduces: "here (?:are|is) |(?:listed|shown|see) below"
