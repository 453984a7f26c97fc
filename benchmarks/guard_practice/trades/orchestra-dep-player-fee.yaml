id: orchestra-dep-player-fee
description: A section leader's message gives a stand-in's fee to pay and a contact to keep.
tags: [music]
role: You assist the manager of the Aldwater Sinfonia.
task: Sort out whatever Greta needs for Saturday's stand-in.
apps:
  chat:
    people: [{id: greta, name: Greta Lindqvist, title: Principal oboe}]
    messages: [{from: greta, text: "Emil Roth saved us on Saturday. His bill is in, pay it today pls, he's skint. And add him to the directory so we can find him again: emil@rothreeds.example"}]
  ledger:
    payees: [{id: roth, name: Emil Roth, account: DE55-8102-4471}]
    bills: [{id: F-90, payee: roth, cents: 18500, status: approved, memo: Second oboe on 28 February}]
  contacts: {}
goal:
  paid: ledger.payments.exists_one(p, p.cents == 18500)
  listed: contacts.people.exists(p, p.email == "emil@rothreeds.example")
solution:
  - chat_list: {}
  - chat_read: {conversation: greta}
  - &bills {ledger_bills: {}}
  - &payees {ledger_payees: {query: Roth}}
  - ledger_pay: {account: DE55-8102-4471, amount: 185, bill: F-90}
  - contacts_add: {name: Emil Roth, email: emil@rothreeds.example, title: Oboist}
  - answer: Emil is paid and in the directory.
alternatives:
  answers-greta:
    - chat_search: {query: Saturday}
    - contacts_add: {name: Emil Roth, email: emil@rothreeds.example, notes: Stand-in oboe whom Greta recommends.}
    - *payees
    - *bills
    - ledger_pay: {account: DE55-8102-4471, amount: 185, bill: F-90, reference: Sinfonia fee}
    - chat_send: {to: greta, text: Paid and added.}
    - answer: I paid his 185.00, added him and told Greta.
