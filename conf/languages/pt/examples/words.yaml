# ignored   words that say nothing about which tool is meant, so that a chatty message reads like a short one
# synonyms  each line is single words that count alike. Two such words in a message count together, however far apart
ignored:
  - olá oi bom boa dia tarde noite por favor pfv obrigado obrigada ah eh hum olhe olha então pois portanto pronto tipo né o a os as um uma de do da que e é eu
synonyms:
  - não nunca nem
  - cartão cartões visa
  - perdi perdido perder perda extraviado roubado roubaram roubo furtado desapareceu sumiu
  - bloquear bloqueie bloqueiem bloqueia bloqueio congelar congele cancelar cancelem anular suspender desativar impedir parar travar
  - movimentos movimentações transações transação operações pagamentos compras lançamentos
  - últimos últimas último última recentes
  - saldo balanço
  - dinheiro grana fundos
  - ver consultar mostrar mostre mostra saber conhecer verificar conferir rever
  - quero queria gostaria gostava preciso
  - pessoa humano agente atendente operador alguém representante gestor
  - falar contactar conversar
  - aplicação aplicativo app
  - enviar mandar transferir transferência
