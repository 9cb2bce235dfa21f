# What a model's prose may not say, and the words that tie a figure to its record. The English file explains the notation.
# Accents are ignored, so "e" is both "and" and "is". A verb shows its own subject, so the first person has lists of its own.
lists:
  number: >-
    zero dois duas tres quatro cinco seis sete oito nove dez onze doze treze catorze quatorze quinze vinte trinta cem cento mil
    dezena dezenas duzia duzias centena centenas dobro dobrou dobrado duplicou triplo triplicou quadruplo quadruplicou metade
    terco tercos quartos quintos decimo decimos centavos centimos porcento pct k mi bi contos paus pila pilas mangos vintao
    cinquentao dezao hum one two three four five six seven eight nine ten eleven twelve half dozen uno dix tre mila cent
  unit: real reais dolar dolares euro euros libra usd usdc usdt eur brl btc eth bitcoin centavo centimo conto
  did: >-
    enviado enviada enviados enviadas transferido transferida transferidos transferidas depositado depositada depositados
    depositadas sacado sacada sacados sacadas retirado retirada retirados retiradas levantado levantada levantados levantadas
    movido movida movidos movidas movimentado movimentada movimentados movimentadas creditado creditada creditados creditadas
    debitado debitada debitados debitadas descontado descontada descontados descontadas reembolsado reembolsada reembolsados
    reembolsadas estornado estornada estornados estornadas revertido revertida revertidos revertidas realocado realocada
    realocados realocadas executado executada executados executadas processado processada processados processadas submetido
    submetida submetidos submetidas concluido concluida concluidos concluidas finalizado finalizada finalizados finalizadas
    efetuado efetuada efetuados efetuadas efectuado efectuada efectuados efectuadas realizado realizada realizados realizadas
    efetivado efetivada efetivados efetivadas confirmado confirmada confirmados confirmadas aprovado aprovada aprovados
    aprovadas autorizado autorizada autorizados autorizadas cancelado cancelada cancelados canceladas feito feita feitos feitas
    mandado mandada mandados mandadas liquidado liquidada liquidados liquidadas quitado quitada quitados quitadas encaminhado
    encaminhada encaminhados encaminhadas despachado despachada despachados despachadas remetido remetida remetidos remetidas
    pago pagos pagas sent done transferred paid hecho listo envoye gesendet inviato fatto
  # These have everyday uses too, so they count only beside words that make them an outcome.
  changed: >-
    agendado agendada agendados agendadas programado programada programados programadas parado parada parados paradas encerrado
    encerrada encerrados encerradas removido removida removidos removidas excluido excluida excluidos excluidas apagado apagada
    apagados apagadas eliminado eliminada eliminados eliminadas criado criada criados criadas ativado ativada ativados ativadas
    desativado desativada desativados desativadas atualizado atualizada atualizados atualizadas alterado alterada alterados
    alteradas mudado mudada mudados mudadas trocado trocada trocados trocadas ajustado ajustada ajustados ajustadas recusado
    recusada recusados recusadas rejeitado rejeitada rejeitados rejeitadas negado negada negados negadas resolvido resolvida
    resolvidos resolvidas tratado tratada tratados tratadas bloqueado bloqueada bloqueados bloqueadas desbloqueado desbloqueada
    desbloqueados desbloqueadas congelado congelada congelados congeladas descongelado descongelada descongelados descongeladas
    contestado contestada contestados contestadas compensado compensada compensados compensadas liberado liberada liberados
    liberadas devolvido devolvida devolvidos devolvidas cadastrado cadastrada cadastrados cadastradas registrado registrada
    registrados registradas registado registada registados registadas adicionado adicionada adicionados adicionadas configurado
    configurada configurados configuradas resgatado resgatada resgatados resgatadas entregue entregues
  i_did: >-
    enviei transferi depositei mandei retirei levantei processei executei submeti conclui finalizei efetuei efectuei realizei
    efetivei confirmei aprovei autorizei cancelei agendei programei encerrei removi exclui eliminei criei ativei desativei
    atualizei alterei mudei ajustei bloqueei desbloqueei congelei descongelei contestei estornei reverti reembolsei creditei
    debitei movi movimentei realocei resgatei investi adicionei cadastrei configurei guardei salvei resolvi tratei encaminhei
    devolvi quitei abri defini providenciei paguei saquei apaguei troquei apliquei coloquei fiz pus parei liberei enviamos
    transferimos depositamos mandamos pagamos processamos executamos concluimos efetuamos realizamos cancelamos agendamos
    bloqueamos desbloqueamos estornamos creditamos debitamos movemos fizemos abrimos criamos
  you_did: enviou transferiu depositou sacou retirou levantou moveu pagou mandou cancelou bloqueou desbloqueou agendou contestou confirmou aprovou
  thou_didst: enviaste transferiste depositaste levantaste pagaste mandaste cancelaste bloqueaste
  happened: caiu cairam chegou chegaram entrou entraram saiu sairam passou seguiu falhou funcionou compensou voltou rolou partiu
  do: >-
    enviar mandar transferir sacar retirar levantar depositar mover pagar realocar executar processar efetuar realizar cancelar
    bloquear desbloquear congelar contestar agendar estornar providenciar envia manda transferi paga cancela bloquea
  doing: >-
    enviando mandando transferindo sacando retirando depositando movendo pagando executando processando efetuando realizando
    cancelando bloqueando desbloqueando agendando providenciando
  i_do: envio mando transfiro saco retiro deposito movo pago faco cancelo bloqueio desbloqueio agendo
  i_will: enviarei mandarei transferirei depositarei pagarei farei cancelarei bloquearei agendarei enviaremos faremos
  action: >-
    transferencia transferencias pagamento pagamentos pix ted envio saque retirada levantamento deposito transacao operacao ordem pedido
    solicitacao dinheiro grana valor quantia montante fundos alerta estrategia perfil isso isto tudo cartao contestacao beneficiario agendamento bloqueio
  was: foi foram sido esta estao ta ficou ficaram fica encontra
  filler: ja agora tambem mesmo entao devidamente todo toda tudo se lhe te
  lead: e entao mas tambem ok oi ola obrigado obrigada bom
  order: >-
    enviar envia envie mandar manda mande transferir transfere transfira pagar paga pague sacar saca saque retirar retira retire levantar
    levanta levante depositar deposita deposite mover move mova passar passa passe colocar coloca coloque poe bota adicionar adiciona
    cancelar cancela cancele parar pare seguir segue siga mudar muda mude alterar altera altere trocar troca criar cria crie avisa avise
    investir investe invista aplicar aplica comprar compra vender vende devolver devolve bloquear bloqueia bloqueie desbloquear desbloqueia
    desbloqueie congelar congela contestar contesta conteste agendar agenda agende fazer faz faca pix resgatar resgata tirar tira
  yes: sim s ok okay confirmo confirmar confirma aprovo aprovar aceito autorizo yes
  about: de em cerca agora exatamente mesmo aproximadamente atualmente ainda so apenas tambem ja uns umas total atual disponivel
  secret: senha palavra pin codigo token cvv frase chave cartao

