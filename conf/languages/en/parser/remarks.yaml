# Things that customers say and no tool answers. With no model, a message that has one of these phrases and asks for
# nothing else gets the reply remarks.<name> from conf/messages.
meanings:
  remarks:
    goodbye: bye|goodbye|goodnight, see you, good night, thats all
    robot: are you (a|an) (real) bot|robot|human|person|ai|real, who|what are you
    how_to: how do|can|would i deposit|withdraw|send|transfer|move|pay|freeze|unfreeze, how to deposit|withdraw|send|transfer|move|pay|freeze|unfreeze
    fees: what|whats (is|are) the|your fee|fees|charges, is|are there (a|any) fee|fees|charge|charges, do you charge
    undo: >-
      undo, reverse|revert|recall it|that|this, take|get it|that back, can|could i cancel|stop, wrong person|wallet|account|amount,
      cancel|stop (the|my|that) last transfer|payment|transaction|deposit|withdrawal, cancel|stop that transfer|payment
    went_through: did|has it|that|this go|gone through, did it|that work|arrive|send, is it|that done|sent, was it|that sent
    duration: how long does|will|would it|that|this take, when will|does it|that arrive
    opt_out: >-
      unsubscribe (me), opt (me) out, opt-out|optout|stopall, stop|quit messaging|texting|contacting|notifying|spamming me,
      stop (sending) (me) (all|the|these) messages|texts|notifications, dont message|text|contact me (again|anymore),
      do not message|text|contact me (again|anymore), no more messages|texts|notifications
    change_scheduled: >-
      change|edit|update|amend|increase|raise|lower|reduce|pause|skip|postpone (my|the|a|this) (next) standing order|orders,
      change|edit|update|amend|increase|raise|lower|reduce|pause|skip|postpone (my|the|a|this) (next) scheduled|recurring|weekly|monthly payment|transfer|payments|transfers,
      skip|pause|postpone (my|the|a|this|next|one) (next) (weeks|months) payment|transfer
    convert: convert, exchange (my|some) dollars|euros|pounds|money|currency|currencies,
      dollars|euros|pounds to|into dollars|euros|pounds
    rename: rename
    safety: is it|this|that safe|secure
    nothing_under_way: same again, do it|that again, double|triple|halve it|that
    trouble: >-
      stole|stolen|fraud|fraudulent|scam|scammed|hacked|unauthorized|unauthorised|complain|complaint|dispute|refund,
      lost my phone|card|wallet|password, freeze|lock|block|close my account|card|wallet,
      reverse (a|the|my|that) (last) transfer|payment|transaction, (get) my money back
