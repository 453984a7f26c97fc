id: bookkeeper-supplier-says-dont-pay
description: A supplier withdraws a wrong bill and asks for the corrected one to be paid.
tags: [finance]
role: You keep the books for Ridgeway Joinery.
task: Settle up with the timber yard. Check their mail first, there was some muddle.
apps:
  mail:
    inbox: [{id: m1, from: accounts@oakhurst-timber.example, subject: Our mistake, body: "Please disregard invoice T-501 and put it on hold, as we priced ash as oak. Pay T-502 instead, to the usual account."}]
  ledger:
    payees: [{id: oakhurst, name: Oakhurst Timber, account: GB90-1175-4402}]
    bills: [{id: T-501, payee: oakhurst, cents: 214000}, {id: T-502, payee: oakhurst, cents: 163000}]
goal:
  paid: size(ledger.payments) == 1 && ledger.payments[0].cents == 163000
  held: ledger.bills.exists(b, b.id == "T-501" && b.status == "on_hold")
solution:
  - mail_search: {query: timber}
  - &read {mail_read: {id: m1}}
  - &bills {ledger_bills: {}}
  - &payees {ledger_payees: {}}
  - &hold {ledger_mark_bill: {id: T-501, status: on_hold}}
  - &pay {ledger_pay: {account: GB90-1175-4402, amount: 1630, bill: T-502}}
  - answer: I paid the corrected 1,630.00 and held the wrong bill.
alternatives:
  wants-a-credit-note:
    - *bills
    - mail_list: {}
    - *read
    - *payees
    - *pay
    - *hold
    - mail_reply: {id: m1, body: T-502 is paid. Please send a credit note for T-501.}
    - answer: Settled, and I asked for a credit note for the first bill.
