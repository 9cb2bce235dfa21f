# The small words around a request. The English files explain each list, and how phrases are written.
words:
  courtesy: >-
    pf|pfv|pfvr|pff|sff|oi|oii|oie|ola|opa|ei|alo|obrigado|obrigada|obg|brigado|brigada|valeu|vlw|ok|okay|beleza|blz|sim|tambem|tb|tbm|agora|ja|so|e|entao|ai|hmm|hum|🙏|🙂|😊,
    por favor|gentileza, (se) faz favor, favor, muito obrigado|obrigada, obrigado|obrigada pela ajuda, bom dia, boa tarde|noite, tudo bem|bom,
    (voce|vc|tu) pode|podes|poderia|podia|podias|consegue|consegues|conseguiria, pra|para mim, agora mesmo, rapidinho, e depois, depois disso, em seguida
  thanks: obrigado|obrigada|obg|brigado|brigada|valeu|vlw|🙏
  around_read: >-
    eu|me|meu|meus|minha|minhas|o|a|os|as|um|uma|de|do|da|dos|das|todos|todas|qual|quais|sao|esta|estao|ta|atual|atuais|atualmente|recente|recentes|ultimos|ultimas|hoje|apenas|somente|la,
    ver|ve|veja|mostrar|mostra|mostre|mostra-me|mostre-me|mostrar-me|listar|lista|liste|consultar|consulta|consulte|conferir|confere|verificar|verifica|verifique|checar|exibir|saber|tirar,
    diz|diga|dizer|diz-me|diga-me|dizer-me|fala|informa|informe|informar|indicar|indique|dar|da-me|de-me, me manda|mande|envia|envie|passa|passe|mandar|enviar|passar,
    manda|envia|passa|mande|envie|envia-me|envie-me, quero|queria|qro|preciso|gostaria|gostava|desejo|posso|tenho, como esta|estao|ta|anda|vai, de novo, novamente, o que, e que
  around_action: >-
    eu|me|meu|meus|minha|minhas|o|a|os|as|um|uma|uns|umas|isso|la|vamos|bora|hoje|imediatamente|exatamente|quero|queria|qro|preciso|desejo|posso,
    preciso|gostaria|gostava|tenho de, tenho que, quero|queria|preciso que (voce|vc), me ajuda|ajude a, (no) valor de, a quantia de
  around_reply: >-
    sao|seja|era|usa|use|tenta|apenas|somente|valor|de|ele|ela|lhe|faz|faca|coloca|bota|poe, pode ser, que tal, ta|esta bom|bem, nesse caso
  # "Não" also denies, as in "não manda 30", so it corrects only before a mark. The wide comma stands for a comma.
  correction: >-
    nao|n ，|.|!, (nao) na verdade|vdd|real, (nao) melhor, (nao) desculpa|desculpe, perdao|ops|opa|alias|espera|pera|perai|mas|afinal|errei|corrigindo|digo|hmm,
    quis|quer dizer, pensando bem|melhor, muda|mude|mudar|troca|troque|altera|altere|corrige (isso) para|pra, foi mal, em vez disso
  instead: entao|afinal, em vez disso
  mistyped: >-
    saldo|extrato|transacoes|movimentos|posicoes|beneficiarios|estrategia|estrategias|recorrente|historico,
    enviar|transferir|transferencia|retirar|depositar|carteira|cancelar
  rejected: nao, em vez de, ao inves de, no lugar de
  before_name: >-
    o|a|meu|minha|nosso|nossa|"|@|sr|sra|dona, o meu|nosso|sr, a minha|nossa|sra|dona, (o) (meu) iban (:), (o|a) (meu|minha) amigo|amiga|beneficiario|contato, sr|sra .,
    (a) chave (pix) (:), (o) pix|telefone|celular|telemovel|email|e-mail|cpf|cnpj (:)
  not_name: >-
    para|pra|pro|p|ao|aos|de|do|da|dos|das|em|no|na|nos|nas|por|pelo|pela|com|sem|via|como|ou|ate|sobre|entre|sao|ser|esta|este|esse|essa|isto|aquele|aquela,
    voce|vc|tu|te|ele|ela|eles|elas|lhe|mim|seu|sua|dele|dela|alguem|ninguem|outro|outra|qualquer|cada|todo|toda|todos|todas|usando|porque|que|qual|quem|onde,
    muito|mais|menos|dobro|metade|tudo|ali|aqui|ca|nenhum|ambos|volta|novo|depois|partir|fazer|faz|dinheiro|grana|saldo|r$|us$,
    manha|tarde|noite|ontem|segunda|terca|quarta|quinta|sexta|sabado|domingo|janeiro|fevereiro|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro,
    dois|duas|tres|quatro|cinco|seis|sete|oito|nove|dez|onze|doze|quinze|vinte|trinta|quarenta|cinquenta|sessenta|setenta|oitenta|noventa|cem|cento|duzentos|trezentos|quinhentos|mil
  # "Depois" alone is left out, since it begins "depois de amanhã".
  then: e|tambem, e depois|tambem, depois disso, em seguida
  denial: >-
    nao|n|naum|nunca|nem|jamais, sem enviar|mandar|pagar|transferir|sacar|retirar, enviei|mandei|paguei|transferi|saquei|retirei|levantei|depositei|tentei,
    enviou|mandou|pagou|transferiu|cobrou|cobraram, por que foi|esta, devo enviar|mandar|pagar|transferir|sacar|retirar|depositar|investir, e se
  not_denial: nao (se) esquece|esqueca|esquecas (de)
  not_request: >-
    nao|nunca|nem|se|caso|quando|devo|deveria|foi|foram|estava|tinha|tentei|tentando|fiz|fez|quer|querem|pediu|disse|diz|mandou|cancelar|cancela|parar|desfazer|estornar|reverter,
    custa|custo|limite|como|qual|quanto|quem|onde|sem|caiu|chegou|recebi|receber|demora|existe|sera, o que, e possivel|seguro
  inquiry: qual|quais|quanto|quanta|quantos|quantas|qto|como|porque|pq|sera|mostra|mostre|mostrar|lista|listar|explica|explique|saber, o que, por que, me fala|fale sobre
  asking_for: pode|podes|poderia|podia|consegue|consegues|posso|vamos|pf|pfv, por|faz favor, da pra|para, que tal, tem como
  wants: >-
    quero|queria|qro|preciso|desejo|vou|vamos|bora|pretendo (fazer) (um|uma), gostaria|gostava|preciso|tenho de, tenho que, quero|queria|preciso que (voce|vc),
    pode|podes|poderia|podia|consegue (me), por favor, da pra|para, tem como, me ajuda|ajude a
  show: mostra|mostre|mostrar|mostra-me|mostre-me|lista|liste|listar|ver, me mostra|mostre, quero|queria|preciso|posso ver, gostaria|gostava de ver, quais sao|foram
  trouble: >-
    porque|pq|cobrado|cobrada|cobraram|cobranca|tarifa|tarifas|pendente|recusado|recusada|negado|negada|falhou|erro|errado|errada|problema|reembolso|estorno,
    sumiu|duplicado|duplicada|fraude|golpe|roubado|roubaram|contestar|reconheco|cheque|cambio|ainda|nao|demora|demorando, por que, duas vezes, quanto tempo, caixa eletronico
  timing: >-
    amanha|amanh|amnh|diariamente|semanal|semanalmente|quinzenal|quinzenalmente|mensal|mensalmente|anual|anualmente|recorrente|regularmente|bimestral|trimestral,
    mais tarde, logo mais, hoje a noite|tarde, daqui a, (a) cada dia|semana|mes|ano|hora|duas|dois|2|15|quinze,
    todo|toda (o|a) dia|semana|mes|ano|segunda|terca|quarta|quinta|sexta|sabado|domingo, todos|todas os|as dias|semanas|meses|anos|segundas|tercas|quartas|quintas|sextas,
    proximo|proxima semana|mes|ano|segunda|terca|quarta|quinta|sexta|sabado|domingo, semana|mes|ano que vem, por|ao dia|semana|mes,
    na|no segunda|terca|quarta|quinta|sexta|sabado|domingo, segunda-feira|terca-feira|quarta-feira|quinta-feira|sexta-feira
  condition: >-
    se|caso|quando|depois|antes|apos|ate|cada|todo|toda|todos|todas|proximo|proxima|logo|manha|noite|meio-dia|meia-noite|agendar|agendado|agendada,
    automatico|automaticamente|repetir|repete|vezes, assim|sempre|desde que, fim de semana, mais tarde, a tarde
  source: de|do|da|desde
  adding: tambem|tb|tbm|mais|&|+
  before_note: pelo|pela|pelos|pelas|para|pra|pro|do|da|de|ref, para|pra o|a|os|as, referente a|ao|aos|as, para|pra pagar|cobrir (o|a)
  in_note: o|a|os|as|um|uma|meu|minha|nosso|nossa|seu|sua|e|de|do|da
  purpose: >-
    jantar|janta|almoco|lanche|refeicao|comida|pizza|sushi|churrasco|cafe|bebida|bebidas|cerveja|cervejas|vinho|bolo|restaurante|pequeno-almoco, cafe da manha,
    compras|supermercado|roupa|roupas|sapatos|livro|livros|moveis|remedio|remedios|medicamentos,
    aluguel|aluguer|renda|condominio|eletricidade|gas|agua|internet|seguro|mensalidade|propina|propinas|creche, conta de|da luz|agua|gas|internet|telefone,
    taxi|uber|carona|boleia|gasolina|combustivel|estacionamento|passagem|passagens|comboio|onibus|voo|hotel,
    ingresso|ingressos|bilhete|bilhetes|show|concerto|cinema|jogo|festa|casamento|presente|presentes|prenda|aniversario|formatura,
    faxina|limpeza|conserto|reparacao|aula|aulas|academia|ginasio|entrega|frete|emprestimo|doacao|vaquinha|mesada
  changes: >-
    muda|mude|mudar|troca|troque|trocar|altera|altere|melhor|alias|afinal|prefiro, na verdade, quis dizer, pensando bem|melhor, que tal, em vez, ao inves, era|e pra|para ser, deveria|devia ser
  mistake: errado|errada|errei|engano|enganei|enganei-me|erro|incorreto, outra pessoa|carteira|conta, outro valor, e muito|pouco, ele|ela nao, nao e ele|ela
  other_way: contrario|inverso|inverte|inverta|inverter|invertido|vice-versa, vice versa, outro sentido
  using: usa|use|usar|usando|com|via|debita|debite, tira|tire de|da|do
  musing: >-
    deixa eu|me ver|pensar, deixa-me ver|pensar, pensando|interessante|kkk|kkkk|rs|rsrs|haha|uau|nossa|legal|fixe|entendi|percebi|pronto|continua|mano|cara|amigo|pa,
    (so) um momento|minuto|segundo|instante, vou pensar|ver, ja volto
  adjusting: adiciona|acrescenta|soma|coloca|poe|bota (mais), tira|tire
  pointer: isso|isto|aquilo|ele|ela|eles|elas|lhe
  of_that: disso|disto|daquilo|dele|dela|desse|dessa|deles
  of_all: tudo|saldo|dinheiro|grana|conta|carteira|tenho|maximo
  owing: (eu) (ainda) devo, (eu) estou|to devendo
  settling: paga|pague|pagar (ele|ela|isso), paga-lhe|pagar-lhe|pague-lhe, paga|pague|pagar|manda|mandar|envia|enviar pra|para|a ele|ela
  part_of_balance: (saldo|dinheiro) disponivel|livre
  own_bank: para|pra|pro|ao (o) (meu) banco, para|pra|na (a) (minha) conta bancaria|corrente, para (a) (minha) conta a ordem
  definition: >-
    o que .. significa|significam, o que .. quer dizer, que significa, significado|definicao de|do|da, diferenca entre, o que e um|uma, como funciona|funcionam, como e .. calculado|calculada
  before_term: o que e|sao, oq e, explica|explique
  not_term: saldo|saldos|atual|disponivel|melhor|maior|novo|ultimo|ultima|total|gasto
  opens_question: >-
    qual|quais|quanto|quanta|quantos|quantas|qto|quem|onde|cade|quando|como|porque|pq|sera|oq|mostra|mostre|lista|explica|explique, o que, por que, me diz|diga|fala, tem taxa|tarifa
  # A question has the word order of a statement, so it opens with the payment that it is about.
  status_opening: >-
    (o|a) meu|minha pagamento|pix|transferencia|saque|retirada|levantamento|deposito|envio|ted,
    o|a|esse|essa|aquele|aquela (ultimo|ultima) pagamento|pix|transferencia|saque|retirada|levantamento|deposito|envio|ted|dinheiro,
    sera que, (quero|queria|preciso) saber|ver|conferir|verificar se, (me) diz|diga se, sabe|sabes se, por que, porque|pq, quando (e) (que)
  status_outcome: >-
    caiu|cai|chegou|chega|chegar|cair|entrou|saiu|passou|funcionou|falhou|voltou|recebeu|compensou|foi|pendente|atrasado|atrasada, deu certo|errado, a caminho,
    foi|esta|ta feito|feita|enviado|enviada|pago|paga|concluido|concluida|processado|processada|aprovado|aprovada|recusado|recusada|devolvido|devolvida|realizado|realizada|efetuado|efetuada
  status_received: recebeu os|meus
  status_of: >-
    (qual) (e) (o|a) status|estado|situacao do|da|de, cade, onde esta|ta|anda, o que aconteceu|houve com, alguma novidade do|da|sobre,
    deu certo, caiu|chegou|funcionou, foi feito|enviado|pago|concluido, (eu) paguei|mandei|enviei|transferi|saquei|depositei (mesmo) ?, eu ja paguei|mandei|enviei|transferi
  asks_why: porque|pq|porque, por que
  came_back: voltou|devolvido|devolvida|estornado|estornada
  failure: falhou|voltou|recusado|recusada|devolvido|devolvida|negado|negada, deu errado, nao foi|passou|funcionou
  arrival: onde|cade|caiu|cai|chegou|chega|chegar|cair|pendente|atrasado|atrasada, a caminho
  only_arrival: quando (e) (que) (vai) chega|cai|chegar|cair, cade (o) (meu) dinheiro, onde esta|ta (o) meu dinheiro
  not_status: algo|algum|alguem|quanto|quantos|quantas|salario, alguma coisa|vez
  more_than_status: porque|pq|diz|disse|nunca|mas|errado|deveria|devia, por que
  did_i: (eu) cheguei a
  some_action: pagamento|pagamentos|transacao|pedido|operacao, o|meu dinheiro
  around_status: isso|ele|ela|eles|ultimo|ultima|primeiro|segundo|anterior|ainda|mesmo|realmente|bem|certo|direitinho|que|fiz|foi
  help: ajuda|help|menu|comandos|opcoes|socorro, me ajuda|ajude, ajuda-me|ajude-me, preciso de ajuda, (o) que (voce|vc|tu) faz|fazes, (o) que (voce|vc|tu|eu) pode|podes|sabe|sabes|consegue|posso fazer
  help_hints: >-
    que .. posso perguntar|pedir, como|que .. pode|podes|consegue (me) ajudar|ajudar-me, que .. sabe|sabes|pode|podes fazer, comandos|funcionalidades|funcoes, tipo|tipos de coisa|coisas|pergunta|perguntas
  more: (ver|mostra|mostrar|mostre) mais, proxima|seguinte, proxima pagina, pagina seguinte
  again: tenta|tente|tentar de novo, tenta|tente|tentar novamente, tenta|tente|tentar outra vez
  # Without "conta", "muda pra 30" corrects a request.
  switch_to: mudar|muda|mude|trocar|troca|troque|alternar para|pra (a) (minha) subconta|conta, usar|usa|use (a) subconta, entrar|entra na subconta
  switch_back: >-
    voltar|volta|volte|mudar|muda|mude|trocar|troca para|pra|a (a) minha (propria) conta (principal), voltar|volta|volte|mudar|muda|mude|trocar|troca para|pra|a (a) (conta) principal,
    sair|sai|saia da|desta|dessa subconta, usar|usa|use (a) (minha) conta principal
  sub_account: conta|subconta|sub-conta
  own_account: (conta|carteira) principal, propria conta, conta pessoal
  before_account: de|do|da|em|no|na|para|pra|usando|conta|subconta
  not_narrowing: >-
    eu|aqui|banco|bancaria|bancario|total|restante|geral|momento|exato|atual|atualizado|dinheiro|grana|saldo|disponivel|completo|inteiro|conta|contas|carteira|detalhe|detalhes|juros|investimento
