# Refusals that come from the platform adapters, from bindings and from the operator's policy.
tools:
  talk_to_human:
    result: "{{#notified}}Avisei o suporte de que você quer falar com uma pessoa.{{#contact}} Também pode falar com eles por aqui: {{contact}}{{/contact}}{{/notified}}{{^notified}}Uma pessoa não pode entrar nesta conversa, mas o nosso suporte terá prazer em ajudar. {{#contact}}Fale com eles por aqui: {{contact}}{{/contact}}{{^contact}}Procure o suporte no aplicativo ou no site da sua instituição.{{/contact}}{{/notified}}"
refusals:
  never_sent: O pedido foi interrompido antes do envio, por isso nada foi movimentado. Peça de novo.
  rejected: A sua instituição não aceitou o pedido, por isso nada foi feito.
  not_processed: A sua instituição não conseguiu processar o pedido, por isso nada foi feito.
  chain_failed: A sua instituição informa que a transação falhou.
  rate_limited: A sua instituição limitou os pedidos neste momento. Tente de novo dentro de alguns minutos.
  balance_catching_up: Uma transação recente pode ainda não constar do saldo, por isso não sei se há o suficiente. Peça de novo quando ela estiver concluída.
  too_many_digits: Esse valor tem mais dígitos do que a sua instituição aceita com exatidão.
  own_strategy: Essa estratégia é sua, por isso não pode segui-la.
  unsendable: Há aí um texto que não posso passar à sua instituição.
  payment_failed: A sua instituição informa que o pagamento falhou.
  too_many_pages: É mais do que consigo ler de uma vez. Peça menos, por exemplo um período mais curto.
  paused: Isto está suspenso neste momento. Tente mais tarde ou fale com o suporte.
  over_action_limit: "Isso passa do limite de {{maxAmount}} por pagamento aqui."
  over_daily_limit: "Isso passa do seu limite para 24 horas. Ainda pode movimentar {{maxAmount}}."
  over_new_destination_limit: "Os pagamentos para um destino novo são limitados no início. Por enquanto, ainda pode enviar {{maxAmount}} para lá."
  operator_failed: O nosso pessoal verificou, e a operação não foi concluída.
