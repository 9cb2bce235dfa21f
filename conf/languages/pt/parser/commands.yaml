# How customers ask for each tool. The English file explains the fields. A verb is listed in the infinitive and in both
# imperatives ("enviar", "envia", "envie"), and never in the past, which tells of something and asks for nothing.
tools:
  transactions:
    say: >-
      extrato|extratos|extracto|transacao|transacoes|movimentos|movimentacao|movimentacoes|historico|lancamentos|atividade|depositos|saques|retiradas|levantamentos|transferencias|pagamentos|compras,
      ultimo|ultima deposito|saque|retirada|levantamento|transferencia|pix|movimento, ultimos pix, (a|para|pra) quem (eu) paguei, o que (eu) enviei|mandei
    with: conta|bancario|bancaria|na, quando foi, que (eu) fiz, feitos|feitas|realizados|realizadas|efetuados|efetuadas
    hints: >-
      extrato|extracto|transacoes|movimentos|movimentacoes|lancamentos, ultimos|ultimas .. compras|pagamentos|transferencias|depositos|saques|operacoes|gastos|debitos|pix,
      ultima transacao|compra, historico .. conta|compras|pagamentos, ver|mostra|mostre|mostrar .. pagamentos|compras|cobrancas, o que (eu) comprei,
      quando (eu) paguei|enviei|mandei|saquei|depositei, quanto (eu) enviei|mandei
    unless: recorrente|recorrentes|internacional|internacionais|estrangeiro|exterior
    arguments:
      transactionId: {after: "transacao (id|numero|#)"}
      payee: {after: "para|pra|com|da (a) carteira"}
      type:
        values:
          deposit: depositos, ultimo deposito
          withdrawal: saques|retiradas|levantamentos, ultimo|ultima saque|retirada|levantamento
          transfer: transferencias|pix, ultimo|ultima transferencia|pix, quem (eu) paguei, o que (eu) enviei|mandei
          rebalance: realocacoes
          yield: juros|rendimentos
      minAmount: {after: "acima|mais de, maior|maiores (do) que, superior|superiores a, pelo menos"}
      maxAmount: {after: "abaixo|menos de, menor|menores (do) que, inferior|inferiores a, no maximo"}
      limit: {after: "ultimos|ultimas", values: {"1": "ultima transacao, ultimo movimento, transacao mais recente"}}
      page: {after: pagina}
  analyze_finances:
    say: >-
      gastos|despesas|financas, quanto|qto (e) (que) (eu) (ja) gastei|recebi|entrou|saiu, fluxo de caixa, entradas e saidas, resumo (financeiro),
      quanto (e) (que) (eu) paguei de|em tarifas|taxas|comissoes, (a|para|pra) quem (eu) mais pago|paguei, para|pra onde vai|foi (o) meu dinheiro
    with: analisar|analisa|analise|resumir|total|dinheiro, no total
    hints: gastei|gastos|despesas|gastando, tenho gasto|gastado, quanto .. paguei|recebi|gasto
    unless: limite|tempo|horas|calorias
    arguments:
      payee: {after: "para|pra|com (a) carteira"}
      direction:
        values:
          out: paguei de|em tarifas|taxas|comissoes, mais pago|paguei, onde vai|foi, saiu
          in: recebi|entrou
      groupBy:
        values:
          payee: (agrupado|agrupados) por beneficiario|destinatario|pessoa|loja, quem (eu) mais pago|paguei, onde vai|foi (o) meu dinheiro
          type: (agrupado|agrupados) por tipo
          month: (agrupado|agrupados) por mes, mes a mes
          memo: (agrupado|agrupados) por descricao|categoria
  protocol_rates:
    say: rendimentos|rendimento|rentabilidade|juros|apy|apys, taxa|taxas de juro|juros|rendimento, taxas atuais|anuais, melhor|melhores taxa|taxas, quanto (esta|ta) rende|rendendo
    with: protocolo|protocolos|melhor|melhores|taxa|taxas
    hints: taxa|taxas de juro|juros|rendimento, rentabilidade|apy, quanto .. rende|rendendo, rende mais, melhor|maior rendimento|taxa
    unless: cambio|imposto|emprestimo|credito|financiamento
  portfolio_value:
    say: saldo|saldos|patrimonio, quanto|qto|qnto (dinheiro) (e) (que) (eu) (ainda) tenho, quanto|qto de dinheiro|saldo (eu) tenho, quanta grana (eu) tenho
    also: >-
      quanto|qto (dinheiro) (ainda) tem|ha|resta|sobrou|sobra, quanto (e) (que) (eu) posso sacar|retirar|levantar|enviar|mandar|gastar|transferir,
      quanto (eu) (ja) ganhei|rendeu (ate) (agora)
    with: conta|total|disponivel|novo|carteira|bancario|bancaria|banco|em|na|no|valor|quanto|qto, neste momento
    frames: quanto|quantos|quantas <account> (eu) tenho
    hints: >-
      saldo|saldos|patrimonio, quanto|qto .. tenho|tem|ha|resta|sobrou .. conta|banco|carteira|poupanca|disponivel, quanto dinheiro, dinheiro .. tenho .. conta,
      dinheiro|valor|montante .. disponivel, tenho dinheiro|grana suficiente, como esta|ta (a) minha conta
    unless: ferias|pontos|milhas|fgts|devedor|limite|minimo|fatura
  positions:
    say: posicoes|investimentos|aplicacoes|alocacao, onde esta|ta (o) meu dinheiro
    hints: minhas posicoes|aplicacoes, meus investimentos, onde .. dinheiro .. investido|aplicado, quanto .. investido|aplicado
  goal_status:
    say: meta|metas|objetivo|objetivos, estou no bom caminho, estou no caminho certo
    with: poupanca|economia|progresso|como|indo, quanto falta para|pra
    hints: minha meta, meu objetivo, meta|objetivo de poupanca
  list_strategies:
    say: estrategias
    with: disponiveis|existem|ha|tem|que
    hints: estrategias
  followed_strategy:
    say: estrategia|risco, perfil|nivel de risco, perfil de investidor
    with: que|sigo|seguindo|estou
    hints: minha|qual|que estrategia, meu risco, meu perfil de risco
  list_recurring_deposits:
    say: depositos recorrentes|automaticos|agendados|programados
    hints: depositos recorrentes|automaticos|agendados|programados
  list_alert_rules:
    say: alertas
    with: ativos
    hints: meus alertas
  list_payees:
    say: beneficiarios|destinatarios|favorecidos|contatos|contactos
    with: salvos|guardados|cadastrados|quem
    hints: beneficiarios|favorecidos, quem (eu) posso enviar|pagar|transferir|mandar
  list_sub_accounts:
    say: subcontas|sub-contas, sub contas
    hints: subcontas|sub-contas
  payment_status:
    say: acompanhar|acompanha|rastrear (um|o) (meu) pagamento|pix
    arguments:
      limit:
        values:
          "2": ambos|ambas, os dois, as duas
          "5": todos|todas eles|elas, os|as tres|quatro
  talk_to_human:
    general: true
    say: >-
      falar|conversar com (um|uma|o|a) (ser) humano|pessoa|atendente|alguem|agente|operador|operadora|gerente|suporte|atendimento (real|humano), atendente|humano|operador|suporte|sac|ouvidoria,
      atendimento (humano), apoio|atendimento ao cliente
    with: chamar|chama|chame|contactar|contatar, de verdade, passa|passe|transfere|transfira para|pra|pro
    hints: >-
      falar|conversar com (um|uma|o|a) humano|pessoa|atendente|alguem|agente|operador|gerente|suporte, atendente, atendimento humano, pessoa real, pessoa de verdade, apoio ao cliente
  calculate:
    forms:
      "(quanto|qto|qual|calcula|calcule|calcular) (da|sao) <percent> do (meu) saldo": {operation: share, values: [portfolio_value.total, $1]}
      "(quanto|qto|qual|calcula|calcule|calcular) (da|sao) <percent> de <number>": {operation: share, values: [$2, $1]}
      "(quanto|qto|calcula|calcule|calcular) (da|sao) <number> mais|+ <number>": {operation: sum, values: [$1, $2]}
      "(quanto|qto|calcula|calcule|calcular) (da) (o) meu saldo mais|+ <number>": {operation: sum, values: [portfolio_value.total, $1]}
      "(quanto|qto|calcula|calcule|calcular) (da|sao) <number> menos|- <number>": {operation: difference, values: [$1, $2]}
      "(eu) posso gastar <number>": {operation: difference, values: [portfolio_value.available, $1]}
      "que|qual percentual|porcentagem|percentagem do meu saldo (sao) <number>": {operation: percentage, values: [$1, portfolio_value.total]}
      "quanto rende|rendem|renderia|renderiam <number> a <percent> em <number> dias": {operation: projection, values: [$1, $2], days: $3}
      "quanto rende|rendem|renderia|renderiam <number> a <percent> ao|por|num ano": {operation: projection, values: [$1, $2], days: 365}

  transfer:
    say: >-
      enviar|envia|envie|mandar|manda|mande|transferir|transfere|transfira|pagar|paga|pague|pix|mbway|transferencia|envia-lhe|envie-lhe|manda-lhe|paga-lhe,
      fazer|faz|faca|efetuar|efetua|efetue|realizar|realiza|realize (ai) (um|uma|o|a) transferencia|pagamento|pix|mbway|ted|envio
    also: mover|move|mova|passar|passa|passe
    # "A Maria paga 50" tells who pays, and "pra mim" who is paid.
    beyond: >-
      e (para|pra) mim, a|o <name> (me) (pode|podia|poderia) (me) enviar|envia|mandar|manda|transferir|transfere|pagar|paga|passar|passa|faz|fazer,
      meu|minha|aquele|aquela|esse|essa pix|transferencia, da|do|de <name>, me enviar|envia|envie|mandar|manda|mande|pagar|paga|pague|passa
    nouns: transferencia|transferencias|pix|ted|envio|paguei|mandei|enviei|transferi
    with: dinheiro|grana|de|bancaria, de volta, (do) (meu) saldo|dinheiro, da minha conta, por|via|no pix|transferencia, disso
    hints: >-
      transferir|transfira, fazer|faz|faca|efetuar|realizar (um|uma) transferencia|pagamento|pix|ted,
      enviar|envia|envie|mandar|manda|mande|transfere|passar|passa .. dinheiro|grana|reais|euros|dolares|r$|€|$|pix, pagar|paga|pague .. reais|euros|dolares|r$|€|$|amigo|amiga|alguem
    unless: mensagem|pontos|milhas|arquivo|ficheiro|fotos|boleto|fatura|chamada|ligacao|atendente|comprovante|comprovativo|extrato, conta de luz|agua
    arguments:
      recipient: {after: "para|pra|pro|ao|a, p /", bare: true}
  rebalance:
    say: mover|move|mova|realocar|realoca|realoque|rebalancear|investir|investe|invista|aplicar|aplica|aplique
    also: transferir|transfere|transfira|enviar|envia|envie|mandar|manda|mande|passar|passa|passe|colocar|coloca|coloque|tirar|tira|tire|resgatar|resgata
    with: dinheiro|grana|posicao|disso, de volta
    hints: realocar|rebalancear, mover|move|mova .. dinheiro
    otherwise: transfer
    nouns: realocacao|aplicacao|transferencia
    cues: trocar|troca|mudar|muda|poe|bota|joga
    arguments:
      from: {after: "de|do|da", choices: [positions]}
      to: {after: "para|pra|pro|em|no|na", choices: [positions, protocol_rates]}
  withdraw:
    say: sacar|saca|saque|retirar|retira|retire|levantar|levanta|levante, fazer|faz|faca (um|uma) saque|retirada|levantamento, tirar|tira|tire (o) (meu) dinheiro
    also: tirar|tira|tire|resgatar|resgata|resgate
    with: dinheiro|grana|de|disso, (do) (meu) saldo|dinheiro, da (minha) conta|carteira
    beyond: meu|aquele|esse saque
    hints: sacar, retirar|levantar .. dinheiro
    nouns: saque|saques|retirada|levantamento|saquei|retirei|levantei
    cues: retirada|levantamento|resgate|puxar|puxa
    arguments:
      destination: {after: "para|pra|pro"}
  deposit:
    say: >-
      depositar|deposita|deposite|deposito, fazer|faz|faca (um) deposito|carregamento, adicionar|adiciona|adicione|colocar|coloca|por|botar dinheiro|saldo,
      carregar|carrega|carregue|recarregar (a) (minha) conta|carteira
    also: adicionar|adiciona|adicione|colocar|coloca|coloque|poe|ponha|bota|botar|carregar|carrega|carregue
    with: dinheiro|grana|de|com, na|a (minha) conta|carteira, no|ao (meu) saldo
    beyond: meu|aquele|esse deposito
    hints: depositar .. dinheiro
    unless: cheque|direto
    nouns: deposito|depositos|carregamento|depositei
    cues: adicionar|colocar|por|carregar|recarregar|recarga|meter|mete
  create_recurring_deposit:
    say: (criar|cria|crie|fazer|faz|faca|agendar|agenda|programar|configurar) (um) (novo) deposito recorrente|automatico|programado
    also: >-
      depositar|deposita|deposite|guardar|guarda|guarde|poupar|poupa|poupe|economizar|adicionar|adiciona,
      (criar|cria|crie|fazer|faz|faca|agendar|agenda|programar|configurar) (um) deposito
    with: dinheiro|de, na (minha) conta
    beyond: >-
      meu|o|aquele|esse deposito semanal|quinzenal|mensal|recorrente|automatico, agora|hoje|ja e|depois|todo|toda|todos|todas|cada|semanalmente|mensalmente,
      e|depois|tambem agora|hoje|ja|depois|todo|toda|todos|todas|cada|semanalmente|mensalmente
    nouns: deposito recorrente|semanal|mensal
    arguments:
      cadence:
        values:
          weekly: semanal|semanalmente, toda (a) semana, todas as semanas, (a) cada semana, (uma) (vez) por semana
          biweekly: quinzenal|quinzenalmente, (a) cada duas|2 semanas, (a) cada quinze|15 dias, de duas|2 em duas|2 semanas, de quinze|15 em quinze|15 dias
          monthly: mensal|mensalmente, todo (o) mes, todos os meses, (a) cada mes, (uma) (vez) por mes, ao mes
  change_recurring_deposit:
    say: >-
      alterar|altera|altere|mudar|muda|mude|editar|aumentar|aumenta|aumente|diminuir|diminui|diminua|reduzir|reduz|reduza|baixar|baixa (o) (meu) deposito recorrente|automatico|programado|semanal|quinzenal|mensal
    with: para|pra|valor
    nouns: deposito recorrente|semanal|mensal
    cues: alterar|altera|altere|mudar|muda|mude|trocar|troca|aumentar|aumenta|aumente|diminuir|diminui|reduzir|reduz|baixar|baixa|subir|sobe|dobrar|dobra|passa
    arguments:
      amount: {after: para|pra}
      recurringDepositId:
        values:
          weekly: deposito semanal
          biweekly: deposito quinzenal
          monthly: deposito mensal
      cadence:
        values:
          weekly: para|pra semanal, semanalmente, toda|por|cada semana, todas as semanas
          biweekly: para|pra quinzenal, quinzenalmente, (a) cada duas|2 semanas, (a) cada quinze|15 dias
          monthly: para|pra mensal, mensalmente, todo|por|cada mes, todos os meses
  cancel_recurring_deposit:
    say: >-
      cancelar|cancela|cancele|parar|pare|encerrar|encerra|excluir|exclui|apagar|apaga|remover|remove (o|os) (meu|meus) deposito|depositos recorrente|recorrentes|automatico|automaticos|programado|agendado|semanal|quinzenal|mensal,
      cancelar|cancela|cancele o semanal|quinzenal|mensal
    cues: cancelar|cancela|cancele|parar|pare|encerrar|encerra|excluir|apagar|remover|pausar|suspender|desativar|desligar|chega|automatico|semanal|mensal
    arguments:
      recurringDepositId:
        after: deposito id|numero|#
        values:
          weekly: semanal
          biweekly: quinzenal
          monthly: mensal
    forms:
      "cancelar|cancela|cancele|parar|pare|encerrar (o) (meu) deposito (recorrente|automatico) de <number>": {recurringDepositId: $1}
  create_alert_rule:
    say: avisar|avisa|avise|avisa-me|avise-me|avisar-me|alertar|alerte|alerta-me|notificar|notifica|notifique, me alerta, criar|cria|crie|configurar|definir|adicionar|colocar|coloca (um) alerta|aviso, quero um alerta
    with: quando|se|ficar|estiver|for|chegar|cair|descer|baixar|subir|de|do|da|para|total|juros, sempre que
    hints: avisar|avisa|avise|avisa-me|avise-me|notifica|notifique .. saldo|taxa|rendimento
    cues: alerta|aviso|notificacao|saber|fala|diz|diga|olho|lembra|mensagem|abaixo|acima|cair|passar|baixar
    arguments:
      metric:
        values: {portfolio_value: "saldo|patrimonio", protocol_apy: "taxa|rendimento|apy|%, por cento"}
      comparator:
        values:
          below: abaixo (de), menos de, menor (do) que, inferior a, baixar|descer de
          above: acima (de), mais de, maior (do) que, superior a, passar de, ultrapassar
      threshold: {bare: true}
      protocol: {bare: true}
  cancel_alert_rule:
    say: cancelar|cancela|cancele|parar|pare|excluir|exclui|apagar|apaga|apague|remover|remove|remova|desativar|desativa (o|os) (meu|meus) alerta|alertas|aviso
    cues: alertas|avisos|notificacoes|parar|pare|remover|remove|apagar|apaga|excluir|tirar|tira|silenciar|desativar|desligar|chega
    arguments:
      alertId:
        after: alerta (id|numero|#), alerta de|do|da|sobre
        values:
          balance: de|do saldo
          rate: de|da taxa|rendimento
  adjust_strategy:
    say: >-
      mudar|muda|mude|alterar|altera|altere|ajustar|ajusta|ajuste|definir|define|trocar|troca (o|a) (meu|minha) risco|perfil|estrategia,
      mudar|muda|mude|alterar|altera|altere|ajustar|ajusta|definir (o) (meu) nivel de risco
    also: mudar|muda|mude|trocar|troca|passar|passa para|pra|pro (o|um) (perfil) conservador|moderado|equilibrado|arrojado|agressivo
    with: para|pra|perfil|risco|estrategia, de risco|investidor
    hints: menos|mais risco
    cues: >-
      estrategia|arriscado|arriscar|riscos|seguro|segura|seguranca|cauteloso|conservador|conservadora|moderado|moderada|equilibrado|arrojado|arrojada|agressivo|agressiva|ousado|volatilidade|medo
    arguments:
      risk:
        values:
          conservative: conservador|conservadora|baixo|cauteloso
          balanced: moderado|moderada|equilibrado|equilibrada|medio
          growth: arrojado|arrojada|agressivo|agressiva|alto|crescimento
  unfollow_strategy:
    say: deixar|deixa|deixe|parar|pare|para de seguir
    with: estrategia|atual|esta|essa
    frames: deixar|deixa|deixe|parar|pare|para de seguir (a) (estrategia) " <strategy> "
    guesses: deixar|deixa|deixe|parar|pare|para de seguir (a) (estrategia) <strategy>
    cues: seguir|copiar|sair|sai|largar|larga|abandonar
    arguments:
      strategy: {bare: true}
  follow_strategy:
    say: seguir|segue|siga, comecar|passar a seguir
    cues: seguindo|copiar|copia|mudar|muda|trocar|troca|aderir|escolher|escolho|entrar
    with: estrategia
    frames: seguir|segue|siga (a) (estrategia) " <strategy> "
    guesses: seguir|segue|siga (a) estrategia <strategy>
    arguments:
      strategy: {bare: true}
