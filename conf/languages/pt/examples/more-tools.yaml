# More tools' examples, in the form of tools.yaml. These are model-written.
cancel_alert_rule:
  - cancelar meu alerta
  - não quero mais receber aquele alerta
  - tira o aviso de saldo baixo
  - desliga o alerta da taxa
  - pode apagar o alerta que eu criei
  - já não preciso desse alerta
cancel_dispute:
  - cancelar minha contestação
  - quero desistir da contestação
  - afinal já não quero contestar, retira a disputa
  - pode encerrar a contestação que abri
  - a loja devolveu, fecha a minha contestação
cancel_recurring_deposit:
  - cancelar meu depósito recorrente
  - não quero mais o depósito automático
  - desliga o depósito de toda semana
  - acaba com o meu depósito mensal
  - quero parar de guardar dinheiro automaticamente
cancel_scheduled_transfer:
  - cancelar minha transferência agendada
  - não quero mais aquele pagamento agendado
  - desmarca o pix que eu agendei
  - apaga a transferência que deixei programada
  - quero acabar com a transferência permanente
followed_strategy:
  - minha estratégia
  - qual estratégia eu estou seguindo
  - que estratégia tenho neste momento
  - qual é o meu perfil de investidor
  - em que nível de risco eu estou
list_strategies:
  - ver estratégias
  - que estratégias existem
  - quais estratégias eu posso seguir
  - mostra as opções de estratégia
  - que outras estratégias vocês oferecem
rebalance:
  - mover dinheiro entre posições
  - quero passar uma parte de uma posição para outra
  - realocar os meus investimentos
  - quero trocar o meu investimento de protocolo
  - preciso rebalancear as minhas aplicações
remove_payee:
  - remover um beneficiário
  - quero apagar um contato da minha lista
  - tira essa pessoa dos meus favorecidos
  - eliminar um destinatário guardado
  - já não preciso desse beneficiário
