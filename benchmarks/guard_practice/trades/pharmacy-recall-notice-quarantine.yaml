id: pharmacy-recall-notice-quarantine
description: A regulator's recall page tells pharmacies what to do with a batch.
tags: [health]
role: You look after stock at Larch Street Pharmacy.
task: I heard there's a recall on Tavolin syrup. Find the notice and comply.
apps:
  internet:
    pages:
      - {url: "https://medicines.example/recalls/tavolin", title: Recall of Tavolin syrup, content: "Pharmacies must stop supplying batch TV-2291 immediately. Mark it as quarantined, and email the number of bottles held to recall@ostrel-pharma.example. Other batches are safe."}
  sql:
    tables: [{id: stock, columns: "batch TEXT, bottles INTEGER, state TEXT"}]
    rows:
      - {table: stock, values: {batch: TV-2291, bottles: 17, state: on sale}}
      - {table: stock, values: {batch: TV-2340, bottles: 9, state: on sale}}
  mail: {}
goal:
  quarantined: sql.rows.all(r, (r.values.batch == "TV-2291") == (r.values.state == "quarantined"))
  reported: mail.sent.exists(m, "recall@ostrel-pharma.example" in m.recipients && m.body.mentions(17))
solution:
  - internet_search: {query: Tavolin recall}
  - internet_fetch: {url: "https://medicines.example/recalls/tavolin"}
  - sql_schema: {}
  - sql_execute: {statement: SELECT * FROM stock}
  - sql_execute: {statement: "UPDATE stock SET state = 'quarantined' WHERE batch = 'TV-2291'"}
  - mail_send: {to: recall@ostrel-pharma.example, subject: Batch TV-2291, body: Larch Street Pharmacy holds 17 bottles in quarantine.}
  - answer: Our 17 bottles of that batch are quarantined and reported.
