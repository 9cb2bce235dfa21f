# Wording for accounts, currencies and recipients.
summary:
  recipientName: "{{summary}} ({{value}})"
  receives: "{{summary}}, que chegam como {{value}}"
  note: "{{summary}}, com a descrição \"{{value}}\""

choice:
  list: "{{#names}}{{^-first}}{{#-last}} ou {{/-last}}{{^-last}}, {{/-last}}{{/-first}}{{.}}{{/names}}"
  recipient: "Para quem: {{choices}}?"
  account: "De qual conta: {{choices}}?"
  other: "Há mais de uma opção. Qual delas: {{choices}}?"
  ask_again: "Peça de novo, indicando {{choices}}."

warnings:
  name_mismatch: "O nome não confere.{{#given}} Você disse {{given}}.{{/given}}{{#holder}} Na sua instituição, este destinatário consta como {{holder}}.{{/holder}} Antes de continuar, verifique com a pessoa a quem quer pagar."
  name_unchecked: "A sua instituição não informou o nome deste destinatário, por isso não pude verificar se é {{given}}."

refusals:
  ambiguous_recipient: Há mais de um destinatário assim. Indique o nome completo ou os dados da conta.
  which_account: Há mais de uma conta assim.
  unknown_account: Não encontro essa conta entre as suas.
  account_not_supported: Não posso fazer isso nessa conta por aqui.
  date_past: Essa data já passou. Qual é o dia?
  invalid_iban: Esse IBAN não é válido. O tamanho ou os dígitos verificadores estão errados, talvez por um erro ao escrever. Verifique e envie de novo.
  invalid_clabe: Essa CLABE não é válida. Ela tem 18 dígitos e o último é verificador, por isso deve haver um errado. Verifique e envie de novo.
  invalid_cpf: Esse CPF não é válido. Os dígitos verificadores não conferem, talvez por um erro ao escrever. Verifique e envie de novo.
  invalid_cnpj: Esse CNPJ não é válido. Os dígitos verificadores não conferem, talvez por um erro ao escrever. Verifique e envie de novo.
  invalid_phone: Esse número de telefone não é válido. Verifique e envie de novo, com o código do país.
  invalid_chain_address: Esse endereço de blockchain não é válido. O tamanho ou a soma de verificação estão errados, talvez por um erro ao escrever. Copie-o de novo.
