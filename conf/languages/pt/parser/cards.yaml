# Cards and disputes.
tools:
  list_cards:
    say: cartoes, estado|status|situacao do (meu) cartao
    with: que|debito|credito|bancarios
    frames: >-
      meu cartao (ainda) esta|ta bloqueado|desbloqueado|ativo|congelado,
      ver|mostra|mostre|mostrar (o) (meu) cartao
  freeze_card:
    say: bloquear|bloqueia|bloqueie|congelar|congela|congele (o) (meu) cartao
    frames: >-
      bloquear|bloqueia|bloqueie|congelar|congela|congele|travar|trava|suspender|suspende|suspenda|desativar|desativa (o) (meu) cartao <cardId>,
      bloquear|bloqueia|bloqueie|congelar|congela|congele ele,
      bloqueia-o|bloqueie-o|bloquea-lo,
      perdi (o) (meu) cartao
    guesses: >-
      .. perdi|extraviei (o|os) (meu|meus) cartao|cartoes ..,
      .. perdi|roubaram|roubaram-me|furtaram|levaram (a) (minha) carteira|bolsa|mala|mochila .. cartao|cartoes ..,
      .. roubaram|roubaram-me|furtaram|furtaram-me|levaram|clonaram|clonaram-me|roubou|clonou|engoliu (o|os) (meu|meus) cartao|cartoes ..,
      .. cartao|cartoes (de) (debito|credito) (foi|foram|esta|ta) roubado|roubados|furtado|perdido|perdidos|clonado|extraviado|sumiu|desapareceu ..,
      .. nao encontro|acho (o) (meu) cartao ..,
      .. nao consigo encontrar|achar (o) (meu) cartao ..,
      .. nao sei onde esta|ta|deixei (o) (meu) cartao ..,
      .. esqueci|deixei (o) (meu) cartao no|na|em|num|numa ..,
      .. alguem (esta|ta) (a) usando|usar|usou (o) meu cartao ..,
      .. perda|roubo|furto|extravio de|do (meu) cartao ..,
      .. bloquear|bloqueia|bloqueie|bloqueiem|bloqueasse|congelar|congela|congele|suspender (o) (meu) cartao <cardId>,
      .. bloquear|bloqueia|bloqueie ele,
      .. bloquea-lo|bloqueia-o|bloqueie-o
    unless: >-
      achei|encontrei|apareceu|desbloquear|desbloqueia|desbloqueie|chip|senha|pin, cartao sim, quase|nao perdi, se|caso (eu) perder|perca, cartao de|do cidadao|memoria|visita|fidelidade|sus|transporte,
      nao|n (quero|precisa) bloquear|bloqueia|bloqueie|congelar|congela|congele, bloquear|bloqueia (o) (meu) cartao nao
    cues: bloquear|bloqueia|bloqueie|bloquea-lo|bloqueio|congelar|congela|travar|trava|suspender|desativar|perdi|perdido|roubado|roubaram|furtado|clonado|clonaram|sumiu|cartao|cartoes
    nouns: bloqueio
    arguments:
      cardId: {described: true, after: "final, terminado|termina em|com, cartao (numero)"}
  unfreeze_card:
    say: desbloquear|desbloqueia|desbloqueie|descongelar|descongela (o) (meu) cartao
    frames: >-
      desbloquear|desbloqueia|desbloqueie|descongelar|descongela|descongele|destravar|destrava|reativar|reativa|reative|liberar|libera (o) (meu) cartao <cardId>,
      desbloquear|desbloqueia|desbloqueie (ele),
      desbloqueia-o|desbloqueie-o|desbloquea-lo
    guesses: >-
      .. desbloquear|desbloqueia|desbloqueie|reativar|reativa (o) (meu) cartao <cardId>,
      .. desbloquear|desbloqueia|desbloqueie ele,
      .. achei|encontrei (o) meu cartao ..,
      .. cartao apareceu ..
    unless: nao|n|chip|senha|pin, cartao sim, deixa|deixe|mantem|mantenha (ele) bloqueado, alguem achou|encontrou
    cues: desbloquear|desbloqueia|desbloqueie|desbloquea-lo|descongelar|destravar|reativar|reativa|liberar|libera|achei|encontrei|apareceu|cartao|cartoes
    arguments:
      cardId: {described: true, after: "final, terminado|termina em|com, cartao (numero)"}
  dispute_transaction:
    frames: >-
      contestar|contesta|conteste|disputar <transactionId>,
      contestar|contesta|conteste|disputar <transactionId> porque|pois|pq|motivo <reason>,
      abrir|abre|abra|fazer|faz|faca (uma) contestacao|disputa <transactionId>,
      abrir|abre|abra|fazer|faz|faca (uma) contestacao|disputa <transactionId> porque|pois|pq|motivo <reason>
    guesses: >-
      contestar|contesta|conteste <transactionId> .|;|-|: <reason>,
      .. contestar|contesta|conteste <transactionId> pagamento|transacao|cobranca|compra|transferencia|pix|debito <transactionId>,
      .. nao reconheco|autorizei <transactionId> pagamento|transacao|cobranca|compra|transferencia|pix|debito <transactionId>,
      .. nao fiz esse|essa|este|esta pagamento|transacao|compra|transferencia|pix <transactionId>,
      .. quero|queria (o) meu dinheiro de volta de|do|da|pelo|pela <transactionId>,
      .. cobrado|cobrada|cobraram duas vezes por|pelo|pela|no|na <transactionId>
    unless: prazo|processo|formulario, minha contestacao
    cues: contestar|contesta|conteste|contestacao|disputar|disputa|chargeback|reconheco|autorizei|indevida|indevido|fraude|estorno|estornar|reembolso|cobrado|cobrada|cobraram, duas vezes, dinheiro de volta
    nouns: contestacao
    arguments:
      transactionId: {described: true}
  list_disputes:
    say: contestacoes|disputas
    with: abertas|estado|status
    frames: >-
      como|onde esta|ta|anda|vai (a) minha contestacao|disputa,
      estado|status|situacao da (minha) contestacao|disputa,
      qual (e) (o|a) estado|status|situacao da (minha) contestacao|disputa,
      ver|mostra|mostre (a) minha contestacao|disputa
    guesses: como|qual|onde|quando|cade|alguma .. minha contestacao|disputa ..
    unless: cancelar|cancela|cancelo|retirar|retira|retiro|desistir
  cancel_dispute:
    frames: cancelar|cancela|cancele|retirar|retira|retire|encerrar|encerra|desistir (a|da) (minha) contestacao|disputa <disputeId>
    cues: cancelar|cancela|cancele|retirar|retira|encerrar|desistir|desisto|contestacao|contestacoes|disputa
    arguments:
      disputeId: {described: true}