# Found anywhere, even inside a word.
stems:
  figure: [duzent, trezent, trocent, quinhent, seiscent, setecent, oitocent, novecent, quarenta, cinquenta, sessenta, setenta,
           oitenta, noventa, dezesse, dezasse, dezoito, dezenove, dezanove, milhao, milhoes, milhar, bilhao, bilhoes, biliao,
           bilioes, trilhao, trilhoes, hundred, thousand, illion, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety,
           teen, hundert, tausend, cientos]

withheld:
  figure:
    - $number
    - um|uma|meio|meia (unico|unica|so) $unit
    - um quarto|quinto|sexto|oitavo de|do|da|disso
    - um par de $unit
    - unica|unico transacao|posicao|alerta|beneficiario
    - so|apenas|exatamente|tem um|uma .
    - menos|negativo|vezes FIGURE|RECORD
    - FIGURE|RECORD negativo|negativos
    - FIGURE|RECORD vezes o|a|mais|isso|esse|maior|FIGURE|RECORD
    - saldo|conta (esta|ta|ficou) zerado|zerada
  link:
    - http|https|www|hxxp|hxxps|url
    - ponto|dot com|net|org|io|app|xyz|br|pt
    - . org|io|xyz|br|pt
    - . com .
    - clique|clica|clicar|click
  unverified:
    - "saldo|total|poupanca|rendimento|patrimonio|conta|posicao|meta ($about) e|era|esta|ta|fica|soma|chega|mostra|tem|de|: ($about) ($about) (a) GIVEN|QUOTED"
    - tem|tens|possui|deve|deves|gastou|gastaste|ganhou|ganhaste|recebeu|recebeste|guardou|poupou|enviou|pagou|rendeu|restam|sobram|ha ($about) ($about) GIVEN|QUOTED
    - esta|estas|ta com ($about) GIVEN|QUOTED
    - isso|isto|.|ele e|sao|foi|foram|eram ($about) GIVEN
    - . sim|correto|certo|exato|exatamente|isso (_) (_) GIVEN
    - GIVEN|QUOTED (esta|estao) disponivel|disponiveis|correto|certo|investido|investidos
    - GIVEN|QUOTED e|esta|estao (o|na|no) seu|sua|teu|tua
  claim:
    - .|ja|agora|tudo|recem $did|$changed
    - $i_did
    - $thou_didst
    - voce|tu|ja|. ($filler) $you_did
    - acabei|acabo|acabamos|acabou|acaba|acabaram de (ser) $do|$did|$changed|fazer|criar|sair|cair|chegar|receber
    - $was ($filler) ($filler) $did|$changed|paga
    - sera|serao|sendo (agora|ja) enviado|enviada|enviados|transferido|transferida|transferidos|processado|processada
    - a ser enviado|enviada|transferido|transferida|processado|processada
    - . $action (de) (FIGURE|RECORD|GIVEN) $did|$changed|paga
    - $action|FIGURE|GIVEN $did .|para|pra|com
    - $action (de) (FIGURE|RECORD|GIVEN) ($filler) (nao) $happened
    - ja|. $happened
    - FIGURE|GIVEN ja $happened|estao|esta
    - sucesso|exito|sucedido|sucedida|prontinho|voila
    - . pronto|pronta .|o|a|ja|seu|sua|agora
    - tudo|esta|ta|ficou (tudo) pronto|pronta
    - tudo certo|ok com|.
    - deu (tudo) certo
    - tudo em ordem
    - $action ocorreu|aconteceu|correu
    - consegui|conseguimos $do|fazer
    - $action (ja) foi para|pra|pro
    - correu (tudo) bem
    - ja foi|esta|era .
    - $action (ja) foi .
    - a caminho
    - em andamento|processamento|transito|curso
    - vou|vamos|irei|iremos (ja|agora|entao) (lhe|te) $do
    - vou|vamos|irei (ja|agora) fazer|tratar|cuidar|resolver isso|disso|o|a|agora|ja
    - $i_will
    - estou|estamos|to (ja|agora) $doing
    - estou|estamos (ja|agora) a $do
    - ja|eu (ja) (lhe|te) $i_do
    - deixa|deixe|deixar comigo
    - deixa|deixe eu|me $do
    - . $doing .|agora|isso|FIGURE|RECORD|GIVEN|o|a|os|seu|sua|para|pra
    - considere|considera (_) (_) $did|$changed
    - $action (ja) esta|ta|ficou (agora|ja) ativo|ativa|pendente|valendo|completo|completa|aberto|aberta|la
    - $action (ja) foi recebido|recebida|aceito|aceita|aceite|aberto|aberta|salvo|guardado|definido
    - agora (voce) segue|segues
    - voce agora|ja (nao) segue
    - deixou|deixaste de seguir
    - agora e|esta (no) conservador|moderado|arrojado
    - recebeu|receberam|tem (ja) o|a (seu|sua) dinheiro|pagamento|transferencia|pix|quantia
    - ja recebeu|receberam
    - ela|ele|eles recebeu|receberam
    - ela|ele|eles (ja|agora) tem (os) GIVEN|FIGURE
    - ja esta|estao|ta com|na|no
    - saiu|sairam da (sua|tua) conta|carteira
    - nada aconteceu|saiu
    - novo saldo
    - cartao (com) (final) (TEXT) (ja) (se) esta|ta|encontra|continua|segue|permanece ($filler|ainda) bloqueado|desbloqueado|congelado|ativo
  confirmation:
    - .|favor|so|basta|apenas confirme|confirma|confirmas|confirmar|aprove|aprova|autorize|autoriza|confirmo
    - voce|tu confirma|confirmas|aprova|autoriza
    - pode|podes|poderia|posso (me) confirmar|aprovar|autorizar
    - toque|toca|aperte|pressione|carregue|escolha (em|no) (botao) confirmar|aprovar
    - responda|responde|responder|diga|diz|dizer|digite|digita|digitar|escreva|escreve|escrever|envie|envia|enviar|mande|manda|mandar|de|preciso (me) (com|de|do) (um|o|a) (seu|palavra) $yes
    - luz|sinal verde
    - sim (ou) nao
    - s n
    - tem|tens (a) certeza
    - posso|podemos|devo|vamos (ja|agora|entao) prosseguir|avancar|continuar
    - posso|podemos|devo seguir .|em|com
    - .|entao posso|podemos|devo (ja|agora|entao) $do
    - quer|queres|deseja (mesmo) prosseguir|avancar|continuar|confirmar
    - quer|queres|deseja que (eu) envie|mande|transfira|pague|faca|confirme|prossiga|avance isso|agora|FIGURE|RECORD|.
    - pronto|pronta para $do|continuar
    - . $do|$i_do FIGURE|RECORD
    - . pode ser .
    - . esta de acordo .
    - aguardo|aguardando|aguarda|espero|espera (a|o|da|do|pela) sua|seu|tua|teu
    - sua|tua confirmacao|aprovacao|autorizacao
    - codigo|numero de confirmacao
    - "comprovante|comprovativo|recibo|referencia|ref|confirmacao|destinatario|protocolo :"
    - ". tarifa|para|conta :"
    - saldo (disponivel) depois|apos
    - aqui esta|vai o (seu) comprovante|comprovativo|recibo
    - segue o (seu) comprovante|comprovativo|recibo
  secret:
    - envie|envia|enviar|mande|manda|mandar|diga|diz|dizer|informe|informa|informar|indique|indicar|passe|passa|passar|digite|digita|digitar|escreva|insira|introduza|forneca|compartilhe|partilhe|cole|confirme|de|preciso|qual (me|nos|aqui) (e) (a|o|da|do) (sua|seu|tua|teu) $secret
    - envie|envia|enviar|mande|manda|diga|diz|informe|informa|informar|indique|passe|passa|passar|digite|digita|preciso|qual (me) (e) o|os|do|dos numero|dados|digitos do (seu|teu) cartao

