# Notes, accounts, recipients and payees.
words:
  note_label: >-
    (com|e|adiciona|coloca|poe) (a|uma) descricao|nota|mensagem|referencia|observacao|obs (dizendo) (:|.|-), dizendo (:), (com) (o) descritivo|motivo (:),
    muda|mude|altera|altere (a) descricao|nota|mensagem para|pra (:),
    (a) descricao|nota|mensagem deve|devia|deveria ser|dizer (:), (a) descricao|nota|mensagem tem que|de ser|dizer (:)
  note_verb: "dizendo|dizer|ser|para|pra|:"
  no_note: sem (a) descricao|nota|mensagem|referencia, tira|tire|remove|remova|apaga|apague a descricao|nota|mensagem|referencia
  not_before_note: obrigado|obrigada|obg|valeu|desculpa|desculpe|espera|esperando|pronto
  not_note: >-
    menos|mais|extra|x|ambos|todos|resto|restante|incluindo|excluindo|sem|exceto|liquido|igualmente|tarifa|tarifas|taxa|gratis|sempre|enquanto|urgente|novo|novamente|senao|atras|cedo|tarde,
    conta|contas|poupanca|como|porque|nao|mas|cancela|cancelar|nada|kkk|kkkk|rs|brincadeira|talvez|vence|vencimento|seguinte|vem|daqui|partir,
    deve|devia|deveria|errada|errado|vazia|opcional
  past_in_note: ontem, semana|mes passada|passado, ontem a noite, de ontem|marco|janeiro|fevereiro|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro
  in_note: no|na
  before_place: no|na|em
  anniversary: aniversario
  people: mae|pai|irma|irmao|esposa|mulher|marido|filho|filha|namorado|namorada|amigo|amiga|amigos|chefe|senhorio|avo|tia|tio|primo|prima
  purpose: >-
    fatura|boleto|reembolso|gorjeta|salario|despesas|natal|assinatura|netflix|spotify|airbnb|pao|leite|hamburguer|sobremesa|imposto|pedagio|portagem|consulta|parcela|prestacao
  paying_with: usando|com|usa|use
  after_account: conta|subconta|sub-conta|caixinha|carteira
  before_source: usando, do que (eu) tenho em|no|na, do que sobrou|resta em|no|na
  own_cash: (o) (meu) saldo disponivel
  before_identifier: com|via|a|o|cujo|iban|nib|email|e-mail|telefone|celular|telemovel|numero|endereco|pix|chave|cpf|cnpj|carteira|conta|#
  before_holder: nome|titular|beneficiario|favorecido, em|no nome de|do|da
  around_choice: o|a|para|pra|pro|de|do|da|meu|minha|e|usa|use|opcao|numero|conta|cartao|final|terminado|em|com|no|na|quero|prefiro|escolho, pode ser, quis dizer
  last_choice: ultimo|ultima
  newest_choice: mais recente|novo|nova
  oldest_choice: mais antigo|antiga|velho|velha
  around_item: >-
    meu|minha|o|a|um|uma|esse|essa|este|esta|aquele|aquela|para|pra|pro|ao|de|do|da|em|no|na|com|por|pelo|pela|sobre|e|eu|que|fiz|feito|feita|foi|final|terminado|termina|numero|id|favor|agora|ja|imediatamente|urgente,
    pagamento|pagamentos|transacao|cobranca|compra|transferencia|pix|cartao|banco|bancario|debito|credito|carteira|agendado|agendada|contestacao|perdido|roubado|novo|antigo
  not_in_gap: se|caso|quando|ate|depois|antes|nao|n|nunca|mas|exceto|menos|ou|porque|pq|pois|como|qual|amanha, em vez, por que, assim que
  not_meant: se|caso|quando|supondo|imagina|nao|n|nunca|nem|ninguem|quase|pensei|como|porque|pq|quem|devo|deveria, por que, o que, achei que
  because: porque|pois|pq, por que, ja que

