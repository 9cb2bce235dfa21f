# Answers to a preview. A message is one only if these phrases cover all of it; the longest phrase wins.
words:
  "yes": >-
    yes|yeah|yep|yup|yea|yeap|yess|y|aye|affirmative|confirm|confirmed|approve|approved|sim|si|oui|ja
  # Enough for an ordinary action, not for a sensitive one.
  casual_yes: >-
    ok|okay|k|kk|sure|alright|fine|good|great|perfect|awesome|correct|right|true|accurate|valid|exactly|indeed|ya|yah|excellent|wonderful|positive,
    agree|agreed|deal|absolutely|definitely|certainly|proceed|👍|👌|✅|✔, all right, of course, go ahead, go for it,
    do|send it|this|that, (that|it|this) works, (you|youve) got it, the truth, uh huh, please do,
    what i want|need|wanted (to) (do), works, you bet, go on, sure thing
  "no": >-
    no|nope|nah|nay|n|non|nao|nein|nvm|negative|cancel|stop|abort|decline|reject|halt|terminate|false|wrong|incorrect|inaccurate|dont|👎|❌,
    nevermind, never mind, leave|drop|skip it|that, no need, dont bother,
    dont want|need (to) (do|send) (it|this|that) (anymore), do not want|need (to) (do|send) (it|this|that) (anymore),
    forget|scratch it|that, no way, do not, dont do|send it|this|that, do not do|send it|this|that,
    absolutely|definitely|certainly (a) not|no|false|wrong, not (that|this), undo|disagree, not what i want, of course not, not really|now, not at all, (i) changed my mind,
    not|isnt correct|right|true|ok|okay|good|it, (ok|okay) cancel|stop
  unsure: >-
    maybe|perhaps|wait|hmm|hm|dunno|unsure, not sure|yet, hold|hang on, i dont know, yeah right, thats|its ok|okay|alright, im good|fine|ok|okay|alright, i am good|fine|ok|okay|alright,
    dont (want) (to) cancel|stop|drop|skip, do not (want) (to) cancel|stop|drop|skip, no need to cancel|stop
  # Like a question mark, these keep a yes from counting.
  question: >-
    is|isnt that|it|this|the|everything, are you|the|those|these|we, do|have you|i, would|will|can|could that|it|i|you|this|we
  # Words that add nothing to an answer.
  around_answer: >-
    please|thanks|thx|sir|maam|oh|and|so|very|much|totally|quite|really|completely|perfectly|all|now|just|sorry|oops|🙏|🙂|😊,
    i|im|id|me|my|it|its|that|thats|thatd|thatll|this|those|these|you|youre|youve|the|a|everything|to|of|with|for|by|from|as,
    is|are|am|be|do|have|got|would|will|can|seems|looks|sounds|appears|say|said|believe|like|want|needed,
    details|information|info|answer|response|statement|fact|case|definite|current|task|process|command|action|request,
    thank you, after all, a lot|bunch, right now|away, what you (just) said, (make|complete|finish) the|this|that transfer|payment|transaction