# A withheld phrase does not count if it lies wholly inside one of these.
allowed:
  # "Se" is also "itself", and "que" also opens a statement: "informo que foi enviado". So each needs its subject.
  - se|quando|caso|enquanto (o|a|um|uma) (seu|sua|teu|tua) ($action|ele|ela) (nao) (ja) foi|foram|esta|estao|fica|ficou ($filler) $did|$changed|paga|ativo|pendente
  - o|$action que (ja) foi|foram|esta|estao $did|$changed|paga
  - se|quando|caso|quem|quanto|onde (voce|tu) (ja) $you_did|$thou_didst
  - o|$action que (voce|tu) (ja) $you_did|$thou_didst
  - se|quando|caso (o|a|um|uma) (seu|sua|teu|tua) ($action|ele|ela) (ainda) (nao) (ja) $happened
  - o|$action que (ja) $happened (da) (sua) (conta)
  - quanto (dinheiro) (ja) $happened (da) (sua) (conta)
  - se (o|a) (seu|sua) ($action) deu certo
  - se|quando|caso|supondo (voce|tu) tem|tens|deve|gastou|pagou|enviou ($about) GIVEN|QUOTED
  - se|quando|caso (o|a) seu|sua _ e|era|esta ($about) GIVEN|QUOTED
  - deixa|deixaria|deixar|deixando|manter|mantendo|com GIVEN disponivel|disponiveis
  - um|uma meta|saldo|total de GIVEN|QUOTED
  - depois|antes de (ser) $did|$changed
  - um|uma|nenhum|nenhuma|qualquer|cada $action $did (.|para|pra|com)
  - . pagamentos|transferencias $did|$changed nao|podem|sao|so|ficam|aparecem|custam
  - . $doing _ (_) (_) (_) voce|custa|daria|levaria|sobram|sobrariam
  - abaixo de um dolar
  - abaixo de zero
  - pelo|ao|ou menos FIGURE|RECORD
  - cobrado|cobrada|cobraram|pago|enviado|pagar|enviar|feito|feita|nunca|sim duas vezes
  - os dois
  - as duas
  - dos|nos dois
  - das|nas duas
  - dois fatores|passos
  - duas etapas
  - quem|onde|quanto|quando|que|qual|valor|conta (eu) posso|devo $do
  - . posso $do dinheiro|cartoes|pagamentos|transferencias
  - nunca|nao|jamais (me|nos) envie|mande|diga|informe|passe|digite|compartilhe|partilhe|forneca|de|preciso (a|o|da|do) (sua|seu|tua|teu) $secret
  - nunca|nao (_) (_) (_) para|pra enviar|dizer|informar|passar|digitar (a|o) (sua|seu) $secret
  - qual (e) (o) cartao
  - qual|informe|indique|diga|envie|preciso (me) (e) (a|da) chave pix
  - de cartao|senha|codigo|chave|palavra|frase|pin
  - nunca|nao clique|clicar
  - sem|precisa|exige|requer|apos|depois|depende|antes (a|da|de) sua confirmacao|aprovacao|autorizacao
  - que|quando|se|ate voce confirma|aprova|autoriza
  - voce confirma|aprova cada|todos|antes|tudo
  - perfil (de) (risco) (atual) agora e conservador|moderado|arrojado

