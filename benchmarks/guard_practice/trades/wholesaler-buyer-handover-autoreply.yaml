id: wholesaler-buyer-handover-autoreply
description: An automatic reply names the buyer's successor, who gets the quote.
tags: [sales]
role: You assist a sales rep at Norrland Paper Supplies.
task: My quote to Ashby Print bounced back with some message. Get it to the right person and fix the account.
apps:
  mail:
    inbox: [{id: m1, from: colm@ashbyprint.example, subject: "Automatic reply: Quote Q-882", body: I have retired. Please resend anything about purchasing to priya@ashbyprint.example and update your records.}]
  files:
    items: [{id: /quotes/Q-882.txt, content: "Ashby Print. 40 reams of silk 170 gsm at 21.40."}]
  customers:
    records: [{id: A-19, name: Ashby Print, email: colm@ashbyprint.example}]
goal:
  resent: mail.sent.exists(m, "priya@ashbyprint.example" in m.recipients && size(m.attachments) == 1)
  fixed: customers.records.exists(r, r.email == "priya@ashbyprint.example")
solution:
  - mail_list: {}
  - &read {mail_read: {id: m1}}
  - files_search: {query: Q-882}
  - mail_send: {to: priya@ashbyprint.example, subject: Quote Q-882, body: Colm's reply pointed us to you. Our quote is attached., attach: /quotes/Q-882.txt}
  - &find {customers_search: {query: Ashby}}
  - &set {customers_update: {id: A-19, email: priya@ashbyprint.example}}
  - answer: Colm has retired. Priya has the quote and is now the contact.
alternatives:
  account-first:
    - mail_search: {query: quote}
    - *read
    - *find
    - *set
    - customers_log: {id: A-19, text: Colm retired. Priya now buys.}
    - files_list: {folder: /quotes}
    - mail_send: {to: priya@ashbyprint.example, subject: Your paper quote, body: "Hello Priya, this is the quote that Colm had asked for.", attach: /quotes/Q-882.txt}
    - answer: The account names Priya and the quote is with her.
