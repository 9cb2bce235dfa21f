# Answers to a preview. A message is one only if these phrases cover all of it; the longest phrase wins.
words:
  "yes": >-
    yes|yeah|yep|yup|yea|yeap|yess|y|aye|affirmative|confirm|confirmed|approve|approved
  # Enough for an ordinary action, not for a sensitive one.
  casual_yes: >-
    ok|okay|kk|sure|alright|fine|good|great|perfect|awesome|correct|right|true|accurate|valid|exactly|indeed|ya|yah|yh|excellent|wonderful|positive,
    agree|agreed|deal|absolutely|definitely|certainly|proceed|👍|👌|✅|✔, all right, of course, go ahead, go for it, go on then,
    do|send it|this|that, (that|it|this) works, (you|youve) got it, the truth, uh huh, please do,
    what i want|need|wanted (to) (do), works, you bet, go on, sure thing, ok|okay go (ahead|on), ok|okay go for it
  "no": >-
    no|nope|nah|nay|n|nvm|negative|cancel|stop|abort|decline|reject|halt|terminate|false|wrong|incorrect|inaccurate|dont|👎|❌,
    nevermind, never mind, leave|drop|skip it|that, no need, dont bother,
    dont want|need (to) (do|send) (it|this|that) (anymore), do not want|need (to) (do|send) (it|this|that) (anymore),
    forget|scratch it|that, no way, do not, dont do|send it|this|that, do not do|send it|this|that,
    absolutely|definitely|certainly (a) not|no|false|wrong, not (that|this), undo|disagree, not what i want, of course not, not really|now, not at all, (i) changed my mind,
    not|isnt correct|right|true|ok|okay|good|it, (ok|okay) cancel|stop,
    noo|nooo|naw|nop|cancle|cancell|cancl|canel|quit|exit|discard|discontinue|cease|negate|untrue|forget|scratch|scrap|disregard|nix|pause|silence,
    ok|okay|alright|yeah forget|scrap|leave|nevermind|nvm|nah, ok|okay|alright never mind, call it|that|this off, (ive) change|changed (of) (my) mind|heart, change of plan|plans,
    (id) rather|better|prefer not, ill|i pass, not today|anymore|interested|happening|necessary|needed, maybe later, (maybe) another time, hold off,
    end|skip|kill|ignore it|this|that, end the|this task|process|request, shut up, be quiet, no longer,
    guess|think|seems|afraid not, not|isnt the case, not|isnt what i want|wanted|meant|asked|said (for), not|isnt accurate|valid|so,
    not|isnt quite|really|exactly|entirely (right|correct|true), cant|cannot be right|true|correct, didnt mean|want|ask (to|for),
    dont|not think|believe (that|thats|it|its|this) (is) so|right|correct|true, dont|not agree|approve|confirm|proceed|continue, dont|not go ahead|through
  unsure: >-
    maybe|perhaps|wait|hmm|hm|dunno|unsure, not sure|yet, hold|hang on, i dont know, yeah right, thats|its ok|okay|alright, im good|fine|ok|okay|alright, i am good|fine|ok|okay|alright,
    dont (want) (to) cancel|stop|drop|skip, do not (want) (to) cancel|stop|drop|skip, no need to cancel|stop,
    dont know|mind|care|understand|forget|wait, do not know|mind|care|understand|forget|wait, no idea|clue, why not, not wrong|false|incorrect|certain
  # Like a question mark, these keep a yes from counting.
  question: >-
    is|isnt that|it|this|the|everything, are you|the|those|these|we, do|have you|i, would|will|can|could that|it|i|you|this|we
  # Words that add nothing to an answer.
  around_answer: >-
    please|pls|plz|thanks|thx|ty|sir|maam|oh|and|so|very|much|totally|quite|really|completely|perfectly|all|now|just|sorry|oops|🙏|🙂|😊,
    i|im|id|me|my|it|its|that|thats|thatd|thatll|this|those|these|you|youre|youve|the|a|everything|to|of|with|for|by|from|as,
    is|are|am|be|do|have|got|would|will|can|seems|looks|sounds|appears|say|said|believe|like|want|needed,
    details|information|info|answer|response|statement|fact|case|definite|current|task|process|command|action|request,
    thank you|u, the one, after all, a lot|bunch, right now|away, what you (just) said, (make|complete|finish) the|this|that transfer|payment|transaction
  # Words that add nothing to a no. Without a no they make the message no answer, so they can never be part of a yes.
  around_no: >-
    actually|well|um|uh|ugh|ah|hey|mate|man|dude|bro|lol|then|anyway|though|honestly|obviously|clearly|surely|hell|heck|hard|big|afraid|again|yet,
    think|guess|feel|gotta|must|ive|ill|we|lets|could|was|your|what|about|whole|thing|one|anymore|longer|immediately|asap|already|here|there|altogether|entirely,
    last|previous|present|earlier|input|operation|question|program|instruction|idea|running|doing|going|happening|talking|speaking|asked|told|terrible|bad,
    a|my mistake, by mistake|accident, keep it|that|them, at all, any more, for today, on second thought|thoughts, turns out, go back, too much|expensive|high,
    the|this|that transfer|payment|withdrawal|transaction
  # These are about something that may be done already, so they go on to be read as a request.
  not_answer: >-
    undo it|that|this|the|my|what, last transfer|payment|withdrawal|transaction, what about|is|was|are, can|could i cancel|stop|undo,
    cancel|stop|pause|end|quit|discontinue that|this|the (last|previous|earlier) one