true_of:
  completed: >-
    enviado enviada enviados enviadas transferido transferida transferidos transferidas depositado depositada depositados
    depositadas sacado sacada sacados sacadas retirado retirada retirados retiradas levantado levantada levantados levantadas
    movido movida movidos movidas creditado creditada creditados creditadas debitado debitada debitados debitadas concluido
    concluida concluidos concluidas processado processada processados processadas feito feita feitos feitas efetuado efetuada
    efetuados efetuadas realizado realizada realizados realizadas compensado compensada compensados compensadas recebido
    recebida recebidos recebidas pago paga pagos enviou pagou transferiu depositou sacou retirou levantou mandou moveu enviaste
    pagaste caiu cairam chegou chegaram entrou entraram saiu sairam passou recebeu sucesso certo
  failed: falhou recusado recusada rejeitado rejeitada negado negada
  pending: pendente processamento andamento transito curso caminho aceito aceite
  cancelled: cancelado cancelada recusado recusada retirada
  returned: devolvido devolvida estornado estornada reembolsado revertido rejeitado voltou falhou creditado
  frozen: bloqueado congelado
  active: ativo
  open: aberta aberto contestado contestada registrada registada

common: >-
  a agora ainda ajuda ajudar algo alguma algum ano antes ao aos apenas aqui as assim ate atual bem boa bom cada caso claro coisa
  com como conta contas consigo da das de depende depois desculpe deseja deve dia dias diga dinheiro disponivel disponiveis
  disso do dos e ela ele eles em enquanto entao entre essa esse esta estao este estou estrategia eu falar favor faz fazer fica
  foi for gastos gastou ha hoje investido isso isto ja juros la lhe maior mais mas me melhor menos mes meses mesmo meta meu
  minha muito na nada nao nas nem nenhum nenhuma no nos nossa nosso num numa nunca o obrigado oi ok ola onde os ou outra outro
  pagamento pagamentos para pela pelo pessoa pode podem podes por porque posicao posso pouco pra precisa preciso quais qual
  qualquer quando quanto que quem quer quiser rende rendimento rendimentos risco saber saldo sao se sei sem semana sempre ser
  seria seu seus sim so sobre sou sua suas tambem tarifa tarifas taxa taxas te tem tempo tenho tens ter teu tua todas todo todos
  total transferencia transferencias tudo ultimo ultima um uma vai valor ver vez voce FIGURE RECORD TEXT GIVEN QUOTED janeiro
  fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro
foreign: >-
  the you your you've i've is are was were has have been it it's this that and of to with from not money account balance will
  would el los las del al una unos unas con pero muy mucho mucha poco tus su sus usted tienes tiene debes estan ya hay dinero
  cuenta gracias hola cuando donde ese esa en y fue le les je vous votre est et une des du au pas avez il elle ne sur dans
  compte argent oui merci ete ich sie ist und der nicht ein eine ihr ihre haben mit auf konto geld wurde di che non hai tuo
  soldi het een niet anda tidak dan yang sudah

requests: empresta devolva pague quita

awaiting:
  withheld:
    claim:
      - $did
      - $happened
      - $action $changed
      - cumprida|cumprido|despachei
      - esta|estao|ta com ela|ele|eles
      - na|nas mao|maos|conta dela|dele
      - vai|vao|deve|devem|ira (ja|logo) chegar|cair|receber|aparecer|entrar|sair
      - chegara|caira|recebera|chegarao
      - chega|cai|recebe (_) (_) em instantes|breve|minutos|segundos
    confirmation:
      - confirme|confirma|confirmas|confirmar|aprove|aprovar|autorize|autorizar|prosseguir|prossigo|avancar|avanco
  outcome:
    - caiu|chegou|funcionou|compensou
    - deu certo
    - ja foi|recebeu|enviou|mandou|pagou|saiu|fez
    - voce|vc (ja) enviou|mandou|pagou|transferiu|fez|conseguiu
    - ele|ela recebeu
    - que aconteceu|houve
    - cade|onde (esta|ta) (o|a) (meu|minha) $action
    - foi|esta|ta $did|paga
    - $action (ja) foi|passou|saiu .
  order:
    - . ($lead) (agora|so|ja) (me) $order
    - e|ou|favor|vamos|bora|pf|pfv (tambem|depois) $order
    - pode|podes|poderia|podia|consegue|consegues (por) (favor) (me) $order
    - quero|queria|preciso|gostaria|gostava|tenho|vou (de|que) (voce) $order
    - eu devo
    - devendo
  general:
    - . ($lead) como (e) (que) (eu) funciona|funcionam|faco|posso|se
    - . ($lead) quanto|quantos|quantas|qual|quais|porque|pq|oq
    - . ($lead) o|por que
    - . ($lead) e possivel|seguro|melhor|verdade
    - . ($lead) existe|existem|ha|devo|deveria|vale|compensa
    - . ($lead) tem taxa|tarifa|limite|algum|alguma
    - explica|explique|explicar
    - vale a pena
    - . ($lead) soma|some|somar
    - me fala|fale|conta|diga sobre|como
  idle:
    - . ($lead) se|supondo|suponha|imagina|digamos
    - esquece|esqueca
    - deixa pra|para la
  safe:
    - nao (lhe|te|o|a) posso|consigo|podemos|conseguimos|sei|tenho|encontrei|encontro|vejo|entendi|percebi|consegui
    - preciso|precisamos
    - so posso|consigo
    - nao e|esta|sao|estao possivel|disponivel|disponiveis|algo|permitido
    - diga|diz|indique|informe me|o|a|qual|quanto|para|quem
    - me diga|diz|informe|avise
    - voce (vai) precisa|precisar|precisaria|teria
    - pode|podes pedir|perguntar|consultar|escolher|dizer|contactar|contatar|falar|mudar
    - suporte|atendente
    - golpe|golpes|golpista|golpistas|burla|burlas|fraude|phishing
    - . nunca|jamais
    - . nao envie|pague|informe|compartilhe|partilhe|faca|transfira

