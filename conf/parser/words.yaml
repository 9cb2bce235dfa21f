# The small words around a request. commands.yaml explains how phrases are written.
words:
  # May stand anywhere, and add nothing.
  courtesy: >-
    please|pls|plz|kindly|hi|hiya|hello|hey|heya|yo|thanks|thx|ty|ok|okay|alright|great|yes|yeah|yup|also|now|just|and|then|so|hmm|um|umm|uh|erm|cheers|🙏|🙂|😊,
    thank you|u (very|so) (much), good morning|afternoon|evening, hi|hello|hey there, can|could|would|will you|u, i guess|suppose, for me, right now|away, as well
  thanks: thanks|thx|ty|cheers|🙏, thank you|u
  around_read: >-
    i|id|me|my|the|a|all|of|show|list|see|view|check|get|give|tell|display|what|whats|is|are|current|currently|latest|recent|again|only,
    (would) like|want|need to, would like, want|need|wanna, can|could|may i, let me, know, pull|bring up, do i have
  around_action: >-
    i|id|me|my|the|a|an|some|it|too|lets|exactly|today|immediately|want|need|wanna, (would) like|want|need|wish|have|got to, would like,
    (would) like|want|need you to, can|could|may i, help (me) (to|with), go ahead, (in|for) (the|an) amount of
  # Only in an answer to a question, or in a correction.
  around_reply: >-
    its|that|thats|is|be|should|use|try|say|only|do|amount|of|for|him|her|them, how|what about, go with, is good|fine
  correction: >-
    no|nope|hmm|um|actually|instead|rather|sorry|oops|wait|but, make it|that, i mean|meant, scratch that, on second thought|thoughts,
    change (it|that) to
  instead: instead
  # With no model, these are still known with two letters swapped, one doubled or an inner one left out.
  mistyped: >-
    balance|transactions|transaction|positions|portfolio|payees|strategies|strategy|recurring|history,
    send|transfer|withdraw|deposit|wallet|cancel
  # What follows is not wanted.
  rejected: not, instead of, rather than
  before_name: my|the|our|"|mr|mrs|ms, (my|the|our) friend|payee, mr|mrs|ms .
  not_name: >-
    to|into|from|for|of|in|on|at|by|with|via|as|or|out|over|under|is|are|be|this|that|these|those|you|your|him|her|his,
    them|their|someone|someones|somebody|anyone|another|other|any|each|one|whoever|using|because|what|which|who|where|do|make|up|back,
    much|many|more|less|double|twice|half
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
    every|each (other) day|week|month|year|hour|morning|fortnight|two|2|monday|tuesday|wednesday|thursday|friday|saturday|sunday,
    next week|month|year, per day|week|month, on|next monday|tuesday|wednesday|thursday|friday|saturday|sunday,
    in an|a hour|day|week|month

  help: help (me), menu|commands|options, what can you|i do, what can i ask (you)
  help_hints: >-
    what|which|how .. can|could|may|should i ask|use, what|which|how .. you .. help|assist|answer|capable|familiar|knowledgeable|knowledgable,
    what .. you able|can, what .. can you do|be, questions|things|queries .. ask|you, anything .. ask,
    subjects|topics|skills|capabilities|commands|abilities|features, subject areas, i should|can ask, able|allowed to ask, ask you about,
    kind|kinds|sort|sorts|type|types of things|stuff|questions|tasks, tasks .. you, help .. anything
  more: (show|see) (me) more, next (page)
  again: try (it|that) again, retry, continue
  switch_to: switch|change to (my|the) (sub-account|subaccount|account), act as, use (the) sub-account|subaccount
  switch_back: (go|switch) back to my (own|main) account, switch to my (own|main) account, switch back, leave (the|this) sub-account
  sub_account: account|sub-account|subaccount