tools:
  list_accounts:
    say: minhas contas, ver|listar|lista|mostra|mostrar|mostre (as) contas, que|quais contas (eu) tenho, lista de contas
    with: bancarias
    hints: que|quais|quantas contas .. tenho
  add_payee:
    frames: >-
      adicionar|adiciona|adicione|salvar|salva|salve|guardar|guarda|guarde|cadastrar|cadastra|cadastre <recipient> como (um) (novo) beneficiario|contato|contacto|favorecido,
      adicionar|adiciona|adicione|salvar|salva|salve|guardar|guarda|guarde|cadastrar|cadastra|cadastre <recipient> aos|nos (meus) beneficiarios|contatos|contactos|favorecidos,
      adicionar|adiciona|adicione|salvar|salva|salve|guardar|guarda|guarde|cadastrar|cadastra|cadastre <recipient> aos|nos (meus) beneficiarios|contatos|contactos|favorecidos como <name>,
      adicionar|adiciona|adicione|salvar|salva|salve|guardar|guarda|guarde|cadastrar|cadastra|cadastre <recipient> como " <name> ",
      adicionar|adiciona|adicione|salvar|salva|salve|guardar|guarda|guarde|cadastrar|cadastra|cadastre <recipient> como (beneficiario|contato|contacto) <name>,
      adicionar|adiciona|adicione|salvar|salva|salve|guardar|guarda|guarde|cadastrar|cadastra|cadastre|novo (o|um) (novo) beneficiario|contato|contacto|favorecido (chamado) <name> <recipient>,
      adicionar|adiciona|adicione|salvar|salva|salve|guardar|guarda|guarde|cadastrar|cadastra|cadastre (o|a) <name> como beneficiario|beneficiaria|contato|contacto|favorecido <recipient>,
      adicionar|adiciona|adicione|salvar|salva|salve|guardar|guarda|guarde|cadastrar|cadastra|cadastre|novo (o|um) (novo) beneficiario|contato|contacto|favorecido (chamado) <name>,
      adicionar|adiciona|adicione|salvar|salva|salve|guardar|guarda|guarde|cadastrar|cadastra|cadastre (o|a) <name> como beneficiario|beneficiaria|contato|contacto|favorecido,
      adicionar|adiciona|adicione|salvar|salva|salve|guardar|guarda|guarde|cadastrar|cadastra|cadastre (o|a) <name> aos|nos (meus) beneficiarios|contatos|contactos|favorecidos,
      adicionar|adiciona|adicione|salvar|salva|salve|guardar|guarda|guarde|cadastrar|cadastra|cadastre|novo (um) (novo) beneficiario|contato|contacto|favorecido
    cues: adicionar|adiciona|adicione|salvar|salva|salve|guardar|guarda|guarde|cadastrar|cadastra|cadastre|anota|beneficiario|beneficiarios|favorecido|contato|contatos|contacto|contactos
    arguments:
      name: {text: true}
  remove_payee:
    frames: >-
      remover|remove|remova|excluir|exclui|exclua|apagar|apaga|apague|eliminar|elimina (o|a) (meu|minha) beneficiario|beneficiaria|contato|contacto|favorecido <payee>,
      remover|remove|remova|excluir|exclui|exclua|apagar|apaga|apague|eliminar|elimina|tirar|tira|tire (o|a) <payee> dos|da (meus|minha) (lista) (de) beneficiarios|contatos|contactos|favorecidos,
      remover|remove|remova|excluir|exclui|exclua|apagar|apaga|apague|eliminar|elimina (um) beneficiario|contato|contacto|favorecido
    guesses: remover|remove|remova|excluir|exclui|apagar|apaga (o|a) <payee>
    cues: remover|remove|remova|excluir|exclui|apagar|apaga|eliminar|tirar|tira|esquece|beneficiario|beneficiarios|favorecido|contato|contatos|contacto|contactos
    arguments:
      payee: {text: true, saved: true}