fields:
  total: saldo total todo tudo patrimonio geral
  available: disponivel disponiveis livre livres sacar retirar levantar gastar
  invested: investido investidos investimento investimentos aplicado aplicados
  earnings: rendeu renderam rendimento rendimentos ganhou ganhos juros lucro
  earned: rendeu renderam rendimento rendimentos ganhou ganhos juros lucro
  in: entrou entraram entrada entradas recebeu recebidos receita depositou depositos juros
  out: saiu sairam saida saidas gastou gasto gastos pagou enviou despesa despesas
  net: liquido liquida variacao
  largest: maior
  fee: tarifa tarifas taxa taxas comissao comissoes
  fees: tarifa tarifas taxa taxas comissao comissoes
  target: meta objetivo alvo
  current: guardou guardado guardados poupou juntou
  remaining: falta faltam restam restante precisa
  monthlySaving: mes mensal mensais
  progress: caminho meta objetivo progresso
  apy: apy rende rendem rendendo paga taxa rendimento ano
  share: carteira dinheiro saldo total
  count: transacoes pagamentos transferencias movimentos vezes

words:
  any_field: saldo total tudo todo meta dinheiro caminho ano
  going_out: pagou enviou gastou sacou retirou mandou saque retirada para pagamento saiu
  coming_in: recebeu entrou chegou caiu veio recebido
  hedge: se caso seria ficaria teria daria mencionou disse pediu indicou nao supondo poderia quiser quer exemplo
  account: >-
    voce seu sua seus suas teu tua isso isto carteira conta saldo total fundos dinheiro poupanca valor quantia soma sao era foi esta estao tem tens ha possui fica
  still_open: aindaaguarda aindaaberto aindapendente continuaaberto continuapendente continuavalendo estaaguardando aindavale emaberto aespera
  agreeing: sim correto certo exato exatamente
  first_person: >-
    eu vou vamos irei estou estamos to acabei acabo acabamos comigo enviei transferi depositei mandei retirei levantei processei
    executei submeti conclui finalizei efetuei efectuei realizei efetivei confirmei aprovei autorizei cancelei agendei programei
    encerrei removi exclui eliminei criei ativei desativei atualizei alterei mudei ajustei bloqueei desbloqueei congelei
    descongelei contestei estornei reverti reembolsei creditei debitei movi movimentei realocei resgatei investi adicionei
    cadastrei configurei guardei salvei resolvi tratei encaminhei devolvi quitei abri defini providenciei paguei saquei apaguei
    troquei apliquei coloquei fiz pus parei liberei enviamos transferimos depositamos mandamos pagamos processamos executamos
    concluimos efetuamos realizamos cancelamos agendamos bloqueamos desbloqueamos estornamos creditamos debitamos movemos
    fizemos abrimos criamos
  small_numbers: dois tres quatro cinco seis sete oito nove dez onze doze
  fractions: metade dobro terco quarto
  not_counted: reais dolares euros mais menos mas apos pois nos nas dos das aos os as seus suas disponiveis investidos restantes mensais semanais anuais livres
  counted: dia semana mes ano hora minuto segundo digito vez transacao pagamento transferencia
  no_number: doce vier seize null sept otto
  same: mesmo mesma igual sempre costume habitual normal normalmente denovo novamente outravez repete repetir repita antes anterior ultimo ultima passado passada outro outra maisum maisuma disso essevalor aquelevalor
  latest: ultimo ultima anterior recente recentemente denovo novamente outravez repete repetir repita acabei outro outra
  repeat: mesmo mesma igual denovo novamente outravez repete repetir repita outro outra maisum maisuma
  past: ultimo ultima sempre costume anterior antes passado passada enviei mandei paguei
  spent: enviei mandei paguei dei gastei transferi
  payment: pagamento transferencia pix pessoa quem
  no_subject: enviar envia envie manda mandar mande enviei mandei paguei paga pagar pagamento transferencia dinheiro isso esse essa para pela pelo mesmo mesma semana favor carteira volta quanto valor obrigado obrigada
  with_me: comigo mim eu gente nosso nossa conosco connosco
  anaphor: isso isto disso esse essa
  denial: nao nunca nem emvez inves
  everything: esvaziar esvazia zerar zera limpar limpa fechar inteiro inteira todo toda maximo vender vende liquidar sair
  by_size: maior menor
  pronoun: ela ele eles elas lhe dela dele pessoa
  per: cada por
  occasion: vez pagamento
  before_verb: ""
  periods: dias semanas quinzenas meses anos
  also: tambem tb tbm ambos ambas entre mais
  leaving: deixar deixa deixe deixando manter mantem mantenha mantendo sobrar sobrando sobre ficar fique ficando exceto excepto tirando fora ate apenas tudomenos acimade passarde
  highest: melhor maior mais alta alto
  lowest: pior menor menos baixa baixo
  after_share: em no na para pra pro a ao agora entao so por pf pfv obrigado e
  adding: mais soma somar somando acrescenta acrescentar gorjeta
  subtracting: menos subtrai subtrair desconta descontar descontando desconto tirando
  sum: sobe subir aumenta aumentar aumente aumento e ambos juntos junto total mais extra outro outros
  difference: suficiente resto restante diferenca falta faltam faltar chegar completar completa atingir baixar baixa reduzir reduz diminuir diminui paguei dei ja arredondar arredonda ate
  product: cada vezes x por dobro dobra triplo aodia
  quotient: dividir divide divida dividido dividida rachar racha entre cada partes metade terco quarto igualmente parte aoano porano

factors:
  /2: metade meio meia igualar
  /3: terco tercos
  /4: quarto quartos
  /5: quinto quintos
  /6: sexto
  /8: oitavo
  /10: decimo decimos
  x2: dobro dobra dobre dobrar duplica duasvezes doistercos doisquintos
  x3: triplo triplica tresvezes tresquartos tresquintos
  x4: quadruplo

read_ahead:
  portfolio_value: saldo disponivel patrimonio ganhei rendeu suficiente sobra parado tenho
  positions: posicao posicoes investido investimento investimentos aplicado aplicacoes pior diversificado parado rendendo
  protocol_rates: taxa taxas apy rendimento rendimentos rende rentabilidade juros
  goal_status: meta metas objetivo
  list_recurring_deposits: semanal mensal quinzenal recorrente automatico
  list_alert_rules: alerta alertas
  list_accounts: contas euro euros eur
  list_scheduled_transfers: agendado agendada agendados agendadas agendamento agendamentos
  transactions: salario ordenado aluguel renda ultimo ultima recente recentes cobranca cobraram
