# Things that customers say and no tool answers.
meanings:
  remarks:
    goodbye: tchau|xau|adeus|falou|flw, ate logo|mais|breve|amanha, era|e so isso
    robot: (voce|vc|tu) e|es (um|uma) robo|bot|ia|maquina, voce|vc|tu e|es (um|uma) humano|pessoa|real, quem e|es voce|vc|tu
    how_to: >-
      como (eu) (posso) deposito|saco|envio|mando|transfiro|pago|bloqueio|desbloqueio|depositar|sacar|retirar|levantar|enviar|mandar|transferir|pagar|bloquear|desbloquear,
      como (eu) faco para|pra depositar|sacar|retirar|levantar|enviar|mandar|transferir|pagar|bloquear|desbloquear, como (eu) faco|fazer um|uma pix|transferencia|deposito|saque
    fees: qual|quais (e|sao) a|as tarifa|tarifas|taxa|taxas|comissoes, tem|ha|existe|cobra|cobram (alguma) tarifa|taxa|comissao, quanto custa
    undo: >-
      desfazer|desfaz|desfaca|reverter|reverte|estornar|estorna, posso cancelar, pessoa|carteira|conta errada, valor|pix errado,
      cancelar|cancela|cancele (o|a) (meu|minha) ultimo|ultima transferencia|pagamento|pix|transacao|deposito|saque
    went_through: deu certo, ja foi|caiu|chegou, foi enviado|feito
    duration: quanto tempo (isso) demora|leva, quando (isso) chega|cai
    opt_out: >-
      (me) descadastrar|descadastre, cancelar (a) inscricao|subscricao, parar|pare|para de (me) mandar|enviar mensagem|mensagens|notificacoes,
      nao quero (mais) (receber) (mais) mensagens|notificacoes, nao me mande|envie|manda (mais) mensagem|mensagens, chega de mensagens
    safety: (isso|isto) e seguro
    nothing_under_way: o mesmo de novo, faz|faca (isso) de novo, repete|repita (isso), dobra isso
    change_scheduled: >-
      alterar|altera|mudar|muda|editar|aumentar|aumenta|diminuir|pausar|pausa|pular|pula|adiar|adia (o|a) (meu|minha) transferencia|pagamento|pix agendada|agendado|recorrente|semanal|mensal,
      alterar|altera|mudar|muda|editar|pausar|adiar (o) (meu) agendamento
    convert: converter|converte|trocar|troca|cambiar (meus) dolares|euros|reais|moeda|moedas, dolares|euros|reais em|para|pra|por dolares|euros|reais
    rename: renomear|renomeia|renomeie, mudar|muda|trocar|troca|alterar|altera o nome do|da beneficiario|beneficiaria|contato|contacto
    trouble: >-
      roubaram|roubado|roubada|fraude|golpe|burla|hackeado|hackeada|hackearam|invadiram|reclamar|reclamacao|reembolso|estorno,
      perdi (o|a) meu|minha celular|telemovel|carteira|senha, bloquear|encerrar|fechar|cancelar (a) minha conta, cancelar|cancela (o) (meu) cartao, dinheiro de volta
