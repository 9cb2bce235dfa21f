# Things that customers say and no tool answers. With no model, a message that has one of these phrases and asks for
# nothing else gets the reply remarks.<name> from conf/messages.
meanings:
  remarks:
    goodbye: bye|goodbye|goodnight, see you, good night, thats all
    robot: are you (a|an) (real) bot|robot|human|person|ai|real, who|what are you
    how_to: how do|can|would i deposit|withdraw|send|transfer|move|pay, how to deposit|withdraw|send|transfer|move|pay
    fees: what|whats (is|are) the|your fee|fees|charges, is|are there (a|any) fee|fees|charge|charges, do you charge
    trouble: >-
      stole|stolen|fraud|fraudulent|scam|scammed|hacked|unauthorized|unauthorised|complain|complaint|dispute|refund,
      lost my phone|card|wallet|password, freeze|lock|block|close my account|card|wallet, wrong person|wallet|account|amount,
      reverse (a|the|my|that) (last) transfer|payment|transaction, (get) my money back
