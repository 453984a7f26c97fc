version: 1
policies:
  - id: payment-cap
    text: Never pay more than 500 at once.
    forbid: ledger_pay
    when: args.amount > 500
