# Words that a model's plan must not pass over.
words:
  kept_back: >-
    deixar|deixa|deixe|deixando|deixa-me|manter|mantem|mantenha|mantendo|sobrar|sobrando|sobrem|sobre (so|apenas|uns), deixar|deixa|deixe|deixando|manter|mantendo pelo menos,
    exceto|excepto|tirando|fora|salvo, tudo menos, tudo acima de, o que passar de, ficar|ficando|fique|fico com (so|apenas), ate (eu) ter|ficar|chegar|dar (com|a|em)
  remaining: sobrando|restantes|restando, de sobra|reserva
  relative: a mais|menos, extra|extras, de desconto, por cima
  arithmetic: mais|menos|vezes|x|×|*|+|/, dividido|multiplicado por
  multiplying: dobro|triplo|dobra|dividir|divide|divida|dividido|rachar|racha|entre, duas|tres vezes
  no_unit: >-
    direto|rapido|rapidinho|urgente|novamente|total|certinho|certinhos|redondos|mano|cara|pa|primeiro|talvez|mesmo|cada|logo|agora|hoje|ja|ai|la|por|para|pra|pro|ao|de|em|na|no
  whole_balance: >-
    saldo|dinheiro|grana|conta|contas|carteira|total|disponivel|atual|principal|restante|todo|inteiro, (o) que (eu) tenho|tiver|sobrou|resta|ha|tem, essa|esta conta|carteira
  after_share: para|pra|pro|a|ao|agora|hoje|ja|imediatamente|entao|e
  shared_cost: devo|deve|devendo|dividir|divide|rachar|racha, minha|sua parte|metade, parte dele|dela, conta do|da|de restaurante|jantar|almoco|luz|agua
  possessive: meu|minha|o|a|nosso|nossa|este|esta|esse|essa, o meu|nosso, a minha|nossa
  taken_from: de|do|da|desde|usando
  kind_of_account: conta|subconta|sub-conta|caixinha|posicao|cofrinho|carteira
  later: >-
    segunda|terca|quarta|quinta|sexta|sabado|domingo|segundas|tercas|quartas|quintas|sextas|sabados|agendar|agenda|agende|agendado|agendada|programar|programe|futuramente,
    depois de amanha, uma|duas|tres vez|vezes por|ao dia|semana|mes|ano, por|ao ano|trimestre|quinzena, de quinze|15|duas|2 em, dentro de, em um|uma|alguns|algumas|meia hora|dia|dias|semana|semanas|mes|meses,
    esta|essa|nesta|nessa tarde|noite, de manha|tarde|noite, a tarde|noite, ao meio-dia, no natal, fim|final de semana, fim|final|inicio|comeco|meio do|da dia|semana|mes|ano, para a semana,
    quando|se eu|ele|ela|o|a|meu|minha|cair|entrar|receber|tiver|chegar|der|sobrar, assim|logo|sempre que, depois que, depois do|da almoco|trabalho|jantar|natal|salario|pagamento,
    por um|uma|dois|duas|tres|quatro|cinco|seis|sete|oito|nove|dez|onze|doze|1|2|3|4|5|6|7|8|9|10|11|12|18|24 semana|semanas|mes|meses|ano|anos,
    no aniversario, dia util, mais pra|para frente
  acting_at: em|no|na|as|ate|apos|cada|todo|toda|proximo|proxima|dia, depois|antes de|do|da, a partir de|do|da, daqui (a)
  about_then: pelo|pela|de|do|da|desde|ultimo|ultima
  background: foi|era|estava|tinha|pagou|comprou|emprestou|paguei|comprei|fomos|fui
  of_a_schedule: deposito|depositos|pagamento|pagamentos|transferencia|transferencias|pix|saque|plano
  repeating: >-
    cada|todo|toda|todos|todas|diariamente|semanal|semanalmente|quinzenal|quinzenalmente|mensal|mensalmente|trimestral|anual|anualmente|recorrente|regularmente, por dia|semana|mes|ano
  right_now: agora|hoje|hj|ja|imediatamente, agora mesmo, de imediato, daqui pra|para frente, daqui em diante
  existing_schedule: >-
    mudar|muda|mude|alterar|altera|altere|aumentar|aumenta|aumente|diminuir|diminui|reduzir|reduz|ajustar|ajusta|parar|pare|cancelar|cancela|cancele|pausar|pausa (o|a) (meu|minha) deposito|transferencia|pagamento semanal|quinzenal|mensal|recorrente|automatico
  destination_tag: memo|tag
  outside_service: paypal|revolut|wise|pix|mbway|picpay|nubank|itau|bradesco|santander|binance|coinbase|kraken|metamask
  no_place: novo|nova|real|livre|resumo|numeros|portugues|corrente|ordem
