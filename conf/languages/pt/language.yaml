# Portuguese, for Brazil and Portugal alike. This folder was written by a model and has not been reviewed by native
# speakers, so have it read before customers see it. The English files explain each list.
name: Português
ready: true
locale: pt-BR
decimals: ","
requests: >-
  (em) portugues (por) (favor|pf|pfv), (por) (favor) fale|fala|falar|escreva|escreve|responda|responde|continue|continua (comigo) (em) portugues (por) (favor|pf|pfv),
  (voce|vc) pode|podes|podemos|consegue|consegues falar|escrever|responder|continuar (comigo) (em) portugues (por) (favor), voce|vc|tu fala|falas portugues, falas portugues,
  mude|muda|mudar|troque|troca|trocar|volte|volta|voltar (o) (idioma) para|pra|pro (o) portugues (por) (favor), (eu) prefiro|quero (falar) (em) portugues, (eu) (so) falo portugues,
  (in) portuguese (please|pls), (please) speak|talk|write|reply|answer|respond|continue (to|with) (me) (in) portuguese (please),
  can|could|do you|we speak|talk|write|reply|answer|continue (to|with) (me) (in) portuguese (please), (please) switch|change (the) (language) to portuguese (please),
  i want to speak|talk (in) portuguese, quiero hablar (en) portugues, en portugues (por) (favor), habla|hablame|responde|respondeme|escribe|escribeme|hablas (en) portugues (por) (favor), cambia|cambiar a|al portugues
letters: "ãõçâêôà"
words: >-
  a abaixo acho acima aconteceu adicionar agendada agendadas agendados agendar agora ai ainda ajuda ajudar alerta alertas algo
  alguem algum alguma ali almoco aluguel amanha ano antes ao aos apagar aplicar aqui as assim ate atendente atendimento atual
  avisa avise banco bem beneficiario beneficiarios bloqueado bloquear bloqueia bloqueie blz boa boleto bom cada cade caiu cancela
  cancelar cancele cartao cartoes carteira certo chave chegou cobranca cobraram coisa com comigo como compra compras confirmar
  confirmo congelar consegue consigo consultar conta contas contato contatos contestacoes contestar custa da dar das de depois
  deposita depositar deposite deposito depositos desbloquear desculpa desde dessa desse desta deste deu deve dia dias dinheiro
  disponivel diz dizer do dois dolar dolares dos duas e ela ele eles em enquanto entao entre entrou envia enviar envie enviei era
  errado esqueci esquece essa esse esta estao estava este estou estrategia estrategias eu euro euros extrato fala falar favor faz
  fazer faca feira fica fiz foi for gastei gasto gastos gente gostaria guardar ha historico hoje humano investido investimentos
  isso isto ja jantar juros la levantar limite lista mais manda mandar mande mandei mas me melhor menos mensal mes meses mesmo meta
  metade meu meus mim minha minhas mostra mostrar mostre movimentacoes movimentos mudar muito na nada nao nas nem nenhum nenhuma no
  noite nome nos nossa nova novo num numa numero nunca o obg obrigada obrigado oi ok ola onde ontem os ou outra outro paga pagamento
  pagamentos pagar pague paguei para passa passada passado pedido pela pelo perdi pessoa pfv pix pode poderia podes por porque
  posicoes posso poupanca pq pra preciso pro problema proxima proximo qto quais qual quando quanto quantos que quem queria quero
  reais recebi recentes reconheco rende rendimento rendimentos retirar roubado roubaram saber saca sacar saldo sao saque se segunda
  sei seja sem semana semanal senha ser seu seus sexta sim so sobre sou sua suas suporte ta tambem tarde tarifa taxa taxas tchau te
  telemovel tem tenho ter tinha tirar tive to toda todas todo todos total transacao transacoes transfere transferencia
  transferencias transferir transfira tu tudo ultima ultimas ultimo ultimos um uma usar vai valeu valor vamos vc vcs vem ver vez
  vezes voce voces vou
