# Answers to a preview. A message is one only if these phrases cover all of it; the longest phrase wins.
words:
  "yes": >-
    yes|yeah|yep|yup|yea|yeap|yess|y|aye|affirmative|confirm|confirmed|approve|approved|sim|si|oui
  # Enough for an ordinary action, not for a sensitive one.
  casual_yes: >-
    ok|okay|k|kk|sure|alright|fine|good|great|perfect|awesome|correct|right|true|accurate|valid|exactly|indeed|ya|yah,
    agree|agreed|deal|absolutely|definitely|certainly|proceed|👍|👌|✅|✔, all right, of course, go ahead, go for it,
    do|send it|this|that, (that|it|this) works, (you|youve) got it, the truth, uh huh, please do,
    what i want|need|wanted (to) (do)
  "no": >-
    no|nope|nah|nay|n|non|nao|negative|cancel|stop|abort|decline|reject|halt|terminate|false|wrong|incorrect|inaccurate|dont|👎|❌,
    nevermind, never mind, forget|scratch it|that, no way, do not, dont do|send it|this|that, do not do|send it|this|that,
    absolutely|definitely|certainly not, of course not, not really|now, not at all, (i) changed my mind,
    not|isnt correct|right|true|ok|okay|good|it, (ok|okay) cancel|stop
  unsure: >-
    maybe|perhaps|wait|hmm|hm|dunno|unsure, not sure|yet, hold|hang on, i dont know, yeah right, thats|its ok|okay|alright,
    dont cancel|stop, do not cancel|stop
  # Words that add nothing to an answer. "Is" only follows its subject, so that "is that right" is no yes.
  around_answer: >-
    please|thanks|thx|sir|maam|oh|and|so|very|much|totally|quite|all|now|just|sorry|oops|i|im|it|that|this|thats|its|🙏|🙂|😊,
    thank you, a lot|bunch, for|with|to|by|from me, for sure, i am|do|will|would|can,
    that|it|this|everything|details|all is|are|seems|looks|sounds|appears, looks|sounds|seems,
    that|it|this would|will be, thatd|thatll be, the|those|these details (is|are|look), the|my answer|response is,
    (make) the|this|that transfer|payment|transaction|action|request, i would like to, id like to, i want to, you can|may|are, youre,
    thats|its a (definite), that|it is a (definite)
